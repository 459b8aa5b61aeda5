//! Detects a game that ends by going round in a loop.

use snake_core::{Game, Replay};

/// A repetition counts as a loop once the snake has gone round it this often.
const FEWEST_LAPS: u64 = 2;

/// From the step `since` to the end, the snake had the same place and score every `period` steps.
#[derive(Debug, PartialEq)]
pub struct Loop {
    pub since: u64,
    pub period: u64,
}

/// Finds the loop in which a replay ends. `last` is the game at its end.
pub fn final_loop(replay: &Replay, last: &Game) -> Option<Loop> {
    let moves_per_lap = replay.moves.len() - latest_visit(replay, last)?;

    // Two copies of the game are played one lap apart. The loop begins after they last differ.
    let mut behind = replay.start();
    let mut ahead = replay.game_after(moves_per_lap);
    let mut since = behind.steps();
    for (&input, &later_input) in replay.moves.iter().zip(&replay.moves[moves_per_lap..]) {
        if !look_alike(&behind, &ahead) {
            since = behind.steps() + 1;
        }
        behind.step(input);
        ahead.step(later_input);
    }

    let period = ahead.steps() - behind.steps();
    if period == 0 || since + FEWEST_LAPS * period > last.steps() {
        return None;
    }
    Some(Loop { since, period })
}

/// Returns after how many moves the snake last lay as it does at the end, with the same score.
fn latest_visit(replay: &Replay, last: &Game) -> Option<usize> {
    let mut game = replay.start();
    let mut latest = None;
    for (moves_made, &input) in replay.moves.iter().enumerate() {
        if look_alike(&game, last) && game.body().eq(last.body()) {
            latest = Some(moves_made);
        }
        game.step(input);
    }
    latest
}

/// Compares two games quickly, without walking along their bodies.
fn look_alike(one: &Game, other: &Game) -> bool {
    one.head() == other.head() && one.tail() == other.tail() && one.score() == other.score()
}
