//! Generates every random number of a game.
//!
//! A *stream* is a sequence of random numbers that depends only on the seed, a purpose and a
//! number. For example, the fifth food of a game has a stream of its own. "The draws" in
//! `docs/rules.md` specifies the results, and stored replays rely on them, so they must not change.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// What a stream decides. The purpose is part of the generator's key, so draws for one purpose
/// never affect another. A new kind of randomness gets a new purpose, with the next number.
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

/// A reproducible sequence of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: Purpose, number: u64) -> Self {
        // The key is the seed's eight bytes, then the purpose, then zeros.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        let mut generator = ChaCha8Rng::from_seed(key);
        // A new generator is on stream 0 already, and choosing a stream takes time.
        if number != 0 {
            generator.set_stream(number);
        }
        Self(generator)
    }

    /// Returns a uniform number in `0..bound`. The bound must be at least 1.
    ///
    /// This is Lemire's method. The high half of `word * bound` is in the range. It is uniform if
    /// the products whose low half is below `2^32 mod bound` are rejected.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // In 32 bits, `-bound % bound` is `2^32 mod bound`. That is less than `bound`, so the
            // first test changes no result, and it nearly always saves the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Returns how many words were read from the stream. No game comes near 2^64 of them.
    #[cfg(feature = "serde")]
    pub(crate) fn words_drawn(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// Moves to the place in the stream at which so many words were read.
    #[cfg(feature = "serde")]
    pub(crate) fn set_words_drawn(&mut self, words: u64) {
        self.0.set_word_pos(words.into());
    }

    /// Puts the items in a uniformly random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            let other = self.below(last as u32 + 1) as usize;
            items.swap(last, other);
        }
    }

    /// Returns a seed for a bot. It is below 2^53, so that any language reads it exactly from JSON.
    pub(crate) fn bot_seed(&mut self) -> u64 {
        let low = self.0.next_u32();
        // Dropping 11 of the 64 bits leaves 53.
        let high = self.0.next_u32() >> 11;
        (u64::from(high) << 32) | u64::from(low)
    }
}

/// A bot uses this stream until it is given a seed.
impl Default for Stream {
    fn default() -> Self {
        Self::new(0, Purpose::Bot, 0)
    }
}

/// One stream decides the chance of food for this many steps, one for each bit of a `u64`.
const STEPS_PER_BLOCK: u64 = 64;

/// Decides whether the chance of `food.one_in` comes up in a step.
///
/// Starting a stream is slow, so a whole block of steps is drawn at once and cached. The cache is
/// valid for one seed and one `one_in`, and must be reset if either changes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chance {
    cached: Option<Block>,
}

/// The results of `STEPS_PER_BLOCK` consecutive steps.
#[derive(Clone, Copy, Debug)]
struct Block {
    number: u64,
    /// Bit `n` is set if the chance comes up in step `n` of the block.
    hits: u64,
}

impl Chance {
    pub(crate) fn comes_up(&mut self, seed: u64, step: u64, one_in: u32) -> bool {
        let number = step / STEPS_PER_BLOCK;
        let block = match self.cached {
            Some(block) if block.number == number => block,
            _ => Block::draw(seed, number, one_in),
        };
        self.cached = Some(block);
        (block.hits >> (step % STEPS_PER_BLOCK)) & 1 == 1
    }
}

impl Block {
    fn draw(seed: u64, number: u64, one_in: u32) -> Self {
        let mut stream = Stream::new(seed, Purpose::Chance, number);
        let mut hits = 0;
        for bit in 0..STEPS_PER_BLOCK {
            let is_hit = stream.below(one_in) == 0;
            hits |= u64::from(is_hit) << bit;
        }
        Self { number, hits }
    }
}
