//! A still of a game, for a report. Everything differs in shape or lightness, so it prints in grey.

mod arena;
mod twists;

use std::ops::RangeInclusive;

use snake_core::{Board, Direction, Food, Game, Point};
use unicode_width::UnicodeWidthStr;

pub use arena::{draw_arena, letter};

/// The side of a cell, and the margin around the board.
const CELL: i32 = 20;
const MARGIN: i32 = 24;
const LINE_HEIGHT: i32 = 20;
/// Room for one character of the caption.
const LETTER: i32 = 8;
const SHADES: usize = 12;
const LEGEND: &str =
    "The body darkens from tail to head. Ring: food. Diamond: bonus. Cross: crash.";

fn centre(at: Point) -> (i32, i32) {
    (MARGIN + at.x * CELL + CELL / 2, MARGIN + at.y * CELL + CELL / 2)
}

fn escape(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The caption is free of control codes.
pub fn draw(game: &Game, caption: &[String]) -> String {
    let board = game.board();
    let (bricks, poisons) = (twists::bricks(game), twists::poisons(game));
    let pieces =
        [bricks, poisons, snake(game), twists::portals(board), twists::drifts(game), items(game)];
    let legend = [Some(LEGEND.into()), twists::legend(board, Some(game))];
    frame(board, pieces.concat(), caption, legend.into_iter().flatten().collect())
}

/// The board with `pieces` on it, and the text below.
fn frame(board: &Board, pieces: Vec<String>, caption: &[String], legend: Vec<String>) -> String {
    let (board_width, board_height) =
        (i32::from(board.width()) * CELL, i32::from(board.height()) * CELL);
    let longest = |lines: &[String]| lines.iter().map(|line| line.width() as i32).fold(0, i32::max);
    let width = board_width.max(longest(caption) * LETTER).max(longest(&legend) * 6) + 2 * MARGIN;
    let text_top = board_height + 2 * MARGIN + 8;
    let legend_top = text_top + caption.len() as i32 * LINE_HEIGHT;
    let height = legend_top + legend.len() as i32 * LINE_HEIGHT;

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        ),
        format!("<title>{}</title>", escape(&caption.join(". "))),
        format!(
            r##"<pattern id="grid" x="{MARGIN}" y="{MARGIN}" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><path d="M0 {CELL}V0H{CELL}" fill="none" stroke="#ddd"/></pattern>"##
        ),
        r##"<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h5v5H0z" fill="#bbb"/><path d="M1 0v5" stroke="#444" stroke-width="2"/></pattern>"##.into(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
        format!(r#"<rect x="{MARGIN}" y="{MARGIN}" width="{board_width}" height="{board_height}" fill="url(#grid)"/>"#),
        walls(board),
    ];
    for (way, lines) in [
        (Direction::Right, format!("v{board_height}m{board_width} 0V{MARGIN}")),
        (Direction::Down, format!("h{board_width}m0 {board_height}H{MARGIN}")),
    ] {
        let dashes = if board.wrap().lets_through(way) { r#" stroke-dasharray="3 7""# } else { "" };
        parts.push(format!(r##"<path d="M{MARGIN} {MARGIN}{lines}" stroke="#222" stroke-width="2" fill="none"{dashes}/>"##));
    }
    parts.extend(pieces);
    for (line, y) in caption.iter().zip((text_top..).step_by(LINE_HEIGHT as usize)) {
        parts.push(format!(r#"<text x="{MARGIN}" y="{y}" font-size="14">{}</text>"#, escape(line)));
    }
    for (line, y) in legend.iter().zip((legend_top..).step_by(LINE_HEIGHT as usize)) {
        parts.push(format!(
            r##"<text x="{MARGIN}" y="{y}" font-size="11" fill="#555">{line}</text>"##
        ));
    }
    parts.push("</svg>\n".into());
    parts.join("\n")
}

fn walls(board: &Board) -> String {
    let starts = board
        .points()
        .filter(|&at| board.is_wall(at) && !board.is_wall(at.toward(Direction::Left)));
    let runs = starts.map(|at| {
        let length =
            (at.x..).take_while(|&x| board.is_wall(Point::new(x, at.y))).count() as i32 * CELL;
        format!("M{} {}h{length}v{CELL}h-{length}z", MARGIN + at.x * CELL, MARGIN + at.y * CELL)
    });
    format!(r#"<path d="M0 0{}" fill="url(#hatch)"/>"#, runs.collect::<String>())
}

/// One path for each shade of `colour`, from the tail on, and a path with an arrowhead on every
/// segment.
fn body(board: &Board, cells: &[Point], colour: impl Fn(usize) -> String) -> (Vec<String>, String) {
    let (mut shades, mut arrows) = (vec![String::new(); SHADES], String::from("M0 0"));
    for (index, pair) in cells.windows(2).enumerate() {
        let way = board.direction_between(pair[0], pair[1]);
        let (dx, dy) = way.map_or((0, 0), Direction::offset);
        let ((x, y), (to_x, to_y)) = (centre(pair[0]), centre(pair[1]));
        // In two halves, so that it leaves at one edge or portal and enters at the other.
        let half = |sign: i32| format!("l{} {}", sign * dx * CELL / 2, sign * dy * CELL / 2);
        let halves = format!("M{x} {y}{}M{to_x} {to_y}{}", half(1), half(-1));
        shades[index * SHADES / (cells.len() - 1)] += &halves;
        let (tip_x, tip_y) = (x + 2 * dx, y + 2 * dy);
        let wing = |side: i32| {
            format!("{} {}", tip_x - 3 * dx + 3 * side * dy, tip_y - 3 * dy + 3 * side * dx)
        };
        arrows += &format!("M{}L{tip_x} {tip_y}L{}", wing(1), wing(-1));
    }
    let stroke = |(shade, path): (usize, &String)| {
        let colour = colour(shade);
        format!(r#"<path d="{path}" stroke="{colour}" stroke-width="12" stroke-linecap="round"/>"#)
    };
    let parts = shades.iter().enumerate().filter(|(_, path)| !path.is_empty()).map(stroke);
    let arrows = format!(r#"<path d="{arrows}" fill="none" stroke="white" stroke-width="1.2"/>"#);
    (parts.collect(), arrows)
}

fn snake(game: &Game) -> Vec<String> {
    let green = |shade| format!("rgb({0},{1},{0})", 130 - 10 * shade, 190 - 9 * shade);
    let (mut parts, arrows) = body(game.board(), &Vec::from_iter(game.body().rev()), green);
    parts.push(arrows);
    let (x, y) = centre(game.head());
    parts.push(format!(r#"<circle cx="{x}" cy="{y}" r="9"/>"#));
    parts.extend(game.heading().map(|heading| {
        let angle = 90 * heading as i32;
        format!(r#"<path d="M0 -6l5 9h-10z" fill="white" transform="translate({x} {y}) rotate({angle})"/>"#)
    }));
    parts
}

fn label((x, y): (i32, i32), value: u32) -> String {
    let size = 20 / value.to_string().len().max(2);
    format!(
        r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" text-anchor="middle">{value}</text>"#
    )
}

/// Each shows its value, unless all have the same.
fn foods(foods: &[Food], values: &RangeInclusive<u32>) -> Vec<String> {
    let mut parts = Vec::new();
    for food in foods {
        let (x, y) = centre(food.at);
        parts.push(format!(
            r##"<circle cx="{x}" cy="{y}" r="7" fill="white" stroke="#d22" stroke-width="3"/>"##
        ));
        parts.extend((values.start() != values.end()).then(|| label((x, y), food.value)));
    }
    parts
}

fn cross(at: Point) -> [String; 2] {
    let (x, y) = centre(at);
    [("white", 8), ("#b00", 4)].map(|(colour, width)| {
        format!(
            r#"<path d="M{x} {y}m-7 -7l14 14m0 -14l-14 14" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
        )
    })
}

fn items(game: &Game) -> Vec<String> {
    let mut parts = foods(game.foods(), &game.rules().config().food.value);
    if let Some(bonus) = game.bonus() {
        let (x, y) = centre(bonus.at);
        parts.push(format!(
            r##"<path d="M{x} {y}m0 -11l11 11l-11 11l-11 -11z" fill="#fd5" stroke="black"/>"##
        ));
        parts.push(label((x, y), bonus.steps_left));
    }
    parts.extend(game.collision().into_iter().flat_map(|collision| cross(collision.at)));
    parts
}
