//! Joins the two kinds of row, for code that handles both alike.

use snake_core::Config;

use super::lone::Row;
use super::seat::SeatRow;

/// A row of either kind.
#[derive(Clone, Copy, Debug)]
pub enum AnyRow {
    /// The commands `run` and `compare` write these.
    Lone(Row),
    /// The command `arena` writes these.
    Seat(SeatRow),
}

impl AnyRow {
    pub fn seed(&self) -> u64 {
        match self {
            Self::Lone(row) => row.seed,
            Self::Seat(row) => row.seed,
        }
    }

    /// Tells whether this row makes its game count as lost, for `--keep lost` and `--lost-in`.
    pub fn is_lost(&self, rules: &Config) -> bool {
        match self {
            Self::Lone(row) => row.is_lost(rules),
            Self::Seat(row) => row.is_lost(),
        }
    }
}

impl From<Row> for AnyRow {
    fn from(row: Row) -> Self {
        Self::Lone(row)
    }
}

impl From<SeatRow> for AnyRow {
    fn from(row: SeatRow) -> Self {
        Self::Seat(row)
    }
}
