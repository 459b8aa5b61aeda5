//! The [`Board`]: the size, the edges, the walls and the portals of a game, without snakes or food.
//!
//! This file has the type and what it says about single cells. `regions` works out which cells are
//! open, `moves` has neighbours and distances, and `changes` adds walls and portals during a game.

mod changes;
mod moves;
mod regions;

use alloc::vec::Vec;
use core::fmt;

use crate::{Point, StartRules, Wrap};

/// A board has at most this many pairs of portals, since a map draws each pair with one digit.
pub(crate) const MAX_PORTAL_PAIRS: usize = 10;

/// Twin portals are at least this far apart. If they were closer, a move through them could end
/// where it began.
pub(crate) const MIN_TWIN_SPAN: u32 = 3;

/// The kind of one cell of the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Ground {
    /// The map has a wall here.
    Wall,
    /// A wall was put on this cell while it was open.
    Brick,
    Portal,
    /// This is floor that the snake cannot reach.
    Sealed,
    /// This is floor that the snake can reach.
    Open,
}

/// What a game is played on: the size, the edges, the portals, and which cells are open.
///
/// A cell is *open* if it is neither a wall nor a portal, and the snake can reach it from its
/// start. The board of a game also has the portals that its seed placed, and the walls that have
/// appeared since it began.
///
/// ```
/// use snake_core::{Config, Point};
///
/// let mut config = Config::default();
/// config.set_map(">..#.\n...#.".parse()?);
/// let rules = config.validate()?;
///
/// let board = rules.board();
/// assert!(board.is_wall(Point::new(3, 0)));
/// assert_eq!(board.open_cells(), 6);
/// assert_eq!(board.sealed_cells(), 2); // These lie behind the wall.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Board {
    width: u16,
    height: u16,
    wrap: Wrap,
    /// There is one entry for each cell, in row-major order.
    ground: Vec<Ground>,
    portals: Vec<[Point; 2]>,
    /// This counts the entries of `ground` that are open.
    open_cells: u32,
}

impl Board {
    /// Returns the number of columns.
    #[inline]
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Returns the number of rows.
    #[inline]
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Returns which edges lead to the opposite side.
    #[inline]
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// Returns the width times the height.
    #[inline]
    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Returns the number of open cells. A snake that covers them all wins.
    #[inline]
    pub fn open_cells(&self) -> u32 {
        self.open_cells
    }

    /// Returns the number of floor cells that the snake can never reach.
    pub fn sealed_cells(&self) -> u32 {
        self.ground.iter().filter(|&&ground| ground == Ground::Sealed).count() as u32
    }

    /// Tells whether a point lies on the board.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        // The cast makes a negative coordinate huge, so one comparison checks both ends of an axis.
        (point.x as u32) < self.width.into() && (point.y as u32) < self.height.into()
    }

    /// Tells whether the snake can ever be on a cell.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.ground(point) == Some(Ground::Open)
    }

    /// Tells whether there is a wall on a cell.
    pub fn is_wall(&self, point: Point) -> bool {
        matches!(self.ground(point), Some(Ground::Wall | Ground::Brick))
    }

    /// Returns the pairs of cells that lead to each other: those of the map, then those of the seed.
    #[inline]
    pub fn portals(&self) -> &[[Point; 2]] {
        &self.portals
    }

    /// If there is a portal on a cell, returns the index of its pair in [`portals`](Self::portals),
    /// and its twin.
    ///
    /// ```
    /// use snake_core::{Config, Point};
    ///
    /// let mut config = Config::default();
    /// config.set_map(">1...1.\n.......".parse()?);
    /// let rules = config.validate()?;
    /// assert_eq!(rules.board().portal_at(Point::new(5, 0)), Some((0, Point::new(1, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn portal_at(&self, point: Point) -> Option<(usize, Point)> {
        for (index, &[first, second]) in self.portals.iter().enumerate() {
            if point == first {
                return Some((index, second));
            }
            if point == second {
                return Some((index, first));
            }
        }
        None
    }

    /// Returns a cell's place in row-major order, for tables of [`area`](Self::area) entries.
    ///
    /// ```
    /// use snake_core::{Point, Rules};
    ///
    /// let rules = Rules::default(); // Its board is 30 cells wide.
    /// assert_eq!(rules.board().index(Point::new(2, 1)), Some(32));
    /// assert_eq!(rules.board().index(Point::new(-1, 0)), None);
    /// ```
    #[inline]
    pub fn index(&self, point: Point) -> Option<usize> {
        if self.contains(point) { Some(self.index_on_board(point)) } else { None }
    }

    /// Returns every cell in row-major order, including the walls.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let width = i32::from(self.width);
        let height = i32::from(self.height);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Returns how many cells of a snake lie on the board at the start, with its head on `head`.
    /// The body is laid straight behind the head, as far as the cells are open.
    pub(crate) fn cells_laid(&self, start: &StartRules, head: Point) -> u32 {
        let backward = match start.heading {
            Some(heading) if !start.unfold => heading.opposite(),
            _ => return 1,
        };
        let mut laid = 0;
        let mut cell = head;
        while laid < start.length && self.is_open(cell) {
            laid += 1;
            cell = cell.toward(backward);
        }
        laid
    }

    #[inline]
    fn index_on_board(&self, point: Point) -> usize {
        point.y as usize * usize::from(self.width) + point.x as usize
    }

    #[inline]
    fn ground(&self, point: Point) -> Option<Ground> {
        self.index(point).map(|index| self.ground[index])
    }

    /// Changes a cell of the board, and keeps the count of open cells right.
    fn set_ground(&mut self, point: Point, ground: Ground) {
        let index = self.index_on_board(point);
        if self.ground[index] == Ground::Open {
            self.open_cells -= 1;
        }
        if ground == Ground::Open {
            self.open_cells += 1;
        }
        self.ground[index] = ground;
    }
}

/// A clone has room for every portal, and `clone_from` reuses its buffers. So a game that has its
/// own copy of the board allocates nothing when it restarts.
impl Clone for Board {
    fn clone(&self) -> Self {
        let mut portals = Vec::with_capacity(MAX_PORTAL_PAIRS);
        portals.extend_from_slice(&self.portals);
        Self { ground: self.ground.clone(), portals, ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.width = source.width;
        self.height = source.height;
        self.wrap = source.wrap;
        self.ground.clone_from(&source.ground);
        self.portals.clone_from(&source.portals);
        self.open_cells = source.open_cells;
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("wrap", &self.wrap)
            .field("open_cells", &self.open_cells)
            .finish_non_exhaustive()
    }
}
