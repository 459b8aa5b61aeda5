//! Buffers the keys that a person presses between steps, so that quick turns are not lost.

use crate::arena::Arena;
use crate::{Direction, Game, Reversal};

/// At most this many turns can wait.
const CAPACITY: usize = 3;

/// The turns that a player has typed and the snake has not taken yet. It takes one in each step.
///
/// Each turn is checked against the one before it. A U-turn that is typed within one step therefore
/// works, and never runs the snake into its neck. A held key adds nothing, so it causes no lag.
///
/// ```
/// use snake_core::{Direction::*, Game, Rules, TurnQueue};
///
/// let mut game = Game::new(&Rules::default(), 0); // The snake is heading right.
/// let mut turns = TurnQueue::new();
/// assert!(!turns.push(Left, &game)); // That would be a reversal.
/// assert!(turns.push(Up, &game));
/// assert!(turns.push(Left, &game));
/// game.step(turns.pop());
/// game.step(turns.pop());
/// assert_eq!(game.heading(), Some(Left));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnQueue {
    /// The waiting turns come first, oldest first, and `None` fills the rest.
    turns: [Option<Direction>; CAPACITY],
}

impl TurnQueue {
    /// Creates an empty queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a turn, and tells whether it was kept. A turn is dropped if it repeats the last
    /// direction, if the rules ignore it as a reversal, or if three turns are waiting.
    pub fn push(&mut self, turn: Direction, game: &Game) -> bool {
        self.push_after(game.heading(), turn, game.rules().config().reversal)
    }

    /// Queues a turn for the snake in one seat of an arena, as [`push`](Self::push) does.
    pub fn push_for(&mut self, turn: Direction, arena: &Arena, seat: usize) -> bool {
        self.push_after(arena.snake(seat).heading(), turn, arena.rules().config().reversal)
    }

    fn push_after(
        &mut self,
        heading: Option<Direction>,
        turn: Direction,
        reversal: Reversal,
    ) -> bool {
        let last_queued = self.turns.iter().flatten().last().copied();
        let previous = last_queued.or(heading);
        let is_repeat = previous == Some(turn);
        let is_ignored = previous == Some(turn.opposite()) && reversal == Reversal::Ignored;
        if is_repeat || is_ignored {
            return false;
        }
        let Some(unused) = self.turns.iter_mut().find(|entry| entry.is_none()) else {
            return false;
        };
        *unused = Some(turn);
        true
    }

    /// Removes the oldest turn, and returns it as the input for the next step.
    pub fn pop(&mut self) -> Option<Direction> {
        let next = self.turns[0].take();
        self.turns.rotate_left(1);
        next
    }

    /// Tells whether no turn is waiting.
    pub fn is_empty(&self) -> bool {
        self.turns[0].is_none()
    }

    /// Forgets the waiting turns.
    pub fn clear(&mut self) {
        *self = Self::new();
    }
}
