//! Draws a game of several snakes. Each has its own hue, and its seat's letter on every cell.

use std::collections::BTreeSet;

use snake_core::Point;
use snake_core::arena::Arena;
use snake_core::formats::Coordinates;

use super::body::body;
use super::grid::{centre, outline};
use super::page::draw_page;
use super::{items, twists};

const LEGEND: &str =
    "A capital is a head. Ring: food. Dots: hazard. Cross: crash. Pale: out in this turn.";
const STACK_LEGEND: &str = "A number in the corner of a hazard counts its layers.";
const HAZARD_PATTERN: &str = r##"<pattern id="dots" width="5" height="5" patternUnits="userSpaceOnUse"><path d="M0 0h5v5H0z" fill="#fdebd0" fill-opacity=".7"/><circle cx="1.5" cy="1.5" r=".9" fill="#a60"/></pattern>"##;

/// The first seat is green. Hues are in degrees.
const FIRST_HUE: usize = 130;
/// Steps of the golden angle keep any number of hues apart.
const GOLDEN_ANGLE: usize = 137;
/// A tail has this lightness in percent, and each shade is darker by `LIGHTNESS_STEP`.
const TAIL_LIGHTNESS: usize = 42;
const LIGHTNESS_STEP: usize = 2;
/// A head is darker than any shade of its body.
const HEAD_SHADE: usize = 13;
const BODY_FONT_SIZE: u32 = 9;
const HEAD_FONT_SIZE: u32 = 13;
/// The cross of a crash lies this many pixels up and to the right of its cell's centre.
const CROSS_SHIFT: i32 = 7;
/// The depth of a stack lies this many pixels down and to the left of its cell's centre.
const DEPTH_SHIFT: i32 = 6;
/// The white outline keeps a depth readable on the dots, and on a snake.
const DEPTH_STYLE: &str = r##"font-size="9" font-weight="bold" text-anchor="middle" fill="#730" stroke="white" stroke-width="2" paint-order="stroke""##;

/// Returns the letter of a seat, as the board in text has it.
pub fn seat_letter(seat: usize) -> char {
    char::from(b'A' + seat as u8)
}

/// Returns the SVG file of an arena. `before` is the game a turn earlier, which still has the
/// snakes that just went out. The caption must be free of control codes.
pub fn draw_arena(arena: &Arena, before: &Arena, caption: &[String]) -> String {
    let mut pieces = axes(arena);
    let hazard_cells = distinct(arena.hazards());
    pieces.extend(hazards(&hazard_cells));
    pieces.extend(items::foods(arena.foods(), &arena.rules().config().food.value));
    let mut crashes = Vec::new();
    for seat in before.living() {
        if let Some(fate) = arena.snake(seat).fate() {
            pieces.push(format!(r#"<g opacity=".45">{}</g>"#, snake(before, seat)));
            crashes.push(small_cross(fate.at));
        }
    }
    for seat in arena.living() {
        pieces.push(snake(arena, seat));
    }
    pieces.extend(twists::portals(arena.board()));
    let depths = stack_depths(arena, &hazard_cells);
    let has_stacks = !depths.is_empty();
    pieces.extend(depths);
    pieces.extend(crashes);

    let mut legend = vec![LEGEND.to_owned()];
    if !arena.board().portals().is_empty() {
        legend.push(twists::PORTAL_LEGEND.to_owned());
    }
    if has_stacks {
        legend.push(STACK_LEGEND.to_owned());
    }
    draw_page(arena.board(), pieces, caption, &legend)
}

/// Writes the y of each row to its left, and the x of each column below it.
fn axes(arena: &Arena) -> Vec<String> {
    let coordinates = Coordinates::of(arena.rules());
    let width = i32::from(arena.board().width());
    let height = i32::from(arena.board().height());
    let mut elements = vec![r##"<g font-size="8" fill="#555" text-anchor="middle">"##.into()];
    elements.push(axis_label(Point::new(-1, -1), "y"));
    for row in 0..height {
        elements.push(axis_label(Point::new(-1, row), &coordinates.y(row).to_string()));
    }
    for column in 0..width {
        elements.push(axis_label(Point::new(column, height), &column.to_string()));
    }
    elements.push(axis_label(Point::new(width, height), "x"));
    elements.push("</g>".into());
    elements
}

fn axis_label(cell: Point, text: &str) -> String {
    let (x, y) = centre(cell);
    format!(r#"<text x="{x}" y="{y}" dy=".33em">{text}</text>"#)
}

fn hazards(cells: &[Point]) -> [String; 2] {
    let path: String = cells.iter().map(|&cell| outline(cell, 1)).collect();
    [HAZARD_PATTERN.into(), format!(r#"<path d="M0 0{path}" fill="url(#dots)"/>"#)]
}

/// Returns the cells without their repeats, in the order in which they first come.
fn distinct(cells: &[Point]) -> Vec<Point> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

/// Writes the number of layers in a corner of each cell that has more than one.
fn stack_depths(arena: &Arena, cells: &[Point]) -> Vec<String> {
    let mut elements = Vec::new();
    for &cell in cells {
        let layers = arena.hazard_layers(cell);
        if layers > 1 {
            let (centre_x, centre_y) = centre(cell);
            let x = centre_x - DEPTH_SHIFT;
            let y = centre_y + DEPTH_SHIFT;
            elements
                .push(format!(r#"<text x="{x}" y="{y}" dy=".33em" {DEPTH_STYLE}>{layers}</text>"#));
        }
    }
    elements
}

/// Draws a cross of half the size in a corner of a cell, so that the letter there still shows.
fn small_cross(cell: Point) -> String {
    let (x, y) = centre(cell);
    // Scaling also halves the position of the cross, so the translation adds the other half.
    let shift_x = x / 2 + CROSS_SHIFT;
    let shift_y = y / 2 - CROSS_SHIFT;
    let cross = items::cross(cell).concat();
    format!(r#"<g transform="translate({shift_x} {shift_y}) scale(.5)">{cross}</g>"#)
}

fn snake(arena: &Arena, seat: usize) -> String {
    let head = arena.snake(seat).head();
    let cells: Vec<_> = arena.snake(seat).body().rev().collect();
    let mut elements = body(arena.board(), &cells, |shade| colour(seat, shade));
    let (x, y) = centre(head);
    let head_colour = colour(seat, HEAD_SHADE);
    elements.push(format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{head_colour}"/>"#));

    let capital = seat_letter(seat);
    elements.push(r#"<g fill="white" text-anchor="middle" font-weight="bold">"#.into());
    for &cell in &cells {
        if cell != head {
            elements.push(letter_on(cell, capital.to_ascii_lowercase(), BODY_FONT_SIZE));
        }
    }
    elements.push(letter_on(head, capital, HEAD_FONT_SIZE));
    elements.push("</g>".into());
    elements.join("\n")
}

fn colour(seat: usize, shade: usize) -> String {
    let hue = (FIRST_HUE + GOLDEN_ANGLE * seat) % 360;
    let lightness = TAIL_LIGHTNESS - LIGHTNESS_STEP * shade;
    format!("hsl({hue},65%,{lightness}%)")
}

fn letter_on(cell: Point, letter: char, size: u32) -> String {
    let (x, y) = centre(cell);
    format!(r#"<text x="{x}" y="{y}" dy=".33em" font-size="{size}">{letter}</text>"#)
}
