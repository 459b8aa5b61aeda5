//! What `run` and `compare` share: from the options to a summary for each bot.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use indicatif::{ProgressBar, ProgressStyle};
use snake_core::Limits;
use snake_core::formats::{self, shell_line};

use crate::cli::{BatchArgs, Keep};
use crate::contestant::Contestant;
use crate::failure::{Failure, tell};
use crate::player::{Conditions, Played, Player};
use crate::rows::{Origin, RowFile};
use crate::stats::Summary;
use crate::{batch, input, interrupt};

/// After this many complaints about bots, the rows and the summary tell the rest.
const COMPLAINTS_SHOWN: u64 = 50;

pub(super) struct Contest<'a> {
    args: &'a BatchArgs,
    contestants: &'a [Contestant],
    conditions: Conditions,
}

impl<'a> Contest<'a> {
    pub(super) fn new(args: &'a BatchArgs, contestants: &'a [Contestant]) -> Result<Self, Failure> {
        let rules = input::rules(&args.rules)?;
        if args.seed.checked_add(args.games - 1).is_none() {
            let why =
                format!("--seed {} with --games {} runs past the last seed", args.seed, args.games);
            return Err(Failure::refused(format!("{why}, {}; lower either", u64::MAX)));
        }
        let mut limits = Limits::for_rules(&rules);
        limits.max_steps = args.max_steps.or(limits.max_steps);
        limits.max_hunger = args.max_hunger.or(limits.max_hunger);
        let bot_timeout =
            (args.bot_timeout > 0).then(|| Duration::from_millis(args.bot_timeout.into()));
        let conditions =
            Conditions { rules, limits, bot_timeout, keeps_wins: args.keep == Keep::All };
        Ok(Self { args, contestants, conditions })
    }

    /// Plays every game, and shows `watch` each seed's results, one for each bot. After a signal
    /// the summaries hold fewer games, or none.
    pub(super) fn play(&self, mut watch: impl FnMut(&[Played])) -> Result<Vec<Summary>, Failure> {
        let (args, bots) = (self.args, self.contestants.len());
        let team = || -> Result<Vec<_>, _> {
            let player = |(index, bot)| {
                Player::new(bot, &self.conditions, self.replay_folder(index).as_deref())
            };
            self.contestants.iter().enumerate().map(player).collect()
        };
        // A bot that is refused must not cost the user an earlier file of rows.
        team()?;
        for folder in (0..bots).filter_map(|index| self.replay_folder(index)) {
            if args.keep == Keep::Lost
                && fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some())
            {
                let folder = folder.display();
                tell(format_args!(
                    "warning: {folder} is not empty; old replays of seeds that are now won will stay"
                ));
            }
            fs::create_dir_all(&folder).map_err(|error| Failure::cannot_write(&folder, error))?;
        }
        interrupt::catch_signals();
        // Rows are the same on every machine, so they name no file.
        let origins = self.origins(vec!["--rules".into(), "FILE".into()]);
        let mut file = args.out.as_ref().map(|path| RowFile::create(path, &origins)).transpose()?;
        let mut summaries: Vec<_> =
            self.origins(args.rules.words()).into_iter().map(Summary::new).collect();

        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = args.jobs.map_or(cores as u64, u64::from).min(args.games) as usize;
        let (bar, start, mut complaints) = (progress_bar(args.games), Instant::now(), 0);
        let done = batch::play((args.seed, args.games), jobs, team, |results| {
            file.iter_mut()
                .try_for_each(|file| file.append(results.iter().map(|played| played.row)))?;
            for game in results.chunks(bots) {
                watch(game);
                for (summary, played) in summaries.iter_mut().zip(game) {
                    summary.add(played.row);
                    if let Some(complaint) = &played.complaint {
                        complaints += 1;
                        bar.suspend(|| {
                            complain(complaints, played.row.seed, &summary.origin.bot, complaint)
                        });
                    }
                }
            }
            bar.inc((results.len() / bots) as u64);
            Ok(())
        });
        bar.finish_and_clear();
        let done = done?;
        file.map(RowFile::finish).transpose()?;
        if !bar.is_hidden() {
            tell(format_args!(
                "Played {done} seeds in {:.2} s, {jobs} at a time.",
                start.elapsed().as_secs_f64()
            ));
        }
        Ok(summaries)
    }

    /// An error that holds the command for the rest, if any games are left.
    pub(super) fn check_complete(&self, subcommand: &str, done: u64) -> Result<(), Failure> {
        if done == self.args.games {
            return Ok(());
        }
        let words = self
            .contestants
            .iter()
            .flat_map(Contestant::words)
            .chain(self.args.words_for_rest(done));
        Err(Failure::Interrupted(format!("snake-headless {subcommand} {}", shell_line(words))))
    }

    fn replay_folder(&self, index: usize) -> Option<PathBuf> {
        let folder = self.args.replays.clone()?;
        Some(if self.contestants.len() > 1 { folder.join((index + 1).to_string()) } else { folder })
    }

    /// `fallback` stands for rules that no options can spell.
    fn origins(&self, fallback: Vec<String>) -> Vec<Origin> {
        let rules = &self.conditions.rules;
        let words =
            formats::options(rules).unwrap_or(fallback).into_iter().chain(self.args.limit_words());
        let (setup, rules) = (shell_line(words.skip(1)), format!("{:016x}", rules.fingerprint()));
        let origin = |bot: &Contestant| Origin {
            bot: bot.label(),
            rules: rules.clone(),
            setup: setup.clone(),
            command: None,
        };
        self.contestants.iter().map(origin).collect()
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

fn complain(number: u64, seed: u64, bot: &str, complaint: &str) {
    if number <= COMPLAINTS_SHOWN {
        tell(format_args!("seed {seed}: the bot `{bot}` {complaint}"));
    } else if number == COMPLAINTS_SHOWN + 1 {
        tell("More faults follow; they are counted in the summary.");
    }
}
