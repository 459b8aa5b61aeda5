//! What `run` and `compare` share: from the options to a summary for each bot.

use snake_core::formats::Recording;
use snake_core::{Limits, formats};

use super::runner::{Progress, Runner};
use crate::batch::Played;
use crate::cli::{BatchArgs, Keep, LoneArgs, option};
use crate::contestant::{Entrant, origins};
use crate::failure::Failure;
use crate::opening::Opening;
use crate::player::{Conditions, Player, Recipe};
use crate::rows::Row;
use crate::secrets::mask_command;
use crate::seed_list::{FirstSeed, SeedList};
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
        let outside_bots = entrants.iter().filter(|entrant| entrant.bot.is_outside()).count();
        let Opening { replay: opening, seeds, rule_words, from_words } =
            Opening::new(args, lone, FirstSeed::for_bots(outside_bots, 1))?;
        let mut limits = Limits::for_rules(&opening.rules);
        limits.max_steps = args.max_steps.or(limits.max_steps);
        limits.max_hunger = lone.max_hunger.or(limits.max_hunger);
        let conditions = Conditions { opening, limits, keeps_wins: args.keep == Keep::All };
        let replay_folders = match (&args.replays, entrants.len()) {
            (None, _) => Vec::new(),
            (Some(folder), 1) => vec![folder.clone()],
            (Some(folder), bots) => (1..=bots).map(|bot| folder.join(bot.to_string())).collect(),
        };
        let (rules, condition_words) =
            (&conditions.opening.rules, [limit_words(&conditions), from_words].concat());
        // Rows are the same on every machine, so they name no file of rules.
        let spelled = formats::options(rules).unwrap_or(option("rules", Some("FILE")));
        let words = [spelled, condition_words.clone(), args.timeout_words(outside_bots)].concat();
        let origins = origins(entrants, rules.fingerprint(), &words);
        let runner = Runner {
            args,
            seeds,
            noun: "seed",
            rows_per_seed: entrants.len(),
            has_outside_bots: outside_bots > 0,
            replay_folders,
            policy: args.output_policy(entrants, lone.from.as_ref()),
            origins,
        };
        Ok(Self { runner, entrants, conditions, rule_words, condition_words })
    }

    /// Plays every game, and shows `watch` each seed's results, one for each bot. After a signal
    /// the summaries hold fewer games, or none.
    pub(super) fn play(
        &self,
        mut watch: impl FnMut(&[Played<Row>]),
    ) -> Result<(Vec<Summary>, Progress), Failure> {
        let Self { runner, entrants, conditions, .. } = self;
        let rules = &conditions.opening.rules;
        let recipe = |entrant: &Entrant| Recipe::new(&entrant.bot, rules, &runner.args.outside);
        let recipes = entrants.iter().map(recipe).collect::<Result<Vec<_>, _>>()?;
        let spelled = formats::options(rules).unwrap_or(self.rule_words.clone());
        let timeout = runner.args.timeout_words(runner.has_outside_bots.into());
        let words = [spelled, self.condition_words.clone(), timeout].concat();
        let mut summaries: Vec<_> =
            origins(entrants, rules.fingerprint(), &words).into_iter().map(Summary::new).collect();
        for (bot, summary) in summaries.iter_mut().enumerate() {
            summary.origin.replay_folder = runner.replay_folders.get(bot).cloned();
            summary.has_picked_seeds = matches!(runner.seeds, SeedList::Picked(_));
        }
        let player = |bot: usize| {
            let (name, folder) = (&runner.origins[bot].bot, runner.replay_folders.get(bot));
            Player::new(&recipes[bot], name, conditions, folder)
        };
        let has_same_setup = |bot: usize, _, stored: &Recording| {
            let Recording::Lone(stored) = stored else { return false };
            stored.rules.fingerprint() == rules.fingerprint()
                && stored.position() == conditions.opening.position()
                && stored.player == Some(mask_command(&runner.origins[bot].bot))
        };
        let progress = runner.play(
            &has_same_setup,
            || Vec::from_iter((0..entrants.len()).map(player)),
            |results| {
                results.chunks(entrants.len()).for_each(&mut watch);
                results.iter().for_each(|played| _ = summaries[played.bot].add(played.row));
            },
        )?;
        Ok((summaries, progress))
    }

    /// See [`Runner::conclude`].
    pub(super) fn conclude(
        &self,
        subcommand: &str,
        summaries: &[Summary],
        progress: Progress,
    ) -> Result<(), Failure> {
        let words = [
            vec![subcommand.into()],
            self.entrants.iter().flat_map(Entrant::words).collect(),
            self.rule_words.clone(),
            self.condition_words.clone(),
        ];
        let faults: u64 = summaries.iter().map(Summary::faults).sum();
        let games = progress.done * summaries.len() as u64;
        let why = format!("a bot's timeout or error lost {faults} of {games} games");
        self.runner.conclude(progress, words.concat(), (faults > 0).then_some(why))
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
