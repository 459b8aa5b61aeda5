//! One game of the arena with its replay, whether it is being played or watched again.

mod words;

use snake_core::Direction;
use snake_core::arena::{
    Arena, ArenaEvent, ArenaOutcome, ArenaReplay, ArenaReplayError, ArenaRules, Fate, LastBodies,
};

use super::motion::Changes;
use crate::scene::{self, Cause, Role, Scene, Snake};

#[derive(Clone, Debug)]
pub struct Round {
    pub arena: Arena,
    pub replay: ArenaReplay,
    start: Arena,
    /// As they were before the last turn.
    bodies: LastBodies,
    /// By seat: the recording does not tell how it went out.
    guessed: Vec<bool>,
}

impl Round {
    pub fn new(rules: &ArenaRules, seed: u64) -> Self {
        Self::at(Arena::new(rules, seed), ArenaReplay::new(rules.clone(), seed))
    }

    /// The start of a recorded game, once its result is checked.
    pub fn recorded(replay: ArenaReplay, guessed: Vec<bool>) -> Result<Self, ArenaReplayError> {
        replay.verify()?;
        Ok(Self { guessed, ..Self::at(replay.start()?, replay) })
    }

    fn at(start: Arena, replay: ArenaReplay) -> Self {
        Self { arena: start.clone(), replay, start, bodies: LastBodies::default(), guessed: vec![] }
    }

    /// Plays a new turn, and records it.
    pub fn step(&mut self, inputs: &[Option<Direction>]) {
        self.bodies.watch(&self.arena);
        self.replay.record(&self.arena, inputs);
        self.arena.step(inputs);
    }

    /// The game so far, with its result.
    pub(super) fn recording(&self) -> ArenaReplay {
        let mut replay = self.replay.clone();
        replay.result = Some(ArenaOutcome::of(&self.arena));
        replay
    }

    pub(super) fn rewind(&mut self) {
        self.arena.clone_from(&self.start);
    }

    /// Plays up to so many of the recorded turns.
    pub(super) fn replay_turns(&mut self, turns: usize) {
        for left in (0..turns).rev() {
            if left == 0 {
                self.bodies.watch(&self.arena);
            }
            if self.replay.advance(&mut self.arena) != Ok(true) {
                return;
            }
        }
    }

    /// The snakes that are out, the earliest first.
    fn fates(&self) -> Vec<(usize, Fate)> {
        let snakes = self.arena.snakes().enumerate();
        let mut fates: Vec<_> =
            snakes.filter_map(|(seat, snake)| Some((seat, snake.fate()?))).collect();
        fates.sort_by_key(|(_, fate)| fate.turn);
        fates
    }

    /// A snake stays in the picture for the turn in which it goes out.
    pub fn scene(&self) -> Scene<'_> {
        let arena = &self.arena;
        let snake = |seat: usize, body, crash| Snake {
            role: Role::Seat(seat),
            body,
            heading: arena.snake(seat).heading(),
            steps: arena.turn(),
            crash,
            glide: None,
            callout: None,
        };
        let fallen = self.fates().into_iter().filter(|(_, fate)| fate.turn == arena.turn());
        let fallen = fallen.map(|(seat, fate)| {
            // The mark would hide the head that won.
            let is_taken = arena.living().any(|other| arena.snake(other).head() == fate.at);
            let body = self.bodies.of(seat).to_vec();
            Snake { steps: fate.turn - 1, ..snake(seat, body, (!is_taken).then_some(fate.at)) }
        });
        let living =
            arena.living().map(|seat| snake(seat, arena.snake(seat).body().collect(), None));
        let snakes: Vec<_> = fallen.chain(living).collect();
        let leader = snakes.iter().find(|snake| {
            arena.is_over() || arena.living().next().map(Role::Seat) == Some(snake.role)
        });
        let foods = scene::foods(arena.foods(), arena.rules().config());
        Scene {
            board: arena.board(),
            items: scene::portals(arena.board()).chain(foods).collect(),
            drifts: Vec::new(),
            hazards: arena.hazards(),
            sparks: Vec::new(),
            focus: leader.map_or(arena.snake(0).head(), |snake| snake.body[0]),
            scrolls: true,
            snakes,
        }
    }

    /// What the last turn did.
    pub(super) fn changes(&self) -> Changes {
        let (mut changes, head) = (Changes::default(), |seat| self.arena.snake(seat).head());
        let mut tails = vec![None; self.arena.rules().snakes()];
        for event in self.arena.events() {
            match event {
                ArenaEvent::Ate { food, .. } => changes.sparks.push((Cause::Meal, food.at)),
                ArenaEvent::Out { seat, .. } => {
                    changes.sparks.push((Cause::Crash, self.bodies.of(seat)[0]))
                }
                ArenaEvent::TailLeft { seat, at } => tails[seat] = Some(at),
                ArenaEvent::Moved { seat, .. } => {
                    changes.moves.push((Role::Seat(seat), tails[seat]))
                }
                ArenaEvent::Over { winner: Some(seat) } => {
                    changes.sparks.push((Cause::Win, head(seat)))
                }
                _ => {}
            }
        }
        changes
    }
}
