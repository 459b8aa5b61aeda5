//! Writes the verdict on one bot against the baseline, and the table of the measures behind it.
//! Both `compare` and `arena` report in this way.

use std::io::{self, Write};

use super::numbers::{decimal, interval, or_dash, whole};
use super::table::Column::{Left, Right};
use super::table::Table;
use crate::results::stats::{Conclusion, Difference, Measure, Verdict};

/// This explains the intervals of a run with `--until-clear`.
pub(super) const SEQUENTIAL_RULE: &str = "The test is sequential: a measure is clear if its interval excludes 0, wherever the run stops.";

/// Writes the verdict as a sentence, and advice if it is unclear.
pub(super) fn write_verdict(
    out: &mut impl Write,
    baseline: &str,
    other: &str,
    measures: &[Measure<'_>],
) -> io::Result<()> {
    writeln!(out, "\n{}", verdict_sentence(baseline, other, measures))?;
    if let Some(advice) = Conclusion::of(measures).verdict.advice() {
        writeln!(out, "  {advice}")?;
    }
    Ok(())
}

/// Returns the verdict as a sentence, without a full stop.
pub fn verdict_sentence(baseline: &str, other: &str, measures: &[Measure<'_>]) -> String {
    let Conclusion { verdict, decided_by } = Conclusion::of(measures);
    match decided_by {
        Some(name) => format!("{other} is {} than {baseline}, by {name}", word(verdict)),
        None => format!("{other} against {baseline}: no clear difference"),
    }
}

/// Writes a table with a row for each measure that has any values.
pub(super) fn write_measures(out: &mut impl Write, measures: &[Measure<'_>]) -> io::Result<()> {
    let mut table = Table::new([
        Left(""),
        Right("difference"),
        Right("95% interval"),
        Right("better"),
        Right("worse"),
        Right("tied"),
        Left(""),
    ]);
    for &Measure { name, difference } in measures {
        let Some(mean) = difference.mean() else { continue };
        let format = |value| signed(value, difference);
        // Where every seed differs alike, an interval of no width would claim too much.
        let ends = difference.interval().filter(|[low, high]| low < high);
        table.add_row([
            name.into(),
            format(mean),
            or_dash(ends, |ends| interval(ends, format)),
            whole(difference.better),
            whole(difference.worse),
            whole(difference.tied()),
            word(difference.verdict()).into(),
        ]);
    }
    table.write(out)
}

/// Formats a value with its sign, in the unit of the difference.
pub fn signed(value: f64, difference: &Difference) -> String {
    let sign = if value < 0.0 { '-' } else { '+' };
    if difference.is_share {
        format!("{sign}{:.1}%", value.abs() * 100.0)
    } else {
        format!("{sign}{}", decimal(value.abs()))
    }
}

/// Names a verdict in a word or two.
pub fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Better => "better",
        Verdict::Worse => "worse",
        Verdict::Unclear => "not clear",
    }
}
