//! Turns a position's features into a score, by a small neural network in integers.
//!
//! Each *unit* of the network takes a weighted sum of the features, and drops it if it is negative.
//! The score is a weighted sum of the units. It estimates the log odds of a win, so 0 is an even
//! chance, and each [`SCALE`] multiplies the odds by e.

use super::features::{CROWD_INPUTS, DUEL_INPUTS, Features, ONE};
use super::simd::dot_product;

/// A network has this many units.
pub const UNITS: usize = 32;
/// A weight or a score of this size stands for the number 1.
pub const SCALE: i32 = 256;
/// A unit's value is capped at this, so that no score overflows.
const MOST_VALUE: i32 = 32 * SCALE;

/// The weights for positions that have so many features.
#[derive(Clone, Debug)]
pub struct Network<const INPUTS: usize> {
    /// Each unit has a weight for each feature.
    pub units: [[i16; INPUTS]; UNITS],
    /// Each unit has this weight in the score.
    pub output: [i16; UNITS],
}

/// One network for each kind of [`Features`].
#[derive(Clone, Debug)]
pub struct Networks {
    /// This network scores a snake with one rival.
    pub duel: Network<DUEL_INPUTS>,
    /// This network scores a snake with several rivals.
    pub crowd: Network<CROWD_INPUTS>,
}

impl Networks {
    #[inline(always)]
    pub(super) fn score(&self, features: &Features) -> i32 {
        match features {
            Features::Duel(inputs) => self.duel.score(inputs),
            Features::Crowd(inputs) => self.crowd.score(inputs),
        }
    }
}

impl<const INPUTS: usize> Network<INPUTS> {
    #[inline(never)]
    fn score(&self, inputs: &[i16; INPUTS]) -> i32 {
        let mut values = [0; UNITS];
        for (value, weights) in values.iter_mut().zip(&self.units) {
            *value = dot_product(weights, inputs);
        }
        let values = values.map(|value| (value.clamp(0, MOST_VALUE * ONE) / ONE) as i16);
        dot_product(&self.output, &values) / SCALE
    }
}
