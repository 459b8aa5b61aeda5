//! The moves of a replay as text: `U`, `D`, `L` or `R` for a direction, and `.` for no input.

use alloc::{format, string::String, vec::Vec};

use crate::{Direction, Replay, RulesError};

const NO_INPUT: char = '.';

pub(super) fn write_moves(moves: &[Option<Direction>]) -> String {
    moves.iter().map(|input| input.map_or(NO_INPUT, Direction::letter)).collect()
}

/// Reads letters in either case, and skips white space.
pub(super) fn read_moves(letters: &str) -> Result<Vec<Option<Direction>>, RulesError> {
    check_move_count(letters.len())?;
    let mut moves = Vec::with_capacity(letters.len());
    for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
        let input = Direction::from_letter(letter);
        if input.is_none() && letter != NO_INPUT {
            let problem = format!("move {} is {letter:?}", moves.len() + 1);
            return Err(RulesError::new("moves", problem, "use U, D, L, R, or . for no input"));
        }
        moves.push(input);
    }
    Ok(moves)
}

/// Checks that a stored replay may have this many moves.
pub(super) fn check_move_count(count: usize) -> Result<(), RulesError> {
    if count > Replay::MAX_MOVES {
        let fix = format!("a replay holds at most {}", Replay::MAX_MOVES);
        return Err(RulesError::new("moves", "there are too many", fix));
    }
    Ok(())
}
