use alloc::vec::Vec;

/// Disjoint sets of small numbers.
pub(super) struct Partition(Vec<u32>);

impl Partition {
    pub(super) fn new(size: i32) -> Self {
        Self((0..size as u32).collect())
    }

    pub(super) fn root(&mut self, member: i32) -> u32 {
        let mut at = member as u32;
        while self.0[at as usize] != at {
            self.0[at as usize] = self.0[self.0[at as usize] as usize];
            at = self.0[at as usize];
        }
        at
    }

    /// Joins two sets, and tells whether they were apart.
    pub(super) fn join(&mut self, a: i32, b: i32) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}
