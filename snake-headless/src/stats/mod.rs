//! Statistics in bounded memory. Their results do not depend on the order of the rows.

mod comparison;
mod distribution;
mod moments;
mod seeds;
mod summary;

pub use comparison::{Comparison, Difference, Verdict};
pub use distribution::Distribution;
pub use summary::Summary;

/// The smallest few of many.
#[derive(Clone, Debug)]
struct Smallest<T>(Vec<T>);

impl<T> Default for Smallest<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord> Smallest<T> {
    const KEPT: usize = 5;

    fn offer(&mut self, item: T) {
        if self.0.len() < Self::KEPT || self.0.last().is_some_and(|last| item < *last) {
            self.0.insert(self.0.partition_point(|kept| *kept < item), item);
            self.0.truncate(Self::KEPT);
        }
    }
}
