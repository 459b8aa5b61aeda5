//! Decides from the command line what the program shows first, and reads the files for it.

use std::path::Path;

use anyhow::{Context, Result, bail};
use snake_core::bots::BotKind;
use snake_core::formats::{self, MAX_REPLAY_BYTES, Recording, RuleLayers};

use super::{level_to_edit, rule_options, seating};
use crate::app::{Lineup, Playback, Round, Setup};
use crate::cli::Cli;
use crate::profile::LevelFile;
use crate::runtime::today;
use crate::storage::{read_bounded, read_replay};
use crate::terminal::print_warning;

pub(super) const DEFAULT_PRESET: &str = "classic";

pub(super) enum FirstScreen {
    Menu,
    Game(Box<Setup>),
    Match(Lineup),
    Replay(Box<Playback>),
    Editor(Box<LevelFile>),
}

pub(super) fn choose(cli: &Cli) -> Result<FirstScreen> {
    if let Some(path) = &cli.replay {
        return Ok(FirstScreen::Replay(Box::new(read_playback(path)?)));
    }
    if let Some(path) = &cli.edit {
        return Ok(FirstScreen::Editor(level_to_edit::choose(cli, path).context("--edit")?.into()));
    }
    if seating::asks_for_a_match(cli) {
        refuse_lone_options(cli)?;
        let layers = rule_options::layers(cli, seating::default_preset(cli))?;
        return match_screen(cli, layers);
    }
    if let Some(path) = &cli.ghost {
        return game_screen(cli, ghost_race(path)?);
    }
    if cli.daily {
        return game_screen(cli, Setup::daily(today()));
    }
    if !cli.chooses_a_game() {
        return Ok(FirstScreen::Menu);
    }
    let layers = rule_options::layers(cli, DEFAULT_PRESET)?;
    if layers.is_for_arena() {
        return match_screen(cli, layers);
    }
    game_screen(cli, lone_game(cli, layers)?)
}

/// Refuses the options that a match cannot have. clap cannot do it for `--bot`, because the names
/// of the bots decide whether there is a match.
fn refuse_lone_options(cli: &Cli) -> Result<()> {
    if cli.daily || cli.ghost.is_some() {
        let option = if cli.daily { "--daily" } else { "--ghost" };
        let bots = cli.bot.join(" --bot ");
        bail!("{option} is for a lone snake, and --bot {bots} asks for a match");
    }
    Ok(())
}

fn match_screen(cli: &Cli, layers: RuleLayers) -> Result<FirstScreen> {
    let lineup = seating::lineup(cli, layers)?;
    if let Some(warning) = formats::arena::warning(&lineup.rules) {
        print_warning(&warning);
    }
    Ok(FirstScreen::Match(lineup))
}

/// Hands a lone game to the bot of `--bot`, if there is one.
fn game_screen(cli: &Cli, mut setup: Setup) -> Result<FirstScreen> {
    if let Some(name) = cli.bot.first() {
        let kind: BotKind = name.parse().context("--bot")?;
        // Building the bot checks that it can play under these rules.
        kind.build(&setup.rules)?;
        setup.bot = Some(kind);
    }
    Ok(FirstScreen::Game(Box::new(setup)))
}

fn lone_game(cli: &Cli, layers: RuleLayers) -> Result<Setup> {
    let rules = layers.build()?;
    if let Some(warning) = formats::warning(&rules) {
        print_warning(&warning);
    }
    let keeps_speed = rule_options::sets_speed(cli);
    Ok(Setup { seed: cli.seed, keeps_speed, ..Setup::new(rules) })
}

fn ghost_race(path: &Path) -> Result<Setup> {
    let ghost = read_replay(path).context("--ghost takes the replay of a lone snake")?;
    ghost.verify().with_context(|| path.display().to_string())?;
    Ok(Setup::race(ghost))
}

/// Reads the file of `--replay`, and checks that it plays as it was recorded.
fn read_playback(path: &Path) -> Result<Playback> {
    let name = path.to_string_lossy().into_owned();
    let bytes = read_bounded(path, MAX_REPLAY_BYTES)?;
    match formats::read_recording(&name, &bytes)? {
        Recording::Lone(replay) => {
            replay.verify().context(name)?;
            Ok(replay.into())
        }
        Recording::Arena(replay) => {
            let round = Round::recorded(replay, Vec::new()).context(name)?;
            Ok(round.into())
        }
        Recording::Battlesnake(log) => {
            let round = Round::recorded(log.replay, log.guessed).context(name)?;
            Ok(round.into())
        }
    }
}
