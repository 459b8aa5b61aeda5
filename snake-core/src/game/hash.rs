//! Hashes the position of a game, for the transposition table of a search.

use core::hash::{Hash, Hasher};

use super::Game;
use crate::{Direction, Point};

/// This number stands for a missing heading. No direction has it.
const NO_HEADING: u64 = Direction::ALL.len() as u64;

/// The kinds of thing that a hash tells apart.
#[derive(Clone, Copy)]
enum Kind {
    Body = 0,
    Food = 1,
    Bonus = 2,
    Poison = 3,
    Portal = 4,
    Brick = 5,
    Opening = 6,
}

/// Packs a thing into one word. From the lowest bit up, it has 12 bits for x, 12 for y, 8 for the
/// kind, and 32 for an amount such as a food's value.
fn pack(kind: Kind, at: Point, amount: u32) -> u64 {
    (u64::from(amount) << 32) | ((kind as u64) << 24) | ((at.y as u64) << 12) | at.x as u64
}

/// Adds a word to a hash. The constants are those of SplitMix64, in which every bit of the input
/// affects every bit of the result.
fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

impl Game {
    /// Returns a hash of the [`position`](Self::position) without its score and steps, for the
    /// tables of a search.
    ///
    /// It is the same on every platform, allocates nothing, and takes time in proportion to the
    /// snake's length. The order of the foods matters only if food moves.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let rules = Rules::default();
    /// let early = Game::from_position(&rules, &"5,5LL steps=10".parse()?, 0)?;
    /// let late = Game::from_position(&rules, &"5,5LL steps=90".parse()?, 0)?;
    /// let bent = Game::from_position(&rules, &"5,5LU steps=10".parse()?, 0)?;
    /// assert_eq!(early.position_hash(), late.position_hash());
    /// assert_ne!(early.position_hash(), bent.position_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_hash(&self) -> u64 {
        let mut hash = 0;
        for at in self.body() {
            hash = mix(hash, pack(Kind::Body, at, self.due_length()));
        }
        hash = mix(hash, self.heading().map_or(NO_HEADING, |heading| heading as u64));
        hash = mix(hash, self.foods_hash());
        if let Some(bonus) = self.bonus() {
            hash = mix(hash, pack(Kind::Bonus, bonus.at, bonus.steps_left));
        }
        hash = mix_cells(hash, Kind::Poison, self.poisons().iter().copied());
        hash = mix_cells(hash, Kind::Portal, self.board().portals().as_flattened().iter().copied());
        hash = mix_cells(hash, Kind::Brick, self.terrain.bricks());
        mix_cells(hash, Kind::Opening, self.terrain.openings(&self.rules))
    }

    /// Sums the hashes of the foods, so that their order does not matter. A food that moves also
    /// hashes its index, because that decides when it moves.
    fn foods_hash(&self) -> u64 {
        let mut sum = 0_u64;
        for (index, food) in self.foods().iter().enumerate() {
            let movement = match self.drifts().get(index) {
                Some(&drift) => mix(index as u64, drift as u64),
                None => 0,
            };
            sum = sum.wrapping_add(mix(movement, pack(Kind::Food, food.at, food.value)));
        }
        sum
    }
}

/// Adds things that have no amount to a hash, in their order.
fn mix_cells(hash: u64, kind: Kind, cells: impl Iterator<Item = Point>) -> u64 {
    cells.fold(hash, |hash, at| mix(hash, pack(kind, at, 0)))
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position_hash().hash(state);
        self.steps().hash(state);
        self.score().hash(state);
    }
}
