//! Hashes an arena's position, for the tables of a search.

use core::hash::{Hash, Hasher};

use super::{Arena, ArenaSnake};
use crate::field::hash::{Kind, NO_HEADING, mix, mix_cells, pack};

impl Arena {
    /// Returns a hash of the [`position`](Self::position), for the tables of a search.
    ///
    /// The turn, the scores, the way in which a snake went out, and the order of the foods and
    /// hazards do not count. Under rules that depend on the turn, such as `hazard.every`, add the
    /// turn to your key. The hash is the same on every platform and allocates nothing.
    ///
    /// ```
    /// use snake_core::Direction::{Down, Up};
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// let at_the_start = arena.position_hash();
    /// assert_eq!(arena.view().fork(99).position_hash(), at_the_start);
    /// arena.step(&[Some(Down), Some(Up)]);
    /// assert_ne!(arena.position_hash(), at_the_start);
    /// ```
    pub fn position_hash(&self) -> u64 {
        let mut hash = 0;
        for seat in self.living() {
            hash = mix(hash, seat as u64);
            hash = mix_snake(hash, self.snake(seat));
        }
        hash = mix(hash, self.hash_of_foods_and_hazards());
        let portals = self.board().portals().as_flattened().iter().copied();
        hash = mix_cells(hash, Kind::Portal, portals);
        hash = mix_cells(hash, Kind::Brick, self.terrain.bricks());
        mix_cells(hash, Kind::Opening, self.terrain.openings(&self.rules.0))
    }

    /// Adds up a hash of each food and each hazard. A sum does not depend on their order.
    fn hash_of_foods_and_hazards(&self) -> u64 {
        let foods = self.foods().iter().map(|food| pack(Kind::Food, food.at, food.value));
        let hazards = self.hazards().iter().map(|&at| pack(Kind::Hazard, at, 0));
        let mut sum: u64 = 0;
        for item in foods.chain(hazards) {
            sum = sum.wrapping_add(mix(0, item));
        }
        sum
    }
}

fn mix_snake(mut hash: u64, snake: ArenaSnake<'_>) -> u64 {
    for at in snake.body() {
        hash = mix(hash, pack(Kind::Body, at, snake.due_length()));
    }
    hash = mix(hash, snake.heading().map_or(NO_HEADING, |heading| heading as u64));
    mix(hash, snake.health().unwrap_or(0).into())
}

impl Hash for Arena {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position_hash().hash(state);
        self.turn().hash(state);
        for snake in self.snakes() {
            snake.score().hash(state);
        }
    }
}
