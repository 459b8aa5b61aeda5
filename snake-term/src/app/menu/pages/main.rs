//! Builds the main page, which chooses a lone game and leads to all the other pages.

use snake_core::Twist;

use super::{play_note, speed_row};
use crate::app::context::Context;
use crate::app::menu::row::{Action, Choice, Row, between_arrows};
use crate::app::page::Page;
use crate::profile::{
    Level, SavedGame, Settings, daily, edges_name, title_of_game, total_of_stars,
};

/// Returns the rows. `offered_save` is the index of the saved game that Continue would open.
pub fn rows(context: &Context, offered_save: usize) -> Vec<Row> {
    let profile = &context.profile;
    let mut rows = Vec::new();
    if !profile.saved.is_empty() {
        rows.push(continue_row(&profile.saved, offered_save));
    }
    rows.extend(play_rows(context));
    rows.extend([
        Row::link(Page::Versus).with_note("Play a friend on this keyboard, or a bot."),
        Row::link(Page::Levels)
            .with_value(total_of_stars(Level::all(), &profile.scores))
            .with_note("The campaign, and levels of your own."),
        daily_row(context),
        Row::new("Watch a bot", Action::Watch)
            .with_note("A bot fills the board that is chosen under Play."),
        Row::link(Page::Recent).with_note("Watch your last games and rounds, or race a game."),
        Row::link(Page::Scores).with_note("Watch the best games again, or race them."),
        Row::link(Page::Settings).with_note("Your name, the theme, motion, the bell and the keys."),
        Row::link(Page::Help).with_note("The keys, and what each symbol means."),
        Row::new("Quit", Action::Quit),
    ]);
    rows
}

fn continue_row(saved_games: &[SavedGame], offered_save: usize) -> Row {
    let count = saved_games.len();
    let index = offered_save.min(count - 1);
    let replay = &saved_games[index].replay;
    let title = title_of_game(replay);
    let score = format!("score {}", replay.result.map_or(0, |result| result.score));
    let row = Row::new("Continue", Action::Continue(index));
    if count == 1 {
        return row.with_value(score).with_note(format!("Your saved game: {title}."));
    }
    let number = index + 1;
    let note = format!("Saved game {number} of {count}: {title}.\nLeft and Right: the others.");
    row.with_value(between_arrows(&score)).with_note(note)
}

/// Returns the Play row, and the indented rows below it that choose its game.
fn play_rows(context: &Context) -> Vec<Row> {
    let play = &context.profile.settings.play;
    let preset = play.preset();
    let defaults = preset.config();
    let summary = play_note(context, &format!("{}: {}.", preset.name(), preset.summary()));
    let size = match play.changed_size() {
        Some("fit") => "whole window".into(),
        Some(size) => size.into(),
        None => format!("{}x{}", defaults.width, defaults.height),
    };
    let size_note = format!(
        "A smaller board is drawn larger. Each size has its own high scores.\n\
         The usual size of {} is {}x{}.",
        preset.name(),
        defaults.width,
        defaults.height
    );
    vec![
        Row::new("Play", Action::Play).with_note(&summary),
        Row::choice("  Game", preset.name(), Choice::Preset).with_note(&summary),
        speed_row(play.speed_ms, defaults.speed.ms, Choice::Speed)
            .with_note("Right is faster. Each speed has its own high scores."),
        Row::choice("  Size", &size, Choice::Size).with_note(size_note),
        Row::choice("  Edges", edges_name(play.wrap.unwrap_or(defaults.wrap)), Choice::Wrap)
            .with_note("A solid edge is fatal. An open one leads to the other side."),
        Row::new("  Twists", Action::Open(Page::Twists))
            .with_value(list_twists(&context.profile.settings))
            .with_note("Enter: mix portals, poison and more into the game."),
    ]
}

/// Names the twists that are on, whether the preset has them or the player added them.
fn list_twists(settings: &Settings) -> String {
    let defaults = settings.play.preset().config();
    let is_on = |twist: &&Twist| twist.is_in(&defaults) || settings.play.twists.contains(twist);
    let twists: Vec<_> = Twist::ALL.iter().filter(is_on).collect();
    match twists[..] {
        [] => "none".into(),
        [one] => one.to_string(),
        [one, other] => format!("{one}, {other}"),
        [first, ..] => format!("{first} and {} more", twists.len() - 1),
    }
}

fn daily_row(context: &Context) -> Row {
    let today = context.today;
    let scores = &context.profile.scores;
    let rules = daily::rules(today);
    let row = Row::new("Daily", Action::Daily);
    match scores.line_to_share(today) {
        Some(result) => row.with_value("played today").with_note(result),
        None => {
            let streak = scores.streak(today);
            let note = format!(
                "Today everyone plays {}, with the same food. Your streak: {streak}.",
                rules.name()
            );
            row.with_value(today.to_string()).with_note(note)
        }
    }
}
