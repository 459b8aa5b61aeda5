//! Keeps the few most telling games of a batch, such as the worst ones.

use std::collections::BTreeMap;

const LENGTH: usize = 5;

/// The few items with the smallest keys, of all that were offered.
#[derive(Clone, Debug)]
pub(super) struct Shortlist<K, T>(BTreeMap<K, T>);

impl<K, T> Default for Shortlist<K, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, T> Shortlist<K, T> {
    pub fn offer(&mut self, key: K, item: T) {
        let has_room = self.0.len() < LENGTH;
        if has_room || self.0.last_key_value().is_some_and(|(largest, _)| key < *largest) {
            self.0.insert(key, item);
        }
        if self.0.len() > LENGTH {
            self.0.pop_last();
        }
    }

    /// Lists the items, from the smallest key up.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.0.values()
    }
}
