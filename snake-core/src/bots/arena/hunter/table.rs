//! Remembers what the search has found at each node, for when it comes there again.
//!
//! Alpha-beta prunes the most when the best choice is tried first, so the table keeps that as well
//! as the score. A node is known by its line of play and not by its position: a body records the
//! path that it took, so two lines seldom lead to the same position.

use alloc::vec::Vec;

use super::choices::Choice;
use super::node::{INFINITY, Node};

/// The table has an entry for each node of the budget, within these limits.
const LEAST_ENTRIES: usize = 1 << 6;
const MOST_ENTRIES: usize = 1 << 18;

/// What the last search of a node found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    line: u64,
    depth: i16,
    /// The node's score lies between these two.
    at_least: i32,
    at_most: i32,
    pub(super) best: Choice,
}

impl Entry {
    /// Returns the node's score, if this entry makes another search of it needless.
    pub(super) fn score_for(self, node: Node) -> Option<i32> {
        if i32::from(self.depth) < node.depth {
            None
        } else if self.at_least >= node.beta || self.at_least == self.at_most {
            Some(self.at_least)
        } else if self.at_most <= node.alpha {
            Some(self.at_most)
        } else {
            None
        }
    }
}

/// A table in which a new entry replaces whichever had its place.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// Forgets everything, and makes room for a search of so many nodes.
    pub(super) fn reset(&mut self, nodes: u32) {
        let count = (nodes as usize).clamp(LEAST_ENTRIES, MOST_ENTRIES).next_power_of_two();
        self.entries.clear();
        self.entries.resize(count, Entry::default());
    }

    pub(super) fn get(&self, node: Node) -> Option<Entry> {
        Some(self.entries[self.index(node)]).filter(|entry| entry.line == node.line)
    }

    /// Stores the result of a search. A score outside the node's alpha and beta is only a bound.
    pub(super) fn put(&mut self, node: Node, score: i32, best: Choice) {
        let index = self.index(node);
        self.entries[index] = Entry {
            line: node.line,
            depth: node.depth as i16,
            at_least: if score > node.alpha { score } else { -INFINITY },
            at_most: if score < node.beta { score } else { INFINITY },
            best,
        };
    }

    fn index(&self, node: Node) -> usize {
        // The length is a power of two.
        node.line as usize & (self.entries.len() - 1)
    }
}
