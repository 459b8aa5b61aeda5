use std::io::Write;

use super::contest::Contest;
use super::summary::print;
use crate::cli::RunArgs;
use crate::failure::Failure;

pub fn run(args: &RunArgs, out: &mut impl Write) -> Result<(), Failure> {
    let bot = [args.entrant()];
    let contest = Contest::new(&args.batch, &args.lone, &bot)?;
    let (summaries, progress) = contest.play(|_| {})?;
    print(out, &summaries, &[], args.batch.json)?;
    contest.conclude("run", &summaries, progress)
}
