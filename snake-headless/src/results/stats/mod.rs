//! Statistics in bounded memory. Their results do not depend on the order of the rows.

mod comparison;
mod distribution;
mod moments;
mod ratings;
mod seat_tally;
mod seeds;
mod shares;
mod standing;
mod standings;
mod summary;
mod tally;

use std::collections::BTreeMap;

pub use comparison::{Comparison, Difference, Verdict};
pub use distribution::Distribution;
pub use seat_tally::SeatTally;
pub use seeds::Seeds;
pub use standing::Standing;
pub use standings::Standings;
pub use summary::Summary;
pub use tally::Tally;

/// How often an interval may miss, or a verdict be wrong.
const RISK: f64 = 0.05;

/// Keeps the few of many items that have the smallest keys.
fn offer<K: Ord, T>(smallest: &mut BTreeMap<K, T>, key: K, item: T) {
    const KEPT: usize = 5;

    if smallest.len() < KEPT || smallest.last_key_value().is_some_and(|(last, _)| key < *last) {
        smallest.insert(key, item);
    }
    if smallest.len() > KEPT {
        smallest.pop_last();
    }
}

#[cfg(test)]
fn assert_close(found: [f64; 2], expected: [f64; 2]) {
    assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 1e-6), "{found:?}");
}
