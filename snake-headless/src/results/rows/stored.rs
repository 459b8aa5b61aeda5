//! Converts between rows and the columns that a file has for them.
//!
//! The fields of the structs are the columns, in both CSV and JSON. To add a column to an arena's
//! rows, add a field to `Place` or `Replies`. Files that lack the column must still open.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use snake_core::bots::{ArenaBotKind, BotKind};
use snake_core::formats::Seed;
use snake_core::loss::LossKind;

use super::any::AnyRow;
use super::lone::Row;
use super::origin::Origin;
use super::replies::Replies;
use super::seat::{Place, SeatRow};

/// A row and its origin, as a file holds them.
#[derive(Serialize)]
pub(super) struct StoredRow<'a> {
    #[serde(flatten)]
    pub common: CommonColumns<'a>,
    #[serde(flatten)]
    pub seat: Option<SeatColumns>,
}

/// The columns of every row. They mean what the fields of [`Row`] and [`Origin`] mean.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub(super) struct CommonColumns<'a> {
    pub seed: Seed,
    #[serde(borrow)]
    pub bot: Cow<'a, str>,
    #[serde(borrow)]
    pub rules: Cow<'a, str>,
    #[serde(borrow)]
    pub end: Cow<'a, str>,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
    #[serde(borrow, default)]
    pub setup: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gauntlet_opponents: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until_clear: Option<u32>,
    /// This tells the reader of JSON that the line has [`SeatColumns`] too.
    #[serde(skip_serializing)]
    pub seats: Option<IgnoredAny>,
}

/// The further columns of an arena's row.
#[derive(Serialize)]
pub(super) struct SeatColumns {
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub unread: UnreadColumns,
    #[serde(flatten)]
    pub replies: Replies,
    /// JSON leaves this column out where it is empty. CSV always has it.
    #[serde(flatten, skip_serializing_if = "LossColumn::is_empty")]
    pub loss: LossColumn,
}

/// The kind of a snake's loss, which only some rows have, and which a file may lack.
#[derive(Serialize)]
pub(super) struct LossColumn {
    pub loss: Option<LossKind>,
}

impl LossColumn {
    /// Reads the text of a cell. Users may have a column of their own with this name, so any text
    /// that is not a kind of loss counts as empty.
    pub fn parse(cell: &str) -> Self {
        Self { loss: cell.parse().ok() }
    }

    fn is_empty(&self) -> bool {
        self.loss.is_none()
    }
}

/// The columns of an arena's row that are written for users, and that no summary needs.
#[derive(Default, Serialize)]
pub(super) struct UnreadColumns {
    by: Option<u8>,
}

impl SeatColumns {
    /// Joins the columns that were read from a file.
    pub fn new(place: Place, replies: Replies, loss: LossColumn) -> Self {
        Self { place, unread: UnreadColumns::default(), replies, loss }
    }
}

impl<'a> StoredRow<'a> {
    pub fn new(row: AnyRow, origin: &'a Origin) -> Self {
        let common = |seed, end: &'static str, score, length, steps| CommonColumns {
            seed: Seed(seed),
            bot: Cow::from(&origin.bot),
            rules: Cow::from(&origin.rules),
            end: Cow::from(end),
            score,
            length,
            steps,
            setup: Cow::from(&origin.setup),
            command: origin.command.as_ref().map(Cow::from),
            gauntlet_opponents: Some(origin.opponents).filter(|&count| count > 0),
            until_clear: Some(origin.sequential_comparisons).filter(|&count| count > 0),
            seats: None,
        };
        match row {
            AnyRow::Lone(row) => Self {
                common: common(row.seed, row.end.name(), row.score, row.length, row.steps),
                seat: None,
            },
            AnyRow::Seat(row) => Self {
                common: common(row.seed, row.end.name(), row.score, row.length, row.steps),
                seat: Some(SeatColumns {
                    place: row.place,
                    unread: UnreadColumns { by: row.by },
                    replies: row.replies,
                    loss: LossColumn { loss: row.loss },
                }),
            },
        }
    }

    /// Returns the row, or says which column has an impossible value.
    pub fn row(&self) -> Result<AnyRow, String> {
        let CommonColumns { seed: Seed(seed), ref end, score, length, steps, .. } = self.common;
        let Some(seat) = &self.seat else {
            return Ok(AnyRow::Lone(Row { seed, end: end.parse()?, score, length, steps }));
        };
        seat.place.check()?;
        seat.place.check_opponents(self.common.gauntlet_opponents.unwrap_or(0))?;
        Ok(AnyRow::Seat(SeatRow {
            seed,
            place: seat.place,
            end: end.parse()?,
            by: seat.unread.by,
            score,
            length,
            steps,
            replies: seat.replies,
            loss: seat.loss.loss,
        }))
    }

    /// Returns the origin, without the spaces and capitals that a spreadsheet may have added.
    pub fn origin(&self) -> Origin {
        let common = &self.common;
        let bot = common.bot.trim();
        let built_in = match self.seat {
            Some(_) => bot.parse::<ArenaBotKind>().map(|kind| kind.to_string()),
            None => bot.parse::<BotKind>().map(|kind| kind.to_string()),
        };
        let command = common.command.as_deref().filter(|command| !command.is_empty());
        Origin {
            bot: built_in.unwrap_or_else(|_| bot.to_owned()),
            rules: common.rules.trim().to_ascii_lowercase(),
            setup: common.setup.trim().to_owned(),
            command: command.map(String::from),
            opponents: common.gauntlet_opponents.unwrap_or(0),
            sequential_comparisons: common.until_clear.unwrap_or(0),
        }
    }
}
