//! Statistics in bounded memory. Their results do not depend on the order of the rows.

mod comparison;
mod distribution;
mod moments;
mod seeds;
mod summary;

use std::collections::BTreeMap;

pub use comparison::{Comparison, Difference, Verdict};
pub use distribution::Distribution;
pub use summary::Summary;

/// Keeps the few of many items that have the smallest keys.
fn offer<K: Ord, T>(smallest: &mut BTreeMap<K, T>, key: K, item: T) {
    const KEPT: usize = 5;

    smallest.insert(key, item);
    if smallest.len() > KEPT {
        smallest.pop_last();
    }
}
