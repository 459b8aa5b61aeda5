//! The parts that the slow reference models of `Game` and `Arena` share: the random draws, the
//! speed, and the board.
//!
//! They follow `docs/rules.md` as directly as possible, without the engine's own algorithms, so
//! that the tests can compare the two.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::*;

/// The streams with this purpose place the portals.
const PORTALS_PURPOSE: u8 = 9;

/// The two portals of a pair are at least this far apart.
const MIN_PORTAL_SPAN: u32 = 3;

/// [`Ground::pick`] tries this many random cells before it lists the eligible ones.
const PICK_TRIES: usize = 32;

/// Returns the generator that the rules call `stream(purpose, number)`.
pub fn stream(seed: u64, purpose: u8, number: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8] = purpose;
    let mut stream = ChaCha8Rng::from_seed(key);
    stream.set_stream(number);
    stream
}

/// Draws a uniform number below `bound`, by Lemire's method.
pub fn below(stream: &mut ChaCha8Rng, bound: u32) -> u32 {
    const WORD_VALUES: u64 = 1 << 32;
    let bound = u64::from(bound);
    loop {
        let product = u64::from(stream.next_u32()) * bound;
        if product % WORD_VALUES >= WORD_VALUES % bound {
            return (product / WORD_VALUES) as u32;
        }
    }
}

/// Returns the time between steps in milliseconds, after the thresholds of score that have been
/// reached and the lower limit are applied to `interval`.
pub fn settled(speed: &SpeedRules, mut interval: i64, score: u64) -> i64 {
    for &(threshold, ms) in &speed.at_score {
        if score >= threshold {
            interval = interval.min(ms.into());
        }
    }
    let shortest = speed.min_ms.min(speed.ms);
    interval.max(shortest.into())
}

/// The board without snakes or food: its edges, walls and portals.
pub struct Ground {
    rules: Config,
    /// These walls have appeared during the game.
    pub bricks: Vec<Point>,
    pub portals: Vec<[Point; 2]>,
}

impl Ground {
    pub fn new(rules: &Config) -> Self {
        let portals = match &rules.map {
            Some(map) => map.portals().to_vec(),
            None => Vec::new(),
        };
        Self { rules: rules.clone(), bricks: Vec::new(), portals }
    }

    fn width(&self) -> i32 {
        self.rules.width.into()
    }

    fn height(&self) -> i32 {
        self.rules.height.into()
    }

    fn wraps_horizontally(&self) -> bool {
        matches!(self.rules.wrap, Wrap::Horizontal | Wrap::Both)
    }

    fn wraps_vertically(&self) -> bool {
        matches!(self.rules.wrap, Wrap::Vertical | Wrap::Both)
    }

    /// Returns every cell, in row-major order.
    pub fn cells(&self) -> Vec<Point> {
        let width = self.width();
        (0..width * self.height()).map(|index| Point::new(index % width, index / width)).collect()
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        let is_map_wall = self.rules.map.as_ref().is_some_and(|map| map.is_wall(cell));
        is_map_wall || self.bricks.contains(&cell)
    }

    /// Returns the other portal of the pair, if this cell is a portal.
    fn twin(&self, cell: Point) -> Option<Point> {
        for &[first, second] in &self.portals {
            if cell == first {
                return Some(second);
            }
            if cell == second {
                return Some(first);
            }
        }
        None
    }

    /// Returns the cell that a move leads to, through any portal, or `None` beyond an edge.
    pub fn next(&self, from: Point, direction: Direction) -> Option<Point> {
        let to = self.beside(from, direction)?;
        match self.twin(to) {
            Some(twin) => self.beside(twin, direction),
            None => Some(to),
        }
    }

    /// Returns the adjacent cell, ignoring portals, or `None` beyond an edge that does not wrap.
    pub fn beside(&self, from: Point, direction: Direction) -> Option<Point> {
        let mut to = from.toward(direction);
        if self.wraps_horizontally() {
            to.x = to.x.rem_euclid(self.width());
        }
        if self.wraps_vertically() {
            to.y = to.y.rem_euclid(self.height());
        }
        let is_on_board = (0..self.width()).contains(&to.x) && (0..self.height()).contains(&to.y);
        if is_on_board { Some(to) } else { None }
    }

