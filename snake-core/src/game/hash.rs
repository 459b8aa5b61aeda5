use core::hash::{Hash, Hasher};

use super::Game;
use crate::Point;

/// The finalizer of SplitMix64, in which every bit of the input stirs every bit of the result.
fn mix(hash: u64, word: u64) -> u64 {
    let stirred = (hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let stirred = (stirred ^ stirred >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let stirred = (stirred ^ stirred >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    stirred ^ stirred >> 31
}

/// What kind of thing lies where, and its amount.
fn word(kind: u64, at: Point, amount: u32) -> u64 {
    u64::from(amount) << 32 | kind << 24 | (at.y as u64) << 12 | at.x as u64
}

impl Game {
    /// A hash of the [`position`](Self::position), less its score and steps, for tables of a
    /// search. It is the same on every platform, allocates nothing, and takes time in proportion to
    /// the length. Unless food moves, the order of the foods does not count.
    pub fn position_hash(&self) -> u64 {
        let drift =
            |place| self.drifts().get(place).map_or(0, |&drift| mix(place as u64, drift as u64));
        let foods = self
            .foods()
            .iter()
            .enumerate()
            .map(|(place, food)| mix(drift(place), word(1, food.at, food.value)));
        let heading = self.heading().map_or(4, |heading| heading as u64);
        let words = (self.body().map(|at| word(0, at, self.due_length())))
            .chain([heading, foods.fold(0, u64::wrapping_add)])
            .chain(self.bonus().map(|bonus| word(2, bonus.at, bonus.steps_left)))
            .chain(self.poisons().iter().map(|&at| word(3, at, 0)))
            .chain(self.board().portals().as_flattened().iter().map(|&at| word(4, at, 0)))
            .chain(self.terrain.bricks().map(|at| word(5, at, 0)))
            .chain(self.terrain.openings(&self.rules).map(|at| word(6, at, 0)));
        words.fold(0, mix)
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.position_hash(), self.steps(), self.score()).hash(state);
    }
}
