//! Decides where the board goes on the screen. The rules never depend on this.
//!
//! There are three kinds of coordinates:
//!
//! - A *cell* is a square of the board, given as a `Point`.
//! - A *pixel* is the upper or lower half of a character, which is about square. It is also given
//!   as a `Point`, counted from the top left corner inside the frame.
//! - A *position* is the column and row of a character on the screen.

mod cell_size;

use ratatui::layout::{Position, Rect, Size};
use snake_core::{Board, Point};

use crate::theme::Theme;
pub use cell_size::{Cells, FRAME, HALF, NARROW, PIXELS_PER_ROW, STATUS_WIDTH, WIDE, resolve_size};
use cell_size::{STATUS_ROWS, fits_in, screen_needed};

/// A board may scroll only on a screen that is at least this large.
pub const SMALLEST_SCREEN: Size = Size::new(40, 12);

/// The way in which the snakes and the items are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    /// Shapes are made of pixels, in large cells and in half cells.
    Pixels,
    /// Wide cells are filled with colour.
    Tiles,
    /// Each piece is the character that the theme gives it.
    Glyphs,
}

impl Art {
    fn of(cell: Size, theme: &Theme) -> Self {
        match cell {
            HALF => Self::Pixels,
            WIDE if theme.has_tiles() => Self::Tiles,
            WIDE | NARROW => Self::Glyphs,
            _ if theme.has_pixels() => Self::Pixels,
            _ => Self::Glyphs,
        }
    }
}

/// The place of a board on the screen, and the part of it that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// This is the size of a cell, in pixels.
    pub cell: Size,
    pub art: Art,
    /// This is the part of the screen inside the frame.
    pub area: Rect,
    /// These pixels lie before the first cell, to balance the gap that follows the last one.
    margin: Size,
    /// This is the top left cell in view.
    pub view_start: Point,
    /// This is the first column and the first row beyond the view.
    pub view_end: Point,
}

impl Layout {
    /// Lays out a board so that `focus` is in view. Without a focus, the whole board must show.
    /// If the screen is too small, the error is the size that would do.
    pub fn new(
        screen: Size,
        board: &Board,
        focus: Option<Point>,
        wanted: Cells,
        theme: &Theme,
    ) -> Result<Self, Size> {
        let cell = cell_size::choose(screen, board, wanted, theme);
        let whole_board = screen_needed(board, cell);
        check_screen(screen, whole_board, focus.is_some())?;

        let room = room_in_pixels(screen, whole_board);
        let columns = board.width().min(room.width / cell.width);
        let rows = board.height().min(room.height / cell.height);
        let pixels = Size::new(columns * cell.width, rows * cell.height);

        let art = Art::of(cell, theme);
        let has_margin = art == Art::Pixels && cell != HALF;
        let margin = if has_margin { margin(pixels, room) } else { Size::ZERO };
        let width = pixels.width + margin.width;
        let height = (pixels.height + margin.height).div_ceil(PIXELS_PER_ROW);
        let left = (screen.width - width) / 2;
        let top = (screen.height - height).div_ceil(2);

        let focus = focus.unwrap_or(Point::new(0, 0));
        let first_column = first_in_view(focus.x, columns, board.width());
        let first_row = first_in_view(focus.y, rows, board.height());
        Ok(Self {
            cell,
            art,
            area: Rect::new(left, top, width, height),
            margin,
            view_start: Point::new(first_column, first_row),
            view_end: Point::new(first_column + i32::from(columns), first_row + i32::from(rows)),
        })
    }

    /// Tells whether a cell is in view.
    pub fn shows(&self, cell: Point) -> bool {
        (self.view_start.x..self.view_end.x).contains(&cell.x)
            && (self.view_start.y..self.view_end.y).contains(&cell.y)
    }

    /// Lists the cells in view, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.view_start.x..self.view_end.x;
        let rows = self.view_start.y..self.view_end.y;
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// Tells whether the cells are larger than wide ones, so that they have room for shapes.
    pub fn has_large_cells(&self) -> bool {
        self.cell.width > WIDE.width
    }

