use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use snake_core::arena::MAX_SNAKES;
use snake_core::bots::{ArenaBotKind, BotKind};
use snake_core::formats::Seed;

use super::{AnyRow, Origin, Replies, Row, SeatRow};
use crate::schedule::MOST_ENTRIES;

/// A row and its origin, as a file holds them.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub(super) struct Stored<'a> {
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
    /// Tells a reader that the columns of a [`StoredSeat`] are there too.
    #[serde(skip_serializing)]
    pub seats: Option<IgnoredAny>,
}

/// The further columns of an arena's row.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub(super) struct StoredSeat {
    pub seat: u8,
    pub seats: u8,
    pub entry: u8,
    pub entries: u8,
    /// No summary needs it.
    #[serde(skip_deserializing)]
    pub by: Option<u8>,
    pub timeouts: u64,
    pub errors: u64,
    pub latency_count: u64,
    pub latency_sum_us: u64,
    pub latency_max_us: u64,
}

impl<'a> Stored<'a> {
    pub fn new(row: AnyRow, origin: &'a Origin) -> (Self, Option<StoredSeat>) {
        let (AnyRow::Lone(Row { seed, score, length, steps, .. })
        | AnyRow::Seat(SeatRow { seed, score, length, steps, .. })) = row;
        let (end, seat) = match row {
            AnyRow::Lone(row) => (row.end.name(), None),
            AnyRow::Seat(row) => (row.end.name(), Some(StoredSeat::new(row))),
        };
        let [bot, rules, setup] = [&origin.bot, &origin.rules, &origin.setup].map(Cow::from);
        let (seed, end, command) = (Seed(seed), end.into(), origin.command.as_ref().map(Cow::from));
        (Self { seed, bot, rules, end, score, length, steps, setup, command, seats: None }, seat)
    }

    pub fn row(&self, seat: Option<StoredSeat>) -> Result<AnyRow, String> {
        let &Self { seed: Seed(seed), score, length, steps, .. } = self;
        let Some(stored @ StoredSeat { seat, seats, entry, entries, by, .. }) = seat else {
            return Ok(Row { seed, end: self.end.parse()?, score, length, steps }.into());
        };
        for (column, value, range) in [
            ("seats", seats, 1..=MAX_SNAKES as u8),
            ("seat", seat, 0..=seats.saturating_sub(1)),
            ("entries", entries, seats..=MOST_ENTRIES as u8),
            ("entry", entry, 0..=entries.saturating_sub(1)),
        ] {
            if !range.contains(&value) {
                return Err(format!(
                    "{column} is {value}; use {} to {}",
                    range.start(),
                    range.end()
                ));
            }
        }
        let (end, replies) = (self.end.parse()?, stored.replies());
        Ok(SeatRow { seed, seat, seats, entry, entries, end, by, score, length, steps, replies }
            .into())
    }

    pub fn origin(&self) -> Origin {
        let [bot, rules, setup] = [&self.bot, &self.rules, &self.setup].map(|text| text.trim());
        let builtins = if self.seats.is_some() { ArenaBotKind::NAMES } else { BotKind::NAMES };
        let builtin = builtins.iter().copied().find(|name| name.eq_ignore_ascii_case(bot));
        Origin {
            bot: builtin.unwrap_or(bot).into(),
            rules: rules.to_ascii_lowercase(),
            setup: setup.into(),
            command: self.command.as_deref().filter(|text| !text.is_empty()).map(String::from),
        }
    }
}

impl StoredSeat {
    fn new(SeatRow { seat, seats, entry, entries, by, replies, .. }: SeatRow) -> Self {
        Self {
            seat,
            seats,
            entry,
            entries,
            by,
            timeouts: replies.timeouts,
            errors: replies.errors,
            latency_count: replies.timed,
            latency_sum_us: replies.total_us,
            latency_max_us: replies.slowest_us,
        }
    }

    fn replies(&self) -> Replies {
        Replies {
            timeouts: self.timeouts,
            errors: self.errors,
            timed: self.latency_count,
            total_us: self.latency_sum_us,
            slowest_us: self.latency_max_us,
        }
    }
}
