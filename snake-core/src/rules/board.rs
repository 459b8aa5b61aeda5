use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, fmt};

use super::{Config, StartRules, Wrap};
use crate::{Direction, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Wall,
    Sealed,
    Open,
}

/// What never changes in a game: the size, the edges, and which cells are open.
///
/// A cell is *open* if it is no wall and the snake can reach it from its start.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    width: u16,
    height: u16,
    wrap: Wrap,
    ground: Vec<Ground>,
    open_cells: u32,
}

impl Board {
    /// The size is valid, and the fixed starts are on the floor. With none, they are drawn.
    pub(super) fn new(config: &Config, starts: &[Point]) -> Self {
        let &Config { width, height, wrap, .. } = config;
        let mut board = Self { width, height, wrap, ground: Vec::new(), open_cells: 0 };
        let ground = |point| if config.is_wall(point) { Ground::Wall } else { Ground::Sealed };
        board.ground = board.points().map(ground).collect();
        let drawn = starts.is_empty().then(|| board.clone().largest_region()).flatten();
        board.open_cells = starts.iter().chain(&drawn).map(|&start| board.flood(start)).sum();
        board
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
            if let Some(index) = self.index(point).filter(|&i| self.ground[i] == Ground::Sealed) {
                self.ground[index] = Ground::Open;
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

    /// Whether the map has a wall here.
    pub fn is_wall(&self, point: Point) -> bool {
        self.ground(point) == Some(Ground::Wall)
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

    /// The cell that a move leads to, wall or not. `None` at an edge that does not wrap.
    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        let next = point.toward(direction);
        if self.contains(next) {
            return Some(next);
        }
        (self.contains(point) && self.wrap.lets_through(direction)).then(|| {
            Point::new(next.x.rem_euclid(self.width.into()), next.y.rem_euclid(self.height.into()))
        })
    }

    /// The moves between two cells of the board, were nothing in the way.
    #[inline]
    pub(crate) fn distance(&self, from: Point, to: Point) -> u32 {
        let along = |gap: u32, side: u16, way| {
            if self.wrap.lets_through(way) { gap.min(u32::from(side) - gap) } else { gap }
        };
        along(from.x.abs_diff(to.x), self.width, Direction::Right)
            + along(from.y.abs_diff(to.y), self.height, Direction::Down)
    }

    /// A move that leads from one cell to the other, if they are neighbours.
    pub fn direction(&self, from: Point, to: Point) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.neighbour(from, way) == Some(to))
    }

    /// Like [`direction`](Self::direction), but through an edge only if there is no other way.
    /// That differs on a board that wraps and is two cells across.
    pub fn direction_between(&self, from: Point, to: Point) -> Option<Direction> {
        let direct = Direction::ALL.into_iter().find(|&way| from.toward(way) == to);
        self.direction(from, to).map(|any| direct.unwrap_or(any))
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
