//! Reads a position from one line of text, such as `5,5LLU heading=right foods=9,5,1`.
//!
//! The first word is the body, and each later word is `field=value`. `write.rs` describes the form
//! in full. This file checks only the syntax; `convert.rs` checks a position against the rules.

use alloc::vec::Vec;
use core::str::FromStr;

use super::Position;
use crate::Bonus;
use crate::position_text::{
    EXPECTED_BODY, EXPECTED_CELLS, EXPECTED_FOODS, EXPECTED_HEADING, EXPECTED_NUMBER,
    EXPECTED_PORTALS, ParsePositionError, read_body, read_cell, read_food, read_list, read_pair,
    read_value,
};

// Each of these texts completes the message "... is not accepted; use ...".
const EXPECTED_FIELD: &str =
    "heading, growing, foods, bonus, score, steps, drifts, poisons, portals, walls or openings";
const EXPECTED_BONUS: &str = "x,y,steps";
const EXPECTED_DRIFTS: &str = "directions such as up-left/down-right";

/// Reads the line that `Display` writes. The fields may come in any order.
///
/// ```
/// use snake_core::{Game, Position, Rules};
///
/// let position: Position = "5,5LLU heading=right foods=9,5,1".parse()?;
/// assert_eq!(position.body.len(), 4);
/// let game = Game::from_position(&Rules::default(), &position, 0)?;
/// assert_eq!(game.position().to_string(), "5,5LLU heading=right foods=9,5,1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let mut words = text.split_whitespace();
        let first_word = words.next().unwrap_or_default();
        let Some(body) = read_body(first_word) else {
            return Err(ParsePositionError::new(first_word, EXPECTED_BODY));
        };
        let mut position = Self::new(body);
        let mut seen_names = Vec::new();
        for word in words {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let name = name.to_ascii_lowercase();
            if seen_names.contains(&name) {
                return Err(ParsePositionError::new(word, "each field once"));
            }
            if let Err(expected) = position.set_field(&name, value) {
                return Err(ParsePositionError::new(word, expected));
            }
            seen_names.push(name);
        }
        Ok(position)
    }
}

impl Position {
    /// Sets a field from its text. An error describes what was expected.
    fn set_field(&mut self, name: &str, text: &str) -> Result<(), &'static str> {
        match name {
            "heading" => self.heading = Some(read_value(text).ok_or(EXPECTED_HEADING)?),
            "growing" => self.growing = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "foods" => self.foods = read_list(text, read_food).ok_or(EXPECTED_FOODS)?,
            "bonus" => self.bonus = Some(read_bonus(text).ok_or(EXPECTED_BONUS)?),
            "score" => self.score = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "steps" => self.steps = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "drifts" => self.drifts = read_list(text, read_value).ok_or(EXPECTED_DRIFTS)?,
            "poisons" => self.poisons = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            "portals" => self.portals = read_list(text, read_pair).ok_or(EXPECTED_PORTALS)?,
            "walls" => self.walls = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            "openings" => self.openings = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            _ => return Err(EXPECTED_FIELD),
        }
        Ok(())
    }
}

/// Reads `x,y,steps`.
fn read_bonus(text: &str) -> Option<Bonus> {
    let (cell, steps_left) = text.rsplit_once(',')?;
    Some(Bonus::new(read_cell(cell)?, read_value(steps_left)?))
}
