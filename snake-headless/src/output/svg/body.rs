//! Draws the body of a snake as a thick line, whose shade changes from the tail to the head.
//!
//! A segment joins two neighbouring cells of the body. All functions take the cells tail first.

use snake_core::{Board, Direction, Point};

use super::grid::{CELL, centre};

/// A body has this many shades. Shade 0 is at the tail.
const SHADES: usize = 12;
/// The tip of an arrowhead lies this many pixels ahead of its cell's centre.
const ARROW_TIP: i32 = 2;
/// Each wing of an arrowhead reaches this many pixels back from the tip, and as far to the side.
const ARROW_WING: i32 = 3;

/// Draws one path for each shade. `colour` gives the colour of a shade.
pub(super) fn body(
    board: &Board,
    cells: &[Point],
    colour: impl Fn(usize) -> String,
) -> Vec<String> {
    let mut paths = vec![String::new(); SHADES];
    let segments = cells.len().saturating_sub(1);
    for (index, pair) in cells.windows(2).enumerate() {
        let shade = index * SHADES / segments;
        paths[shade] += &segment(board, pair[0], pair[1]);
    }
    let mut elements = Vec::new();
    for (shade, path) in paths.iter().enumerate() {
        if !path.is_empty() {
            let colour = colour(shade);
            elements.push(format!(
                r#"<path d="{path}" stroke="{colour}" stroke-width="12" stroke-linecap="round"/>"#
            ));
        }
    }
    elements
}

/// Returns the path data of a segment. It is drawn as a half from each cell, so that it can leave
/// at one edge or portal and enter at the other.
fn segment(board: &Board, from: Point, to: Point) -> String {
    let (dx, dy) = offset(board, from, to);
    let half_x = dx * CELL / 2;
    let half_y = dy * CELL / 2;
    let (from_x, from_y) = centre(from);
    let (to_x, to_y) = centre(to);
    format!("M{from_x} {from_y}l{half_x} {half_y}M{to_x} {to_y}l{} {}", -half_x, -half_y)
}

/// Draws an arrowhead on each cell but the head, which points to the next cell.
pub(super) fn arrows(board: &Board, cells: &[Point]) -> String {
    let mut path = String::new();
    for pair in cells.windows(2) {
        let (dx, dy) = offset(board, pair[0], pair[1]);
        let (x, y) = centre(pair[0]);
        let tip_x = x + ARROW_TIP * dx;
        let tip_y = y + ARROW_TIP * dy;
        let back_x = tip_x - ARROW_WING * dx;
        let back_y = tip_y - ARROW_WING * dy;
        // The direction runs along one axis, so swapping its parts gives the sideways direction.
        let side_x = ARROW_WING * dy;
        let side_y = ARROW_WING * dx;
        let one_wing = format!("{} {}", back_x + side_x, back_y + side_y);
        let other_wing = format!("{} {}", back_x - side_x, back_y - side_y);
        path += &format!("M{one_wing}L{tip_x} {tip_y}L{other_wing}");
    }
    format!(r#"<path d="M0 0{path}" fill="none" stroke="white" stroke-width="1.2"/>"#)
}

/// Returns the direction of the move from one cell to the next, as a step in x and in y.
fn offset(board: &Board, from: Point, to: Point) -> (i32, i32) {
    board.direction_between(from, to).map_or((0, 0), Direction::offset)
}
