use super::{Bot, straight_on};
use crate::draws::{Purpose, Stream};
use crate::{Direction, Directions, View};

/// Every count of moves divides this, so a roll need not wait for the count.
const FACES: u32 = 12;
/// One draw is taken apart into this many rolls.
const ROLLS: u32 = 7;

/// For each set of safe moves and each roll, the move. A table has no branch to mispredict.
static MOVES: [[Direction; FACES as usize]; 16] = {
    let mut table = [[Direction::Up; FACES as usize]; 16];
    let mut set = 1;
    while set < 16 {
        let (mut roll, mut bit) = (0, 0);
        while roll < FACES as usize {
            if set >> bit & 1 == 1 {
                table[set][roll] = Direction::ALL[bit];
                roll += 1;
            }
            bit = (bit + 1) % 4;
        }
        set += 1;
    }
    table
};

/// Picks uniformly among the safe moves.
#[derive(Clone, Debug)]
pub(super) struct Random {
    stream: Stream,
    /// The rolls still to use, as digits after a leading 1.
    rolls: u32,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self { stream: Stream::new(seed, Purpose::Bot, 0), rolls: 1 }
    }

    #[inline(always)]
    pub(super) fn pick(&mut self, safe_moves: impl FnOnce() -> Directions) -> Option<Direction> {
        if self.rolls == 1 {
            self.rolls = FACES.pow(ROLLS) + self.stream.below(FACES.pow(ROLLS));
        }
        let roll = self.rolls % FACES;
        self.rolls /= FACES;
        let safe = safe_moves();
        (!safe.is_empty()).then(|| MOVES[usize::from(safe.bits())][roll as usize])
    }
}

impl Bot for Random {
    fn start(&mut self, _: View<'_>, seed: u64) {
        *self = Self::new(seed);
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Direction {
        self.pick(
            #[inline(always)]
            || view.safe_moves(),
        )
        .unwrap_or_else(|| straight_on(view))
    }
}
