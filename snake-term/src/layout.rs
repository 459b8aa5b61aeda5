//! Where the board goes on a screen of some size. The rules never depend on this.

use clap::ValueEnum;
use ratatui::layout::{Rect, Size};
use snake_core::{Board, Point};

/// The smallest screen on which a board may scroll.
pub const SMALLEST: Size = Size::new(40, 12);
/// The frame, and a status line above and below it.
const MARGINS: Size = Size::new(2, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Cells {
    /// The largest of the others that shows the whole board
    Auto,
    /// Two columns a cell, which is square
    Wide,
    /// One column a cell
    Narrow,
    /// Two cells a character, as half blocks; needs colour and UTF-8
    Half,
}

impl Cells {
    pub fn columns(self) -> u16 {
        if self == Self::Wide { 2 } else { 1 }
    }

    /// How many rows of the board share one of the screen.
    pub fn rows(self) -> u16 {
        if self == Self::Half { 2 } else { 1 }
    }

    fn needs(self, board: &Board) -> Size {
        let height = board.height().div_ceil(self.rows());
        Size::new(board.width() * self.columns() + MARGINS.width, height + MARGINS.height)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub cells: Cells,
    /// The screen inside the frame.
    pub area: Rect,
    /// The first cell in view, and the first beyond it.
    pub from: Point,
    pub to: Point,
}

impl Layout {
    /// A layout that keeps `focus` in view, or else the size of screen that would do.
    pub fn new(
        screen: Size,
        board: &Board,
        focus: Point,
        wanted: Cells,
        has_half_blocks: bool,
    ) -> Result<Self, Size> {
        let densest = if has_half_blocks { Cells::Half } else { Cells::Narrow };
        let holds = |size: Size| size.width <= screen.width && size.height <= screen.height;
        let cells = match wanted {
            Cells::Auto => [Cells::Wide, Cells::Narrow].into_iter().find(|c| holds(c.needs(board))),
            Cells::Half => None,
            _ => Some(wanted),
        };
        let cells = cells.unwrap_or(densest);
        let whole = cells.needs(board);
        if !holds(whole) && !holds(SMALLEST) {
            let fits_sooner = whole.width <= SMALLEST.width && whole.height <= SMALLEST.height;
            return Err(if fits_sooner { whole } else { SMALLEST });
        }
        let columns = board.width().min((screen.width - MARGINS.width) / cells.columns());
        let rows = board.height().min((screen.height - MARGINS.height) * cells.rows());
        let (width, height) = (columns * cells.columns(), rows.div_ceil(cells.rows()));
        let first = |focus: i32, shown: u16, all: u16| {
            (focus - i32::from(shown / 2)).clamp(0, i32::from(all - shown))
        };
        let from = Point::new(
            first(focus.x, columns, board.width()),
            first(focus.y, rows, board.height()),
        );
        let to = Point::new(from.x + i32::from(columns), from.y + i32::from(rows));
        let (x, y) = ((screen.width - width) / 2, (screen.height - height) / 2);
        Ok(Self { cells, area: Rect::new(x, y, width, height), from, to })
    }

    pub fn shows(&self, point: Point) -> bool {
        (self.from.x..self.to.x).contains(&point.x) && (self.from.y..self.to.y).contains(&point.y)
    }

    /// The column and row of a cell. One that is out of view lands on the frame.
    pub fn place(&self, point: Point) -> (u16, u16) {
        let Self { cells, area, from, to } = *self;
        let x = match point.x {
            x if x < from.x => area.left() - 1,
            x if x >= to.x => area.right(),
            x => area.left() + (x - from.x) as u16 * cells.columns(),
        };
        let y = match point.y {
            y if y < from.y => area.top() - 1,
            y if y >= to.y => area.bottom(),
            y => area.top() + (y - from.y) as u16 / cells.rows(),
        };
        (x, y)
    }

    /// The board with its frame.
    pub fn framed(&self) -> Rect {
        Rect::new(self.area.x - 1, self.area.y - 1, self.area.width + 2, self.area.height + 2)
    }
}
