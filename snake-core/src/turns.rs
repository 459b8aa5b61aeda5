use crate::arena::Arena;
use crate::{Direction, Game, Reversal};

const DEPTH: usize = 3;

/// The turns that a player has typed and the snake has yet to take, one a step.
///
/// Each is judged against the one before, so a U-turn typed within one tick works and never
/// folds the snake into its neck. A held key adds nothing, so it causes no lag.
///
/// ```
/// use snake_core::{Direction::*, Game, Rules, TurnQueue};
///
/// let mut game = Game::new(&Rules::default(), 0); // heading right
/// let mut turns = TurnQueue::new();
/// assert!(!turns.push(Left, &game)); // a reversal
/// assert!(turns.push(Up, &game) && turns.push(Left, &game));
/// game.step(turns.pop());
/// game.step(turns.pop());
/// assert_eq!(game.heading(), Some(Left));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnQueue {
    turns: [Option<Direction>; DEPTH],
}

impl TurnQueue {
    /// An empty queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a turn, and tells whether it was kept. Dropped are a repeat, a reversal that the
    /// rules ignore, and any turn while three are waiting.
    pub fn push(&mut self, turn: Direction, game: &Game) -> bool {
        self.push_after(game.heading(), turn, game.rules().config().reversal)
    }

    /// Like [`push`](Self::push), for a snake in an arena.
    pub fn push_for(&mut self, turn: Direction, arena: &Arena, seat: usize) -> bool {
        self.push_after(arena.snake(seat).heading(), turn, arena.rules().config().reversal)
    }

    fn push_after(
        &mut self,
        heading: Option<Direction>,
        turn: Direction,
        reversal: Reversal,
    ) -> bool {
        let last = self.turns.iter().flatten().last().copied().or(heading);
        let ignored = last == Some(turn.opposite()) && reversal == Reversal::Ignored;
        match self.turns.iter_mut().find(|place| place.is_none()) {
            Some(place) if last != Some(turn) && !ignored => {
                *place = Some(turn);
                true
            }
            _ => false,
        }
    }

    /// The input for the next step.
    pub fn pop(&mut self) -> Option<Direction> {
        let next = self.turns[0].take();
        self.turns.rotate_left(1);
        next
    }

    /// Whether no turn is waiting.
    pub fn is_empty(&self) -> bool {
        self.turns[0].is_none()
    }

    /// Forgets the waiting turns.
    pub fn clear(&mut self) {
        *self = Self::new();
    }
}
