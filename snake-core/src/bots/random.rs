//! The `random` bot, which picks uniformly among the safe moves.
//!
//! It is used to measure the engine, so it must cost almost nothing. It rolls a twelve-sided die,
//! and looks up the roll and the set of safe moves in a table. A table has no branch for the
//! processor to mispredict, and one random number is enough for seven rolls.

use super::{Bot, straight_on};
use crate::draws::{Purpose, Stream};
use crate::{Direction, Directions, View};

/// The die has this many faces. The number is a multiple of 1, 2, 3 and 4, so the die is fair for
/// any count of safe moves, and can be rolled before that count is known.
const FACES: u32 = 12;

/// One random number is split into this many rolls.
const ROLLS_PER_DRAW: u32 = 7;

/// A draw has this many equally likely values.
const OUTCOMES: u32 = FACES.pow(ROLLS_PER_DRAW);

/// [`Random::rolls`] has this value when only its leading 1 is left.
const NO_ROLLS: u32 = 1;

/// There are this many sets of directions.
const SETS: usize = 1 << Direction::ALL.len();

/// `MOVES[set][roll]` is the move for a roll, where `set` has one bit for each safe direction.
static MOVES: [[Direction; FACES as usize]; SETS] = move_table();

/// Deals out the directions of each set in turn, until every face has one.
const fn move_table() -> [[Direction; FACES as usize]; SETS] {
    let mut table = [[Direction::Up; FACES as usize]; SETS];
    // The row of the empty set is never read.
    let mut set = 1;
    while set < SETS {
        let mut roll = 0;
        let mut bit = 0;
        while roll < FACES as usize {
            if set & (1 << bit) != 0 {
                table[set][roll] = Direction::ALL[bit];
                roll += 1;
            }
            bit = (bit + 1) % Direction::ALL.len();
        }
        set += 1;
    }
    table
}

/// The `random` bot, both for one snake and in the arena.
#[derive(Clone, Debug)]
pub(super) struct Random {
    rng: Stream,
    /// The unused rolls are the digits of this number in base [`FACES`], after a leading 1.
    rolls: u32,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Stream::new(seed, Purpose::Bot, 0), rolls: NO_ROLLS }
    }

    /// Picks one of the safe moves, or returns `None` if there are none.
    ///
    /// The moves are given by a closure so that they are worked out after the roll.
    #[inline(always)]
    pub(super) fn pick(&mut self, safe_moves: impl FnOnce() -> Directions) -> Option<Direction> {
        if self.rolls == NO_ROLLS {
            // Adding `OUTCOMES` writes the leading 1.
            self.rolls = OUTCOMES + self.rng.below(OUTCOMES);
        }
        let roll = self.rolls % FACES;
        self.rolls /= FACES;

        let safe = safe_moves();
        if safe.is_empty() {
            return None;
        }
        Some(MOVES[usize::from(safe.bits())][roll as usize])
    }
}

impl Bot for Random {
    fn start(&mut self, _: View<'_>, seed: u64) {
        *self = Self::new(seed);
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Direction {
        let picked = self.pick(
            #[inline(always)]
            || view.safe_moves(),
        );
        picked.unwrap_or_else(|| straight_on(view))
    }
}
