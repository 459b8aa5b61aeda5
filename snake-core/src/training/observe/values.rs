//! The caller's buffer for observations.

use super::layout::Layout;
use crate::training::error::{TrainingError, check_length};

/// A buffer for observations, of the type that their [`Layout`] has.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Task, Values};
///
/// let env = Env::new(&Rules::default(), &Task::default(), 0)?;
/// let size = env.layout().size();
/// assert!(env.observe(Values::Bytes(&mut vec![0; size])).is_ok());
/// assert!(env.observe(Values::Floats(&mut vec![0.0; size])).is_err());
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Debug)]
pub enum Values<'a> {
    /// A grid or a window is written as bytes.
    Bytes(&'a mut [u8]),
    /// Planes and features are written as floats.
    Floats(&'a mut [f32]),
}

impl Values<'_> {
    /// Checks that the buffer has the type and the length for this many observations.
    pub(in crate::training) fn check(
        &self,
        layout: &Layout,
        count: usize,
    ) -> Result<(), TrainingError> {
        let length = match self {
            Self::Bytes(bytes) if layout.is_bytes() => bytes.len(),
            Self::Floats(floats) if !layout.is_bytes() => floats.len(),
            Self::Bytes(_) => return Err(TrainingError::new("these observations are floats")),
            Self::Floats(_) => return Err(TrainingError::new("these observations are bytes")),
        };
        check_length("values of observations", length, count * layout.size())
    }

    /// Removes this many values from the front, and returns them.
    #[inline(always)]
    pub(in crate::training) fn split_off(&mut self, count: usize) -> Self {
        match self {
            Self::Bytes(bytes) => Self::Bytes(split_off_front(bytes, count)),
            Self::Floats(floats) => Self::Floats(split_off_front(floats, count)),
        }
    }
}

/// Removes this many values from the front of a slice, and returns them. The caller has checked
/// that the slice is long enough.
#[inline(always)]
pub(in crate::training) fn split_off_front<'a, T>(
    values: &mut &'a mut [T],
    count: usize,
) -> &'a mut [T] {
    values.split_off_mut(..count).unwrap_or_default()
}
