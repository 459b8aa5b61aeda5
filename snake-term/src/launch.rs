//! From the command line to an app that is ready to run. Whatever can be refused is refused here,
//! before the terminal is touched.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use snake_core::{Replay, Rules, formats};

use crate::app::{self, App, Options, Setup};
use crate::cli::Cli;
use crate::layout::resolve_size;
use crate::runtime::today;
use crate::storage::{Store, read_bounded, read_replay};
use crate::terminal::{Terminal, tell};

pub fn prepare(cli: &Cli) -> Result<(App, Store)> {
    let replay = cli.replay.as_deref().map(checked_replay).transpose()?;
    let setup = setup(cli)?;
    if let Some(path) = &cli.record {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let is_writable = folder.is_none_or(Path::is_dir) && !path.is_dir();
        ensure!(
            is_writable,
            "--record: cannot write {}; name a file in a folder that exists",
            path.display()
        );
    }
    ensure!(
        Terminal::is_present(),
        "this game needs a terminal for its input and output; snake-headless runs without one"
    );

    let mut store = Store::new(cli.record.clone());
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
    match (replay, setup) {
        (Some(replay), _) => app.launch_replay(replay),
        (None, Some(setup)) => app.launch_game(setup),
        (None, None) => {}
    }
    Ok((app, store))
}

fn checked_replay(path: &Path) -> Result<Replay> {
    let replay = read_replay(path)?;
    replay.verify().with_context(|| path.display().to_string())?;
    Ok(replay)
}

fn setup(cli: &Cli) -> Result<Option<Setup>> {
    let setup = if let Some(path) = &cli.ghost {
        let arguments = vec!["--ghost".into(), path.to_string_lossy().into()];
        Setup { arguments: Some(arguments), ..Setup::race(checked_replay(path)?) }
    } else if cli.daily {
        Setup::daily(today())
    } else if cli.chooses_a_game() {
        Setup { seed: cli.seed, arguments: Some(rule_arguments(cli)), ..Setup::new(rules(cli)?) }
    } else {
        return Ok(None);
    };
    cli.bot.map(|kind| kind.build(&setup.rules)).transpose()?;
    Ok(Some(Setup { bot: cli.bot, ..setup }))
}

fn rules(cli: &Cli) -> Result<Rules> {
    let path = cli.rules.as_deref();
    let name = path.map(Path::to_string_lossy);
    let file = path.filter(|path| path.exists());
    let read = |limit| file.map(|file| read_bounded(file, limit)).transpose();
    let rules = formats::resolve_rules(name.as_deref(), size(cli).as_deref(), &cli.set, read)?;
    if let Some(warning) = formats::warning(&rules) {
        tell(&format!("warning: {warning}"));
    }
    Ok(rules)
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
