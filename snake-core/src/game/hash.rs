//! Hashes the position of a game, for the transposition table of a search.

use core::hash::{Hash, Hasher};

use super::Game;
use crate::field::hash::{Kind, NO_HEADING, mix, mix_cells, pack};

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
    /// // `5,5LL` is a head at (5, 5), whose body goes two cells to the left.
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
    /// hashes its drift, which is its direction, and its index, which decides when it moves.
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

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position_hash().hash(state);
        self.steps().hash(state);
        self.score().hash(state);
    }
}
