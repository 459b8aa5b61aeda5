//! What `run` and `compare` share: from the options to a summary for each bot.

use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use snake_core::formats::{self, shell_line};
use snake_core::{Limits, Replay, Rules};

use super::outputs;
use crate::cli::{BatchArgs, Keep, option};
use crate::contestant::{Entrant, distinct_names};
use crate::failure::{Failure, tell};
use crate::player::{Conditions, Played, Player, Recipe, replay_path};
use crate::report::counted;
use crate::rows::{Origin, RowFile};
use crate::seed_list::SeedList;
use crate::stats::Summary;
use crate::{batch, clock, input, interrupt, takeover};

/// After this many complaints about bots, the rows and the summary tell the rest.
const COMPLAINTS_SHOWN: u64 = 50;

pub(super) struct Contest<'a> {
    args: &'a BatchArgs,
    entrants: &'a [Entrant],
    conditions: Conditions,
    seeds: SeedList,
}

impl<'a> Contest<'a> {
    pub(super) fn new(args: &'a BatchArgs, entrants: &'a [Entrant]) -> Result<Self, Failure> {
        let (seeds, opening) = if let Some(path) = &args.from {
            let opening = takeover::opening(path, args)?;
            (SeedList::Range { first: opening.seed, count: 1 }, opening)
        } else {
            let rules = input::rules(&args.rules)?;
            (SeedList::new(&args.seeds, &fingerprint(&rules))?, Replay::new(rules, 0))
        };
        let mut limits = Limits::for_rules(&opening.rules);
        limits.max_steps = args.max_steps.or(limits.max_steps);
        limits.max_hunger = args.max_hunger.or(limits.max_hunger);
        let conditions = Conditions { opening, limits, keeps_wins: args.keep == Keep::All };
        let contest = Self { args, entrants, conditions, seeds };
        if let Some(out) = &args.out {
            outputs::spare(args.seeds.lost_in.as_deref(), out, "--out")?;
        }
        for folder in contest.replay_folders() {
            let replay = replay_path(&folder, contest.seeds.of_game(0));
            outputs::spare(args.from.as_deref(), &replay, "--replays")?;
        }
        Ok(contest)
    }

    /// Plays every game, and shows `watch` each seed's results, one for each bot. After a signal
    /// the summaries hold fewer games, or none.
    pub(super) fn play(&self, mut watch: impl FnMut(&[Played])) -> Result<Vec<Summary>, Failure> {
        let (args, bots, folders) = (self.args, self.entrants.len(), self.replay_folders());
        let rules = &self.conditions.opening.rules;
        let recipe = |entrant: &Entrant| Recipe::new(&entrant.bot, rules, &args.outside);
        let recipes = self.entrants.iter().map(recipe).collect::<Result<Vec<_>, _>>()?;
        // Rows are the same on every machine, so they name no file of rules.
        let origins = self.origins(option("rules", Some("FILE")));
        let mut summaries: Vec<_> =
            self.origins(self.rule_words()).into_iter().map(Summary::new).collect();
        for summary in &mut summaries {
            summary.has_picked_seeds = matches!(self.seeds, SeedList::Picked(_));
        }
        let team = || -> Vec<_> {
            let player = |bot: usize| {
                Player::new(&recipes[bot], &origins[bot].bot, &self.conditions, folders.get(bot))
            };
            (0..bots).map(player).collect()
        };

        interrupt::catch_signals();
        let (start, mut first_team) = (Instant::now(), team());
        for player in &mut first_team {
            player.audition(self.seeds.of_game(0), &interrupt::is_raised)?;
            if interrupt::is_raised() {
                return Ok(summaries);
            }
        }
        let mut file = outputs::create(args, &folders, &origins)?;

        let games = self.seeds.count();
        let jobs = args.jobs.map_or((*clock::CORES).into(), u64::from).min(games) as usize;
        let (bar, mut complaints) = (progress_bar(games), 0);
        let done = batch::play(&self.seeds, jobs, first_team, team, |results| {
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
                "Played {} in {:.2} s, {jobs} at a time.",
                counted(done, "seed"),
                start.elapsed().as_secs_f64()
            ));
        }
        Ok(summaries)
    }

    /// An error if any games are left, which holds the command for them, or if `--strict` has one.
    pub(super) fn conclude(&self, subcommand: &str, summaries: &[Summary]) -> Result<(), Failure> {
        let done = summaries[0].games();
        if done < self.seeds.count() {
            let words = [
                self.entrants.iter().flat_map(Entrant::words).collect(),
                self.rule_words(),
                self.condition_words(),
                self.args.words_for_rest(&self.seeds, done),
            ];
            let words = shell_line(words.concat());
            return Err(Failure::Interrupted(format!("snake-headless {subcommand} {words}")));
        }
        let faults: u64 = summaries.iter().map(Summary::faults).sum();
        if self.args.outside.strict && faults > 0 {
            let games = done * summaries.len() as u64;
            let why = format!("a bot's timeout or error lost {faults} of {games} games");
            return Err(Failure::failed(format!("--strict: {why}")));
        }
        Ok(())
    }

    /// One for each bot, or none.
    fn replay_folders(&self) -> Vec<PathBuf> {
        match (&self.args.replays, self.entrants.len()) {
            (None, _) => Vec::new(),
            (Some(folder), 1) => vec![folder.clone()],
            (Some(folder), bots) => (1..=bots).map(|bot| folder.join(bot.to_string())).collect(),
        }
    }

    fn rule_words(&self) -> Vec<String> {
        self.args.from.as_deref().map_or_else(|| self.args.rules.words(), takeover::rule_words)
    }

    /// What shapes a game besides its rules. A limit that equals the default shapes nothing.
    fn condition_words(&self) -> Vec<String> {
        let (Conditions { opening, limits, .. }, from) = (&self.conditions, &self.args.from);
        let usual = Limits::for_rules(&opening.rules);
        let unusual = |limit: Option<u64>, usual| limit.filter(|_| limit != usual);
        [
            option("max-steps", unusual(limits.max_steps, usual.max_steps)),
            option("max-hunger", unusual(limits.max_hunger, usual.max_hunger)),
            option("from", from.as_ref().map(|path| path.display())),
            option("at", from.as_ref().map(|_| opening.game_after(usize::MAX).steps())),
        ]
        .concat()
    }

    /// `fallback` stands for rules that no options can spell.
    fn origins(&self, fallback: Vec<String>) -> Vec<Origin> {
        let rules = &self.conditions.opening.rules;
        let words = [formats::options(rules).unwrap_or(fallback), self.condition_words()].concat();
        let origin = |(entrant, name): (&Entrant, String)| {
            let mut origin = Origin {
                bot: entrant.bot.label(),
                rules: fingerprint(rules),
                setup: shell_line(&words[1..]),
                command: None,
            };
            if name != origin.bot {
                origin.rename(name);
            }
            origin
        };
        self.entrants.iter().zip(distinct_names(self.entrants)).map(origin).collect()
    }
}

fn fingerprint(rules: &Rules) -> String {
    format!("{:016x}", rules.fingerprint())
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
