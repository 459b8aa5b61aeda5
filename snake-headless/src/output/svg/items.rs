//! Draws the small things on a cell: food, the bonus, the cross of a crash, and numbers.

use std::ops::RangeInclusive;

use snake_core::{Bonus, Food, Point};

use super::grid::{CELL, centre};

/// Draws each food as a ring. It shows its value if the rules allow several `values`.
pub(super) fn foods(foods: &[Food], values: &RangeInclusive<u32>) -> Vec<String> {
    let values_differ = values.start() != values.end();
    let mut elements = Vec::new();
    for food in foods {
        let (x, y) = centre(food.at);
        elements.push(format!(
            r##"<circle cx="{x}" cy="{y}" r="7" fill="white" stroke="#d22" stroke-width="3"/>"##
        ));
        if values_differ {
            elements.push(number(food.at, food.value));
        }
    }
    elements
}

/// Draws the bonus as a diamond, with the steps that it has left.
pub(super) fn bonus(bonus: Bonus) -> [String; 2] {
    let (x, y) = centre(bonus.at);
    let diamond =
        format!(r##"<path d="M{x} {y}m0 -11l11 11l-11 11l-11 -11z" fill="#fd5" stroke="black"/>"##);
    [diamond, number(bonus.at, bonus.steps_left)]
}

/// Draws a red cross on a thicker white one, so that it shows on any background.
pub(super) fn cross(cell: Point) -> [String; 2] {
    let (x, y) = centre(cell);
    let stroke = |colour: &str, width: u32| {
        format!(
            r#"<path d="M{x} {y}m-7 -7l14 14m0 -14l-14 14" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
        )
    };
    [stroke("white", 8), stroke("#b00", 4)]
}

/// Writes a number on a cell. With more than two digits, it shrinks to fit.
pub(super) fn number(cell: Point, value: u32) -> String {
    let (x, y) = centre(cell);
    let digits = value.to_string().len();
    let size = CELL as usize / digits.max(2);
    format!(
        r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" text-anchor="middle">{value}</text>"#
    )
}
