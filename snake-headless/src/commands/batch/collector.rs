//! Takes the results of a batch as they come: it writes their rows, shows progress and complaints,
//! and stops the batch when a bot has fallen silent, or with `--until-clear` when the verdict is in.

use std::ops::ControlFlow;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Batch, Progress, Tally};
use crate::failure::Failure;
use crate::files::OutputFile;
use crate::output::report::counted;
use crate::play::{GameResult, SILENT_GAMES, SilenceWatch, Silent};
use crate::results::rows::{AnyRow, RowFile};
use crate::results::stats::PageStats;
use crate::system::{signals, tell};

/// After this many complaints about bots, the rows and the summary tell the rest.
const COMPLAINTS_SHOWN: u64 = 50;

pub(super) struct Collector<'a, Row> {
    batch: &'a Batch<'a>,
    row_file: Option<RowFile>,
    page: Option<(OutputFile, PageStats)>,
    tally: &'a mut dyn Tally<Row>,
    watch: SilenceWatch<Row>,
    bar: ProgressBar,
    started_at: Instant,
    games: u64,
    complaints: u64,
    /// `--until-clear` has its verdict, so no later game counts.
    is_clear: bool,
}

impl<'a, Row: Copy + Into<AnyRow>> Collector<'a, Row> {
    pub fn new(
        batch: &'a Batch<'a>,
        row_file: Option<RowFile>,
        page_file: Option<OutputFile>,
        tally: &'a mut dyn Tally<Row>,
    ) -> Self {
        Self {
            batch,
            row_file,
            page: page_file.map(|file| (file, PageStats::default())),
            tally,
            watch: SilenceWatch::new(batch.names.len()),
            bar: progress_bar(batch.seeds.count()),
            started_at: Instant::now(),
            games: 0,
            complaints: 0,
            is_clear: false,
        }
    }

    /// Takes the results of some whole seeds, and breaks if no more are wanted.
    pub fn add(&mut self, results: Vec<GameResult<Row>>) -> Result<ControlFlow<()>, Failure> {
        if self.batch.options.outside_bots() == 0 {
            self.keep(&results)?;
        } else {
            self.keep_unless_silent(results)?;
        }
        Ok(if self.is_clear { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn keep_unless_silent(&mut self, results: Vec<GameResult<Row>>) -> Result<(), Failure> {
        let mut results = results.into_iter();
        while results.len() > 0 && !self.is_clear {
            let game: Vec<_> = results.by_ref().take(self.batch.results_per_seed()).collect();
            self.show_complaints(&game);
            let released = self.watch.add_game(game).map_err(|Silent(bot)| {
                Failure::DeadBot(format!(
                    "the bot `{}` has stopped answering: it gave no move in {SILENT_GAMES} games \
                     in a row",
                    self.batch.names[bot]
                ))
            })?;
            self.examine_and_keep(released)?;
        }
        Ok(())
    }

    fn examine_and_keep(&mut self, mut results: Vec<GameResult<Row>>) -> Result<(), Failure> {
        for of_one_seed in results.chunks_mut(self.batch.results_per_seed()) {
            self.tally.examine(of_one_seed);
            self.keep(of_one_seed)?;
        }
        Ok(())
    }

    fn keep(&mut self, results: &[GameResult<Row>]) -> Result<(), Failure> {
        let results = self.add_to_tally(results);
        if let Some(file) = &mut self.row_file {
            file.append(results.iter().map(|result| (result.bot, result.row.into())))?;
        }
        if let Some((_, stats)) = &mut self.page {
            for of_one_seed in results.chunks(self.batch.results_per_seed()) {
                self.tally.add_to_page(of_one_seed, stats);
            }
        }
        self.games += (results.len() / self.batch.results_per_seed()) as u64;
        self.bar.set_position(self.games);
        if !self.bar.is_hidden() {
            self.bar.set_message(self.tally.running_score());
        }
        Ok(())
    }

    /// Returns the results that count. The verdict is checked after each seed, and not after each
    /// delivery, so that a run stops at the same game for any number of jobs.
    fn add_to_tally<'r>(&mut self, results: &'r [GameResult<Row>]) -> &'r [GameResult<Row>] {
        if !self.batch.options.until_clear {
            self.tally.add(results);
            return results;
        }
        let mut added = 0;
        for of_one_seed in results.chunks(self.batch.results_per_seed()) {
            if self.is_clear {
                break;
            }
            self.tally.add(of_one_seed);
            added += of_one_seed.len();
            self.is_clear = self.tally.is_clear();
        }
        &results[..added]
    }

    fn show_complaints(&mut self, results: &[GameResult<Row>]) {
        for result in results {
            let Some(complaint) = &result.complaint else { continue };
            self.complaints += 1;
            if self.complaints <= COMPLAINTS_SHOWN {
                let noun = self.batch.noun();
                let seed = result.row.into().seed();
                let name = &self.batch.names[result.bot];
                let message = format!("{noun} {seed}: the bot `{name}` {}", complaint.text);
                self.bar.suspend(|| tell(message));
            } else if self.complaints == COMPLAINTS_SHOWN + 1 {
                self.bar.suspend(|| tell("More faults follow; they are counted in the summary."));
            }
        }
    }

    /// Closes the file of rows, once the `jobs` have stopped in the way that `played` says.
    pub fn finish(mut self, played: Result<(), Failure>, jobs: usize) -> Result<Progress, Failure> {
        self.bar.finish_and_clear();
        let mut dead_bot = None;
        match played {
            Ok(()) if signals::is_raised() => {}
            Ok(()) => {
                let held = self.watch.release();
                self.examine_and_keep(held)?;
            }
            Err(Failure::DeadBot(why)) => dead_bot = Some(why),
            Err(failure) => return Err(failure),
        }
        if let Some(file) = self.row_file {
            file.finish()?;
        }
        if !self.bar.is_hidden() {
            let played = counted(self.games, self.batch.noun());
            let seconds = self.started_at.elapsed().as_secs_f64();
            tell(format_args!("Played {played} in {seconds:.2} s, {jobs} at a time."));
        }
        Ok(Progress { games: self.games, is_clear: self.is_clear, dead_bot, page: self.page })
    }
}

/// Makes a bar that hides itself unless stderr is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    const TEMPLATE: &str = "[{wide_bar}] {human_pos}/{human_len} games, ETA {eta}  {msg}";

    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is fixed");
    let bar = ProgressBar::new(games).with_style(style.progress_chars("=> "));
    bar.tick();
    bar
}
