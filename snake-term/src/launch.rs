//! From the command line to an app that is ready to run. Whatever can be refused is refused here,
//! before the terminal is touched.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use snake_core::formats::{self, MAX_RULES_BYTES, RuleLayers};
use snake_core::{Replay, Rules};

use crate::app::{App, Options, Setup};
use crate::cli::Cli;
use crate::runtime::today;
use crate::storage::{Store, read_bounded, read_replay};
use crate::terminal::Terminal;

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
        abilities: Terminal::abilities(),
    };
    let entropy = RandomState::new().hash_one(0);
    let mut app = App::new(store.load(), options, Terminal::size(), today(), entropy);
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
    let mut layers = cli.rules.as_deref().map_or_else(|| Ok(RuleLayers::default()), first_layer)?;
    cli.size.iter().try_for_each(|size| layers.size(size))?;
    cli.set.iter().try_for_each(|assignment| layers.set(assignment))?;
    let rules = layers.build()?;
    if let Some(warning) = formats::warning(&rules) {
        crate::tell(format_args!("warning: {warning}"));
    }
    Ok(rules)
}

fn first_layer(path: &Path) -> Result<RuleLayers> {
    let name = path.to_string_lossy();
    match RuleLayers::from_preset(&name) {
        Ok(layers) => Ok(layers),
        Err(error) if !path.exists() => bail!("--rules: there is no file {name}, and {error}"),
        Err(_) => Ok(RuleLayers::from_file(&name, &read_bounded(path, MAX_RULES_BYTES)?)?),
    }
}

fn rule_arguments(cli: &Cli) -> Vec<String> {
    let rules = cli.rules.iter().map(|path| ("--rules", path.to_string_lossy().into_owned()));
    let size = cli.size.iter().map(|size| ("--size", size.clone()));
    let changes = cli.set.iter().map(|assignment| ("--set", assignment.clone()));
    rules.chain(size).chain(changes).flat_map(|(option, value)| [option.into(), value]).collect()
}
