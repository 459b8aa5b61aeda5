//! Computes statistics over rows, in bounded memory. Only the history of a running estimate
//! depends on the order of the rows.
//!
//! - A [`Summary`] says how one bot did alone, and a [`Comparison`] how it did against another on
//!   the same seeds. [`Standings`] say how all bots of an arena did.
//! - A [`LoneTally`] or a [`SeatTally`] builds those from the rows of files, and checks that the
//!   rows belong together.
//! - [`PageStats`] pick the games that a report page shows.
//! - The formulas are in `confidence`, `moments`, `shares`, `ratings` and `sequential`. The rule
//!   for a verdict is in `difference`.

mod comparison;
mod conditions;
mod confidence;
mod difference;
mod distribution;
mod highlights;
mod history;
mod lone_tally;
mod losses;
mod matrix;
mod meetings;
mod moments;
mod page_stats;
mod ratings;
mod seat_tally;
mod seeds;
mod sequential;
mod shares;
mod shortlist;
mod standing;
mod standings;
mod summary;

pub use comparison::Comparison;
pub use confidence::Interval;
pub use difference::{Conclusion, Difference, Estimate, Measure, Verdict};
pub use distribution::Distribution;
pub use highlights::{GameRows, Highlight, Reason};
pub use lone_tally::LoneTally;
pub use meetings::HeadToHead;
pub use page_stats::PageStats;
pub use ratings::Rating;
pub use seat_tally::SeatTally;
pub use seeds::Seeds;
pub use standing::Standing;
pub use standings::Standings;
pub use summary::Summary;
