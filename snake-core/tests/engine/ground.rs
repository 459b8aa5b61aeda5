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

pub struct Ground(pub Config);

impl Ground {
    pub fn cells(&self) -> Vec<Point> {
        let (width, height) = (i32::from(self.0.width), i32::from(self.0.height));
        (0..width * height).map(|index| Point::new(index % width, index / width)).collect()
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        self.0.map.as_ref().is_some_and(|map| map.is_wall(cell))
    }

    pub fn next(&self, from: Point, direction: Direction) -> Option<Point> {
        let (width, height) = (i32::from(self.0.width), i32::from(self.0.height));
        let mut to = from.toward(direction);
        if matches!(self.0.wrap, Wrap::Horizontal | Wrap::Both) {
            to.x = to.x.rem_euclid(width);
        }
        if matches!(self.0.wrap, Wrap::Vertical | Wrap::Both) {
            to.y = to.y.rem_euclid(height);
        }
        ((0..width).contains(&to.x) && (0..height).contains(&to.y)).then_some(to)
    }

    pub fn region(&self, from: Point) -> BTreeSet<Point> {
        let (mut region, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(cell) = pending.pop() {
            if !self.is_wall(cell) && region.insert(cell) {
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
