//! Remembers what the search has proved about positions, in a transposition table.

use alloc::{vec, vec::Vec};

use crate::arena::Arena;
use crate::field::hash::mix;
use crate::{Direction, Directions};

/// The table has an entry for every so many nodes of the budget, up to `MOST_ENTRIES`.
const NODES_PER_ENTRY: u64 = 16;
const MOST_ENTRIES: u64 = 1 << 19;

/// What is proved about one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    /// This move survives for `turns` turns.
    pub(super) best: Option<Direction>,
    pub(super) turns: u8,
    /// The rivals can force the snake out after each of these moves.
    pub(super) refuted: Directions,
}

/// A table in which a new entry replaces whichever had its place.
pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    pub(super) fn for_budget(nodes: u64) -> Self {
        let count = (nodes / NODES_PER_ENTRY).clamp(1, MOST_ENTRIES);
        Self { entries: vec![Entry::default(); count as usize] }
    }

    /// Returns the entry of a position, which is blank if nothing is known.
    pub(super) fn get(&self, arena: &Arena) -> Entry {
        // Some rules depend on the turn, which the position's hash leaves out.
        let key = mix(arena.position_hash(), arena.turn());
        let entry = self.entries[self.index(key)];
        if entry.key == key { entry } else { Entry { key, ..Entry::default() } }
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        self.entries[index] = entry;
    }

    fn index(&self, key: u64) -> usize {
        (key % self.entries.len() as u64) as usize
    }
}
