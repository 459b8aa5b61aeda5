use std::io::{self, Write};

use crate::cli::SummaryArgs;
use crate::failure::{Failure, tell};
use crate::report::{write_comparison, write_standings, write_summary};
use crate::rows::{AnyRow, read_rows};
use crate::stats::{Comparison, SeatTally, Seeds, Standings, Summary, Tally};
use crate::trace::write_json_line;

pub fn summary(args: &SummaryArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (mut lone, mut arena) = (None::<Tally>, None);
    for path in &args.files {
        lone.iter_mut().for_each(Tally::begin_file);
        read_rows(path, |row, origin| match row {
            AnyRow::Lone(row) if arena.is_none() => {
                lone.get_or_insert_default().add(row, origin.clone())
            }
            AnyRow::Seat(row) if lone.is_none() => {
                arena.get_or_insert_with(|| SeatTally::new(&row, origin)).add(row, origin)
            }
            _ => Err("mixed rows: some are an arena's and some not; sum each up alone".into()),
        })?;
    }
    let Some(arena) = arena else { return sum_up(lone.unwrap_or_default(), args, out) };
    let standings = arena.finish().map_err(Failure::refused)?;
    warn_of_gaps(&standings.seeds);
    Ok(print_standings(out, &standings, args.json)?)
}

fn sum_up(tally: Tally, args: &SummaryArgs, out: &mut impl Write) -> Result<(), Failure> {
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
    if args.json || summaries.len() > 1 {
        warn_of_gaps(seeds);
    }
    Ok(print(out, &summaries, &comparisons, args.json)?)
}

fn warn_of_gaps(seeds: &Seeds) {
    if let Some((first, last)) = seeds.gaps().next() {
        let missing = seeds.missing();
        tell(format_args!(
            "warning: {missing} seeds are missing; the first gap is {first} to {last}"
        ));
    }
}

pub(super) fn print_standings(
    out: &mut impl Write,
    standings: &Standings,
    json: bool,
) -> io::Result<()> {
    match standings.games {
        0 => Ok(()),
        _ if json => write_json_line(out, standings),
        _ => write_standings(out, standings),
    }?;
    out.flush()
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
