//! Holds one game of an arena together with its replay. A match records rounds, and the viewer
//! plays them back. A snake's *fate* is how and when it went out.

mod scene;
mod text;

use snake_core::Direction;
use snake_core::arena::{
    Arena, ArenaOutcome, ArenaReplay, ArenaReplayError, ArenaRules, Fate, LastBodies,
};

#[derive(Clone, Debug)]
pub struct Round {
    pub arena: Arena,
    pub replay: ArenaReplay,
    /// The arena was in this state before the first turn.
    start: Arena,
    /// The snakes had these bodies before the last turn. A snake that is out has none in the arena.
    last_bodies: LastBodies,
    /// A seat's entry is set if its fate is a guess, because the recording does not give it.
    is_fate_guessed: Vec<bool>,
}

impl Round {
    /// Creates a round that is still to be played.
    pub fn new(rules: &ArenaRules, seed: u64) -> Self {
        Self::starting_at(Arena::new(rules, seed), ArenaReplay::new(rules.clone(), seed))
    }

    /// Checks the result of a recorded round, and returns the round at its start.
    pub fn recorded(
        replay: ArenaReplay,
        is_fate_guessed: Vec<bool>,
    ) -> Result<Self, ArenaReplayError> {
        replay.verify()?;
        let start = replay.start()?;
        Ok(Self { is_fate_guessed, ..Self::starting_at(start, replay) })
    }

    fn starting_at(start: Arena, replay: ArenaReplay) -> Self {
        Self {
            arena: start.clone(),
            replay,
            start,
            last_bodies: LastBodies::default(),
            is_fate_guessed: Vec::new(),
        }
    }

    /// Plays a new turn, and records it.
    pub(super) fn step(&mut self, inputs: &[Option<Direction>]) {
        self.last_bodies.watch(&self.arena);
        self.replay.record(&self.arena, inputs);
        self.arena.step(inputs);
    }

    /// Returns the replay of the round so far, with its result.
    pub(super) fn recording(&self) -> ArenaReplay {
        let mut replay = self.replay.clone();
        replay.result = Some(ArenaOutcome::of(&self.arena));
        replay
    }

    /// Goes back to the start.
    pub(super) fn rewind(&mut self) {
        self.arena.clone_from(&self.start);
    }

    /// Plays the next `turns` recorded turns, or as many as there are.
    pub(super) fn replay_turns(&mut self, turns: usize) {
        for turn in 0..turns {
            // Only the last turn is shown, so the bodies are copied for no other.
            if turn + 1 == turns {
                self.last_bodies.watch(&self.arena);
            }
            if self.replay.advance(&mut self.arena) != Ok(true) {
                return;
            }
        }
    }

    /// Returns the seat and the fate of each snake that is out, the earliest first.
    fn fates(&self) -> Vec<(usize, Fate)> {
        let mut fates = Vec::new();
        for (seat, snake) in self.arena.snakes().enumerate() {
            if let Some(fate) = snake.fate() {
                fates.push((seat, fate));
            }
        }
        fates.sort_by_key(|(_, fate)| fate.turn);
        fates
    }
}