    /// Returns the number of frames in which a step can be shown: one for each pixel that it moves.
    pub fn frames_a_step(&self) -> u32 {
        self.cell.width.into()
    }

    /// Returns the top left pixel of a cell.
    pub fn corner(&self, cell: Point) -> Point {
        let x = (cell.x - self.view_start.x) * i32::from(self.cell.width);
        let y = (cell.y - self.view_start.y) * i32::from(self.cell.height);
        Point::new(x + i32::from(self.margin.width), y + i32::from(self.margin.height))
    }

    /// Returns the cell in view that has a pixel, or that is nearest to it.
    pub fn nearest_cell(&self, pixel: Point) -> Point {
        let column = (pixel.x - i32::from(self.margin.width)) / i32::from(self.cell.width);
        let row = (pixel.y - i32::from(self.margin.height)) / i32::from(self.cell.height);
        let x = (self.view_start.x + column).clamp(self.view_start.x, self.view_end.x - 1);
        let y = (self.view_start.y + row).clamp(self.view_start.y, self.view_end.y - 1);
        Point::new(x, y)
    }

    /// Moves from the corner of a cell to the pixel at which a wide symbol is centred in it.
    pub fn middle(&self, corner: Point) -> Point {
        let inset = i32::from(self.cell.width.saturating_sub(WIDE.width) / 2);
        Point::new(corner.x + inset, corner.y + inset)
    }

    /// Returns the position of a pixel, if it is inside the frame.
    pub fn pixel_position(&self, pixel: Point) -> Option<Position> {
        let column = u16::try_from(pixel.x).ok()?;
        let row = u16::try_from(pixel.y).ok()? / PIXELS_PER_ROW;
        if column >= self.area.width || row >= self.area.height {
            return None;
        }
        Some(Position::new(self.area.x + column, self.area.y + row))
    }

    /// Returns the position of the middle of a cell. For a cell that is out of view, it is the
    /// nearest position on the frame.
    pub fn cell_position(&self, cell: Point) -> Position {
        let middle = self.middle(self.corner(cell));
        let column = if cell.x < self.view_start.x {
            self.area.left() - 1
        } else if cell.x >= self.view_end.x {
            self.area.right()
        } else {
            self.area.left() + middle.x as u16
        };
        let row = if cell.y < self.view_start.y {
            self.area.top() - 1
        } else if cell.y >= self.view_end.y {
            self.area.bottom()
        } else {
            self.area.top() + middle.y as u16 / PIXELS_PER_ROW
        };
        Position::new(column, row)
    }

    /// Returns the area of the board with its frame.
    pub fn framed(&self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        Rect::new(x - 1, y - 1, width + FRAME, height + FRAME)
    }
}

/// Checks that the screen can show the whole board, or enough of a board that may scroll.
fn check_screen(screen: Size, whole_board: Size, may_scroll: bool) -> Result<(), Size> {
    if fits_in(whole_board, screen) {
        return Ok(());
    }
    if !may_scroll || fits_in(whole_board, SMALLEST_SCREEN) {
        return Err(whole_board);
    }
    if !fits_in(SMALLEST_SCREEN, screen) {
        return Err(SMALLEST_SCREEN);
    }
    Ok(())
}

/// Returns the most pixels that there can be inside the frame.
fn room_in_pixels(screen: Size, whole_board: Size) -> Size {
    // A board that scrolls up and down anyway leaves the status its own rows.
    let status_rows = if whole_board.height > screen.height { STATUS_ROWS } else { 0 };
    let rows = screen.height - FRAME - status_rows;
    Size::new(screen.width - FRAME, rows * PIXELS_PER_ROW)
}

/// Gives a board of large cells a margin of one pixel, on each axis that has room for it.
fn margin(pixels: Size, room: Size) -> Size {
    let has_left_margin = pixels.width < room.width;
    let has_top_margin = pixels.height < room.height;
    Size::new(has_left_margin.into(), has_top_margin.into())
}

/// Centres the view on the focus along one axis, as far as the edges of the board allow.
fn first_in_view(focus: i32, shown: u16, total: u16) -> i32 {
    let centred = focus - i32::from(shown / 2);
    centred.clamp(0, i32::from(total - shown))
}
