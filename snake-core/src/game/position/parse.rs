//! Reads a position from one line of text, such as `5,5LLU heading=right foods=9,5,1`.
//!
//! The first word is the body, and each later word is `field=value`. `write.rs` describes the form
//! in full. This file checks only the syntax; `convert.rs` checks a position against the rules.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Display};
use core::str::FromStr;

use super::Position;
use crate::named::quote;
use crate::{Bonus, Direction, Food, Point};

// Each of these texts completes the message "... is not accepted; use ...".
const EXPECTED_BODY: &str = "a body such as 5,5LLU";
const EXPECTED_FIELD: &str =
    "heading, growing, foods, bonus, score, steps, drifts, poisons, portals, walls or openings";
const EXPECTED_HEADING: &str = "up, right, down or left";
const EXPECTED_NUMBER: &str = "a whole number";
const EXPECTED_FOODS: &str = "x,y,value for each, separated by /";
const EXPECTED_BONUS: &str = "x,y,steps";
const EXPECTED_DRIFTS: &str = "directions such as up-left/down-right";
const EXPECTED_CELLS: &str = "cells such as 3,4/5,6";
const EXPECTED_PORTALS: &str = "x,y,x,y for each pair, separated by /";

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

/// Reads a body such as `1,0L/29,0LL`. Each part between slashes is a cell and the moves from it.
fn read_body(text: &str) -> Option<Vec<Point>> {
    let mut body = Vec::new();
    if text == "-" {
        return Some(body);
    }
    for part in text.split('/') {
        let first_letter = part.find(char::is_alphabetic).unwrap_or(part.len());
        let (coordinates, letters) = part.split_at(first_letter);
        let mut cell = read_cell(coordinates)?;
        body.push(cell);
        for letter in letters.chars() {
            cell = cell.toward(Direction::from_letter(letter)?);
            body.push(cell);
        }
    }
    Some(body)
}

fn read_list<T>(text: &str, read_entry: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split('/').map(read_entry).collect()
}

fn read_value<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Reads `x,y`.
fn read_cell(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(Point::new(read_value(x)?, read_value(y)?))
}

/// Reads `x,y,value`.
fn read_food(text: &str) -> Option<Food> {
    let (cell, value) = text.rsplit_once(',')?;
    Some(Food::new(read_cell(cell)?, read_value(value)?))
}

/// Reads `x,y,steps`.
fn read_bonus(text: &str) -> Option<Bonus> {
    let (cell, steps_left) = text.rsplit_once(',')?;
    Some(Bonus::new(read_cell(cell)?, read_value(steps_left)?))
}

/// Reads `x,y,x,y`.
fn read_pair(text: &str) -> Option<[Point; 2]> {
    let (second_comma, _) = text.match_indices(',').nth(1)?;
    Some([read_cell(&text[..second_comma])?, read_cell(&text[second_comma + 1..])?])
}

/// The reason why a text is not a [`Position`].
///
/// ```
/// use snake_core::Position;
///
/// let error = "5,5LL score=lots".parse::<Position>().unwrap_err();
/// assert_eq!(error.to_string(), r#""score=lots" is not accepted; use a whole number"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParsePositionError {
    found: String,
    expected: &'static str,
}

impl ParsePositionError {
    fn new(found: &str, expected: &'static str) -> Self {
        Self { found: quote(found), expected }
    }
}

impl Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not accepted; use {}", self.found, self.expected)
    }
}

impl core::error::Error for ParsePositionError {}
