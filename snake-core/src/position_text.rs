//! Reads and writes the words that the line of a position is made of. The line of a lone snake and
//! that of an arena share them.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use crate::named::quote;
use crate::{Direction, Food, Point};

// Each of these texts completes the message "... is not accepted; use ...".
pub(crate) const EXPECTED_BODY: &str = "a body such as 5,5LLU";
pub(crate) const EXPECTED_HEADING: &str = "up, right, down or left";
pub(crate) const EXPECTED_NUMBER: &str = "a whole number";
pub(crate) const EXPECTED_FOODS: &str = "x,y,value for each, separated by /";
pub(crate) const EXPECTED_CELLS: &str = "cells such as 3,4/5,6";
pub(crate) const EXPECTED_PORTALS: &str = "x,y,x,y for each pair, separated by /";

/// Reads a body such as `1,0L/29,0LL`. Each part between slashes is a cell and the moves from it.
pub(crate) fn read_body(text: &str) -> Option<Vec<Point>> {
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

pub(crate) fn read_list<T>(text: &str, read_entry: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split('/').map(read_entry).collect()
}

pub(crate) fn read_value<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Reads `x,y`.
pub(crate) fn read_cell(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(Point::new(read_value(x)?, read_value(y)?))
}

/// Reads `x,y,value`.
pub(crate) fn read_food(text: &str) -> Option<Food> {
    let (cell, value) = text.rsplit_once(',')?;
    Some(Food::new(read_cell(cell)?, read_value(value)?))
}

/// Reads `x,y,x,y`.
pub(crate) fn read_pair(text: &str) -> Option<[Point; 2]> {
    let (second_comma, _) = text.match_indices(',').nth(1)?;
    Some([read_cell(&text[..second_comma])?, read_cell(&text[second_comma + 1..])?])
}

/// Writes the cells of a body, or `-` if it has none.
pub(crate) fn write_body(f: &mut Formatter<'_>, body: &[Point]) -> fmt::Result {
    let Some(head) = body.first() else { return f.write_str("-") };
    f.write_str(&cell_text(head))?;
    for (from, to) in body.iter().zip(&body[1..]) {
        match Direction::ALL.into_iter().find(|&direction| from.toward(direction) == *to) {
            Some(direction) => write!(f, "{}", direction.letter())?,
            None => write!(f, "/{}", cell_text(to))?,
        }
    }
    Ok(())
}

/// Writes a field that is a number, unless it is 0.
pub(crate) fn write_count(f: &mut Formatter<'_>, name: &str, count: u64) -> fmt::Result {
    if count > 0 {
        write!(f, " {name}={count}")?;
    }
    Ok(())
}

/// Writes a field that is a list, unless it is empty.
pub(crate) fn write_list<T>(
    f: &mut Formatter<'_>,
    name: &str,
    entries: &[T],
    to_text: impl Fn(&T) -> String,
) -> fmt::Result {
    if entries.is_empty() {
        return Ok(());
    }
    let texts: Vec<String> = entries.iter().map(to_text).collect();
    write!(f, " {name}={}", texts.join("/"))
}

pub(crate) fn cell_text(at: &Point) -> String {
    format!("{},{}", at.x, at.y)
}

pub(crate) fn item_text(at: &Point, amount: u32) -> String {
    format!("{},{amount}", cell_text(at))
}

pub(crate) fn pair_text([first, twin]: &[Point; 2]) -> String {
    format!("{},{}", cell_text(first), cell_text(twin))
}

/// The reason why a text is not the line of a position.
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
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        Self { found: quote(found), expected }
    }
}

impl Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not accepted; use {}", self.found, self.expected)
    }
}

impl core::error::Error for ParsePositionError {}
