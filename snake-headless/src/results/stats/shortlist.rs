//! Keeps the few most telling games of a batch, such as the worst ones.

use std::collections::BTreeMap;

/// A report lists this many games.
const USUAL_LENGTH: usize = 5;

/// The few items with the smallest keys, of all that were offered.
#[derive(Clone, Debug)]
pub(super) struct Shortlist<K, T> {
    items: BTreeMap<K, T>,
    length: usize,
}

impl<K, T> Default for Shortlist<K, T> {
    fn default() -> Self {
        Self::new(USUAL_LENGTH)
    }
}

impl<K, T> Shortlist<K, T> {
    pub fn new(length: usize) -> Self {
        Self { items: BTreeMap::new(), length }
    }
}

impl<K: Ord, T: Clone> Shortlist<K, T> {
    /// Keeps a copy of the item, if its key is among the smallest.
    pub fn offer(&mut self, key: K, item: &T) {
        let has_room = self.items.len() < self.length;
        if has_room || self.items.last_key_value().is_some_and(|(largest, _)| key < *largest) {
            self.items.insert(key, item.clone());
        }
        if self.items.len() > self.length {
            self.items.pop_last();
        }
    }

    /// Lists the items, from the smallest key up.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.items.values()
    }
}
