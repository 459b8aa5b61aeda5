//! Counts how often each value occurs, and gives quantiles and a histogram.
//!
//! The counts are exact up to a limit on the number of different values. Past it, all values are
//! rounded down to fewer significant bits, which keeps the memory bounded and the relative error
//! small. The mean, the minimum and the maximum stay exact.

use std::collections::BTreeMap;
use std::mem;
use std::ops::RangeInclusive;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::moments::Moments;

const MOST_DIFFERENT_VALUES: usize = 100_000;
/// A histogram in text splits its range in at most this many parts.
const HISTOGRAM_PARTS: u64 = 10;

/// The values of one measure, such as the score, over many games.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    pub moments: Moments,
    /// This maps each rounded value to how often it occurred.
    counts: BTreeMap<u64, u64>,
    /// A value keeps 64 significant bits less this many.
    bits_given_up: u32,
    min: u64,
    max: u64,
}

/// A bar of a histogram, which counts the values from `first` to `last`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub first: u64,
    pub last: u64,
    pub count: u64,
}

impl Distribution {
    pub fn add(&mut self, value: u64) {
        self.min = if self.moments.count == 0 { value } else { self.min.min(value) };
        self.max = self.max.max(value);
        self.moments.add(value.into());
        *self.counts.entry(self.rounded(value)).or_default() += 1;
        while self.counts.len() > MOST_DIFFERENT_VALUES {
            self.give_up_a_bit();
        }
    }

    /// Rounds the values to one significant bit fewer, and merges those that become equal.
    fn give_up_a_bit(&mut self) {
        // Giving up bits that even the greatest value does not use would round nothing.
        self.bits_given_up = self.bits_given_up.max(self.max.leading_zeros()) + 1;
        // Rounding keeps the order, and a map is built much faster from sorted values.
        let mut merged: Vec<(u64, u64)> = Vec::new();
        for (value, count) in mem::take(&mut self.counts) {
            let value = self.rounded(value);
            match merged.last_mut() {
                Some((last, total)) if *last == value => *total += count,
                _ => merged.push((value, count)),
            }
        }
        self.counts = merged.into_iter().collect();
    }

    /// Clears the low bits of a value. Its leading zeros count as given up already, so a small
    /// value loses fewer bits than a large one, or none.
    fn rounded(&self, value: u64) -> u64 {
        let low_bits = self.bits_given_up.saturating_sub(value.leading_zeros());
        (value >> low_bits) << low_bits
    }

    /// Returns the value that would have this index if all values were sorted.
    fn value_at_rank(&self, rank: u64) -> u64 {
        let is_last = rank + 1 >= self.moments.count;
        if is_last {
            return self.max;
        }
        let mut seen = 0;
        for (&value, count) in &self.counts {
            seen += count;
            if seen > rank {
                // Rounding may have put a value below the exact minimum.
                return value.max(self.min);
            }
        }
        self.max
    }

    /// Returns the value that this share of all values lies below. It interpolates linearly
    /// between two ranks, as NumPy and R do by default.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = share * self.moments.count.saturating_sub(1) as f64;
        let below = self.value_at_rank(rank.floor() as u64) as f64;
        let above = self.value_at_rank(rank.ceil() as u64) as f64;
        below + (above - below) * rank.fract()
    }

    /// Returns bars of one round width, which cover all values.
    pub fn histogram(&self) -> Vec<Bar> {
        self.histogram_over(self.min..=self.max, HISTOGRAM_PARTS)
    }

    /// Splits a range that holds all values into at most so many parts, and returns their bars.
    /// Rounded bounds may add one bar.
    pub fn histogram_over(&self, range: RangeInclusive<u64>, parts: u64) -> Vec<Bar> {
        let width = round_up((range.end() - range.start()) / parts + 1);
        let mut bars = Vec::new();
        for index in range.start() / width..=range.end() / width {
            let first = index * width;
            let last = first.saturating_add(width - 1);
            // The first bar also takes the values that rounding has put below it.
            let lowest = if bars.is_empty() { 0 } else { first };
            let count = self.counts.range(lowest..=last).map(|(_, count)| count).sum();
            bars.push(Bar { first, last, count });
        }
        bars
    }
}

/// Returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least `width`.
fn round_up(width: u64) -> u64 {
    for zeros in 0..u64::MAX.ilog10() {
        for digit in [1, 2, 5] {
            let round = digit * 10_u64.pow(zeros);
            if round >= width {
                return round;
            }
        }
    }
    width
}

/// A distribution without values is written as `null`.
impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(mean) = self.moments.mean() else { return serializer.serialize_none() };
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("mean", &mean)?;
        fields.serialize_entry("standard_error", &self.moments.standard_error())?;
        fields.serialize_entry("min", &self.min)?;
        fields.serialize_entry("p5", &self.quantile(0.05))?;
        fields.serialize_entry("p25", &self.quantile(0.25))?;
        fields.serialize_entry("median", &self.quantile(0.5))?;
        fields.serialize_entry("p75", &self.quantile(0.75))?;
        fields.serialize_entry("p95", &self.quantile(0.95))?;
        fields.serialize_entry("max", &self.max)?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distribution(values: impl IntoIterator<Item = u64>) -> Distribution {
        let mut distribution = Distribution::default();
        for value in values {
            distribution.add(value);
        }
        distribution
    }

    #[test]
    fn quantiles_match_numpy() {
        let values = distribution([9, 1, 4, 4, 30, 12, 7, 4, 100]);
        let shares = [0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0];
        let found = shares.map(|share| (values.quantile(share) * 10.0).round() / 10.0);
        assert_eq!(found, [1.0, 2.2, 4.0, 7.0, 12.0, 72.0, 100.0]);
    }

    #[test]
    fn many_values_take_bounded_memory_in_any_order() {
        let squares = (1..=400_000).map(|n: u64| n * n);
        let rising = distribution(squares.clone());
        let falling = distribution(squares.rev());
        assert!(rising.counts.len() <= MOST_DIFFERENT_VALUES);
        assert!(rising.counts == falling.counts);
        assert!((rising.quantile(0.5) / 4e10 - 1.0).abs() < 0.001);
        assert_eq!(rising.histogram().iter().map(|bar| bar.count).sum::<u64>(), 400_000);
    }

    #[test]
    fn a_histogram_spans_any_range() {
        let narrow = [Bar { first: 3, last: 3, count: 2 }, Bar { first: 4, last: 4, count: 1 }];
        assert_eq!(distribution([3, 3, 4]).histogram(), narrow);

        let last_bar = distribution([0, u64::MAX]).histogram().pop().unwrap();
        assert_eq!(last_bar.last, u64::MAX);
        assert_eq!(last_bar.count, 1);
    }
}
