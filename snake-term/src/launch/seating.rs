//! Works out from the command line how many snakes a match has, and who steers each.
//! A seat is the place of one snake.

use anyhow::{Context, Result, ensure};
use snake_core::Rules;
use snake_core::arena::{ArenaPreset, ArenaRules};
use snake_core::bots::{ArenaBotKind, BotKind};
use snake_core::formats::RuleLayers;

use crate::app::Lineup;
use crate::cli::Cli;
use crate::profile::MatchChoice;

const DUEL_SEATS: usize = 2;

/// Tells whether the named players need an arena, whatever the rules are.
pub(super) fn asks_for_a_match(cli: &Cli) -> bool {
    !cli.against.is_empty()
        || cli.players.is_some()
        || cli.bot.len() > 1
        || cli.bot.iter().any(|name| plays_only_matches(name))
}

fn plays_only_matches(bot_name: &str) -> bool {
    bot_name.parse::<BotKind>().is_err() && bot_name.parse::<ArenaBotKind>().is_ok()
}

/// Returns the preset of a match that has no `--rules`.
pub(super) fn default_preset(cli: &Cli) -> &'static str {
    if named_players(cli) > DUEL_SEATS { "melee" } else { "duel" }
}

/// Seats the players. Several bots get one seat each, and a single bot fills every free seat.
pub(super) fn lineup(cli: &Cli, layers: RuleLayers) -> Result<Lineup> {
    let mut bots = named_bots(cli)?;
    let rules = arena_rules(cli, layers, wanted_seats(cli, &bots))?;
    let seats = rules.snakes();
    let named = named_players(cli);
    ensure!(named <= seats, "{named} players are named, and the rules have snakes = {seats}");

    let people = match cli.players {
        Some(people) => people.into(),
        None if !cli.bot.is_empty() => 0,
        None if bots.is_empty() && seats == DUEL_SEATS => DUEL_SEATS,
        None => 1,
    };
    if bots.is_empty() {
        bots.push(MatchChoice::default().bot);
    }
    Ok(Lineup { rules, seed: cli.seed, people, bots, names_bots_by_strength: false })
}

/// Builds the rules of the match. A level for one snake gives only its map.
fn arena_rules(cli: &Cli, layers: RuleLayers, seats: Option<usize>) -> Result<ArenaRules> {
    let error = match layers.clone().build_arena(seats) {
        Ok(rules) => return Ok(rules),
        Err(error) => error,
    };
    match layers.build() {
        Ok(level) if level.config().map.is_some() => on_map_of(&level, cli, seats),
        _ => Err(error.into()),
    }
}

fn on_map_of(level: &Rules, cli: &Cli, seats: Option<usize>) -> Result<ArenaRules> {
    let game = default_preset(cli);
    let rules = ArenaPreset::find(game)
        .and_then(|preset| preset.on_map_of(level))
        .with_context(|| format!("the map of --rules has no room for a {game}"))?;
    let mut layers = RuleLayers::new(rules.config().clone());
    for assignment in &cli.set {
        layers.set(assignment)?;
    }
    Ok(layers.build_arena(seats)?)
}

/// Counts the players that the options name. Without `--bot`, at least one is a person.
fn named_players(cli: &Cli) -> usize {
    if !cli.bot.is_empty() {
        return cli.bot.len();
    }
    let people = usize::from(cli.players.unwrap_or(1));
    people + cli.against.len()
}

fn named_bots(cli: &Cli) -> Result<Vec<ArenaBotKind>> {
    let mut bots = Vec::new();
    for name in &cli.bot {
        bots.push(name.parse().context("--bot, for several snakes")?);
    }
    bots.extend_from_slice(&cli.against);
    Ok(bots)
}

/// Returns the number of seats that the players call for, or `None` to leave it to the rules.
fn wanted_seats(cli: &Cli, bots: &[ArenaBotKind]) -> Option<usize> {
    let named = named_players(cli);
    if bots.len() > 1 {
        Some(named)
    } else if named > DUEL_SEATS {
        Some(named.max(preset_seats(cli).unwrap_or(0)))
    } else {
        None
    }
}

/// Returns the number of seats of the arena preset that `--rules` names, if it names one.
fn preset_seats(cli: &Cli) -> Option<usize> {
    let name = cli.rules.as_ref()?.to_str()?;
    let seats = ArenaPreset::find(name)?.config().snakes?;
    Some(seats.into())
}
