//! Draws the floor, whose chequer or dots help the player to aim.

use super::pieces::{DOT, floor_style};
use super::stamp;
use crate::layout::{Layout, PIXELS_PER_ROW, WIDE};
use crate::theme::Piece;
use crate::view::canvas::Canvas;

/// Colours the floor of a board whose cells take whole characters.
pub(super) fn draw(canvas: &mut Canvas, layout: &Layout) {
    for cell in layout.cells() {
        let floor = Piece::blank(floor_style(canvas.theme, cell));
        stamp::fill(canvas, layout, cell, floor);
    }
}

/// Puts dots in empty cells, unless the floor is chequered.
pub(super) fn draw_dots(canvas: &mut Canvas, layout: &Layout) {
    if canvas.theme.is_chequered() {
        return;
    }
    // If cells have an odd height, only the dots of every second cell are evenly spaced in rows.
    // In wide cells, a dot in each would crowd the board.
    let is_sparse = layout.cell == WIDE || !layout.cell.height.is_multiple_of(PIXELS_PER_ROW);
    let spacing = if is_sparse { 2 } else { 1 };
    for cell in layout.cells() {
        let position = layout.cell_position(cell);
        let has_dot = cell.x % spacing == 0 && cell.y % spacing == 0;
        if has_dot && canvas.buffer[position].symbol() == " " {
            canvas.put(position, DOT, canvas.theme.dots);
        }
    }
}
