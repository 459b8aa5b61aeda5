use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::moments::Moments;

/// Beyond this many different values, they are rounded down to fewer digits.
const MOST_VALUES: usize = 100_000;

/// How often each value occurred.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    pub moments: Moments,
    counts: BTreeMap<u64, u64>,
    /// A value keeps 64 less this many significant bits.
    coarseness: u32,
    least: u64,
    greatest: u64,
}

/// A bar of a histogram: its first and last value, and its count.
pub type Bar = (u64, u64, u64);

impl Distribution {
    pub const QUANTILES: [f64; 7] = [0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0];

    pub fn add(&mut self, value: u64) {
        self.least = if self.moments.count == 0 { value } else { self.least.min(value) };
        self.greatest = self.greatest.max(value);
        self.moments.add(value.into());
        *self.counts.entry(self.rounded(value)).or_default() += 1;
        while self.counts.len() > MOST_VALUES {
            self.coarsen();
        }
    }

    /// Drops one more bit, of the greatest value at least.
    fn coarsen(&mut self) {
        self.coarseness = self.coarseness.max(self.greatest.leading_zeros()) + 1;
        // Rounding keeps the order, and a map is built much faster from sorted values.
        let mut merged: Vec<(u64, u64)> = Vec::new();
        for (value, count) in std::mem::take(&mut self.counts) {
            let value = self.rounded(value);
            match merged.last_mut() {
                Some((last, total)) if *last == value => *total += count,
                _ => merged.push((value, count)),
            }
        }
        self.counts = merged.into_iter().collect();
    }

    fn rounded(&self, value: u64) -> u64 {
        let dropped = self.coarseness.saturating_sub(value.leading_zeros());
        value >> dropped << dropped
    }

    /// The value with `rank` others below it.
    fn ranked(&self, rank: u64) -> u64 {
        let mut below = 0;
        let found = self.counts.iter().find(|&(_, count)| (below += count, below > rank).1);
        found
            .filter(|_| rank + 1 < self.moments.count)
            .map_or(self.greatest, |(&value, _)| value.max(self.least))
    }

    /// Between two ranks it is linear, as in NumPy and R.
    pub fn quantile(&self, share: f64) -> f64 {
        let place = share * self.moments.count.saturating_sub(1) as f64;
        let [low, high] = [place.floor(), place.ceil()].map(|rank| self.ranked(rank as u64) as f64);
        low + (high - low) * place.fract()
    }

    /// At most eleven bars, of a round width.
    pub fn histogram(&self) -> Vec<Bar> {
        let needed = (self.greatest - self.least) / 10 + 1;
        let mut widths = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
        let width = widths.find(|&width| width >= needed).unwrap_or(needed);
        let bar = |index: u64| {
            let (first, last) = (index * width, (index * width).saturating_add(width - 1));
            let from = if index == self.least / width { 0 } else { first };
            (first, last, self.counts.range(from..=last).map(|(_, count)| count).sum())
        };
        (self.least / width..=self.greatest / width).map(bar).collect()
    }
}

/// `null` without values.
impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(mean) = self.moments.mean() else { return serializer.serialize_none() };
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("mean", &mean)?;
        fields.serialize_entry("standard_error", &self.moments.standard_error())?;
        fields.serialize_entry("min", &self.least)?;
        for (name, &share) in
            ["p5", "p25", "median", "p75", "p95"].iter().zip(&Self::QUANTILES[1..])
        {
            fields.serialize_entry(name, &self.quantile(share))?;
        }
        fields.serialize_entry("max", &self.greatest)?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: impl IntoIterator<Item = u64>) -> Distribution {
        let mut distribution = Distribution::default();
        values.into_iter().for_each(|value| distribution.add(value));
        distribution
    }

    #[test]
    fn quantiles_match_numpy() {
        let values = of([9, 1, 4, 4, 30, 12, 7, 4, 100]);
        let found =
            Distribution::QUANTILES.map(|share| (values.quantile(share) * 10.0).round() / 10.0);
        assert_eq!(found, [1.0, 2.2, 4.0, 7.0, 12.0, 72.0, 100.0]);
    }

    #[test]
    fn many_values_take_bounded_memory_in_any_order() {
        let values = (1..=400_000).map(|n: u64| n * n);
        let (rising, falling) = (of(values.clone()), of(values.rev()));
        assert!(rising.counts.len() <= MOST_VALUES && rising.counts == falling.counts);
        assert!((rising.quantile(0.5) / 4e10 - 1.0).abs() < 0.001);
        assert_eq!(rising.histogram().iter().map(|bar| bar.2).sum::<u64>(), 400_000);
    }

    #[test]
    fn a_histogram_spans_any_range() {
        assert_eq!(of([3, 3, 4]).histogram(), [(3, 3, 2), (4, 4, 1)]);
        assert_eq!(
            of([0, u64::MAX]).histogram().last().map(|bar| (bar.1, bar.2)),
            Some((u64::MAX, 1))
        );
    }
}
