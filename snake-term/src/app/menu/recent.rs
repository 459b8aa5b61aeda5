//! The page of recent games, which lists lone games and rounds of matches.

use snake_core::arena::ArenaReplay;
use snake_core::bots::BotKind;
use snake_core::{End, Replay};

use super::pages::row;
use super::{Action, Row, play_on};
use crate::app::{Context, Next, Round, Screen, Setup};
use crate::profile::{Control, RecordedGame, SavedGame, tidy_name, title_of};

pub(super) fn rows(context: &Context) -> Vec<Row> {
    if context.profile.recent.is_empty() {
        return vec![row("No games yet", "", "", Action::Back)];
    }
    let row_of = |(index, game): (usize, &RecordedGame)| match game {
        RecordedGame::Lone(replay) => lone_row(replay, Action::Recent(index), context),
        RecordedGame::Round(replay) => round_row(replay, Action::Recent(index)),
    };
    context.profile.recent.iter().enumerate().map(row_of).collect()
}

fn lone_row(replay: &Replay, action: Action, context: &Context) -> Row {
    let score = replay.result.map_or(0, |result| result.score);
    let state = match replay.result.and_then(|result| result.end) {
        None => "unfinished",
        Some(End::Won) => "won",
        Some(End::TimeUp) => "time up",
        Some(_) => "over",
    };
    let title = title_of(&replay.rules);
    let player = replay.player.as_deref().unwrap_or("Someone");
    let race = context.key_for(Control::Race);
    let go_on = if can_go_on(replay) { " Right: play on." } else { "" };
    let note = format!("{player} on {title}.\nEnter: watch it. {race}: race it.{go_on}");
    row(title, format!("{score:6}  {state}"), note, action)
}

fn round_row(replay: &ArenaReplay, action: Action) -> Row {
    let name =
        |seat: usize| replay.players.get(seat).map_or("Snake".into(), |name| tidy_name(name));
    let players = match replay.rules.snakes() {
        1 => name(0),
        2 => format!("{} against {}", name(0), name(1)),
        seats => format!("{} against {} others", name(0), seats - 1),
    };
    let winner = replay.result.as_ref().and_then(|result| result.winner);
    let are_all_out = replay.result.as_ref().is_some_and(|result| !result.ends.contains(&None));
    let state = match winner {
        Some(seat) => format!("{} won", name(seat)),
        None if are_all_out && replay.rules.snakes() > 1 => "a draw".into(),
        None if are_all_out || replay.stopped.is_some() => "over".into(),
        None => "unfinished".into(),
    };
    let title = replay.rules.name();
    let note = format!("{players} on {title}.\nEnter: watch it.");
    row(title, format!(" round  {state}"), note, action)
}

pub(super) fn watch(index: usize, context: &mut Context) -> Next {
    match context.profile.recent[index].clone() {
        RecordedGame::Lone(replay) => Next::Open(Screen::replay(*replay, context.now)),
        RecordedGame::Round(replay) => match Round::recorded(*replay, Vec::new()) {
            Ok(round) => Next::Open(Screen::replay(round, context.now)),
            Err(error) => {
                context.warnings.push(error.to_string());
                Next::Stay
            }
        },
    }
}

/// Starts a race with a lone game. A round has no ghost.
pub(super) fn race(index: usize, context: &mut Context) -> Next {
    match context.profile.recent[index].as_lone() {
        Some(replay) => Next::Open(Screen::game(Setup::race(replay.clone()), context)),
        None => Next::Stay,
    }
}

/// Goes on with a game, if it can be played on.
pub(super) fn resume(index: usize, context: &Context) -> Next {
    match context.profile.recent[index].as_lone() {
        Some(replay) if can_go_on(replay) => {
            play_on(SavedGame { replay: replay.clone(), ghost: None })
        }
        _ => Next::Stay,
    }
}

/// Tells whether this is a person's game that is not over.
fn can_go_on(replay: &Replay) -> bool {
    let is_a_bots = replay.player.as_ref().is_some_and(|name| name.parse::<BotKind>().is_ok());
    !is_a_bots
        && replay.stopped.is_none()
        && replay.result.is_some_and(|result| result.end.is_none())
}