    /// Returns the eight cells around one, with `None` for each that is beyond an edge.
    pub fn ring(&self, cell: Point) -> Vec<Option<Point>> {
        let mut ring = Vec::new();
        for direction in Direction::ALL {
            let side = self.beside(cell, direction);
            let corner = side.and_then(|side| self.beside(side, direction.turn_right()));
            ring.push(side);
            ring.push(corner);
        }
        ring
    }

    /// Returns the Manhattan distance, through edges that wrap but not through portals.
    fn span(&self, from: Point, to: Point) -> u32 {
        let mut across = from.x.abs_diff(to.x);
        if self.wraps_horizontally() {
            across = across.min(u32::from(self.rules.width) - across);
        }
        let mut down = from.y.abs_diff(to.y);
        if self.wraps_vertically() {
            down = down.min(u32::from(self.rules.height) - down);
        }
        across + down
    }

    /// Returns the distance between two cells, through at most one portal.
    pub fn reach(&self, from: Point, to: Point) -> u32 {
        // The snake stands on neither portal, which saves one move.
        let through = |entrance, exit| self.span(from, entrance) + self.span(exit, to) - 1;
        let mut shortest = self.span(from, to);
        for &[first, second] in &self.portals {
            shortest = shortest.min(through(first, second));
            shortest = shortest.min(through(second, first));
        }
        shortest
    }

    /// Places the portals that the seed decides, and removes their cells from `open`.
    pub fn add_portals(&mut self, seed: u64, open: &mut BTreeSet<Point>, bodies: &[Point]) {
        let preferred_span = u32::from(self.rules.width + self.rules.height) / 3;
        for number in 0..self.rules.portals {
            let mut stream = stream(seed, PORTALS_PURPOSE, number.into());
            let is_clear = |cell| !bodies.contains(&cell) && self.is_open_all_round(cell, open);
            let Some(first) = self.pick(&mut stream, is_clear) else { return };

            for min_span in [preferred_span.max(MIN_PORTAL_SPAN), MIN_PORTAL_SPAN] {
                let is_eligible = |cell| is_clear(cell) && self.span(first, cell) >= min_span;
                if let Some(second) = self.pick(&mut stream, is_eligible) {
                    self.portals.push([first, second]);
                    open.remove(&first);
                    open.remove(&second);
                    break;
                }
            }
        }
    }

    /// Tells whether a cell and the eight around it are all open.
    fn is_open_all_round(&self, cell: Point, open: &BTreeSet<Point>) -> bool {
        let is_open = |cell: Option<Point>| cell.is_some_and(|cell| open.contains(&cell));
        open.contains(&cell) && self.ring(cell).into_iter().all(is_open)
    }

    /// Returns the cells that can be reached from one, by a flood fill.
    pub fn region(&self, from: Point) -> BTreeSet<Point> {
        let mut region = BTreeSet::new();
        let mut pending = vec![from];
        while let Some(cell) = pending.pop() {
            let is_floor = !self.is_wall(cell) && self.twin(cell).is_none();
            if is_floor && region.insert(cell) {
                for direction in Direction::ALL {
                    pending.extend(self.next(cell, direction));
                }
            }
        }
        region
    }

    /// Returns the largest region. Of equal ones, it returns the first in row-major order.
    pub fn largest_region(&self) -> BTreeSet<Point> {
        let mut largest = BTreeSet::new();
        for cell in self.cells() {
            let region = self.region(cell);
            if region.len() > largest.len() {
                largest = region;
            }
        }
        largest
    }

    /// Draws an eligible cell as the rules' `pick` does, or returns `None` if there is none.
    pub fn pick(
        &self,
        stream: &mut ChaCha8Rng,
        is_eligible: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let cells = self.cells();
        for _ in 0..PICK_TRIES {
            let cell = cells[below(stream, cells.len() as u32) as usize];
            if is_eligible(cell) {
                return Some(cell);
            }
        }
        let eligible: Vec<Point> = cells.into_iter().filter(|&cell| is_eligible(cell)).collect();
        if eligible.is_empty() {
            return None;
        }
        Some(eligible[below(stream, eligible.len() as u32) as usize])
    }
}
