//! Puts into words how an arena's game stands. The report and the picture both have these lines.

use snake_core::arena::{Cause, Fate};
use snake_core::formats::frontend::printable;

use super::faults;
use super::shown::ShownGame;
use crate::output::report::any_of;

/// Returns a title, a line about the turn, and a line for each snake, without control codes.
pub(super) fn caption(shown: &ShownGame<'_>) -> Vec<String> {
    let mut lines = vec![title(shown), turn_line(shown)];
    for seat in 0..shown.replay.rules.snakes() {
        lines.push(snake_line(shown, seat));
    }
    lines.iter().map(|line| printable(line)).collect()
}

fn title(shown: &ShownGame<'_>) -> String {
    let replay = shown.replay;
    let board = shown.arena.board();
    let mut title = format!("{:.40} {}x{}", replay.rules.name(), board.width(), board.height());
    if let Some(seat) = shown.asked_seat() {
        return format!("{title}, a request for {}", shown.seat_name(seat));
    }
    if let Some(number) = replay.game {
        title += &format!(", game {number}");
    }
    // The replay of another engine's game lists what was placed, so its seed decides nothing.
    if replay.placed.is_none() {
        title += &format!(", board seed {}", replay.seed);
    }
    if replay.position.is_some() {
        title += ", from a position";
    }
    title
}

fn turn_line(shown: &ShownGame<'_>) -> String {
    let turn = shown.arena.turn();
    if shown.is_cut() {
        format!("Turn {turn} of {}.", shown.final_turn)
    } else if let Some(winner) = shown.arena.winner() {
        format!("Turn {turn}: {} won.", shown.seat_name(winner))
    } else if shown.arena.is_over() {
        format!("Turn {turn}: no snake is left, so it is a draw.")
    } else if let Some(reason) = &shown.replay.stopped {
        format!("Turn {turn}: stopped by {reason:.40}.")
    } else if let Some(moves) = shown.log().and_then(|log| log.accept.as_deref()) {
        format!("Turn {turn}: the test accepts {}.", any_of(moves))
    } else if shown.asked_seat().is_some() {
        format!("Turn {turn}.")
    } else {
        format!("Turn {turn}: unfinished.")
    }
}

fn snake_line(shown: &ShownGame<'_>, seat: usize) -> String {
    let snake = shown.arena.snake(seat);
    let state = if let Some(fate) = snake.fate() {
        format!("{}, in turn {}", describe_fate(shown, fate), fate.turn)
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

/// Says how a snake went out, in words that follow its name.
fn describe_fate(shown: &ShownGame<'_>, fate: Fate) -> String {
    let other = fate.by.map(|seat| shown.seat_name(seat)).unwrap_or_default();
    let cell = shown.coordinates().name(fate.at);
    match fate.cause {
        Cause::Hazard => format!("lost its health in a hazard at {cell}"),
        Cause::Starved => format!("starved at {cell}"),
        Cause::Edge => format!("hit the edge at {cell}"),
        Cause::Wall => format!("hit a wall at {cell}"),
        Cause::Body => format!("hit its own body at {cell}"),
        Cause::Snake => format!("hit the body of {other} at {cell}"),
        Cause::Head => format!("met the head of {other} at {cell}"),
        cause => format!("is out by {cause}"),
    }
}
