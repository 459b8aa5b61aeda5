//! What the slow models share: the board, the draws and the speed, as `docs/rules.md` has them.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::*;

pub fn stream(seed: u64, purpose: u8, number: u64) -> ChaCha8Rng {
    let key = [&seed.to_le_bytes()[..], &[purpose], &[0; 23]].concat();
    let mut stream = ChaCha8Rng::from_seed(key.try_into().unwrap());
    stream.set_stream(number);
    stream
}

pub fn below(stream: &mut ChaCha8Rng, bound: u32) -> u32 {
    loop {
        let product = u64::from(stream.next_u32()) * u64::from(bound);
        if product % (1 << 32) >= (1 << 32) % u64::from(bound) {
            return (product >> 32) as u32;
        }
    }
}

pub fn settled(speed: &SpeedRules, mut interval: i64, score: u64) -> i64 {
    for &(threshold, ms) in &speed.at_score {
        if score >= threshold {
            interval = interval.min(ms.into());
        }
    }
    interval.max(speed.min_ms.min(speed.ms).into())
}

pub struct Ground {
    rules: Config,
    pub bricks: Vec<Point>,
    pub portals: Vec<[Point; 2]>,
}

impl Ground {
    pub fn new(rules: &Config) -> Self {
        let portals = rules.map.as_ref().map_or(vec![], |map| map.portals().into());
        Self { rules: rules.clone(), bricks: vec![], portals }
    }

    pub fn cells(&self) -> Vec<Point> {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        (0..width * height).map(|index| Point::new(index % width, index / width)).collect()
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        self.rules.map.as_ref().is_some_and(|map| map.is_wall(cell)) || self.bricks.contains(&cell)
    }

    fn twins(&self) -> impl Iterator<Item = (Point, Point)> {
        self.portals.iter().flat_map(|&[first, second]| [(first, second), (second, first)])
    }

    fn twin(&self, cell: Point) -> Option<Point> {
        self.twins().find(|&(near, _)| near == cell).map(|(_, far)| far)
    }

    pub fn next(&self, from: Point, direction: Direction) -> Option<Point> {
        let to = self.beside(from, direction)?;
        self.twin(to).map_or(Some(to), |twin| self.beside(twin, direction))
    }

    pub fn beside(&self, from: Point, direction: Direction) -> Option<Point> {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        let mut to = from.toward(direction);
        if matches!(self.rules.wrap, Wrap::Horizontal | Wrap::Both) {
            to.x = to.x.rem_euclid(width);
        }
        if matches!(self.rules.wrap, Wrap::Vertical | Wrap::Both) {
            to.y = to.y.rem_euclid(height);
        }
        ((0..width).contains(&to.x) && (0..height).contains(&to.y)).then_some(to)
    }

    /// The eight cells around one; `None` for each that is beyond an edge.
    pub fn ring(&self, cell: Point) -> Vec<Option<Point>> {
        let corner = |way: Direction| self.beside(self.beside(cell, way)?, way.turn_right());
        Direction::ALL.into_iter().flat_map(|way| [self.beside(cell, way), corner(way)]).collect()
    }

    fn span(&self, from: Point, to: Point) -> u32 {
        let along = |gap: u32, side: u16, wrap| match [wrap, Wrap::Both].contains(&self.rules.wrap)
        {
            true => gap.min(u32::from(side) - gap),
            false => gap,
        };
        along(from.x.abs_diff(to.x), self.rules.width, Wrap::Horizontal)
            + along(from.y.abs_diff(to.y), self.rules.height, Wrap::Vertical)
    }

    pub fn reach(&self, from: Point, to: Point) -> u32 {
        let through =
            self.twins().map(|(near, far)| self.span(from, near) + self.span(far, to) - 1);
        through.fold(self.span(from, to), u32::min)
    }

    /// Places the seed's portals, and takes them from the open cells.
    pub fn add_portals(&mut self, seed: u64, open: &mut BTreeSet<Point>, bodies: &[Point]) {
        for number in 0..self.rules.portals {
            let mut stream = stream(seed, 9, number.into());
            let is_open = |cell: &Option<Point>| cell.is_some_and(|cell| open.contains(&cell));
            let suits = |cell| {
                open.contains(&cell)
                    && !bodies.contains(&cell)
                    && self.ring(cell).iter().all(is_open)
            };
            let Some(first) = self.pick(&mut stream, suits) else { return };
            let mut apart = |least| {
                self.pick(&mut stream, |cell| suits(cell) && self.span(first, cell) >= least)
            };
            let far = u32::from(self.rules.width + self.rules.height) / 3;
            if let Some(twin) = apart(far.max(3)).or_else(|| apart(3)) {
                self.portals.push([first, twin]);
                open.retain(|cell| ![first, twin].contains(cell));
            }
        }
    }

    pub fn region(&self, from: Point) -> BTreeSet<Point> {
        let (mut region, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(cell) = pending.pop() {
            if !self.is_wall(cell) && self.twin(cell).is_none() && region.insert(cell) {
                pending.extend(Direction::ALL.iter().filter_map(|&way| self.next(cell, way)));
            }
        }
        region
    }

    pub fn largest_region(&self) -> BTreeSet<Point> {
        let regions = self.cells().into_iter().rev().map(|cell| self.region(cell));
        regions.max_by_key(BTreeSet::len).unwrap()
    }

    pub fn pick(
        &self,
        stream: &mut ChaCha8Rng,
        is_eligible: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let cells = self.cells();
        for _ in 0..32 {
            let cell = cells[below(stream, cells.len() as u32) as usize];
            if is_eligible(cell) {
                return Some(cell);
            }
        }
        let eligible: Vec<_> = cells.into_iter().filter(|&cell| is_eligible(cell)).collect();
        (!eligible.is_empty()).then(|| eligible[below(stream, eligible.len() as u32) as usize])
    }
}
