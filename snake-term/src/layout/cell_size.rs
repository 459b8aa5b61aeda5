//! Chooses how large the cells of a board are drawn. Cell sizes are in pixels.

use clap::ValueEnum;
use ratatui::layout::Size;
use snake_core::Board;

use crate::theme::Theme;

/// A character shows this many pixels, one above the other.
pub const PIXELS_PER_ROW: u16 = 2;

/// A wide cell takes two characters, and is square.
pub const WIDE: Size = Size::new(2, 2);
/// A narrow cell takes one character.
pub const NARROW: Size = Size::new(1, 2);
/// A half cell takes half a character.
pub const HALF: Size = Size::new(1, 1);
const LARGEST_SIDE: u16 = 8;

/// A status line can be written over a frame that is at least this wide.
pub const STATUS_WIDTH: u16 = 56;
/// The status takes one row above the frame and one below it.
pub(super) const STATUS_ROWS: u16 = 2;
/// A frame adds this many columns to what it holds, and as many rows.
pub const FRAME: u16 = 2;

/// The value of `--cells`. The comments of the variants are the text of `--help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Cells {
    /// Use the largest cells that show the whole board
    Auto,
    /// Use two columns for a cell, which makes it square
    Wide,
    /// Use one column for a cell
    Narrow,
    /// Put two cells in a character, as half blocks; needs colour and UTF-8
    Half,
}

pub(super) fn choose(screen: Size, board: &Board, wanted: Cells, theme: &Theme) -> Size {
    let smallest = if theme.has_half_blocks { HALF } else { NARROW };
    match wanted {
        Cells::Auto => largest_that_fits(screen, board, theme).unwrap_or(smallest),
        Cells::Wide => WIDE,
        Cells::Narrow => NARROW,
        Cells::Half => smallest,
    }
}

fn largest_that_fits(screen: Size, board: &Board, theme: &Theme) -> Option<Size> {
    for side in (WIDE.width + 1..=LARGEST_SIDE).rev() {
        let cell = Size::new(side, side);
        let needed = screen_needed(board, cell);
        // A cell that is drawn in characters must take a whole number of rows.
        let can_be_drawn = theme.has_pixels() || side % PIXELS_PER_ROW == 0;
        // Large cells are not worth having if the status would then cover the frame.
        let keeps_frame =
            needed.width >= STATUS_WIDTH || needed.height + STATUS_ROWS <= screen.height;
        if can_be_drawn && fits_in(needed, screen) && keeps_frame {
            return Some(cell);
        }
    }
    [WIDE, NARROW].into_iter().find(|&cell| fits_in(screen_needed(board, cell), screen))
}

/// Returns the columns and rows that the whole board takes, with its frame.
pub(super) fn screen_needed(board: &Board, cell: Size) -> Size {
    let columns = board.width() * cell.width;
    let rows = (board.height() * cell.height).div_ceil(PIXELS_PER_ROW);
    Size::new(columns + FRAME, rows + FRAME)
}

pub(super) fn fits_in(inner: Size, outer: Size) -> bool {
    inner.width <= outer.width && inner.height <= outer.height
}

/// Turns the board size `fit` into the `WxH` that fills the screen with wide cells. Any other size
/// is returned as it is.
pub fn resolve_size(size: &str, screen: Size) -> String {
    const SHORTEST_SIDE: u16 = 8;
    const LONGEST_SIDE: u16 = 1024;
    /// This many columns stay free. Changing it would give stored choices new tables of scores.
    const MARGIN: u16 = 1;

    if !size.trim().eq_ignore_ascii_case("fit") {
        return size.into();
    }
    let columns = screen.width.saturating_sub(FRAME + MARGIN);
    let rows = screen.height.saturating_sub(FRAME + STATUS_ROWS);
    let width = (columns / WIDE.width).clamp(SHORTEST_SIDE, LONGEST_SIDE);
    let height = rows.clamp(SHORTEST_SIDE, LONGEST_SIDE);
    format!("{width}x{height}")
}
