//! A union-find structure, which keeps track of disjoint sets of small numbers.

use alloc::vec::Vec;

/// Disjoint sets of the numbers from 0 up. Each set is a tree whose root is its lowest member.
pub(super) struct UnionFind {
    /// This holds the parent of each number. A root is its own parent.
    parents: Vec<u32>,
}

impl UnionFind {
    /// Puts each number below `size` in a set of its own.
    pub(super) fn new(size: u32) -> Self {
        Self { parents: (0..size).collect() }
    }

    /// Returns the number that stands for the set of `member`.
    pub(super) fn root(&mut self, member: u32) -> u32 {
        let mut at = member;
        while self.parents[at as usize] != at {
            // Pointing each number at its grandparent halves the path for the next call.
            let parent = self.parents[at as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[at as usize] = grandparent;
            at = grandparent;
        }
        at
    }

    /// Joins the sets of `a` and `b`, and tells whether they were different sets.
    pub(super) fn join(&mut self, a: u32, b: u32) -> bool {
        let root_a = self.root(a);
        let root_b = self.root(b);
        self.parents[root_a.max(root_b) as usize] = root_a.min(root_b);
        root_a != root_b
    }
}
