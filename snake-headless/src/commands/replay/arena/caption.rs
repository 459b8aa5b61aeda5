//! Puts into words how an arena's game stands. The report and the picture both have these lines.

use snake_core::formats::frontend::printable;

use super::faults;
use super::shown::ShownGame;
use crate::output::game_words::{any_of, arena_ending, arena_title, describe_fate};

/// Returns a title, a line about the turn, and a line for each snake, without control codes.
pub(super) fn caption(shown: &ShownGame<'_>) -> Vec<String> {
    let mut lines = vec![arena_title(shown.recording, shown.replay), turn_line(shown)];
    for seat in 0..shown.replay.rules.snakes() {
        lines.push(snake_line(shown, seat));
    }
    lines.iter().map(|line| printable(line)).collect()
}

fn turn_line(shown: &ShownGame<'_>) -> String {
    let turn = shown.arena.turn();
    if shown.is_cut() {
        format!("Turn {turn} of {}.", shown.final_turn)
    } else if let Some(ending) = arena_ending(shown.replay, &shown.arena) {
        format!("Turn {turn}: {ending}.")
    } else if let Some(moves) = shown.log().and_then(|log| log.accept.as_deref()) {
        format!("Turn {turn}: the test accepts {}.", any_of(moves.iter().copied()))
    } else if shown.asked_seat().is_some() {
        format!("Turn {turn}.")
    } else {
        format!("Turn {turn}: unfinished.")
    }
}

fn snake_line(shown: &ShownGame<'_>, seat: usize) -> String {
    let snake = shown.arena.snake(seat);
    let state = if let Some(fate) = snake.fate() {
        format!("{}, in turn {}", describe_fate(shown.replay, fate), fate.turn)
    } else if let Some(health) = snake.health() {
        format!("has health {health}")
    } else {
        "is alive".into()
    };
    let mut line = format!("{} {state}. Length {}.", shown.seat_name(seat), snake.due_length());
    if shown.is_out_by_a_guess(&shown.arena, seat) {
        line.push_str(" That is a guess: the log has no fatal moves.");
    }
    if let Some(sentence) = faults::count_for_seat(shown.faults(), seat) {
        line += &format!(" {sentence}");
    }
    let shout = shown.replay.shout(shown.arena.turn(), seat);
    if !shout.is_empty() {
        line += &format!(" It shouted \"{shout:.256}\".");
    }
    line
}
