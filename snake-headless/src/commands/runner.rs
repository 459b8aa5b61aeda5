//! What every batch does around its games: the outputs, progress, complaints, signals, `--strict`.

use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use snake_core::formats::shell_line;

use super::outputs;
use crate::batch::{self, Played, Team};
use crate::cli::BatchArgs;
use crate::failure::{Failure, tell};
use crate::report::counted;
use crate::rows::{AnyRow, Origin, RowFile};
use crate::seed_list::SeedList;
use crate::{clock, interrupt};

/// After this many complaints about bots, the rows and the summary tell the rest.
const COMPLAINTS_SHOWN: u64 = 50;

pub(super) struct Runner<'a> {
    pub args: &'a BatchArgs,
    pub seeds: SeedList,
    /// What one of the `seeds` is called.
    pub noun: &'static str,
    pub replay_folders: Vec<PathBuf>,
    /// For the rows of each bot.
    pub origins: Vec<Origin>,
}

impl Runner<'_> {
    /// Plays with one team for each job, and hands the results of whole seeds to `take`, in order.
    /// Gives how many seeds were played: after a signal fewer than all, or none.
    pub fn play<T: Team>(
        &self,
        new_team: impl Fn() -> T + Sync,
        mut take: impl FnMut(&[Played<T::Row>]),
    ) -> Result<u64, Failure> {
        let Self { args, seeds, noun, origins, .. } = self;
        if let Some(out) = &args.out {
            outputs::spare(args.seeds.lost_in.as_deref(), out, "--out")?;
        }
        interrupt::catch_signals();
        let (start, mut first_team) = (Instant::now(), new_team());
        first_team.audition(seeds.of_game(0), &interrupt::is_raised)?;
        if interrupt::is_raised() {
            return Ok(0);
        }
        let mut file = outputs::create(args, &self.replay_folders, origins)?;

        let jobs = args.jobs.map_or((*clock::CORES).into(), u64::from).min(seeds.count()) as usize;
        let (bar, mut complaints) = (progress_bar(seeds.count()), 0);
        let done = batch::play(seeds, jobs, first_team, new_team, |done, results| {
            let rows = results.iter().map(|played| (played.bot, played.row.into()));
            file.as_mut().map(|file| file.append(rows)).transpose()?;
            take(results);
            for Played { bot, row, complaint } in results {
                if let Some(complaint) = complaint {
                    complaints += 1;
                    let (seed, bot) = (AnyRow::seed(&(*row).into()), &origins[*bot].bot);
                    let message = format!("{noun} {seed}: the bot `{bot}` {complaint}");
                    bar.suspend(|| complain(complaints, &message));
                }
            }
            bar.set_position(done);
            Ok(())
        });
        bar.finish_and_clear();
        let done = done?;
        file.map(RowFile::finish).transpose()?;
        if !bar.is_hidden() {
            let (played, seconds) = (counted(done, noun), start.elapsed().as_secs_f64());
            tell(format_args!("Played {played} in {seconds:.2} s, {jobs} at a time."));
        }
        Ok(done)
    }

    /// An error if any seeds are left, which holds the command for them, or if `--strict` meets
    /// `faults`. `words` are the subcommand, the bots, and all that shapes a game.
    pub fn conclude(
        &self,
        done: u64,
        words: Vec<String>,
        faults: Option<String>,
    ) -> Result<(), Failure> {
        if done < self.seeds.count() {
            let words = shell_line([words, self.args.words_for_rest(&self.seeds, done)].concat());
            return Err(Failure::Interrupted(format!("snake-headless {words}")));
        }
        match faults.filter(|_| self.args.outside.strict) {
            Some(why) => Err(Failure::failed(format!("--strict: {why}"))),
            None => Ok(()),
        }
    }
}

/// It hides itself unless stderr is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{wide_bar}] {human_pos}/{human_len} games, ETA {eta}");
    let bar = ProgressBar::new(games)
        .with_style(style.expect("the template is fixed").progress_chars("=> "));
    bar.tick();
    bar
}

fn complain(number: u64, message: &str) {
    if number <= COMPLAINTS_SHOWN {
        tell(message);
    } else if number == COMPLAINTS_SHOWN + 1 {
        tell("More faults follow; they are counted in the summary.");
    }
}
