//! Turns the command line into an app that is ready to run.
//!
//! Every option and input file is checked here, before the terminal enters raw mode, so that an
//! error is printed as it is for any other command.

mod first_screen;
mod level_to_edit;
mod rule_options;
mod seating;

use std::env;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};

use crate::abilities;
use crate::app::{self, App, Options};
use crate::cli::Cli;
use crate::runtime::today;
use crate::storage::{InputFile, RecordFile, Store};
use crate::terminal;
use first_screen::FirstScreen;

/// Unix keeps the login name in the first of these variables, and Windows in the second.
const LOGIN_VARIABLES: [&str; 2] = ["USER", "USERNAME"];

pub fn prepare(cli: &Cli) -> Result<(App, Store)> {
    ensure!(cli.name.len() <= 2, "--name is given more than twice, and at most two people play");
    let first_screen = first_screen::choose(cli)?;
    let mut store = open_store(cli)?;
    ensure!(
        terminal::is_present(),
        "this game needs a terminal for its input and output; snake-headless runs without one"
    );

    let profile = store.load();
    // The standard library seeds this hasher from the operating system.
    let entropy = RandomState::new().hash_one(0);
    let context = app::Context::new(profile, options(cli), terminal::size(), today(), entropy);
    let mut app = App::new(context);
    match first_screen {
        FirstScreen::Menu => {}
        FirstScreen::Game(setup) => app.launch_game(*setup),
        FirstScreen::Match(lineup) => app.launch_match(lineup),
        FirstScreen::Editor(file) => {
            app.context.warnings.extend(store.earlier_unsaved(&file));
            app.launch_editor(*file);
        }
        FirstScreen::Replay(playback) => app.launch_replay(*playback),
    }
    Ok((app, store))
}

fn options(cli: &Cli) -> Options {
    Options {
        theme: cli.theme,
        cells: cli.cells,
        name: cli.name.first().cloned(),
        second_name: cli.name.get(1).cloned(),
        login: LOGIN_VARIABLES.into_iter().find_map(|name| env::var(name).ok()),
        is_muted: cli.mute,
        abilities: abilities::detect(),
    }
}

fn open_store(cli: &Cli) -> Result<Store> {
    let mut store = Store::new();
    if let Some(path) = &cli.record {
        let inputs = input_files(cli, &store);
        let file = RecordFile::new(path.clone(), cli.force, &inputs).context("--record")?;
        store.record_to(file);
    }
    Ok(store)
}

/// Lists the files that this run reads, which no output may replace.
fn input_files(cli: &Cli, store: &Store) -> Vec<InputFile> {
    let mut inputs = Vec::new();
    if let Some(path) = rule_options::rules_file(cli) {
        inputs.push(InputFile { path: path.to_owned(), role: "the file of --rules" });
    }
    if let Some(path) = cli.ghost.clone() {
        inputs.push(InputFile { path, role: "the file of --ghost" });
    }
    for path in store.own_files() {
        inputs.push(InputFile { path, role: "one of the files that the game keeps for itself" });
    }
    inputs
}
