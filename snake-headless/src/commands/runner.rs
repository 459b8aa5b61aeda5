//! Does what every batch needs around its games: the outputs, progress, complaints about bots,
//! signals and `--strict`.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use snake_core::formats::shell_line;

use crate::batch::{self, Played, Team};
use crate::cli::BatchArgs;
use crate::failure::{Failure, tell};
use crate::outputs::{OutputPolicy, ReplayFolder, SameSetup};
use crate::report::{PUT_BACK_SECRETS, counted};
use crate::rows::{AnyRow, Origin, RowFile, RowOutput};
use crate::seed_list::SeedList;
use crate::silence::{SILENT_GAMES, SilenceWatch, Silent};
use crate::{clock, interrupt};

/// After this many complaints about bots, the rows and the summary tell the rest.
const COMPLAINTS_SHOWN: u64 = 50;

pub(super) struct Runner<'a> {
    pub args: &'a BatchArgs,
    pub seeds: SeedList,
    /// What one of the `seeds` is called.
    pub noun: &'static str,
    pub rows_per_seed: usize,
    pub has_outside_bots: bool,
    pub replay_folders: Vec<PathBuf>,
    pub policy: OutputPolicy,
    /// For the rows of each bot.
    pub origins: Vec<Origin>,
}

/// How far a batch got.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// This many seeds have results. After a signal or a dead bot they are fewer than all.
    pub done: u64,
    /// This says which bot stopped answering, if one did.
    pub dead_bot: Option<String>,
}

