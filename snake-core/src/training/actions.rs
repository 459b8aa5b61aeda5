//! Numbers the moves of a snake, and makes the action mask, which flags the safe ones.

use super::error::TrainingError;
use crate::{Direction, Directions};

/// No numbering has more actions than there are directions.
const DIRECTIONS: usize = Direction::ALL.len();

named_enum! {
    /// The way in which actions are numbered.
    ///
    /// ```
    /// use snake_core::training::Actions;
    ///
    /// assert_eq!("relative".parse(), Ok(Actions::Relative));
    /// assert_eq!(Actions::Relative.count(), 3);
    /// ```
    #[non_exhaustive]
    pub enum Actions {
        /// The actions are 0 up, 1 right, 2 down and 3 left.
        Absolute = "absolute",
        /// The actions are 0 left, 1 straight on and 2 right. A snake without a heading faces up.
        Relative = "relative",
    }
}

impl Actions {
    /// Returns the number of actions.
    #[inline]
    pub const fn count(self) -> usize {
        match self {
            Self::Absolute => 4,
            Self::Relative => 3,
        }
    }

    /// Checks that a caller's number is an action, and returns it as a byte.
    #[inline]
    pub(super) fn check(self, action: i64) -> Result<u8, TrainingError> {
        // The cast makes a negative number huge, so one comparison tests both ends of the range.
        if (action as u64) < self.count() as u64 {
            Ok(action as u8)
        } else {
            Err(self.unknown_action(action))
        }
    }

    /// Tells whether every number is an action. It has no early exit, so that it is vectorised.
    pub(super) fn are_all_valid<A: Copy + Into<i64>>(self, actions: &[A]) -> bool {
        let last = self.count() as i64 - 1;
        // A number is negative or above the last action if either term has its sign bit set.
        let signs = |action: i64| action | last.wrapping_sub(action);
        actions.iter().fold(0, |bits, &action| bits | signs(action.into())) >= 0
    }

    #[cold]
    fn unknown_action(self, action: i64) -> TrainingError {
        let accepted = match self {
            Self::Absolute => "0 up, 1 right, 2 down or 3 left",
            Self::Relative => "0 left, 1 straight or 2 right",
        };
        TrainingError::new(format_args!("{action} is no action; use {accepted}"))
    }

    /// Returns the number of the direction that action 0 means. Both directions and actions are
    /// numbered clockwise, so this is the difference between the two numberings.
    #[inline]
    fn first_direction(self, heading: Option<Direction>) -> u8 {
        match self {
            Self::Absolute => Direction::Up as u8,
            Self::Relative => heading.unwrap_or(Direction::Up).turn_left() as u8,
        }
    }

    /// Returns the direction that an action means.
    #[inline]
    pub(super) fn direction(self, action: u8, heading: Option<Direction>) -> Direction {
        // `from_bits` keeps only the lowest two bits, so the sum goes round the compass.
        Direction::from_bits(action.wrapping_add(self.first_direction(heading)))
    }

    /// Returns the action that means a direction. No relative action turns back, so that direction
    /// becomes a turn to the right.
    pub(super) fn action(self, direction: Direction, heading: Option<Direction>) -> u8 {
        let full_turn = DIRECTIONS as u8;
        let action = (full_turn + direction as u8 - self.first_direction(heading)) % full_turn;
        let last_action = self.count() as u8 - 1;
        action.min(last_action)
    }

    /// Returns a flag for each action. It allows the safe moves, or every action if none is safe,
    /// because a policy cannot be normalised over no actions.
    pub(super) fn mask(
        self,
        safe: Directions,
        heading: Option<Direction>,
    ) -> impl ExactSizeIterator<Item = bool> + use<> {
        self.padded_mask(safe, heading).into_iter().take(self.count())
    }

    /// Writes the [`mask`](Self::mask) into a slice of its length.
    #[inline(always)]
    pub(super) fn write_mask(
        self,
        safe: Directions,
        heading: Option<Direction>,
        mask: &mut [bool],
    ) {
        // Each arm copies a constant number of flags, which needs no call.
        match self {
            Self::Absolute => mask.copy_from_slice(&self.padded_mask(safe, heading)),
            Self::Relative => mask.copy_from_slice(&self.padded_mask(safe, heading)[..3]),
        }
    }

    /// Returns the [`mask`](Self::mask) at the start of an array.
    #[inline]
    fn padded_mask(self, safe: Directions, heading: Option<Direction>) -> [bool; DIRECTIONS] {
        /// Multiplying four bits by this repeats them, so that a shift then rotates them.
        const REPEAT: u8 = 0b1_0001;

        let set = match self {
            Self::Absolute => safe.bits(),
            Self::Relative => ((safe.bits() * REPEAT) >> self.first_direction(heading)) & 0b111,
        };
        MASKS[usize::from(set) % MASKS.len()]
    }
}

/// Each set of safe actions, given by its bits, has its mask here. The empty set allows every action.
const MASKS: [[bool; DIRECTIONS]; 1 << DIRECTIONS] = {
    let mut masks = [[true; DIRECTIONS]; 1 << DIRECTIONS];
    let mut set = 1;
    while set < masks.len() {
        masks[set] = [set & 1 != 0, set & 2 != 0, set & 4 != 0, set & 8 != 0];
        set += 1;
    }
    masks
};
