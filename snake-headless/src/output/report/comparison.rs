//! Writes the text of `compare`: a table of all bots, and then each bot against the first, which is
//! the baseline.

use std::cmp::Reverse;
use std::io::{self, Write};

use super::numbers::{counted, decimal, or_dash, percent, whole};
use super::phrases::{bot_name, describe_game, describe_rules, describe_seeds};
use super::table::Column::{Left, Right};
use super::table::Table;
use super::verdict::{SEQUENTIAL_RULE, write_measures, write_verdict};
use crate::output::game_command::GameCommand;
use crate::results::rows::{Ending, Row};
use crate::results::stats::{Comparison, Summary};

/// One side of a comparison.
struct Side<'a> {
    name: String,
    faults: u64,
    command: &'a GameCommand,
}

/// Writes the report. There is a command for each summary, and a comparison for each but the first.
pub(super) fn write_comparison(
    out: &mut impl Write,
    summaries: &[Summary],
    comparisons: &[Comparison],
    commands: &[GameCommand],
) -> io::Result<()> {
    let first = &summaries[0];
    writeln!(out, "{} bots on {}", summaries.len(), describe_rules(&first.origin))?;
    let seeds = describe_seeds(&first.seeds, first.has_picked_seeds);
    writeln!(out, "{} each, {seeds}\n", counted(first.games(), "game"))?;
    write_bots(out, summaries)?;

    let mut sides = Vec::new();
    for (summary, command) in summaries.iter().zip(commands) {
        sides.push(Side { name: bot_name(&summary.origin), faults: summary.faults(), command });
    }
    let baseline = &sides[0];
    for (other, comparison) in sides[1..].iter().zip(comparisons) {
        write_result(out, baseline, other, comparison)?;
        write_furthest_apart(out, baseline, other, comparison)?;
    }
    Ok(())
}

fn write_bots(out: &mut impl Write, summaries: &[Summary]) -> io::Result<()> {
    let is_timed = summaries.iter().any(|summary| summary.count(Ending::TIME_UP) > 0);
    let mut columns = vec![Right(""), Left("bot"), Right("won")];
    if is_timed {
        columns.push(Right("time-up"));
    }
    columns.extend([Right("mean score"), Right("mean steps to win"), Right("bot faults")]);

    let mut table = Table::new(columns);
    for (index, summary) in summaries.iter().enumerate() {
        let mut row = vec![(index + 1).to_string(), bot_name(&summary.origin)];
        row.push(percent(summary.rate(Ending::WON)));
        if is_timed {
            row.push(percent(summary.rate(Ending::TIME_UP)));
        }
        row.push(or_dash(summary.score.moments.mean(), decimal));
        row.push(or_dash(summary.steps_to_win.moments.mean(), decimal));
        row.push(whole(summary.faults()));
        table.add_row(row);
    }
    table.write(out)
}

/// Writes the verdict, its measures, and how to read them.
fn write_result(
    out: &mut impl Write,
    baseline: &Side<'_>,
    other: &Side<'_>,
    comparison: &Comparison,
) -> io::Result<()> {
    let measures = comparison.measures();
    write_verdict(out, &baseline.name, &other.name, &measures)?;
    for Side { name, faults, .. } in [baseline, other] {
        if *faults > 0 {
            let lost = whole(*faults);
            writeln!(out, "  Beware: {name} lost {lost} of its games by a timeout or an error.")?;
        }
    }
    write_measures(out, &measures)?;
    if comparison.score.is_sequential() {
        writeln!(out, "  {SEQUENTIAL_RULE}")?;
    } else {
        writeln!(
            out,
            "  A measure is clear only if seven seeds differ and its 98.3% interval excludes 0."
        )?;
    }
    let won_by_both = comparison.steps_to_win.pairs();
    if won_by_both == 0 {
        writeln!(out, "  No seed was won by both, so steps are not compared.")
    } else {
        writeln!(out, "  Steps are compared on the {} that both won.", counted(won_by_both, "seed"))
    }
}

/// Lists the seeds that differ most, and gives the command for the worse game of the first.
fn write_furthest_apart(
    out: &mut impl Write,
    baseline: &Side<'_>,
    other: &Side<'_>,
    comparison: &Comparison,
) -> io::Result<()> {
    let Some([baseline_row, other_row]) = comparison.furthest_apart().next() else { return Ok(()) };
    writeln!(out, "\nThe seeds that differ most")?;
    let mut table = Table::new([Right("seed"), Left(&baseline.name), Left(&other.name)]);
    for [left, right] in comparison.furthest_apart() {
        table.add_row([left.seed.to_string(), describe_game(&left), describe_game(&right)]);
    }
    table.write(out)?;

    let worse = if is_worse(&other_row, &baseline_row) { other } else { baseline };
    let seed = baseline_row.seed;
    writeln!(out, "\nTo see the worse game on seed {seed}:\n{}", worse.command.for_seed(seed))
}

/// Compares two games by whether they were won, then by score, and then by speed.
fn is_worse(game: &Row, other: &Row) -> bool {
    let quality = |row: &Row| (row.is_won(), row.score, Reverse(row.steps));
    quality(game) < quality(other)
}
