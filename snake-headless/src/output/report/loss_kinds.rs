//! Writes the table that says why the bots of an arena lost.

use std::io::{self, Write};

use snake_core::loss::LossKind;

use super::numbers::whole;
use super::phrases::bot_name;
use super::table::Column::{Left, Right};
use super::table::Table;
use crate::results::stats::Standing;

/// Writes a row for each bot that had losses searched, and a column for each kind that was found.
pub(super) fn write_loss_kinds(out: &mut impl Write, bots: &[&Standing]) -> io::Result<()> {
    let mut kinds = Vec::new();
    let mut columns = vec![Left("bot"), Right("sample")];
    for &kind in LossKind::ALL {
        if bots.iter().any(|bot| bot.losses.count(kind) > 0) {
            kinds.push(kind);
            columns.push(Right(kind.name()));
        }
    }
    if kinds.is_empty() {
        return Ok(());
    }
    let mut table = Table::new(columns);
    for bot in bots.iter().filter(|bot| bot.losses.sample_size() > 0) {
        let mut row = vec![bot_name(&bot.origin), whole(bot.losses.sample_size())];
        for &kind in &kinds {
            row.push(whole(bot.losses.count(kind)));
        }
        table.add_row(row);
    }
    writeln!(out, "\nKinds of loss, in a sample of each bot's first losses")?;
    table.write(out)
}
