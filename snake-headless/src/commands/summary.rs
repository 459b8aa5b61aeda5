use std::io::{self, Write};

use crate::cli::SummaryArgs;
use crate::failure::{Failure, tell};
use crate::report::{write_comparison, write_summary};
use crate::rows::read_rows;
use crate::stats::{Comparison, Summary, Tally};
use crate::trace::write_json_line;

pub fn summary(args: &SummaryArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut tally = Tally::default();
    for path in &args.files {
        tally.begin_file();
        read_rows(path, |row, origin| tally.add(row, origin.clone()))?;
    }
    let doubled_seed = tally.doubled_seed;
    let (summaries, comparisons) = tally.finish().map_err(Failure::refused)?;
    if let Some(seed) = doubled_seed {
        tell(format_args!(
            "warning: seed {seed} is there twice under one name; the rows are read as those of \
             bots with equal commands, in turn"
        ));
    }
    let none =
        || format!("{}: there are no rows; write some with run --out", args.files[0].display());
    let seeds = &summaries.first().ok_or_else(|| Failure::refused(none()))?.seeds;
    // Only the report on one bot lists its gaps.
    if let Some((first, last)) = seeds.gaps().next().filter(|_| args.json || summaries.len() > 1) {
        let missing = seeds.missing();
        tell(format_args!(
            "warning: {missing} seeds are missing; the first gap is {first} to {last}"
        ));
    }
    Ok(print(out, &summaries, &comparisons, args.json)?)
}

/// The summary of one bot, or the comparison of several.
pub(super) fn print(
    out: &mut impl Write,
    summaries: &[Summary],
    comparisons: &[Comparison],
    json: bool,
) -> io::Result<()> {
    match (summaries, summaries[0].games()) {
        (_, 0) => Ok(()),
        ([only], _) if json => write_json_line(out, only),
        ([only], _) => write_summary(out, only),
        (_, games) if json => write_json_line(
            out,
            &serde_json::json!({"games": games, "bots": summaries, "comparisons": comparisons}),
        ),
        _ => write_comparison(out, summaries, comparisons),
    }?;
    out.flush()
}