impl Runner<'_> {
    /// Plays with one team for each job, and hands the results of whole seeds to `take`, in order.
    pub fn play<T: Team>(
        &self,
        has_same_setup: SameSetup<'_>,
        new_team: impl Fn() -> T + Sync,
        take: impl FnMut(&[Played<T::Row>]),
    ) -> Result<Progress, Failure> {
        let rows = self.args.out.as_ref().map(|path| RowOutput::check(path, &self.policy));
        let rows = rows.transpose()?;
        let replays = self.args.replays.as_ref().map(|root| ReplayFolder {
            root,
            game_folders: &self.replay_folders,
            seeds: &self.seeds,
            has_same_setup,
            policy: &self.policy,
        });
        if let Some(replays) = &replays {
            replays.check()?;
        }

        interrupt::catch_signals();
        let mut first_team = new_team();
        first_team.audition(self.seeds.of_game(0), &interrupt::is_raised)?;
        if interrupt::is_raised() {
            return Ok(Progress::default());
        }
        let row_file = self.open_outputs(rows.as_ref(), replays.as_ref())?;
        let progress = self.play_into(row_file, first_team, new_team, take)?;
        if let Some(replays) = &replays
            && progress.done < self.seeds.count()
            && progress.dead_bot.is_none()
        {
            replays.remove_games_from(progress.done);
        }
        Ok(progress)
    }

    /// Creates the folders and the file of rows. If one cannot be written, no folder is left behind.
    fn open_outputs(
        &self,
        rows: Option<&RowOutput>,
        replays: Option<&ReplayFolder<'_>>,
    ) -> Result<Option<RowFile>, Failure> {
        let ancestors = self.replay_folders.iter().flat_map(|folder| folder.ancestors());
        let new_folders: Vec<_> = ancestors.filter(|folder| !folder.exists()).collect();
        let open = || {
            for folder in &self.replay_folders {
                let trial = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
                trial.map_err(|error| Failure::cannot_write(folder, error))?;
            }
            let row_file = rows.map(|rows| rows.create(&self.origins)).transpose()?;
            if let Some(replays) = replays {
                replays.make_room()?;
            }
            Ok(row_file)
        };
        open().inspect_err(|_| {
            for folder in &new_folders {
                let _ = fs::remove_dir(folder);
            }
        })
    }

    fn play_into<T: Team>(
        &self,
        mut row_file: Option<RowFile>,
        first_team: T,
        new_team: impl Fn() -> T + Sync,
        mut take: impl FnMut(&[Played<T::Row>]),
    ) -> Result<Progress, Failure> {
        let start = Instant::now();
        let wanted_jobs = self.args.jobs.map_or((*clock::CORES).into(), u64::from);
        let jobs = wanted_jobs.min(self.seeds.count()) as usize;
        let bar = progress_bar(self.seeds.count());
        let mut done = 0;
        let mut keep = |results: &[Played<T::Row>]| {
            if let Some(file) = &mut row_file {
                file.append(results.iter().map(|played| (played.bot, played.row.into())))?;
            }
            take(results);
            done += (results.len() / self.rows_per_seed) as u64;
            bar.set_position(done);
            Ok(())
        };

        let mut complaints = 0;
        let mut watch = SilenceWatch::new(self.origins.len());
        let mut played = batch::play(&self.seeds, jobs, first_team, new_team, |results| {
            if !self.has_outside_bots {
                return keep(&results);
            }
            self.show_complaints(&results, &mut complaints, &bar);
            let mut released = Vec::new();
            let watched = self.watch_games(&mut watch, results, &mut released);
            keep(&released)?;
            watched
        });
        if played.is_ok() && !interrupt::is_raised() {
            played = keep(&watch.finish());
        }
        bar.finish_and_clear();

        let dead_bot = match played {
            Ok(()) => None,
            Err(Failure::DeadBot(why)) => Some(why),
            Err(failure) => return Err(failure),
        };
        if let Some(file) = row_file {
            file.finish()?;
        }
        if !bar.is_hidden() {
            let played = counted(done, self.noun);
            let seconds = start.elapsed().as_secs_f64();
            tell(format_args!("Played {played} in {seconds:.2} s, {jobs} at a time."));
        }
        Ok(Progress { done, dead_bot })
    }

    fn watch_games<R>(
        &self,
        watch: &mut SilenceWatch<R>,
        results: Vec<Played<R>>,
        released: &mut Vec<Played<R>>,
    ) -> Result<(), Failure> {
        let mut results = results.into_iter();
        while results.len() > 0 {
            let game = results.by_ref().take(self.rows_per_seed);
            if let Err(Silent(bot)) = watch.add_game(game, released) {
                let name = &self.origins[bot].bot;
                return Err(Failure::DeadBot(format!(
                    "the bot `{name}` has stopped answering: it gave no move in {SILENT_GAMES} \
                     games in a row"
                )));
            }
        }
        Ok(())
    }

    fn show_complaints<R: Copy + Into<AnyRow>>(
        &self,
        results: &[Played<R>],
        count: &mut u64,
        bar: &ProgressBar,
    ) {
        for played in results {
            let Some(complaint) = &played.complaint else { continue };
            *count += 1;
            if *count <= COMPLAINTS_SHOWN {
                let noun = self.noun;
                let seed = played.row.into().seed();
                let name = &self.origins[played.bot].bot;
                bar.suspend(|| tell(format!("{noun} {seed}: the bot `{name}` {}", complaint.text)));
            } else if *count == COMPLAINTS_SHOWN + 1 {
                bar.suspend(|| tell("More faults follow; they are counted in the summary."));
            }
        }
    }

    /// An error if any seeds are left, which holds the command for them, or if `--strict` meets
    /// `faults`. `words` are the subcommand, the bots, and all that shapes a game.
    pub fn conclude(
        &self,
        progress: Progress,
        words: Vec<String>,
        faults: Option<String>,
    ) -> Result<(), Failure> {
        let Progress { done, dead_bot } = progress;
        if done < self.seeds.count() {
            let rest = shell_line([words, self.args.words_for_rest(&self.seeds, done)].concat());
            let mut advice = vec![format!("  snake-headless {rest}")];
            if self.origins.iter().any(|origin| origin.is_masked) {
                advice.insert(0, PUT_BACK_SECRETS.into());
            }
            let Some(why) = dead_bot else { return Err(Failure::Interrupted(advice)) };
            let kept = counted(done, self.noun);
            let why = format!("{why}. There is no verdict, and the results hold {kept}");
            return Err(Failure::Unfinished { why, advice });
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
