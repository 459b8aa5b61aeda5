//! Holds the rows of games, and reads and writes their files.
//!
//! A row is the result of one snake in one game. A lone game gives a [`Row`], and an arena's game
//! gives a [`SeatRow`] for each seat. A file has them as CSV or as JSON lines, each together with
//! its [`Origin`], which says which bot played under which rules.

mod any;
mod csv_text;
mod endings;
mod lines;
mod lone;
mod origin;
mod read;
mod read_csv;
mod replies;
mod seat;
mod stored;
mod write;

pub use any::AnyRow;
pub use endings::{Ending, Finish};
pub use lone::Row;
pub use origin::Origin;
pub use read::read_rows;
pub use replies::Replies;
#[cfg(test)]
pub use seat::Place;
pub use seat::SeatRow;
pub use write::{RowFile, RowOutput};
