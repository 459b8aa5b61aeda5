//! Does what `run`, `compare` and `arena` all need around their games: it names the bots, guards
//! the outputs, runs the games, and says how to play those that are left.

mod again;
mod collector;
mod losses;
mod outputs;
mod page;
mod tally;

use std::path::{Path, PathBuf};

use crate::bots::{BotFactory, MakeBot};
use crate::failure::{Failure, Halt};
use crate::files::{OutputFile, OutputPolicy};
use crate::options::{BatchOptions, CommandLine, SeedChoice, distinct_names};
use crate::output::game_command::with_secrets_note;
use crate::output::replay_folder::SameSetup;
use crate::output::report::counted;
use crate::play::{Runner, play_in_parallel};
use crate::results::rows::Origin;
use crate::results::stats::PageStats;
use crate::schedule::SeedList;
use crate::system::{clock, signals};
use collector::Collector;
use outputs::Outputs;
pub(super) use tally::LoneResults;
use tally::Tally;

/// A batch of games that is ready to be played.
pub(super) struct Batch<'a> {
    pub options: &'a BatchOptions,
    pub seeds: SeedList,
    /// Each bot has this name in rows and reports.
    pub names: Vec<String>,
    /// Replays go into these: none, one for all bots, or in a comparison one for each bot.
    pub replay_folders: Vec<PathBuf>,
    setup: GameSetup,
    layout: Layout,
    policy: OutputPolicy,
}

/// The options that shape the games of a batch, apart from its bots and seeds.
pub(super) struct GameSetup {
    pub fingerprint: u64,
    /// This spells the rules as a preset and keys, unless they need a file, as a map does.
    pub rules_by_keys: Option<CommandLine>,
    pub rules_as_given: CommandLine,
    /// These are the limits, and the place from which games begin.
    pub conditions: CommandLine,
}

/// Says how the bots of a batch share its seeds.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Each bot plays each seed alone.
    Lone,
    /// Each seed is the number of one game, which has this many bots in it.
    Arena { seats: usize },
}

/// Says how far a batch got.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// This many seeds have results. They are fewer than all if the batch stopped early.
    pub games: u64,
    /// `--until-clear` has its verdict, so the other games need not be played.
    pub is_clear: bool,
    /// This says which bot stopped answering, if one did.
    pub dead_bot: Option<String>,
    /// With `--html`, this is the file of the page, and what has been gathered for it.
    page: Option<(OutputFile, PageStats)>,
}

impl<'a> Batch<'a> {
    pub fn new(
        options: &'a BatchOptions,
        seeds: SeedList,
        setup: GameSetup,
        layout: Layout,
    ) -> Result<Self, Failure> {
        check_logs(options)?;
        let bots = options.entrants.len();
        let replay_folders = match (&options.replays, layout) {
            (None, _) => Vec::new(),
            (Some(root), Layout::Lone) if bots > 1 => {
                (1..=bots).map(|number| root.join(number.to_string())).collect()
            }
            (Some(root), _) => vec![root.clone()],
        };
        let names = distinct_names(&options.entrants);
        let policy = OutputPolicy { inputs: inputs_of(options), replaces_earlier: options.force };
        Ok(Self { options, seeds, names, replay_folders, setup, layout, policy })
    }

    /// Keeps the outputs away from another file that the command reads.
    pub fn add_input(&mut self, path: &Path) {
        self.policy.inputs.push(path.into());
    }

    /// Prepares each bot. `look_up` finds those that run in this process.
    pub fn factories<B>(
        &self,
        look_up: impl Fn(&str) -> Result<MakeBot<B>, Failure>,
    ) -> Result<Vec<BotFactory<B>>, Failure> {
        let bots = self.options.entrants.iter().zip(&self.names);
        bots.map(|(entrant, name)| {
            BotFactory::new(&entrant.bot, name, &self.options.outside, &look_up)
        })
        .collect()
    }

    /// Spells every option that affects play, beginning with `--rules`.
    pub fn setup_for_report(&self) -> CommandLine {
        self.spell_setup(&self.setup.rules_as_given)
    }

    pub fn origins_for_report(&self) -> Vec<Origin> {
        self.origins(&self.setup_for_report())
    }

    /// Rows are the same on every machine, so they name no file of rules.
    fn origins_for_rows(&self) -> Vec<Origin> {
        self.origins(&self.spell_setup(&CommandLine::new().option("rules", "FILE")))
    }

