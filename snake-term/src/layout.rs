//! Where the board goes on a screen of some size. The rules never depend on this.
//!
//! A character is two pixels, one above the other, and these are about square.

use clap::ValueEnum;
use ratatui::layout::{Rect, Size};
use snake_core::{Board, Point};

use crate::theme::Theme;

/// The smallest screen on which a board may scroll.
pub const SMALLEST: Size = Size::new(40, 12);
/// A status line can be folded into a frame that is this wide.
pub const STATUS_WIDTH: u16 = 56;
const FRAME: u16 = 2;
const LARGEST_CELL: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Cells {
    /// The largest that shows the whole board
    Auto,
    /// Two columns a cell, which is square
    Wide,
    /// One column a cell
    Narrow,
    /// Two cells a character, as half blocks; needs colour and UTF-8
    Half,
}

/// The pixels of a cell.
pub const WIDE: Size = Size::new(2, 2);
pub const NARROW: Size = Size::new(1, 2);
pub const HALF: Size = Size::new(1, 1);

/// The size of a board as it is, but for `fit`: that fills the screen with wide cells.
pub fn resolve_size(size: &str, screen: Size) -> String {
    if !size.trim().eq_ignore_ascii_case("fit") {
        return size.into();
    }
    let columns = (screen.width.saturating_sub(FRAME + 1) / 2).clamp(8, 1024);
    format!("{columns}x{}", screen.height.saturating_sub(2 * FRAME).clamp(8, 1024))
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The pixels of a cell.
    pub cell: Size,
    /// Snakes are drawn in pixels, and not in characters.
    pub has_pixels: bool,
    /// The screen inside the frame.
    pub area: Rect,
    /// The pixels between that and the first cell, which match the gap after the last.
    pub margin: Size,
    /// The first cell in view, and the first beyond it.
    pub from: Point,
    pub to: Point,
}

impl Layout {
    /// A layout that keeps `focus` in view, or else the size of screen that would do. Without a
    /// focus, it shows the whole board.
    pub fn new(
        screen: Size,
        board: &Board,
        focus: Option<Point>,
        wanted: Cells,
        theme: &Theme,
    ) -> Result<Self, Size> {
        let needs = |cell: Size| {
            let rows = (board.height() * cell.height).div_ceil(2);
            Size::new(board.width() * cell.width + FRAME, rows + FRAME)
        };
        let holds = |size: Size| size.width <= screen.width && size.height <= screen.height;
        let densest = if theme.has_half_blocks { HALF } else { NARROW };
        let cell = match wanted {
            Cells::Auto => {
                let sides =
                    (2..=LARGEST_CELL).rev().filter(|side| theme.has_pixels() || side % 2 == 0);
                let mut cells = sides.map(|side| Size::new(side, side)).chain([NARROW]);
                // Large cells are not worth a frame that the status would wipe out.
                let spares_frame =
                    |Size { width, height }| width >= STATUS_WIDTH || height + 2 <= screen.height;
                let suits = |cell: Size| {
                    holds(needs(cell)) && (cell.width <= 2 || spares_frame(needs(cell)))
                };
                cells.find(|&cell| suits(cell)).unwrap_or(densest)
            }
            Cells::Wide => WIDE,
            Cells::Narrow => NARROW,
            Cells::Half => densest,
        };
        let whole = needs(cell);
        if !holds(whole) && focus.is_none() {
            return Err(whole);
        }
        let focus = focus.unwrap_or(Point::new(0, 0));
        if !holds(whole) && !holds(SMALLEST) {
            let fits_sooner = whole.width <= SMALLEST.width && whole.height <= SMALLEST.height;
            return Err(if fits_sooner { whole } else { SMALLEST });
        }
        // A board that scrolls anyway leaves the status its own lines.
        let status = if whole.height > screen.height { 2 } else { 0 };
        let room = Size::new(screen.width - FRAME, 2 * (screen.height - FRAME - status));
        let columns = board.width().min(room.width / cell.width);
        let rows = board.height().min(room.height / cell.height);
        let pixels = Size::new(columns * cell.width, rows * cell.height);
        let has_pixels = cell == HALF || (cell != NARROW && theme.has_pixels());
        let margin = Size::new(
            (has_pixels && cell != HALF && pixels.width < room.width).into(),
            (has_pixels && cell.height > 2 && pixels.height < room.height).into(),
        );
        let (width, height) =
            (pixels.width + margin.width, (pixels.height + margin.height).div_ceil(2));
        let first = |focus: i32, shown: u16, all: u16| {
            (focus - i32::from(shown / 2)).clamp(0, i32::from(all - shown))
        };
        let from = Point::new(
            first(focus.x, columns, board.width()),
            first(focus.y, rows, board.height()),
        );
        let to = Point::new(from.x + i32::from(columns), from.y + i32::from(rows));
        let (x, y) = ((screen.width - width) / 2, (screen.height - height).div_ceil(2));
        Ok(Self { cell, has_pixels, area: Rect::new(x, y, width, height), margin, from, to })
    }

    pub fn shows(&self, point: Point) -> bool {
        (self.from.x..self.to.x).contains(&point.x) && (self.from.y..self.to.y).contains(&point.y)
    }

    /// The cells in view.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let Self { from, to, .. } = *self;
        (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| Point::new(x, y)))
    }

    /// How many frames can show a step in the making.
    pub fn frames_a_step(&self) -> u32 {
        self.cell.width.into()
    }

    /// The first pixel of a cell, counted from the corner of the area.
    pub fn corner(&self, point: Point) -> Point {
        let along =
            |cells: i32, side: u16, margin: u16| cells * i32::from(side) + i32::from(margin);
        Point::new(
            along(point.x - self.from.x, self.cell.width, self.margin.width),
            along(point.y - self.from.y, self.cell.height, self.margin.height),
        )
    }

    /// From the corner of a cell to its middle.
    pub fn inset(&self) -> Point {
        let side = i32::from(self.cell.width);
        Point::new((side - 2).max(0) / 2, (side - 2).max(0) / 2)
    }

    /// The column and row of a pixel, if it is inside the frame.
    pub fn character(&self, pixel: Point) -> Option<(u16, u16)> {
        let (x, y) = (u16::try_from(pixel.x).ok()?, u16::try_from(pixel.y).ok()? / 2);
        (x < self.area.width && y < self.area.height).then(|| (self.area.x + x, self.area.y + y))
    }

    /// The column and row of the middle of a cell. One that is out of view lands on the frame.
    pub fn place(&self, point: Point) -> (u16, u16) {
        let (Self { area, from, to, .. }, corner, inset) =
            (*self, self.corner(point), self.inset());
        let x = match point.x {
            x if x < from.x => area.left() - 1,
            x if x >= to.x => area.right(),
            _ => area.left() + (corner.x + inset.x) as u16,
        };
        let y = match point.y {
            y if y < from.y => area.top() - 1,
            y if y >= to.y => area.bottom(),
            _ => area.top() + (corner.y + inset.y) as u16 / 2,
        };
        (x, y)
    }

    /// The board with its frame.
    pub fn framed(&self) -> Rect {
        Rect::new(self.area.x - 1, self.area.y - 1, self.area.width + 2, self.area.height + 2)
    }
}
