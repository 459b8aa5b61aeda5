//! Lets bots play a whole game in one call, until it ends or a limit stops it.

pub(crate) mod arena;
mod game;
mod limits;
mod par;
mod plateau;

pub use game::{Stop, play, try_play};
pub use limits::Limits;
pub use par::ParTrial;
