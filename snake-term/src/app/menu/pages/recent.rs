//! Builds the page of recent games, which lists lone games and rounds of matches.

use snake_core::arena::ArenaReplay;
use snake_core::bots::BotKind;
use snake_core::{End, Replay};

use crate::app::context::Context;
use crate::app::menu::row::{Action, Row};
use crate::profile::{Control, RecordedGame, tidy_name, title_of_game};

/// The dates line up after results of this many characters.
const RESULT_WIDTH: usize = 26;

pub fn rows(context: &Context) -> Vec<Row> {
    if context.profile.recent.is_empty() {
        return vec![Row::new("No games yet", Action::Back)];
    }
    let mut rows = Vec::new();
    for (index, recent) in context.profile.recent.iter().enumerate() {
        let action = Action::Recent(index);
        let mut row = match &recent.game {
            RecordedGame::Lone(replay) => lone_row(replay, action, context),
            RecordedGame::Round(replay) => round_row(replay, action),
        };
        if let Some(date) = recent.date {
            row.value = format!("{:RESULT_WIDTH$} {date}", row.value);
        }
        rows.push(row);
    }
    rows
}

/// Tells whether a replay is of a person's game that is not over.
pub fn can_be_continued(replay: &Replay) -> bool {
    let is_by_a_bot = replay.player.as_ref().is_some_and(|name| name.parse::<BotKind>().is_ok());
    let is_unfinished = replay.result.is_some_and(|result| result.end.is_none());
    !is_by_a_bot && is_unfinished && replay.stopped.is_none()
}

fn lone_row(replay: &Replay, action: Action, context: &Context) -> Row {
    let score = replay.result.map_or(0, |result| result.score);
    let state = match replay.result.and_then(|result| result.end) {
        None => "unfinished",
        Some(End::Won) => "won",
        Some(End::TimeUp) => "time up",
        Some(_) => "over",
    };
    let title = title_of_game(replay);
    let player = replay.player.as_deref().unwrap_or("Someone");
    let race_key = context.key_for(Control::Race);
    let mut note = format!("{player} on {title}.\nEnter: watch it. {race_key}: race it.");
    if can_be_continued(replay) {
        note.push_str(" Right: play on.");
    }
    Row::new(title, action).with_value(format!("{score:6}  {state}")).with_note(note)
}

fn round_row(replay: &ArenaReplay, action: Action) -> Row {
    let first = player_name(replay, 0);
    let players = match replay.rules.snakes() {
        1 => first,
        2 => format!("{first} against {}", player_name(replay, 1)),
        seats => format!("{first} against {} others", seats - 1),
    };
    let title = replay.rules.name();
    Row::new(title, action)
        .with_value(format!(" round  {}", round_state(replay)))
        .with_note(format!("{players} on {title}.\nEnter: watch it."))
}

fn round_state(replay: &ArenaReplay) -> String {
    let result = replay.result.as_ref();
    let are_all_out = result.is_some_and(|result| result.ends.iter().all(Option::is_some));
    match result.and_then(|result| result.winner) {
        Some(seat) => format!("{} won", player_name(replay, seat)),
        None if are_all_out && replay.rules.last_snake_wins() => "a draw".into(),
        None if are_all_out || replay.stopped.is_some() => "over".into(),
        None => "unfinished".into(),
    }
}

fn player_name(replay: &ArenaReplay, seat: usize) -> String {
    match replay.players.get(seat) {
        Some(name) => tidy_name(name),
        None => "Snake".into(),
    }
}
