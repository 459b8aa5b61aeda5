//! Why a game was lost.

mod lap;
mod rescue;

pub use lap::last_lap;
pub use rescue::{Rescue, last_chance};
