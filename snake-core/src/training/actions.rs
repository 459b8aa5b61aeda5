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

    /// Returns the [`mask`](Self::mask) in an array, which `false` fills up.
    #[inline]
    pub(super) fn padded_mask(
        self,
        safe: Directions,
        heading: Option<Direction>,
    ) -> [bool; DIRECTIONS] {
        /// Multiplying four bits by this repeats them, so that a shift then rotates them.
        const REPEAT: u8 = 0b1_0001;

        let every_action = (1 << self.count()) - 1;
        let rotated = (safe.bits() * REPEAT) >> self.first_direction(heading);
        let safe_actions = rotated & every_action;
        bits_to_flags(if safe_actions == 0 { every_action } else { safe_actions })
    }
}

/// Turns the lowest four bits into flags, with one multiplication and no loop.
#[inline]
fn bits_to_flags(bits: u8) -> [bool; DIRECTIONS] {
    /// The product holds four copies of the bits. Copy `n` is shifted by `7 * n`, which moves its
    /// bit `n` to the lowest place of byte `n`.
    const SPREAD: u32 = 1 | 1 << 7 | 1 << 14 | 1 << 21;
    const LOWEST_BIT_OF_EACH_BYTE: u32 = 0x0101_0101;

    let spread = (u32::from(bits) * SPREAD) & LOWEST_BIT_OF_EACH_BYTE;
    spread.to_le_bytes().map(|byte| byte != 0)
}
