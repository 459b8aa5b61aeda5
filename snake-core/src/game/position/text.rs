//! A position as one line: the body, then each field that is not at its default.
//!
//! ```text
//! 15,10LLU heading=right growing=1 foods=3,4,1/20,7,5 score=7 steps=40
//! ```
//!
//! The body is the head's cell, and a letter for the way to each next one. Where that is no plain
//! neighbour, as after a wrap, a `/` and its cell follow.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display};
use core::str::FromStr;

use super::Position;
use crate::named::quote;
use crate::{Bonus, Direction, Food, Point};

const FIELDS: &str =
    "heading, growing, foods, bonus, score, steps, drifts, poisons, portals, walls or openings";

fn cell(at: &Point) -> String {
    format!("{},{}", at.x, at.y)
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join("/")
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[rustfmt::skip]
        let Self { body, heading, growing, foods, bonus, score, steps, drifts, poisons, portals, walls, openings } = self;
        f.write_str(&body.first().map_or("-".into(), cell))?;
        for (&from, &to) in body.iter().zip(body.iter().skip(1)) {
            match Direction::ALL.into_iter().find(|&way| from.toward(way) == to) {
                Some(way) => write!(f, "{}", way.letter()),
                None => write!(f, "/{}", cell(&to)),
            }?;
        }
        let count =
            |count: u64| list(Some(count).filter(|&count| count > 0), |count| format!("{count}"));
        let fields = [
            ("heading", list(heading, |heading| heading.name().into())),
            ("growing", count((*growing).into())),
            ("foods", list(foods, |food| format!("{},{}", cell(&food.at), food.value))),
            ("bonus", list(bonus, |bonus| format!("{},{}", cell(&bonus.at), bonus.steps_left))),
            ("score", count(*score)),
            ("steps", count(*steps)),
            ("drifts", list(drifts, |drift| drift.name().into())),
            ("poisons", list(poisons, cell)),
            ("portals", list(portals, |[first, twin]| format!("{},{}", cell(first), cell(twin)))),
            ("walls", list(walls, cell)),
            ("openings", list(openings, cell)),
        ];
        fields
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .try_for_each(|(name, text)| write!(f, " {name}={text}"))
    }
}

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
        let first = words.next().unwrap_or_default();
        let body = read_body(first)
            .ok_or_else(|| ParsePositionError::new(first, "a body such as 5,5LLU"))?;
        let (mut position, mut given) = (Self::new(body), Vec::new());
        for word in words {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let name = name.to_ascii_lowercase();
            if given.contains(&name) {
                return Err(ParsePositionError::new(word, "each field once"));
            }
            position
                .set(&name, value)
                .map_err(|expected| ParsePositionError::new(word, expected))?;
            given.push(name);
        }
        Ok(position)
    }
}

impl Position {
    /// The error is what was expected.
    fn set(&mut self, name: &str, text: &str) -> Result<(), &'static str> {
        const NUMBER: &str = "a whole number";
        let cells = || read_list(text, read_cell).ok_or("cells such as 3,4/5,6");
        match name {
            "heading" => self.heading = Some(text.parse().or(Err("up, right, down or left"))?),
            "growing" => self.growing = text.parse().or(Err(NUMBER))?,
            "foods" => {
                self.foods = read_list(text, |item| read_item(item, Food::new))
                    .ok_or("x,y,value for each, parted by /")?
            }
            "bonus" => self.bonus = Some(read_item(text, Bonus::new).ok_or("x,y,steps")?),
            "score" => self.score = text.parse().or(Err(NUMBER))?,
            "steps" => self.steps = text.parse().or(Err(NUMBER))?,
            "drifts" => {
                self.drifts = read_list(text, |name| name.parse().ok())
                    .ok_or("ways such as up-left/down-right")?
            }
            "poisons" => self.poisons = cells()?,
            "portals" => {
                self.portals =
                    read_list(text, read_pair).ok_or("x,y,x,y for each pair, parted by /")?
            }
            "walls" => self.walls = cells()?,
            "openings" => self.openings = cells()?,
            _ => return Err(FIELDS),
        }
        Ok(())
    }
}

fn read_body(text: &str) -> Option<Vec<Point>> {
    let mut body = Vec::new();
    for run in text.split('/').filter(|_| text != "-") {
        let (start, letters) = run.split_at(run.find(char::is_alphabetic).unwrap_or(run.len()));
        body.push(read_cell(start)?);
        for letter in letters.chars() {
            body.push(body.last()?.toward(Direction::from_letter(letter)?));
        }
    }
    Some(body)
}

fn read_list<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split('/').map(read).collect()
}

fn read_cell(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}

fn read_item<T>(text: &str, new: fn(Point, u32) -> T) -> Option<T> {
    let (at, amount) = text.rsplit_once(',')?;
    Some(new(read_cell(at)?, amount.parse().ok()?))
}

fn read_pair(text: &str) -> Option<[Point; 2]> {
    let (middle, _) = text.match_indices(',').nth(1)?;
    Some([read_cell(&text[..middle])?, read_cell(&text[middle + 1..])?])
}

/// Why a text is no [`Position`].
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
