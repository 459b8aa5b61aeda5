//! What `run` and `compare` share: from the options to a summary for each bot.

use snake_core::{Limits, formats};

use super::outputs;
use super::runner::Runner;
use crate::batch::Played;
use crate::cli::{BatchArgs, Keep, LoneArgs, option};
use crate::contestant::{Entrant, origins};
use crate::failure::Failure;
use crate::opening::Opening;
use crate::player::{Conditions, Player, Recipe, replay_path};
use crate::rows::Row;
use crate::seed_list::SeedList;
use crate::stats::Summary;

pub(super) struct Contest<'a> {
    runner: Runner<'a>,
    entrants: &'a [Entrant],
    conditions: Conditions,
    /// The options that give the rules, and those that shape a game besides.
    rule_words: Vec<String>,
    condition_words: Vec<String>,
}

impl<'a> Contest<'a> {
    pub(super) fn new(
        args: &'a BatchArgs,
        lone: &LoneArgs,
        entrants: &'a [Entrant],
    ) -> Result<Self, Failure> {
        let Opening { replay: opening, seeds, rule_words, from_words } = Opening::new(args, lone)?;
        let mut limits = Limits::for_rules(&opening.rules);
        limits.max_steps = args.max_steps.or(limits.max_steps);
        limits.max_hunger = lone.max_hunger.or(limits.max_hunger);
        let conditions = Conditions { opening, limits, keeps_wins: args.keep == Keep::All };
        let replay_folders = match (&args.replays, entrants.len()) {
            (None, _) => Vec::new(),
            (Some(folder), 1) => vec![folder.clone()],
            (Some(folder), bots) => (1..=bots).map(|bot| folder.join(bot.to_string())).collect(),
        };
        for folder in &replay_folders {
            let replay = replay_path(folder, seeds.of_game(0));
            outputs::spare(lone.from.as_deref(), &replay, "--replays")?;
        }
        let (rules, condition_words) =
            (&conditions.opening.rules, [limit_words(&conditions), from_words].concat());
        // Rows are the same on every machine, so they name no file of rules.
        let spelled = formats::options(rules).unwrap_or(option("rules", Some("FILE")));
        let words = [spelled, condition_words.clone()].concat();
        let origins = origins(entrants, rules.fingerprint(), &words);
        let runner = Runner { args, seeds, noun: "seed", replay_folders, origins };
        Ok(Self { runner, entrants, conditions, rule_words, condition_words })
    }

    /// Plays every game, and shows `watch` each seed's results, one for each bot. After a signal
    /// the summaries hold fewer games, or none.
    pub(super) fn play(
        &self,
        mut watch: impl FnMut(&[Played<Row>]),
    ) -> Result<Vec<Summary>, Failure> {
        let Self { runner, entrants, conditions, .. } = self;
        let rules = &conditions.opening.rules;
        let recipe = |entrant: &Entrant| Recipe::new(&entrant.bot, rules, &runner.args.outside);
        let recipes = entrants.iter().map(recipe).collect::<Result<Vec<_>, _>>()?;
        let spelled = formats::options(rules).unwrap_or(self.rule_words.clone());
        let words = [spelled, self.condition_words.clone()].concat();
        let mut summaries: Vec<_> =
            origins(entrants, rules.fingerprint(), &words).into_iter().map(Summary::new).collect();
        for summary in &mut summaries {
            summary.has_picked_seeds = matches!(runner.seeds, SeedList::Picked(_));
        }
        let player = |bot: usize| {
            let (name, folder) = (&runner.origins[bot].bot, runner.replay_folders.get(bot));
            Player::new(&recipes[bot], name, conditions, folder)
        };
        runner.play(
            || Vec::from_iter((0..entrants.len()).map(player)),
            |results| {
                results.chunks(entrants.len()).for_each(&mut watch);
                results.iter().for_each(|played| _ = summaries[played.bot].add(played.row));
            },
        )?;
        Ok(summaries)
    }

    /// See [`Runner::conclude`].
    pub(super) fn conclude(&self, subcommand: &str, summaries: &[Summary]) -> Result<(), Failure> {
        let words = [
            vec![subcommand.into()],
            self.entrants.iter().flat_map(Entrant::words).collect(),
            self.rule_words.clone(),
            self.condition_words.clone(),
        ];
        let done = summaries[0].games();
        let faults: u64 = summaries.iter().map(Summary::faults).sum();
        let games = done * summaries.len() as u64;
        let why = format!("a bot's timeout or error lost {faults} of {games} games");
        self.runner.conclude(done, words.concat(), (faults > 0).then_some(why))
    }
}

/// A limit that equals the default shapes no game, and is left out.
fn limit_words(Conditions { opening, limits, .. }: &Conditions) -> Vec<String> {
    let usual = Limits::for_rules(&opening.rules);
    let unusual = |limit: Option<u64>, usual| limit.filter(|_| limit != usual);
    [
        option("max-steps", unusual(limits.max_steps, usual.max_steps)),
        option("max-hunger", unusual(limits.max_hunger, usual.max_hunger)),
    ]
    .concat()
}
