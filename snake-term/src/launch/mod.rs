//! From the command line to an app that is ready to run. Whatever can be refused is refused here,
//! before the terminal is touched.

mod seating;

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use snake_core::bots::BotKind;
use snake_core::formats::{self, MAX_REPLAY_BYTES, Recording, RuleLayers};

use crate::app::{self, App, Lineup, Options, Playback, Round, Setup};
use crate::cli::Cli;
use crate::layout::resolve_size;
use crate::runtime::today;
use crate::storage::{InputFile, RecordFile, Store, read_bounded, read_replay};
use crate::terminal::{Terminal, tell};

/// The first screen.
enum Start {
    Menu,
    Game(Box<Setup>),
    Match(Lineup),
    Replay(Box<Playback>),
}

pub fn prepare(cli: &Cli) -> Result<(App, Store)> {
    let start = start(cli)?;
    let mut store = Store::new();
    if let Some(path) = &cli.record {
        let file = RecordFile::new(path.clone(), cli.force, &inputs(cli, &store));
        store.record_to(file.context("--record")?);
    }
    ensure!(
        Terminal::is_present(),
        "this game needs a terminal for its input and output; snake-headless runs without one"
    );

    let options = Options {
        theme: cli.theme,
        cells: cli.cells,
        name: cli.name.clone(),
        login: ["USER", "USERNAME"].into_iter().find_map(|name| env::var(name).ok()),
        is_muted: cli.mute,
        abilities: crate::abilities::detect(),
    };
    let entropy = RandomState::new().hash_one(0);
    let context = app::Context::new(store.load(), options, Terminal::size(), today(), entropy);
    let mut app = App::new(context);
    match start {
        Start::Menu => {}
        Start::Game(setup) => app.launch_game(*setup),
        Start::Match(lineup) => app.launch_match(lineup),
        Start::Replay(playback) => app.launch_replay(*playback),
    }
    Ok((app, store))
}

/// Lists the files that this run reads, which no output may replace.
fn inputs(cli: &Cli, store: &Store) -> Vec<InputFile> {
    let mut inputs = Vec::new();
    // Without a file of that name, `--rules` names a preset or a level.
    if let Some(path) = cli.rules.clone().filter(|path| path.exists()) {
        inputs.push(InputFile { path, role: "the file of --rules" });
    }
    if let Some(path) = cli.ghost.clone() {
        inputs.push(InputFile { path, role: "the file of --ghost" });
    }
    for path in store.own_files() {
        inputs.push(InputFile { path, role: "one of the files that the game keeps for itself" });
    }
    inputs
}

fn start(cli: &Cli) -> Result<Start> {
    let is_match = seating::asks_for_a_match(cli);
    let setup = if let Some(path) = &cli.replay {
        return Ok(Start::Replay(checked_playback(path)?.into()));
    } else if is_match && (cli.daily || cli.ghost.is_some()) {
        let option = if cli.daily { "--daily" } else { "--ghost" };
        bail!(
            "{option} is for a lone snake, and --bot {} asks for a match",
            cli.bot.join(" --bot ")
        );
    } else if let Some(path) = &cli.ghost {
        let ghost = read_replay(path).context("--ghost takes the replay of a lone snake")?;
        ghost.verify().with_context(|| path.display().to_string())?;
        let arguments = vec!["--ghost".into(), path.to_string_lossy().into()];
        Setup { arguments: Some(arguments), ..Setup::race(ghost) }
    } else if cli.daily {
        Setup::daily(today())
    } else if is_match || cli.chooses_a_game() {
        let layers = layers(cli, if is_match { seating::usual_rules(cli) } else { "classic" })?;
        if is_match || layers.is_for_arena() {
            let lineup = seating::lineup(cli, layers)?;
            warn(formats::arena::warning(&lineup.rules));
            return Ok(Start::Match(lineup));
        }
        let rules = layers.build()?;
        warn(formats::warning(&rules));
        Setup { seed: cli.seed, arguments: Some(rule_arguments(cli)), ..Setup::new(rules) }
    } else {
        return Ok(Start::Menu);
    };
    let bot = cli.bot.first().map(|name| name.parse::<BotKind>()).transpose().context("--bot")?;
    bot.map(|kind| kind.build(&setup.rules)).transpose()?;
    Ok(Start::Game(Setup { bot, ..setup }.into()))
}

fn checked_playback(path: &Path) -> Result<Playback> {
    let name = path.to_string_lossy();
    let playback = match formats::read_recording(&name, &read_bounded(path, MAX_REPLAY_BYTES)?)? {
        Recording::Lone(replay) => {
            replay.verify().context(name.to_string())?;
            replay.into()
        }
        Recording::Arena(replay) => {
            Round::recorded(replay, Vec::new()).context(name.to_string())?.into()
        }
        Recording::Battlesnake(log) => {
            Round::recorded(log.replay, log.guessed).context(name.to_string())?.into()
        }
    };
    Ok(playback)
}

/// `usual` stands in for `--rules`.
fn layers(cli: &Cli, usual: &str) -> Result<RuleLayers> {
    let path = cli.rules.as_deref();
    let source = path.map_or(usual.into(), Path::to_string_lossy);
    let file = path.filter(|path| path.exists());
    let read = |limit| file.map(|file| read_bounded(file, limit)).transpose();
    formats::frontend::layers_from_options(&source, size(cli).as_deref(), &cli.set, read)
}

fn warn(warning: Option<String>) {
    warning.iter().for_each(|warning| tell(&format!("warning: {warning}")));
}

fn size(cli: &Cli) -> Option<String> {
    cli.size.as_ref().map(|size| resolve_size(size, Terminal::size()))
}

fn rule_arguments(cli: &Cli) -> Vec<String> {
    let rules = cli.rules.iter().map(|path| ("--rules", path.to_string_lossy().into_owned()));
    let size = size(cli).map(|size| ("--size", size));
    let changes = cli.set.iter().map(|assignment| ("--set", assignment.clone()));
    rules.chain(size).chain(changes).flat_map(|(option, value)| [option.into(), value]).collect()
}
