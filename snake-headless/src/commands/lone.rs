//! Does the work of `run` and `compare`, in which each bot plays the same seeds alone.

use std::io::Write;

use snake_core::formats::Recording;
use snake_core::{Limits, formats};

use super::batch::{Batch, GameSetup, Layout, LoneResults};
use crate::bots::Catalog;
use crate::failure::Failure;
use crate::input::Opening;
use crate::options::{CommandLine, LoneOptions};
use crate::output::game_command::GameCommand;
use crate::output::html::lone_page;
use crate::output::report::print_summaries;
use crate::play::{LoneConfig, LoneRunner};
use crate::results::stats::{Comparison, Summary};
use crate::secrets::mask_command;

pub fn run(options: &LoneOptions, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    play_and_report("run", options, catalog, out)
}

pub fn compare(
    options: &LoneOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if options.batch.entrants.len() < 2 {
        return Err(Failure::refused(
            "compare needs two or more bots, each as --bot NAME or --bot-cmd COMMAND",
        ));
    }
    play_and_report("compare", options, catalog, out)
}

fn play_and_report(
    subcommand: &str,
    options: &LoneOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (batch, config) = prepare(options, catalog)?;
    let mut results = empty_results(&batch);
    let progress = batch.play(
        &|bot, _, stored| has_same_setup(&config, bot, stored),
        || LoneRunner::new(&config),
        &mut results,
    )?;
    let LoneResults { summaries, mut comparisons } = results;
    if progress.dead_bot.is_some() {
        comparisons.clear();
    }
    print_summaries(out, &summaries, &comparisons, &game_commands(&batch), options.batch.format)?;
    batch
        .write_page(subcommand, &progress, |_, facts| lone_page(&summaries, &comparisons, facts))?;

    let faults: u64 = summaries.iter().map(Summary::faults).sum();
    let games = progress.games * summaries.len() as u64;
    let about_faults = format!("a bot's timeout or error lost {faults} of {games} games");
    batch.conclude(subcommand, progress, (faults > 0).then_some(about_faults))
}

fn empty_results(batch: &Batch<'_>) -> LoneResults {
    let options = batch.options;
    let mut summaries: Vec<_> = batch.origins_for_report().into_iter().map(Summary::new).collect();
    for summary in &mut summaries {
        summary.has_picked_seeds = batch.seeds.is_picked();
        summary.is_sequential = options.until_clear;
    }
    let mut comparison = Comparison::default();
    if options.until_clear {
        comparison.make_sequential(options.comparisons());
    }
    LoneResults { summaries, comparisons: vec![comparison; options.comparisons()] }
}

/// Reads the rules and the opening, and prepares the bots.
fn prepare<'a>(
    options: &'a LoneOptions,
    catalog: &Catalog,
) -> Result<(Batch<'a>, LoneConfig), Failure> {
    let opening = Opening::new(options)?;
    let rules = &opening.replay.rules;
    let usual = Limits::for_rules(rules);
    let mut limits = usual;
    limits.max_steps = options.batch.max_steps.or(usual.max_steps);
    limits.max_hunger = options.max_hunger.or(usual.max_hunger);
    limits.max_plateau = options.max_plateau.or(usual.max_plateau);

    let setup = GameSetup {
        fingerprint: rules.fingerprint(),
        rules_by_keys: formats::frontend::options(rules).map(CommandLine::from),
        rules_as_given: opening.rule_options,
        conditions: spell_limits(limits, usual).join(&opening.from_options),
    };
    let mut batch = Batch::new(&options.batch, opening.seeds, setup, Layout::Lone)?;
    if let Some(from) = &options.from {
        batch.add_input(&from.source);
    }
    let factories = batch.factories(|name| catalog.lone_bot(name, rules))?;
    let config = LoneConfig {
        opening: opening.replay,
        limits,
        factories,
        names: batch.names.clone(),
        replay_folders: batch.replay_folders.clone(),
        keeps_wins: options.batch.keeps_wins,
        has_page: options.batch.page.is_some(),
    };
    Ok((batch, config))
}

/// Spells the limits that differ from the usual ones. The others change no game.
fn spell_limits(limits: Limits, usual: Limits) -> CommandLine {
    let unusual = |limit: Option<u64>, usual| limit.filter(|_| limit != usual);
    CommandLine::new()
        .optional("max-steps", unusual(limits.max_steps, usual.max_steps))
        .optional("max-hunger", unusual(limits.max_hunger, usual.max_hunger))
        .optional("max-plateau", unusual(limits.max_plateau, usual.max_plateau))
}

/// Tells whether a stored game has the rules, the position and the bot that this run would give it.
fn has_same_setup(config: &LoneConfig, bot: usize, stored: &Recording) -> bool {
    let Recording::Lone(stored) = stored else { return false };
    stored.rules.fingerprint() == config.opening.rules.fingerprint()
        && stored.position() == config.opening.position()
        && stored.player == Some(mask_command(&config.names[bot]))
}

/// Gives, for each bot, the command that shows one of its games.
fn game_commands(batch: &Batch<'_>) -> Vec<GameCommand> {
    let setup = batch.setup_for_report();
    let mut commands = Vec::new();
    for (bot, entrant) in batch.options.entrants.iter().enumerate() {
        let folder = batch.replay_folders.get(bot).cloned();
        commands.push(GameCommand::new("run", &setup, vec![entrant.clone()], folder));
    }
    commands
}
