mod changes;

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, fmt};

use super::{Config, StartRules, Wrap};
use crate::{Direction, Point};

/// In pairs: one for each digit.
pub(crate) const MOST_PORTALS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Ground {
    Wall,
    /// A wall that was put on an open cell.
    Brick,
    Portal,
    Sealed,
    Open,
}

/// What a game is played on: the size, the edges, the portals, and which cells are open.
///
/// A cell is *open* if it is no wall or portal and the snake can reach it from its start. The board
/// of a game also has the portals that its seed placed and the walls that have appeared.
#[derive(PartialEq, Eq, Hash)]
pub struct Board {
    width: u16,
    height: u16,
    wrap: Wrap,
    ground: Vec<Ground>,
    portals: Vec<[Point; 2]>,
    open_cells: u32,
}

impl Board {
    /// The size is valid, and the fixed starts are on the floor. With none, they are drawn.
    pub(super) fn new(config: &Config, starts: &[Point]) -> Self {
        let (&Config { width, height, wrap, .. }, portals) = (config, config.mapped_portals());
        let mut board = Self {
            width,
            height,
            wrap,
            ground: Vec::new(),
            portals: portals.into(),
            open_cells: 0,
        };
        let ground = |point| if config.is_wall(point) { Ground::Wall } else { Ground::Sealed };
        board.ground = board.points().map(ground).collect();
        portals.as_flattened().iter().for_each(|&at| board.set(at, Ground::Portal));
        let drawn = starts.is_empty().then(|| board.clone().largest_region()).flatten();
        starts.iter().chain(&drawn).for_each(|&start| _ = board.flood(start));
        board
    }

    /// The point is on the board.
    fn set(&mut self, point: Point, ground: Ground) {
        let cell = &mut self.ground[point.y as usize * usize::from(self.width) + point.x as usize];
        self.open_cells += u32::from(ground == Ground::Open);
        self.open_cells -= u32::from(core::mem::replace(cell, ground) == Ground::Open);
    }

    /// A cell of the largest region, the first in row-major order on a tie.
    fn largest_region(mut self) -> Option<Point> {
        let regions = self.points().filter_map(|point| {
            let is_unvisited = self.ground(point) == Some(Ground::Sealed);
            is_unvisited.then(|| (point, self.flood(point)))
        });
        regions.min_by_key(|&(_, size)| Reverse(size)).map(|(point, _)| point)
    }

    /// Opens the region around `start`, and counts its cells.
    fn flood(&mut self, start: Point) -> u32 {
        let (mut pending, mut size) = (vec![start], 0);
        while let Some(point) = pending.pop() {
            if self.ground(point) == Some(Ground::Sealed) {
                self.set(point, Ground::Open);
                size += 1;
                pending.extend(Direction::ALL.iter().filter_map(|&way| self.neighbour(point, way)));
            }
        }
        size
    }

    #[inline]
    fn ground(&self, point: Point) -> Option<Ground> {
        self.index(point).map(|index| self.ground[index])
    }

    /// How many cells of the body lie on the board at the start, with the head here.
    pub(crate) fn cells_laid(&self, start: &StartRules, head: Point) -> u32 {
        let Some(heading) = start.heading.filter(|_| !start.unfold) else { return 1 };
        let behind = core::iter::successors(Some(head), |p| Some(p.toward(heading.opposite())));
        behind.take(start.length as usize).take_while(|&point| self.is_open(point)).count() as u32
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Which edges lead to the opposite side.
    #[inline]
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// Width times height.
    #[inline]
    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// How many cells the body must cover to win.
    #[inline]
    pub fn open_cells(&self) -> u32 {
        self.open_cells
    }

    /// How many floor cells the snake can never reach.
    pub fn sealed_cells(&self) -> u32 {
        self.ground.iter().filter(|&&ground| ground == Ground::Sealed).count() as u32
    }

    /// Whether a point is inside the frame.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        (point.x as u32) < self.width.into() && (point.y as u32) < self.height.into()
    }

