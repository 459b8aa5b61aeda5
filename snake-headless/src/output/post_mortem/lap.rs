//! A game that went round in circles.

use snake_core::{Game, Replay};

/// From the step `since` to the end, every `steps` steps brought the snake to the same place and score.
#[derive(Debug, PartialEq)]
pub struct Lap {
    pub since: u64,
    pub steps: u64,
}

/// The loop in which the replay ends, if it went round it at least twice. `last` is its last game.
pub fn last_lap(replay: &Replay, last: &Game) -> Option<Lap> {
    let (mut game, mut seen_at) = (replay.start(), None);
    for (made, &input) in replay.moves.iter().enumerate() {
        if is_in_step(&game, last) && game.body().eq(last.body()) {
            seen_at = Some(made);
        }
        game.step(input);
    }
    let period = replay.moves.len() - seen_at?;
    let (mut early, mut late) = (replay.start(), replay.game_after(period));
    let mut since = early.steps();
    for (&input, &later_input) in replay.moves.iter().zip(&replay.moves[period..]) {
        if !is_in_step(&early, &late) {
            since = early.steps() + 1;
        }
        early.step(input);
        late.step(later_input);
    }
    let steps = late.steps() - early.steps();
    (steps > 0 && since + 2 * steps <= last.steps()).then_some(Lap { since, steps })
}

fn is_in_step(one: &Game, other: &Game) -> bool {
    (one.head(), one.tail(), one.score()) == (other.head(), other.tail(), other.score())
}
