//! Says where the cells of the board lie in the picture. All lengths are in pixels.

use snake_core::Point;

/// A cell is a square with sides of this length.
pub(super) const CELL: i32 = 20;
/// This much room is left around the board.
pub(super) const MARGIN: i32 = 24;

/// Returns the x and the y of a cell's top left corner.
pub(super) fn corner(cell: Point) -> (i32, i32) {
    (MARGIN + cell.x * CELL, MARGIN + cell.y * CELL)
}

/// Returns the x and the y of a cell's centre.
pub(super) fn centre(cell: Point) -> (i32, i32) {
    let (left, top) = corner(cell);
    (left + CELL / 2, top + CELL / 2)
}

/// Returns the path data of a rectangle that covers some cells of one row, from `first` on.
pub(super) fn outline(first: Point, cells: i32) -> String {
    let (left, top) = corner(first);
    let width = cells * CELL;
    format!("M{left} {top}h{width}v{CELL}h-{width}z")
}
