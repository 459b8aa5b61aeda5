//! Writes the page of `summary --html`. Rows hold no moves, so its games come from `--replays`.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use snake_core::formats::Recording;

use crate::bots::reply_time_limit;
use crate::failure::Failure;
use crate::files::{OutputFile, OutputPolicy};
use crate::input;
use crate::options::{OutsideOptions, SummaryOptions};
use crate::output::game_command::GameCommand;
use crate::output::html::{BatchFacts, check_page_path};
use crate::output::replay_folder::replay_path;
use crate::results::rows::{Finish, Origin};
use crate::results::stats::{GameRows, PageStats, Seeds};

/// Checks the paths of `--html` and `--replays`, before any rows are read.
pub(super) fn check_paths(options: &SummaryOptions) -> Result<Option<OutputFile>, Failure> {
    if let Some(folder) = options.replays.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::refused(format!("--replays: {} is not a folder", folder.display())));
    }
    let policy = OutputPolicy { inputs: options.files.clone(), replaces_earlier: options.force };
    options.page.as_ref().map(|path| check_page_path(path, &policy)).transpose()
}

/// Works out what the page says of the batch. `command` plays it with all of its bots, if the rows
/// name them all.
pub(super) fn facts(
    options: &SummaryOptions,
    stats: &PageStats,
    origins: &[&Origin],
    seeds: &Seeds,
    command: Option<&GameCommand>,
) -> BatchFacts {
    let mut games = stats.highlights.choose();
    if let Some(folder) = &options.replays {
        for (_, game) in &mut games {
            game.recording = find_replay(folder, &game.rows, origins).map(Arc::new);
        }
    }
    let mut facts =
        BatchFacts { games, command: Vec::new(), timeouts: Vec::new(), cut_short: None };
    if let Some(command) = command {
        facts.command = command.for_range(seeds.first(), seeds.last(), origins[0]);
        let outside = OutsideOptions::with_timeout(timeout_in(&origins[0].setup));
        let entrants = command.entrants().iter();
        facts.timeouts = entrants.map(|it| reply_time_limit(&it.bot, &outside)).collect();
    }
    facts
}

/// Returns the `--bot-timeout` that a row's setup states, if it does.
fn timeout_in(setup: &str) -> Option<Duration> {
    let words = shlex::split(setup)?;
    let option = words.iter().position(|word| word == "--bot-timeout")?;
    words.get(option + 1)?.parse().ok().map(Duration::from_millis)
}

/// Reads a game's replay, if the folder has one and it agrees with the rows. A bot that is not
/// deterministic may have played the same seed differently in another run.
fn find_replay(root: &Path, rows: &GameRows, origins: &[&Origin]) -> Option<Recording> {
    let (seed, bot) = rows.id();
    let is_comparison = matches!(rows, GameRows::Lone { .. }) && origins.len() > 1;
    let folder = if is_comparison { root.join((bot + 1).to_string()) } else { root.into() };
    let recording = input::read_recording(&replay_path(&folder, seed)).ok()?;
    let has_same_rules = |fingerprint: u64| format!("{fingerprint:016x}") == origins[0].rules;
    let agrees = match (&recording, rows) {
        (Recording::Lone(replay), GameRows::Lone { row, .. }) => {
            let game = replay.verify().ok()?;
            has_same_rules(replay.rules.fingerprint())
                && game.score() == row.score
                && game.steps() == row.steps
        }
        (Recording::Arena(replay), GameRows::Arena(rows)) => {
            let arena = replay.verify().ok()?;
            has_same_rules(replay.rules.fingerprint())
                && rows.len() == replay.rules.snakes()
                && rows.iter().enumerate().all(|(seat, row)| Finish::of(&arena, seat) == row.end)
                && rows.iter().map(|row| row.steps).max() == Some(arena.turn())
        }
        _ => false,
    };
    agrees.then_some(recording)
}
