//! Says which games a batch plays: its seeds, and in an arena who sits where.

mod seating;
mod seeds;

pub use seating::{MOST_ENTRIES, Schedule, Seating, board_of};
pub use seeds::SeedList;
