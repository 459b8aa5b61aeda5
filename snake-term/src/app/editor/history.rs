//! Keeps the earlier states of a level, for undo and redo.

use std::collections::VecDeque;
use std::mem;

use snake_core::Config;

/// This many changes can be undone.
const MOST_CHANGES: usize = 500;

#[derive(Debug, Default)]
pub struct History {
    /// The oldest state comes first.
    earlier: VecDeque<Config>,
    /// The state that was undone last comes last.
    undone: Vec<Config>,
}

impl History {
    /// Remembers the state from before a change.
    pub fn remember(&mut self, before: Config) {
        if self.earlier.len() == MOST_CHANGES {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.undone.clear();
    }

    /// Makes the last change a part of the one before it.
    pub fn merge_last_two(&mut self) {
        self.earlier.pop_back();
    }

    /// Takes the last change back, and tells whether there was one.
    pub fn undo(&mut self, config: &mut Config) -> bool {
        let Some(before) = self.earlier.pop_back() else { return false };
        self.undone.push(mem::replace(config, before));
        true
    }

    /// Makes the last undone change again, and tells whether there was one.
    pub fn redo(&mut self, config: &mut Config) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.earlier.push_back(mem::replace(config, after));
        true
    }
}