    /// `rules_from_a_file` stands for rules that no keys can spell.
    fn spell_setup(&self, rules_from_a_file: &CommandLine) -> CommandLine {
        let rules = self.setup.rules_by_keys.as_ref().unwrap_or(rules_from_a_file);
        let setup = rules.clone().join(&self.setup.conditions);
        if self.options.outside_bots() == 0 {
            return setup;
        }
        setup.join(&self.options.outside.spell_timeout())
    }

    fn origins(&self, setup: &CommandLine) -> Vec<Origin> {
        let options = self.options;
        let sequential_comparisons = if options.until_clear { options.comparisons() } else { 0 };
        let bots = options.entrants.iter().zip(&self.names);
        bots.map(|(entrant, name)| Origin {
            bot: name.clone(),
            rules: format!("{:016x}", self.setup.fingerprint),
            setup: setup.to_setup(),
            command: Some(entrant.bot.label()).filter(|label| label != name),
            opponents: options.opponents() as u8,
            sequential_comparisons: sequential_comparisons as u32,
        })
        .collect()
    }

    /// Gives the word for one of the seeds in messages.
    fn noun(&self) -> &'static str {
        match self.layout {
            Layout::Lone => "seed",
            Layout::Arena { .. } => "game",
        }
    }

    fn results_per_seed(&self) -> usize {
        match self.layout {
            Layout::Lone => self.names.len(),
            Layout::Arena { seats } => seats,
        }
    }

    /// Plays with one runner for each job, and adds the results of whole seeds to `tally`, in order.
    /// No output is touched until every bot has shown that it can start.
    pub fn play<R: Runner>(
        &self,
        has_same_setup: SameSetup<'_>,
        new_runner: impl Fn() -> R + Sync,
        tally: &mut impl Tally<R::Row>,
    ) -> Result<Progress, Failure> {
        let mut outputs = Outputs::check(self, has_same_setup)?;
        signals::catch();
        let mut first_runner = new_runner();
        if let Err(Halt::Failed(failure)) =
            first_runner.preflight(self.seeds.of_game(0), &signals::is_raised)
        {
            return Err(failure);
        }
        if signals::is_raised() {
            return Ok(Progress::default());
        }

        let row_file = outputs.open(&self.origins_for_rows())?;
        let wanted_jobs = self.options.jobs.unwrap_or(*clock::CORES as usize);
        let jobs = self.seeds.count().min(wanted_jobs as u64) as usize;
        let mut collector = Collector::new(self, row_file, outputs.page.take(), tally);
        let played = play_in_parallel(&self.seeds, jobs, first_runner, new_runner, |results| {
            collector.add(results)
        });
        let progress = collector.finish(played, jobs)?;
        // The replays and logs of a dead bot's last games stay, since they show why it died.
        if progress.games < self.seeds.count() && progress.dead_bot.is_none() {
            outputs.remove_replays_from(progress.games);
        }
        Ok(progress)
    }

    fn has_games_left(&self, progress: &Progress) -> bool {
        progress.games < self.seeds.count() && !progress.is_clear
    }

    /// Fails if games are left to play, or if `--strict` was given and there were `faults`.
    pub fn conclude(
        &self,
        subcommand: &str,
        progress: Progress,
        faults: Option<String>,
    ) -> Result<(), Failure> {
        if self.has_games_left(&progress) {
            let command = again::command_for_the_rest(self, subcommand, progress.games);
            let rest = with_secrets_note(command.to_string(), &self.options.entrants);
            let Some(why) = progress.dead_bot else { return Err(Failure::Interrupted { rest }) };
            let kept = counted(progress.games, self.noun());
            let why = format!("{why}. There is no verdict, and the results hold {kept}");
            return Err(Failure::Unfinished { why, rest });
        }
        match faults {
            Some(why) if self.options.outside.is_strict => {
                Err(Failure::failed(format!("--strict: {why}")))
            }
            _ => Ok(()),
        }
    }
}

/// Refuses `--logs` where it could keep nothing.
fn check_logs(options: &BatchOptions) -> Result<(), Failure> {
    let has_processes = options.entrants.iter().any(|entrant| entrant.bot.command().is_some());
    if options.outside.keeps_logs && !has_processes {
        return Err(Failure::refused(
            "--logs keeps the stderr of a --bot-cmd or the output of a --bot-server, and there is \
             neither",
        ));
    }
    Ok(())
}

/// Lists the files that the batch or its bots may read.
fn inputs_of(options: &BatchOptions) -> Vec<PathBuf> {
    let mut inputs: Vec<PathBuf> = options.rules.source.iter().cloned().collect();
    if let SeedChoice::LostIn { rows, .. } = &options.seeds {
        inputs.push(rows.clone());
    }
    for entrant in &options.entrants {
        inputs.extend(entrant.bot.possible_inputs());
    }
    inputs
}
