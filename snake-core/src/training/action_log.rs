//! Keeps the actions of an episode, in a list that is copied in constant time.

use alloc::{sync::Arc, vec::Vec};
use core::mem;

/// A copy of the list copies at most this many actions, and shares the rest.
const CHUNK_LENGTH: usize = 256;

/// A list of actions that only grows. A clone takes the same time however long the list is, so a
/// search can copy an environment together with its past.
///
/// ```
/// use snake_core::training::ActionLog;
///
/// let mut log = ActionLog::default();
/// for _ in 0..1000 {
///     log.push(1);
/// }
/// let mut branch = log.clone();
/// branch.push(2);
/// assert_eq!(log.to_vec(), [1; 1000]);
/// assert_eq!(branch.to_vec()[998..], [1, 1, 2]);
/// ```
#[derive(Clone, Default)]
pub struct ActionLog {
    /// These are the latest actions.
    latest: Vec<u8>,
    earlier: Option<Arc<ActionLog>>,
}

impl ActionLog {
    /// Adds an action at the end.
    pub fn push(&mut self, action: u8) {
        if self.latest.len() == CHUNK_LENGTH {
            self.earlier = Some(Arc::new(mem::take(self)));
        }
        self.latest.push(action);
    }

    /// Returns all actions, from the first on.
    pub fn to_vec(&self) -> Vec<u8> {
        let chunks = core::iter::successors(Some(self), |log| log.earlier.as_deref());
        let mut actions: Vec<u8> =
            chunks.flat_map(|log| log.latest.iter().rev()).copied().collect();
        actions.reverse();
        actions
    }
}

// Dropping the chunks one inside another would overflow the stack on a long list.
impl Drop for ActionLog {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut unshared) = next.and_then(Arc::into_inner) {
            next = unshared.earlier.take();
        }
    }
}

impl core::fmt::Debug for ActionLog {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.to_vec().fmt(f)
    }
}
