//! Tells how a lone game ended, for the panel over its board.

use snake_core::{End, Game, Obstacle};

use crate::status::Text;
use crate::theme::Tone;

/// The words by which a sentence refers to whoever played.
#[derive(Clone, Copy)]
pub struct Subject {
    name: &'static str,
    possessive: &'static str,
}

impl Subject {
    pub const PERSON: Self = Self { name: "You", possessive: "your" };
    pub const BOT: Self = Self { name: "It", possessive: "its" };
    pub const RECORDED_SNAKE: Self = Self { name: "The snake", possessive: "its" };
}

/// Returns a title and a sentence that tell how the game ended, or nothing if it is not over.
pub fn panel(game: &Game, subject: Subject) -> Vec<Text> {
    if !game.is_over() {
        return Vec::new();
    }
    let sentence = format!("{} {}.", subject.name, what_happened(game, subject));
    vec![title(game), (sentence, Tone::Text)]
}

fn title(game: &Game) -> Text {
    if game.collision().is_some() {
        ("Game over".into(), Tone::Alarm)
    } else if game.end() != Some(End::TimeUp) {
        (format!("Won in {} steps!", game.steps()), Tone::Accent)
    } else if has_goal(game) {
        ("Time is up".into(), Tone::Alarm)
    } else {
        // Without a goal, lasting until the time is up is a success.
        ("Time is up!".into(), Tone::Accent)
    }
}

fn what_happened(game: &Game, subject: Subject) -> String {
    if let Some(collision) = game.collision() {
        return match collision.obstacle {
            Obstacle::Edge => "ran into the edge".into(),
            Obstacle::Body => format!("ran into {} own body", subject.possessive),
            _ => "ran into a wall".into(),
        };
    }
    match game.end() {
        Some(End::TimeUp) if has_goal(game) => "did not reach the goal".into(),
        Some(End::TimeUp) => format!("lasted all {} steps", game.steps()),
        _ if game.length() == game.board().open_cells() => "filled the board".into(),
        _ => "reached the goal".into(),
    }
}

fn has_goal(game: &Game) -> bool {
    game.rules().config().goal.is_set()
}
