//! Several snakes, each of which carries its letter on every cell.

use snake_core::Point;
use snake_core::arena::Arena;
use snake_core::formats::Coordinates;

use super::{CELL, MARGIN, body, centre, cross, foods, frame, twists};

const LEGEND: &str =
    "A capital is a head. Ring: food. Dots: hazard. Cross: crash. Pale: out in this turn.";

/// What a seat is called, as on the board in text.
pub fn letter(seat: usize) -> char {
    char::from(b'A' + seat as u8)
}

/// `before` is the game a turn earlier, which still has the snakes that just went out.
pub fn draw_arena(arena: &Arena, before: &Arena, caption: &[String]) -> String {
    let mut parts = axes(arena);
    parts.extend(hazards(arena.hazards()));
    parts.extend(foods(arena.foods(), &arena.rules().config().food.value));
    let fallen = before.living().filter_map(|seat| Some((seat, arena.snake(seat).fate()?)));
    for (seat, _) in fallen.clone() {
        parts.push(format!(r#"<g opacity=".45">{}</g>"#, snake(before, seat)));
    }
    parts.extend(arena.living().map(|seat| snake(arena, seat)));
    parts.extend(twists::portals(arena.board()));
    for (_, fate) in fallen {
        // Small and in a corner, so that the letter of what it hit still shows.
        let (x, y) = centre(fate.at);
        let cross = cross(fate.at).concat();
        let shift = format!("translate({} {})", x / 2 + 7, y / 2 - 7);
        parts.push(format!(r#"<g transform="{shift} scale(.5)">{cross}</g>"#));
    }
    let legend = [Some(LEGEND.into()), twists::legend(arena.board(), None)];
    frame(arena.board(), parts, caption, legend.into_iter().flatten().collect())
}

/// Writes the y of each row to its left, and the x of each column below it.
fn axes(arena: &Arena) -> Vec<String> {
    let coordinates = Coordinates::of(arena.rules());
    let width = i32::from(arena.board().width());
    let height = i32::from(arena.board().height());
    let label = |column: i32, row: i32, text: String| {
        let (x, y) = centre(Point::new(column, row));
        format!(r#"<text x="{x}" y="{y}" dy=".33em">{text}</text>"#)
    };
    let mut parts = vec![r##"<g font-size="8" fill="#555" text-anchor="middle">"##.into()];
    parts.push(label(-1, -1, "y".into()));
    parts.extend((0..height).map(|row| label(-1, row, coordinates.y(row).to_string())));
    parts.extend((0..width).map(|column| label(column, height, column.to_string())));
    parts.push(label(width, height, "x".into()));
    parts.push("</g>".into());
    parts
}

fn hazards(cells: &[Point]) -> Vec<String> {
    let square = |at: &Point| {
        format!("M{} {}h{CELL}v{CELL}h-{CELL}z", MARGIN + at.x * CELL, MARGIN + at.y * CELL)
    };
    vec![
        r##"<pattern id="dots" width="5" height="5" patternUnits="userSpaceOnUse"><path d="M0 0h5v5H0z" fill="#fdebd0" fill-opacity=".7"/><circle cx="1.5" cy="1.5" r=".9" fill="#a60"/></pattern>"##.into(),
        format!(r#"<path d="M0 0{}" fill="url(#dots)"/>"#, cells.iter().map(square).collect::<String>()),
    ]
}

fn snake(arena: &Arena, seat: usize) -> String {
    // The golden angle keeps any number of hues apart.
    let colour =
        |shade: usize| format!("hsl({},65%,{}%)", (130 + 137 * seat) % 360, 42 - 2 * shade);
    let cells: Vec<_> = arena.snake(seat).body().rev().collect();
    let (mut parts, _) = body(arena.board(), &cells, colour);
    let text = |at: Point, size: u32, letter: char| {
        let (x, y) = centre(at);
        format!(r#"<text x="{x}" y="{y}" dy=".33em" font-size="{size}">{letter}</text>"#)
    };
    let (head, (x, y)) = (arena.snake(seat).head(), centre(arena.snake(seat).head()));
    parts.push(format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{}"/>"#, colour(13)));
    parts.push(r#"<g fill="white" text-anchor="middle" font-weight="bold">"#.into());
    let behind = cells.iter().filter(|&&at| at != head);
    parts.extend(behind.map(|&at| text(at, 9, letter(seat).to_ascii_lowercase())));
    parts.extend([text(head, 13, letter(seat)), "</g>".into()]);
    parts.join("\n")
}
