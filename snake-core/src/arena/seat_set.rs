//! Provides a set of seats that fits in a register.

/// A set of seats, in which bit `n` stands for seat `n`. As an iterator it gives up its seats in
/// rising order. It is `Copy`, so a `for` loop over it leaves the original as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatSet(u16);

impl SeatSet {
    /// Returns those of these seats that are below a number.
    #[inline]
    pub(crate) fn below(self, count: usize) -> Self {
        Self(self.0 & ((1_u32 << count) - 1) as u16)
    }

    /// Returns the seats that are in both sets.
    #[inline]
    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, seat: usize) {
        self.0 |= 1 << seat;
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: usize) {
        self.0 &= !(1 << seat);
    }
}

impl Iterator for SeatSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        // Subtracting 1 flips the lowest set bit and all bits below it, so this clears that bit.
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for SeatSet {}
