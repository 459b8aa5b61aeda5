//! From the command line to a match: how many seats, and who has them.

use anyhow::{Context, Result, ensure};
use snake_core::arena::ArenaPreset;
use snake_core::bots::{ArenaBotKind, BotKind};
use snake_core::formats::RuleLayers;

use crate::app::Lineup;
use crate::cli::Cli;
use crate::profile::MatchChoice;

/// Whether the players that are named need an arena, whatever the rules.
pub(super) fn asks_for_a_match(cli: &Cli) -> bool {
    let is_for_arena =
        |name: &String| name.parse::<BotKind>().is_err() && name.parse::<ArenaBotKind>().is_ok();
    !cli.against.is_empty()
        || cli.players.is_some()
        || cli.bot.len() > 1
        || cli.bot.iter().any(is_for_arena)
}

/// How many players the options name. Unless all are bots, one at least is a person.
fn named(cli: &Cli) -> usize {
    match cli.bot.len() {
        0 => usize::from(cli.players.unwrap_or(1)) + cli.against.len(),
        bots => bots,
    }
}

pub(super) fn usual_rules(cli: &Cli) -> &'static str {
    if named(cli) > 2 { "melee" } else { "duel" }
}

/// Several bots have a seat each, and a single one fills all that the rules leave free.
pub(super) fn lineup(cli: &Cli, layers: RuleLayers) -> Result<Lineup> {
    let watched = cli.bot.iter().map(|name| name.parse().context("--bot, for several snakes"));
    let mut bots =
        watched.chain(cli.against.iter().copied().map(Ok)).collect::<Result<Vec<_>>>()?;
    let preset = cli.rules.as_ref().and_then(|name| ArenaPreset::find(name.to_str()?));
    let (named, own) = (named(cli), preset.and_then(|preset| preset.config().snakes));
    let rules = layers.build_arena(match named {
        _ if bots.len() > 1 => Some(named),
        ..=2 => None,
        _ => Some(named.max(own.unwrap_or(0).into())),
    })?;
    let seats = rules.snakes();
    ensure!(named <= seats, "{named} players are named, and the rules have snakes = {seats}");
    let people = match cli.players {
        Some(people) => people.into(),
        None if !cli.bot.is_empty() => 0,
        None if bots.is_empty() && seats == 2 => 2,
        None => 1,
    };
    bots.extend(bots.is_empty().then_some(MatchChoice::default().bot));
    Ok(Lineup { rules, seed: cli.seed, people, bots })
}
