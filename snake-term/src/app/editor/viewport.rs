//! Works out where the parts of the editor are on the screen. Drawing and the mouse both use it.
//!
//! The board is on the left, the panel of keys is to its right, and the message is below both.

use ratatui::layout::{Position, Rect, Size};
use snake_core::Point;

use super::drawing::Drawing;
use crate::layout::FRAME;

/// The panel takes this many columns, of which the first is blank.
const PANEL_WIDTH: u16 = 18;
const PANEL_HEIGHT: u16 = 20;
const MESSAGE_ROWS: u16 = 2;
/// A message is at least this wide, if the window is.
const MESSAGE_WIDTH: u16 = 78;
/// A cell takes at most this many rows, and always twice as many columns.
const LARGEST_SCALE: u16 = 3;

pub struct Viewport {
    /// The visible cells cover this area. The frame goes around it.
    pub board: Rect,
    pub cell_size: Size,
    /// This cell is at the top left. A board that is too large for the window scrolls.
    pub first_cell: Point,
    pub panel: Rect,
    pub message: Rect,
}

impl Viewport {
    /// Scrolls from `first_cell` just far enough to show the cursor.
    pub fn new(window: Size, drawing: &Drawing, first_cell: Point, cursor: Point) -> Self {
        let room_width = window.width.saturating_sub(PANEL_WIDTH + FRAME);
        let room_height = window.height.saturating_sub(MESSAGE_ROWS + FRAME);
        let largest_fit = (room_width / 2 / drawing.width()).min(room_height / drawing.height());
        let scale = largest_fit.clamp(1, LARGEST_SCALE);
        let cell_size = Size::new(2 * scale, scale);
        let columns = drawing.width().min(room_width / cell_size.width);
        let rows = drawing.height().min(room_height / cell_size.height);
        let first_cell = Point::new(
            scroll(first_cell.x, cursor.x, columns, drawing.width()),
            scroll(first_cell.y, cursor.y, rows, drawing.height()),
        );

        let framed = Size::new(columns * cell_size.width + FRAME, rows * cell_size.height + FRAME);
        let width = framed.width + PANEL_WIDTH;
        let height = framed.height.max(PANEL_HEIGHT).min(room_height + FRAME);
        let left = window.width.saturating_sub(width) / 2;
        let top = window.height.saturating_sub(height + MESSAGE_ROWS) / 2;
        let board_top = top + height.saturating_sub(framed.height) / 2;
        let message_width = width.max(MESSAGE_WIDTH).min(window.width);
        let message_left = (window.width - message_width) / 2;
        Self {
            board: Rect::new(left + 1, board_top + 1, framed.width - FRAME, framed.height - FRAME),
            cell_size,
            first_cell,
            panel: Rect::new(left + framed.width + 1, top, PANEL_WIDTH - 1, height),
            message: Rect::new(message_left, top + height, message_width, MESSAGE_ROWS),
        }
    }

    pub fn nearest_on_board(&self, position: Position) -> Position {
        let x = position.x.min(self.board.right() - 1).max(self.board.x);
        let y = position.y.min(self.board.bottom() - 1).max(self.board.y);
        Position::new(x, y)
    }

    /// Returns the cell that is shown at a position of the screen, if one is.
    pub fn cell_at(&self, position: Position) -> Option<Point> {
        if !self.board.contains(position) {
            return None;
        }
        let column = (position.x - self.board.x) / self.cell_size.width;
        let row = (position.y - self.board.y) / self.cell_size.height;
        Some(Point::new(self.first_cell.x + i32::from(column), self.first_cell.y + i32::from(row)))
    }
}

/// Returns the first visible cell along one axis.
fn scroll(first: i32, cursor: i32, visible: u16, total: u16) -> i32 {
    let showing_cursor = first.max(cursor + 1 - i32::from(visible)).min(cursor);
    showing_cursor.clamp(0, i32::from(total - visible))
}
