use std::io::{self, Write};

use snake_core::formats::frontend::printable;

use super::table::write_table;
use super::{count, decimal, describe, grouped, heading, percent, seeds_of};
use crate::output::game_command::GameCommand;
use crate::results::rows::Ending;
use crate::results::stats::{Distribution, Summary};

const LONGEST_BAR: f64 = 36.0;
const GAPS_LISTED: usize = 10;

pub fn write_summary(
    out: &mut impl Write,
    summary: &Summary,
    command: &GameCommand,
) -> io::Result<()> {
    let (games, seeds) = (summary.games(), seeds_of(&summary.seeds, summary.has_picked_seeds));
    writeln!(out, "{} on {}", printable(&summary.origin.bot), heading(&summary.origin))?;
    if let (1, Some(row)) = (games, summary.worst().next()) {
        return writeln!(out, "1 game, {seeds}: {}, length {}", describe(&row), row.length);
    }
    writeln!(out, "{} games, {seeds}", count(games))?;
    if !summary.has_picked_seeds {
        write_gaps(out, summary)?;
    }

    write_rates(out, summary)?;
    write_distributions(out, summary)?;

    writeln!(out, "\nEndings")?;
    let endings = Ending::all().map(|end| (end.name(), summary.count(end)));
    let rows = endings
        .filter(|&(_, found)| found > 0)
        .map(|(name, found)| [name.into(), count(found), percent(found as f64 / games as f64)]);
    write_table(out, "<>>", None, rows)?;

    match summary.rate(Ending::WON) >= 0.5 {
        true => write_histogram(out, "Steps to win", &summary.steps_to_win)?,
        false => write_histogram(out, "Score", &summary.score)?,
    }
    writeln!(out, "\nWorst seeds")?;
    let worst = summary.worst().map(|row| [row.seed.to_string(), describe(&row)]);
    write_table(out, "><", None, worst)?;
    summary
        .worst()
        .take(1)
        .try_for_each(|row| writeln!(out, "\nTo see the worst:\n{}", command.for_seed(row.seed)))
}

/// Where games end by the clock, nobody is expected to win.
fn write_rates(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let is_timed = summary.count(Ending::TIME_UP) > 0;
    let rates = [
        (!is_timed || summary.count(Ending::WON) > 0).then_some(("Won", Ending::WON)),
        is_timed.then_some(("Lasted until the time was up in", Ending::TIME_UP)),
    ];
    writeln!(out)?;
    for (words, end) in rates.into_iter().flatten() {
        let [found, games] = [summary.count(end), summary.games()].map(count);
        let (rate, [low, high]) = (percent(summary.rate(end)), summary.interval(end).map(percent));
        writeln!(out, "{words} {found} of {games}: {rate} (95% interval {low} to {high})")?;
    }
    writeln!(out)
}

fn write_gaps(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let spell = |(first, last)| {
        if first == last { format!("{first}") } else { format!("{first} to {last}") }
    };
    let mut gaps: Vec<_> = summary.seeds.gaps().take(GAPS_LISTED + 1).map(spell).collect();
    if let Some(surplus) = gaps.get_mut(GAPS_LISTED) {
        *surplus = "and more".into();
    }
    match summary.seeds.missing() {
        0 => Ok(()),
        missing => {
            writeln!(out, "Gaps, with {} of the seeds missing: {}", count(missing), gaps.join(", "))
        }
    }
}

fn write_distributions(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let header = ["", "mean", "std err", "min", "5%", "25%", "median", "75%", "95%", "max"];
    let measures = [
        ("score", &summary.score),
        ("length", &summary.length),
        ("steps to win", &summary.steps_to_win),
    ];
    let measures = measures.into_iter().filter(|(_, values)| values.moments.count > 0);
    let rows = measures.map(|(name, values)| {
        let [mean, error] = [values.moments.mean(), values.moments.standard_error()].map(decimal);
        let [min, p5, p25, median, p75, p95, max] =
            Distribution::QUANTILES.map(|share| grouped(&format!("{:.0}", values.quantile(share))));
        [name.into(), mean, error, min, p5, p25, median, p75, p95, max]
    });
    write_table(out, "<>>>>>>>>>", Some(header), rows)
}

fn write_histogram(out: &mut impl Write, title: &str, values: &Distribution) -> io::Result<()> {
    let bars = values.histogram();
    let tallest = bars.iter().map(|&(_, _, found)| found).max().unwrap_or(1) as f64;
    let rows = bars.into_iter().map(|(first, last, found)| {
        let range = if first == last {
            count(first)
        } else {
            format!("{} to {}", count(first), count(last))
        };
        [range, count(found), "#".repeat((found as f64 / tallest * LONGEST_BAR).ceil() as usize)]
    });
    writeln!(out, "\n{title}")?;
    write_table(out, ">><", None, rows)
}
