//! Every random number of a game. `docs/rules.md` specifies this file, and it never changes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// What a stream decides. Each has a key of its own, so that none can disturb another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Start = 0,
    Food = 1,
    Chance = 2,
    Bonus = 3,
    BotSeed = 4,
    Bot = 5,
    Arena = 6,
    Hazard = 7,
    SeatSeeds = 8,
    Portals = 9,
    Bricks = 10,
    Poison = 11,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: Purpose, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(number);
        Self(generator)
    }

    /// Uniform in `0..bound`, by Lemire's method. `bound` is at least 1.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // The first test is implied by the second, and nearly always saves its division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last as u32 + 1) as usize));
    }

    /// A seed for a bot. It is below 2^53, so that JSON carries it in any language.
    pub(crate) fn bot_seed(&mut self) -> u64 {
        let (low, high) = (self.0.next_u32(), self.0.next_u32());
        u64::from(high >> 11) << 32 | u64::from(low)
    }
}

/// The stream of a bot that has yet to be given a seed.
impl Default for Stream {
    fn default() -> Self {
        Self::new(0, Purpose::Bot, 0)
    }
}

/// Whether `food.one_in` comes up at a step. One stream serves 64 steps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chance {
    /// The stream last drawn, and one bit for each of its steps.
    drawn: Option<(u64, u64)>,
}

impl Chance {
    pub(crate) fn comes_up(&mut self, seed: u64, step: u64, one_in: u32) -> bool {
        let number = step / 64;
        let hits = match self.drawn {
            Some((drawn, hits)) if drawn == number => hits,
            _ => {
                let mut stream = Stream::new(seed, Purpose::Chance, number);
                (0..64).fold(0, |hits, bit| hits | u64::from(stream.below(one_in) == 0) << bit)
            }
        };
        self.drawn = Some((number, hits));
        hits >> (step % 64) & 1 == 1
    }
}
