//! Builds the page that chooses a match and starts it.

use crate::app::menu::row::{Action, Choice, Row};
use crate::profile::{Keys, Settings};

pub fn rows(settings: &Settings) -> Vec<Row> {
    let chosen = &settings.versus;
    let preset = chosen.preset();
    let people = chosen.players;
    let seats = preset.config().snakes.map_or(0, usize::from);
    let bots = seats - people;

    let summary = format!("{}: {}.", preset.name(), preset.summary());
    let steering = describe_steering(people, &settings.keys);
    let strengths = if bots == 0 {
        "No bot plays in this match."
    } else {
        "From weak to strong: random, greedy, hunter-easy, hunter, hunter-hard."
    };
    vec![
        Row::new("Start", Action::Match)
            .with_note(format!("{summary}\nFirst to three rounds. {steering}")),
        Row::choice("  Game", preset.name(), Choice::MatchPreset).with_note(summary),
        Row::choice("  Who plays", &describe_players(people, bots), Choice::MatchPeople)
            .with_note(steering),
        Row::choice("  How strong", &chosen.bot.to_string(), Choice::MatchBot).with_note(strengths),
    ]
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
