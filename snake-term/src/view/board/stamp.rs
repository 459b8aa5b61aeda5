//! Writes the characters of a piece into a cell. In a large cell, they are repeated to fill it.

use ratatui::style::{Modifier, Style};
use snake_core::Point;

use crate::layout::{Layout, NARROW, PIXELS_PER_ROW, WIDE};
use crate::theme::Piece;
use crate::view::canvas::Canvas;

/// A block of at least this many rows loses its corners.
const ROUNDED_FROM_ROWS: u16 = 3;

/// Draws a piece once, in the middle of the square that has this corner.
pub(super) fn once(canvas: &mut Canvas, layout: &Layout, corner: Point, piece: Piece) {
    write_at(canvas, layout, layout.middle(corner), symbol_of(piece, layout), piece.style);
}

/// Draws a head or an item in the square that has this corner. In a large cell, it is a rounded
/// block of the piece's symbol.
pub(super) fn figure(canvas: &mut Canvas, layout: &Layout, corner: Point, piece: Piece) {
    if !layout.has_large_cells() {
        once(canvas, layout, corner, piece);
        return;
    }
    let rows = layout.cell.height / PIXELS_PER_ROW;
    for row in 0..rows {
        let is_outermost = row == 0 || row == rows - 1;
        let inset = u16::from(is_outermost && rows >= ROUNDED_FROM_ROWS);
        let text = piece.narrow.repeat((layout.cell.width - 2 * inset).into());
        let y = corner.y + i32::from(row * PIXELS_PER_ROW);
        write_at(canvas, layout, Point::new(corner.x + i32::from(inset), y), &text, piece.style);
    }
}

/// Draws a part of a body in the square that has this corner. In a large cell, it is a block that
/// leaves a gap to the next coil.
pub(super) fn segment(canvas: &mut Canvas, layout: &Layout, corner: Point, piece: Piece) {
    if !layout.has_large_cells() {
        once(canvas, layout, corner, piece);
        return;
    }
    let side = layout.cell.width - WIDE.width;
    let text = piece.narrow.repeat(side.into());
    for y in (0..i32::from(side)).step_by(PIXELS_PER_ROW.into()) {
        write_at(canvas, layout, Point::new(corner.x + 1, corner.y + y), &text, piece.style);
    }
}

/// Repeats a piece over the whole of a cell.
pub(super) fn fill(canvas: &mut Canvas, layout: &Layout, cell: Point, piece: Piece) {
    let corner = layout.corner(cell);
    let repeats = layout.cell.width.div_ceil(WIDE.width);
    let row = symbol_of(piece, layout).repeat(repeats.into());
    for y in (0..i32::from(layout.cell.height)).step_by(PIXELS_PER_ROW.into()) {
        write_at(canvas, layout, Point::new(corner.x, corner.y + y), &row, piece.style);
    }
}

/// Writes text from a pixel on, as far as it is inside the frame. The floor's colour stays.
pub(super) fn write_at(
    canvas: &mut Canvas,
    layout: &Layout,
    pixel: Point,
    text: &str,
    style: Style,
) {
    for (x, symbol) in (pixel.x..).zip(text.chars()) {
        if let Some(position) = layout.pixel_position(Point::new(x, pixel.y)) {
            let character = &mut canvas.buffer[position];
            character.modifier = Modifier::empty();
            character.set_char(symbol).set_style(style);
        }
    }
}

fn symbol_of(piece: Piece, layout: &Layout) -> &'static str {
    if layout.cell == NARROW { piece.narrow } else { piece.wide }
}
