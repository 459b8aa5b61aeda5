//! Builds the page that chooses a match and starts it.

use snake_core::bots::ArenaBotKind;

use super::{name_row, speed_row};
use crate::app::context::Context;
use crate::app::lineup::strength_of;
use crate::app::menu::row::{Action, Choice, Editing, Row};
use crate::profile::{Keys, MatchChoice};

/// Returns the rows. `editing` is the name that a player is typing in, if there is one.
pub fn rows(context: &Context, editing: Option<&Editing>) -> Vec<Row> {
    let chosen = &context.profile.settings.versus;
    let preset = chosen.preset();
    let config = preset.config();
    let people = chosen.players;
    let bots = config.snakes.map_or(0, usize::from) - people;

    let summary = format!("{}: {}.", preset.name(), preset.summary());
    let steering = describe_steering(people, context.keys());
    let mut rows = vec![
        Row::new("Start", Action::Match)
            .with_note(format!("{summary}\nFirst to three rounds. {steering}")),
        Row::choice("  Game", preset.name(), Choice::MatchPreset).with_note(summary),
        Row::choice("  Who plays", &describe_players(people, bots), Choice::MatchPeople)
            .with_note(steering),
    ];
    if people == 2 {
        rows.push(name_row("    Player 1", context.name_in_pair(0), 0, editing));
        rows.push(name_row("    Player 2", context.name_in_pair(1), 1, editing));
    }
    if bots > 0 {
        let row = Row::choice("  Opponent", &strength_of(chosen.bot), Choice::MatchBot);
        rows.push(row.with_note(describe_bot(chosen.bot)));
    }
    let speed = speed_row(chosen.speed_ms, config.speed.ms, Choice::MatchSpeed);
    rows.push(speed.with_note("Right is faster."));
    rows.push(map_row(chosen));
    rows
}

fn map_row(chosen: &MatchChoice) -> Row {
    let row = |value| Row::choice("  Map", value, Choice::MatchMap);
    match chosen.map {
        Some(name) if chosen.on_map(name).is_some() => {
            row(name).with_note(format!("The walls, portals and edges of the level {name}."))
        }
        Some(name) => row("no walls").with_note(format!("{name} has no room for this game.")),
        None => row("no walls").with_note("Left and Right: the maps of the levels that have room."),
    }
}

fn describe_bot(bot: ArenaBotKind) -> &'static str {
    match bot {
        ArenaBotKind::HunterEasy => "Keeps out of your way, and makes mistakes as it tires.",
        ArenaBotKind::Greedy => "Races you to the food, and seldom crashes.",
        ArenaBotKind::Hunter => "Thinks ahead, and tries to cut you off.",
        ArenaBotKind::HunterHard => "Thinks further ahead still.",
        _ => "Wanders about.",
    }
}

fn describe_players(people: usize, bots: usize) -> String {
    match (people, bots) {
        (0, _) => format!("{bots} bots"),
        (1, 1) => "you and a bot".into(),
        (1, _) => format!("you and {bots} bots"),
        (_, 0) => "two people".into(),
        _ => format!("two people, {bots} bots"),
    }
}

fn describe_steering(people: usize, keys: &Keys) -> String {
    let first = keys.of_person(0);
    let second = keys.of_person(1);
    match people {
        0 => "Watch the bots play each other.".into(),
        1 => format!("Steer with {first} or {second}."),
        _ => format!("Player 1 steers with {first}, and player 2 with {second}."),
    }
}
