//! Says which games a batch plays: its seeds, and in an arena who sits where.

mod line_ups;
mod seating;
mod seeds;

pub use seating::{MOST_ENTRIES, Schedule, Seating};
pub use seeds::SeedList;
