//! The fast path of a step, and the safe moves.
//!
//! In nearly every step the snake slides onto a free cell and nothing else happens.
//! `try_fast_step` handles only that case, and is inlined into the caller. It does not look at the
//! rules. It relies on a `StepCache`, which every other change to a game must refresh.
//!
//! A new rule that can act in such a step must turn the fast path off in `allows_fast_steps`.

use super::{Event, Events, Game};
use crate::field::Slot;
use crate::{Direction, Directions, Reversal, Tail};

/// This bit is above every slot, so setting it gives a number that equals no slot. It is also low
/// enough that such a number times a tile fits in a `u32`, which `try_fast_step` needs.
const OFF_THE_GRID: Slot = 1 << 24;

/// The fast path counts steps without checking for overflow, so it is off from this count on. No
/// run of fast steps is long enough to cover the other half of the range.
const MAX_FAST_STEPS: u64 = u64::MAX / 2;

/// What the fast path needs to know about the rules and the state.
#[derive(Clone, Copy, Default)]
pub(super) struct StepCache {
    /// This is `OFF_THE_GRID` while the tail blocks the head, and zero while the head may follow
    /// it.
    tail_block: Slot,
    /// A fast step takes the next `masks` from here, by its direction.
    masks_by_heading: [InputMasks; 4],
    /// These masks are for the present heading.
    masks: InputMasks,
    /// This is the number of the last step that was not a plain move. It is not a flag, so that a
    /// fast step has nothing to clear.
    pub(super) last_eventful_step: u64,
}

/// Two sets of inputs, in each of which bit `direction as u8` stands for a direction. The
/// alignment lets a fast step copy both bytes in one move.
#[derive(Clone, Copy, Default)]
#[repr(align(2))]
struct InputMasks {
    /// The rules ignore these inputs as reversals.
    ignored: u8,
    /// These inputs may take the fast path. The set is empty while that path is off.
    fast: u8,
}

impl InputMasks {
    fn new(ignored: u8, allows_fast_steps: bool) -> Self {
        let fast = if allows_fast_steps { !ignored } else { 0 };
        Self { ignored, fast }
    }
}

impl Game {
    /// Returns the moves that the rules would not ignore, and that would not crash. A finished
    /// game has none.
    ///
    /// ```
    /// use snake_core::{Direction, Directions, Game, Rules};
    ///
    /// // The snake has run left into the top left corner.
    /// // The head is at (0, 0), and its body goes two cells to the right.
    /// let game = Game::from_position(&Rules::default(), &"0,0RR heading=left".parse()?, 0)?;
    /// assert_eq!(game.safe_moves(), Directions::from(Direction::Down));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn safe_moves(&self) -> Directions {
        let mut survivable = 0;
        for (index, target) in self.grid.around(self.snake.head).into_iter().enumerate() {
            // Unlike `||`, the operator `|` needs no branch.
            let survives = !self.grid[target].is_fatal() | (target == self.vacated_slot());
            survivable |= u32::from(survives) << index;
        }
        let safe = if self.is_over() { 0 } else { survivable as u8 & !self.cache.masks.ignored };
        Directions::from_bits(safe)
    }

    /// Takes the step if it only slides the snake along. Otherwise it changes nothing and returns
    /// `None`.
    #[inline(always)]
    pub(super) fn try_fast_step(&mut self, input: Option<Direction>) -> Option<Events> {
        let direction = input.or(self.heading())?;
        let is_fast_input = (u32::from(self.cache.masks.fast) >> direction as u32) & 1 != 0;
        if !is_fast_input {
            return None;
        }
        // A move through an edge or a portal meets a tile that is not free, and takes the slow
        // path.
        let target = self.grid.beside(self.snake.head, direction);
        // The first factor is zero if the tail is leaving the target, and the second is zero if the
        // target is free. Their product tests both with one branch. Random play would often
        // mispredict a separate branch for each.
        let is_occupied =
            (target ^ self.vacated_slot()).wrapping_mul(self.grid[target] as u32) != 0;
        if is_occupied {
            return None;
        }
        let moved = self.moved_event(direction, target);
        let mut events = Events::of([moved, Event::TailLeft(self.tail())]);
        self.state.steps += 1;
        self.state.heading = Some(direction);
        self.cache.masks = self.cache.masks_by_heading[direction as usize];
        self.snake.slide(&mut self.grid, direction, target);
        events.set_motion(direction, self.tail());
        Some(events)
    }

    /// Works the cache out again from the rules and the state.
    pub(super) fn refresh_cache(&mut self) {
        let config = self.rules.config();
        let can_follow_tail = !self.is_growing() && config.tail == Tail::Passable;
        self.cache.tail_block = if can_follow_tail { 0 } else { OFF_THE_GRID };

        let allows_fast_steps = self.allows_fast_steps();
        let ignores_reversal = u8::from(config.reversal == Reversal::Ignored);
        self.cache.masks_by_heading = Direction::ALL.map(|heading| {
            let ignored = ignores_reversal << heading.opposite() as u8;
            InputMasks::new(ignored, allows_fast_steps)
        });
        self.cache.masks = match self.heading() {
            Some(heading) => self.cache.masks_by_heading[heading as usize],
            None => InputMasks::new(0, allows_fast_steps),
        };
    }

    /// Tells whether a move onto a free cell would change only the body, the heading and the count
    /// of steps.
    #[inline]
    fn allows_fast_steps(&self) -> bool {
        let config = self.rules.config();
        let has_timed_rules = config.time_limit.is_some() || config.food.moves_every > 0;
        !self.is_growing()
            && self.steps() < MAX_FAST_STEPS
            && !has_timed_rules
            && !self.is_over()
            && !self.has_pending_items()
    }

    #[inline]
    fn is_growing(&self) -> bool {
        self.length() < self.due_length()
    }

    /// Tells whether the rules ignore an input as a reversal.
    pub(super) fn ignores(&self, input: Direction) -> bool {
        Directions::from_bits(self.cache.masks.ignored).contains(input)
    }

    /// Returns the tail's slot if the head may move into it in the next step. Otherwise it returns
    /// a number that equals no slot, so that a caller needs only one comparison.
    #[inline(always)]
    pub(super) fn vacated_slot(&self) -> Slot {
        self.snake.tail | self.cache.tail_block
    }
}
