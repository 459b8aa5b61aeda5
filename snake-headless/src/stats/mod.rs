//! Statistics in bounded memory. Their results do not depend on the order of the rows.

mod comparison;
mod distribution;
mod moments;
mod seeds;
mod shares;
mod summary;
mod tally;

use std::collections::BTreeMap;

pub use comparison::{Comparison, Difference, Verdict};
pub use distribution::Distribution;
pub use summary::Summary;
pub use tally::Tally;

/// How often an interval may miss, or a verdict be wrong.
const RISK: f64 = 0.05;

/// Keeps the few of many items that have the smallest keys.
fn offer<K: Ord, T>(smallest: &mut BTreeMap<K, T>, key: K, item: T) {
    const KEPT: usize = 5;

    smallest.insert(key, item);
    if smallest.len() > KEPT {
        smallest.pop_last();
    }
}

#[cfg(test)]
fn assert_close(found: [f64; 2], expected: [f64; 2]) {
    assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 1e-6), "{found:?}");
}
