use std::io::Write;

use super::contest::Contest;
use super::summary::print;
use crate::cli::CompareArgs;
use crate::failure::Failure;
use crate::stats::Comparison;

pub fn compare(args: &CompareArgs, out: &mut impl Write) -> Result<(), Failure> {
    if args.contestants.len() < 2 {
        return Err(Failure::refused(
            "compare needs two or more bots, each as --bot NAME or --bot-cmd COMMAND",
        ));
    }
    let contest = Contest::new(&args.batch, &args.lone, &args.contestants)?;
    let mut comparisons = vec![Comparison::default(); args.contestants.len() - 1];
    let (summaries, progress) = contest.play(|game| {
        comparisons
            .iter_mut()
            .zip(&game[1..])
            .for_each(|(pair, other)| pair.add(game[0].row, other.row));
    })?;
    if progress.dead_bot.is_some() {
        comparisons.clear();
    }
    print(out, &summaries, &comparisons, args.batch.json)?;
    contest.conclude("compare", &summaries, progress)
}