    /// Whether the snake can ever be here.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.ground(point) == Some(Ground::Open)
    }

    /// The pairs of cells that lead to each other: those of the map, then those of the seed.
    #[inline]
    pub fn portals(&self) -> &[[Point; 2]] {
        &self.portals
    }

    /// If there is a portal here, the place of its pair in [`portals`](Self::portals), and its twin.
    #[inline]
    pub fn portal_at(&self, point: Point) -> Option<(usize, Point)> {
        let place = self.portals.as_flattened().iter().position(|&at| at == point)?;
        Some((place / 2, self.portals.as_flattened()[place ^ 1]))
    }

    /// Whether there is a wall here.
    pub fn is_wall(&self, point: Point) -> bool {
        matches!(self.ground(point), Some(Ground::Wall | Ground::Brick))
    }

    /// A cell's place in row-major order, for tables of [`area`](Self::area) entries.
    #[inline]
    pub fn index(&self, point: Point) -> Option<usize> {
        self.contains(point).then(|| point.y as usize * usize::from(self.width) + point.x as usize)
    }

    /// Every cell in row-major order, walls too.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The cell that a move leads to, wall or not. `None` at an edge that does not wrap. A move
    /// into a portal goes on from its twin.
    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        let next = self.adjacent(point, direction)?;
        self.portal_at(next).map_or(Some(next), |(_, twin)| self.adjacent(twin, direction))
    }

    /// Like [`neighbour`](Self::neighbour), but a portal is a cell like any other.
    #[inline]
    pub fn adjacent(&self, point: Point, direction: Direction) -> Option<Point> {
        let next = point.toward(direction);
        if self.contains(next) {
            return Some(next);
        }
        (self.contains(point) && self.wrap.lets_through(direction)).then(|| {
            Point::new(next.x.rem_euclid(self.width.into()), next.y.rem_euclid(self.height.into()))
        })
    }

    /// Returns how many moves lead from one cell to another, if nothing is in the way.
    ///
    /// This is the Manhattan distance, through edges that wrap, and through one portal where that
    /// is shorter. Walls and snakes are ignored. The result has no meaning for a point that is off
    /// the board or on a portal.
    ///
    /// ```
    /// use snake_core::{Point, Rules};
    ///
    /// let left = Point::new(0, 5);
    /// let right = Point::new(29, 7);
    /// assert_eq!(Rules::default().board().distance(left, right), 31);
    ///
    /// // This board has the same size, and its edges wrap.
    /// let arcade = Rules::preset("arcade").unwrap();
    /// assert_eq!(arcade.board().distance(left, right), 3);
    /// ```
    #[inline]
    pub fn distance(&self, from: Point, to: Point) -> u32 {
        let mut shortest = self.span(from, to);
        for &[first, second] in &self.portals {
            shortest = shortest.min(self.distance_through(from, first, second, to));
            shortest = shortest.min(self.distance_through(from, second, first, to));
        }
        shortest
    }

    /// Counts the moves of a path that goes into the portal `entry` and comes out of `exit`.
    #[inline]
    fn distance_through(&self, from: Point, entry: Point, exit: Point, to: Point) -> u32 {
        let both_parts = self.span(from, entry).saturating_add(self.span(exit, to));
        // Going in and coming out are one move, which both parts have counted.
        both_parts.saturating_sub(1)
    }

    /// Returns the Manhattan distance between two cells, through edges that wrap but no portals.
    #[inline]
    pub(crate) fn span(&self, from: Point, to: Point) -> u32 {
        let columns = self.shorter_way(from.x.abs_diff(to.x), self.width, Direction::Right);
        let rows = self.shorter_way(from.y.abs_diff(to.y), self.height, Direction::Down);
        columns.saturating_add(rows)
    }

    /// Returns a `gap` along one axis, or the way around through the edge if that is shorter.
    #[inline]
    fn shorter_way(&self, gap: u32, side: u16, axis: Direction) -> u32 {
        if self.wrap.lets_through(axis) {
            // A point off the board can have a gap wider than the side, which must not panic.
            gap.min(u32::from(side).wrapping_sub(gap))
        } else {
            gap
        }
    }

    /// Gives a move that leads from one cell to the other, if they are neighbours. It goes through
    /// an edge or a portal only if there is no other way, which matters on a board that wraps and
    /// is two cells across.
    pub fn direction_between(&self, from: Point, to: Point) -> Option<Direction> {
        let leads_there = |&way: &Direction| self.neighbour(from, way) == Some(to);
        let any = Direction::ALL.into_iter().find(leads_there)?;
        let direct = Direction::ALL.into_iter().find(|&way| from.toward(way) == to);
        Some(direct.unwrap_or(any))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let mut clone =
            Self { ground: Vec::new(), portals: Vec::with_capacity(MOST_PORTALS), ..*self };
        clone.clone_from(self);
        clone
    }

    fn clone_from(&mut self, source: &Self) {
        self.ground.clone_from(&source.ground);
        self.portals.clone_from(&source.portals);
        (self.width, self.height, self.wrap) = (source.width, source.height, source.wrap);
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
