use std::io::{self, Write};

use snake_core::formats::frontend::printable;

use super::table::{write_cells, write_table};
use super::{count, counted, decimal, describe, heading, percent, seeds_of};
use crate::output::game_command::GameCommand;
use crate::results::rows::{Ending, Row};
use crate::results::stats::{Comparison, Difference, Summary, Verdict};

/// `comparisons` has one entry for each summary after the first.
pub fn write_comparison(
    out: &mut impl Write,
    summaries: &[Summary],
    comparisons: &[Comparison],
    commands: &[GameCommand],
) -> io::Result<()> {
    let baseline = &summaries[0];
    writeln!(out, "{} bots on {}", summaries.len(), heading(&baseline.origin))?;
    let seeds = seeds_of(&baseline.seeds, baseline.has_picked_seeds);
    writeln!(out, "{} each, {seeds}\n", counted(baseline.games(), "game"))?;
    write_bots(out, summaries)?;
    for (other, comparison) in (1..).zip(comparisons) {
        let commands = [&commands[0], &commands[other]];
        write_pair(out, [baseline, &summaries[other]], comparison, commands)?;
    }
    Ok(())
}

fn write_bots(out: &mut impl Write, summaries: &[Summary]) -> io::Result<()> {
    const TIME_UP: usize = 3;
    let header = ["", "bot", "won", "time-up", "mean score", "mean steps to win", "bot faults"];
    let mut rows = vec![Vec::from(header.map(String::from))];
    rows.extend(summaries.iter().zip(1_u32..).map(|(summary, number)| {
        let [score, steps] =
            [&summary.score, &summary.steps_to_win].map(|values| decimal(values.moments.mean()));
        let [won, lasted] = [Ending::WON, Ending::TIME_UP].map(|end| percent(summary.rate(end)));
        let bot = printable(&summary.origin.bot);
        vec![number.to_string(), bot, won, lasted, score, steps, count(summary.faults())]
    }));
    if summaries.iter().all(|summary| summary.count(Ending::TIME_UP) == 0) {
        rows.iter_mut().for_each(|row| _ = row.remove(TIME_UP));
    }
    write_cells(out, &format!("><{}", ">".repeat(rows[0].len() - 2)), &rows)
}

fn write_pair(
    out: &mut impl Write,
    bots: [&Summary; 2],
    comparison: &Comparison,
    commands: [&GameCommand; 2],
) -> io::Result<()> {
    let [baseline, other] = bots.map(|summary| printable(&summary.origin.bot));
    write_verdict(out, [&baseline, &other], comparison.verdict())?;
    for summary in bots.into_iter().filter(|summary| summary.faults() > 0) {
        let (bot, faults) = (printable(&summary.origin.bot), count(summary.faults()));
        writeln!(out, "  Beware: {bot} lost {faults} of its games by a timeout or an error.")?;
    }
    write_measures(out, comparison.measures())?;
    writeln!(
        out,
        "  A measure is clear only if seven seeds differ and its 98.3% interval excludes 0."
    )?;
    match comparison.steps_to_win.moments.count {
        0 => writeln!(out, "  No seed was won by both, so steps are not compared."),
        both => {
            writeln!(out, "  Steps are compared on the {} that both won.", counted(both, "seed"))
        }
    }?;

    let Some([first, second]) = comparison.furthest_apart().next() else { return Ok(()) };
    writeln!(out, "\nThe seeds that differ most")?;
    let rows =
        comparison.furthest_apart().map(|[a, b]| [a.seed.to_string(), describe(&a), describe(&b)]);
    write_table(out, "><<", Some(["seed", &baseline, &other]), rows)?;
    let merit = |row: Row| (row.is_won(), row.score, !row.steps);
    let behind = commands[usize::from(merit(second) < merit(first))];
    writeln!(
        out,
        "\nTo see the worse game on seed {}:\n{}",
        first.seed,
        behind.for_seed(first.seed)
    )
}

pub(super) fn write_verdict(
    out: &mut impl Write,
    [baseline, other]: [&str; 2],
    (verdict, measure): (Verdict, &str),
) -> io::Result<()> {
    if verdict == Verdict::Unclear {
        writeln!(out, "\n{other} against {baseline}: no clear difference")?;
    } else {
        writeln!(out, "\n{other} is {} than {baseline}, by {measure}", word(verdict))?;
    }
    if let Some(advice) = verdict.advice() {
        writeln!(out, "  {advice}")?;
    }
    Ok(())
}

pub(super) fn write_measures<const N: usize>(
    out: &mut impl Write,
    measures: [(&str, &Difference); N],
) -> io::Result<()> {
    let header = ["", "difference", "95% interval", "better", "worse", "tied", ""];
    let measures = measures.into_iter().filter(|(_, measure)| measure.moments.count > 0);
    write_table(out, "<>>>>><", Some(header), measures.map(measure_row))
}

fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Better => "better",
        Verdict::Worse => "worse",
        Verdict::Unclear => "not clear",
    }
}

fn measure_row((name, measure): (&str, &Difference)) -> [String; 7] {
    let signed = |value: f64| {
        let size = if measure.is_share {
            format!("{:.1}%", value.abs() * 100.0)
        } else {
            decimal(Some(value.abs()))
        };
        format!("{}{size}", if value < 0.0 { '-' } else { '+' })
    };
    // Where every seed differs alike, an interval of no width would claim too much.
    let interval = measure
        .interval()
        .filter(|[low, high]| low < high)
        .map(|[low, high]| format!("{} to {}", signed(low), signed(high)));
    [
        name.into(),
        measure.moments.mean().map_or("-".into(), signed),
        interval.unwrap_or("-".into()),
        count(measure.better),
        count(measure.worse),
        count(measure.tied()),
        word(measure.verdict()).into(),
    ]
}
