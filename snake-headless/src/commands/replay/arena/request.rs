//! Gives the view `--request`, which is the body of a `/move` request of Battlesnake's API.

use snake_core::formats::battlesnake::RequestError;

use super::shown::ShownGame;
use crate::failure::Failure;

/// Returns the request of a seat in the turn that is shown. An error says which turns have one.
pub(super) fn request(shown: &ShownGame<'_>, seat: usize) -> Result<String, Failure> {
    let request = shown.recording.request(shown.arena.turn(), seat);
    request
        .map_err(|error| Failure::refused(format!("--request: {}", explain(&error, shown, seat))))
}

fn explain(error: &RequestError, shown: &ShownGame<'_>, seat: usize) -> String {
    let name = shown.seat_name(seat);
    match (error, shown.arena.snake(seat).fate()) {
        (RequestError::NoSuchTurn { first, last }, Some(fate)) => {
            format!("{name} went out in turn {}; use --at {first} to {last}", fate.turn)
        }
        (RequestError::NoSuchTurn { first, last }, None) => {
            format!("the game ended in turn {}; use --at {first} to {last}", shown.final_turn)
        }
        (RequestError::SnakeIsOut, _) => format!("{name} is out, so it is asked for no move"),
        (other, _) => other.to_string(),
    }
}
