//! Writes the text of `run`, which sums up the lone games of one bot.

use std::io::{self, Write};

use super::numbers::{decimal, interval, or_dash, percent, rounded, whole};
use super::phrases::{bot_name, describe_game, describe_rules, describe_seeds};
use super::table::Column::{Left, Right};
use super::table::Table;
use crate::output::game_command::GameCommand;
use crate::results::rows::Ending;
use crate::results::stats::{Distribution, Seeds, Summary};

/// The longest bar of a histogram has this many characters.
const LONGEST_BAR: f64 = 36.0;
const GAPS_LISTED: usize = 10;
/// These are the titles and the shares of the quantiles that are shown.
const QUANTILES: [(&str, f64); 7] = [
    ("min", 0.0),
    ("5%", 0.05),
    ("25%", 0.25),
    ("median", 0.5),
    ("75%", 0.75),
    ("95%", 0.95),
    ("max", 1.0),
];

pub(super) fn write_summary(
    out: &mut impl Write,
    summary: &Summary,
    command: &GameCommand,
) -> io::Result<()> {
    writeln!(out, "{} on {}", bot_name(&summary.origin), describe_rules(&summary.origin))?;
    let seeds = describe_seeds(&summary.seeds, summary.has_picked_seeds);
    if summary.games() == 1
        && let Some(row) = summary.worst().next()
    {
        return writeln!(out, "1 game, {seeds}: {}, length {}", describe_game(&row), row.length);
    }
    writeln!(out, "{} games, {seeds}", whole(summary.games()))?;
    if !summary.has_picked_seeds {
        write_gaps(out, &summary.seeds)?;
    }
    write_rates(out, summary)?;
    write_distributions(out, summary)?;
    write_endings(out, summary)?;

    // Wins all have much the same score, so their steps tell more.
    let mostly_wins = summary.rate(Ending::WON) >= 0.5;
    if mostly_wins {
        write_histogram(out, "Steps to win", &summary.steps_to_win)?;
    } else {
        write_histogram(out, "Score", &summary.score)?;
    }
    write_worst(out, summary, command)
}

fn write_gaps(out: &mut impl Write, seeds: &Seeds) -> io::Result<()> {
    let missing = seeds.missing();
    if missing == 0 {
        return Ok(());
    }
    let mut gaps = Vec::new();
    for (first, last) in seeds.gaps() {
        if gaps.len() == GAPS_LISTED {
            gaps.push("and more".to_owned());
            break;
        }
        gaps.push(if first == last { first.to_string() } else { format!("{first} to {last}") });
    }
    writeln!(out, "Gaps, with {} of the seeds missing: {}", whole(missing), gaps.join(", "))
}

/// Writes how many games went well. Where games end by the clock, nobody is expected to win.
fn write_rates(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let is_timed = summary.count(Ending::TIME_UP) > 0;
    writeln!(out)?;
    if !is_timed || summary.count(Ending::WON) > 0 {
        writeln!(out, "Won {}", describe_rate(summary, Ending::WON))?;
    }
    if is_timed {
        let rate = describe_rate(summary, Ending::TIME_UP);
        writeln!(out, "Lasted until the time was up in {rate}")?;
    }
    writeln!(out)
}

fn describe_rate(summary: &Summary, ending: Ending) -> String {
    format!(
        "{} of {}: {} (95% interval {})",
        whole(summary.count(ending)),
        whole(summary.games()),
        percent(summary.rate(ending)),
        interval(summary.rate_interval(ending), percent)
    )
}

fn write_distributions(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let mut columns = vec![Left(""), Right("mean"), Right("std err")];
    for (title, _) in QUANTILES {
        columns.push(Right(title));
    }
    let mut table = Table::new(columns);
    for (name, values) in [
        ("score", &summary.score),
        ("length", &summary.length),
        ("steps to win", &summary.steps_to_win),
    ] {
        let Some(mean) = values.moments.mean() else { continue };
        let standard_error = or_dash(values.moments.standard_error(), decimal);
        let mut row = vec![name.into(), decimal(mean), standard_error];
        for (_, share) in QUANTILES {
            row.push(rounded(values.quantile(share)));
        }
        table.add_row(row);
    }
    table.write(out)
}

fn write_endings(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let mut table = Table::new([Left(""), Right(""), Right("")]);
    for ending in Ending::all() {
        let games = summary.count(ending);
        if games > 0 {
            table.add_row([ending.name().into(), whole(games), percent(summary.rate(ending))]);
        }
    }
    writeln!(out, "\nEndings")?;
    table.write(out)
}

fn write_histogram(out: &mut impl Write, title: &str, values: &Distribution) -> io::Result<()> {
    let bars = values.histogram();
    let greatest_count = bars.iter().map(|bar| bar.count).max().unwrap_or(1);
    let mut table = Table::new([Right(""), Right(""), Left("")]);
    for bar in bars {
        let range = if bar.first == bar.last {
            whole(bar.first)
        } else {
            format!("{} to {}", whole(bar.first), whole(bar.last))
        };
        let length = (bar.count as f64 / greatest_count as f64 * LONGEST_BAR).ceil();
        table.add_row([range, whole(bar.count), "#".repeat(length as usize)]);
    }
    writeln!(out, "\n{title}")?;
    table.write(out)
}

fn write_worst(out: &mut impl Write, summary: &Summary, command: &GameCommand) -> io::Result<()> {
    let mut table = Table::new([Right(""), Left("")]);
    for row in summary.worst() {
        table.add_row([row.seed.to_string(), describe_game(&row)]);
    }
    writeln!(out, "\nWorst seeds")?;
    table.write(out)?;
    if let Some(worst) = summary.worst().next() {
        writeln!(out, "\nTo see the worst:\n{}", command.for_seed(worst.seed))?;
    }
    Ok(())
}
