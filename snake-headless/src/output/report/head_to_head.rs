//! Writes the table of how each two bots of an arena did against each other.

use std::io::{self, Write};

use super::numbers::{or_dash, whole};
use super::phrases::bot_name;
use super::table::Column::{Left, Right};
use super::table::Table;
use crate::results::stats::{HeadToHead, Standings};

/// Writes the table, if there are more than two bots and any have met. Names can be long, so the
/// columns go by the bots' numbers.
pub(super) fn write_head_to_head(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    let Some(records) = standings.head_to_head() else { return Ok(()) };
    let has_met_another = |&bot: &usize| records[bot].iter().any(Option::is_some);
    let bots: Vec<usize> = (0..records.len()).filter(has_met_another).collect();
    if bots.is_empty() {
        return Ok(());
    }
    let numbers: Vec<String> = bots.iter().map(|bot| (bot + 1).to_string()).collect();
    let mut columns = vec![Right(""), Left("bot")];
    for number in &numbers {
        columns.push(Right(number));
    }
    let mut table = Table::new(columns);
    for (&bot, number) in bots.iter().zip(&numbers) {
        let mut row = vec![number.clone(), bot_name(&standings.bots[bot].origin)];
        for &rival in &bots {
            row.push(or_dash(records[bot][rival], describe));
        }
        table.add_row(row);
    }
    writeln!(out, "\nHead to head: games in which the row's bot finished ahead-behind-level")?;
    table.write(out)
}

fn describe(record: HeadToHead) -> String {
    format!("{}-{}-{}", whole(record.ahead), whole(record.behind), whole(record.tied))
}
