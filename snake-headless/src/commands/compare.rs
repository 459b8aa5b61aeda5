use std::io::Write;

use super::contest::Contest;
use crate::cli::CompareArgs;
use crate::failure::Failure;
use crate::report::write_comparison;
use crate::stats::Comparison;
use crate::trace::write_json_line;

pub fn compare(args: &CompareArgs, out: &mut impl Write) -> Result<(), Failure> {
    if args.contestants.len() < 2 {
        return Err(Failure::refused(
            "compare needs two or more bots, each as --bot NAME or --bot-cmd COMMAND",
        ));
    }
    let contest = Contest::new(&args.batch, &args.contestants)?;
    let mut comparisons = vec![Comparison::default(); args.contestants.len() - 1];
    let summaries = contest.play(|game| {
        comparisons
            .iter_mut()
            .zip(&game[1..])
            .for_each(|(pair, other)| pair.add(game[0].row, other.row));
    })?;
    let games = summaries[0].games();
    if games > 0 && args.batch.json {
        write_json_line(
            out,
            &serde_json::json!({"games": games, "bots": summaries, "comparisons": comparisons}),
        )?;
    } else if games > 0 {
        write_comparison(out, &summaries, &comparisons)?;
    }
    contest.check_complete("compare", games)
}
