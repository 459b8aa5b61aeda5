//! Writes the position of an arena as one line of text, and reads it back.
//!
//! This file checks only the syntax. `Arena::from_position` checks a position against the rules.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use super::{ArenaPosition, Fate, MAX_SNAKES, SnakePosition};
use crate::Point;
use crate::position_text::{
    EXPECTED_BODY, EXPECTED_CELLS, EXPECTED_FOODS, EXPECTED_HEADING, EXPECTED_NUMBER,
    EXPECTED_PORTALS, ParsePositionError, cell_text, item_text, pair_text, read_body, read_cell,
    read_food, read_list, read_pair, read_value, write_body, write_count, write_list,
};

// Each of these texts completes the message "... is not accepted; use ...".
const EXPECTED_FIELD: &str =
    "heading, growing, health, score, out, turn, foods, hazards, portals, walls or openings";
const EXPECTED_FATE: &str = "a cause, x, y, the turn and any rival's seat, such as head,3,4,20,1";
const EXPECTED_FEWER_SNAKES: &str = "at most 16 snakes";

/// These fields belong to the snake before them. All others belong to the board.
const SNAKE_FIELDS: [&str; 4] = ["heading", "growing", "health", "score"];

/// Writes each snake with its fields, and then the fields of the board. A field at its default is
/// left out.
///
/// ```text
/// 3,3LL heading=right health=90 7,7DDR heading=up health=71 turn=31 foods=5,5,1 hazards=0,0/0,1
/// ```
///
/// A body is written as in a lone snake's [`Position`](crate::Position). A snake that is out has
/// `out=CAUSE,x,y,turn` in place of its body, with the rival's seat at the end if there is one.
impl Display for ArenaPosition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Every field is named here, so that the compiler reports a new one that is not written.
        let Self { snakes, foods, hazards, turn, portals, walls, openings } = self;
        for (seat, snake) in snakes.iter().enumerate() {
            if seat > 0 {
                f.write_str(" ")?;
            }
            write_snake(f, snake)?;
        }
        write_count(f, "turn", *turn)?;
        write_list(f, "foods", foods, |food| item_text(&food.at, food.value))?;
        write_list(f, "hazards", hazards, cell_text)?;
        write_list(f, "portals", portals, pair_text)?;
        write_list(f, "walls", walls, cell_text)?;
        write_list(f, "openings", openings, cell_text)
    }
}

fn write_snake(f: &mut Formatter<'_>, snake: &SnakePosition) -> fmt::Result {
    let SnakePosition { body, heading, growing, health, score, fate } = snake;
    match fate {
        Some(Fate { cause, by, at, turn }) => {
            let rival = by.map(|seat| format!(",{seat}")).unwrap_or_default();
            write!(f, "out={cause},{},{turn}{rival}", cell_text(at))?;
        }
        None => write_body(f, body)?,
    }
    if let Some(heading) = heading {
        write!(f, " heading={heading}")?;
    }
    write_count(f, "growing", u64::from(*growing))?;
    if let Some(health) = health {
        write!(f, " health={health}")?;
    }
    write_count(f, "score", *score)
}

/// Reads the line that `Display` writes. The fields of the board may stand anywhere after the first
/// snake.
///
/// ```
/// use snake_core::arena::{Arena, ArenaPosition, ArenaRules};
///
/// let position: ArenaPosition = "3,3LL heading=right 9,9RRU foods=5,5,1".parse()?;
/// let arena = Arena::from_position(&ArenaRules::preset("duel").unwrap(), &position, 0)?;
/// assert_eq!(arena.snake(1).length(), 4);
/// assert_eq!(arena.position().to_string(), "3,3LL heading=right 9,9RRU foods=5,5,1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for ArenaPosition {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let mut reader = Reader::default();
        for word in text.split_whitespace() {
            reader.read_word(word).map_err(|expected| ParsePositionError::new(word, expected))?;
        }
        if reader.position.snakes.is_empty() {
            return Err(ParsePositionError::new("", EXPECTED_BODY));
        }
        Ok(reader.position)
    }
}

/// Builds a position word by word. Each of its errors describes what was expected.
#[derive(Default)]
struct Reader {
    position: ArenaPosition,
    /// These fields have been given, for the board or for the last snake.
    given: Vec<String>,
}

impl Reader {
    fn read_word(&mut self, word: &str) -> Result<(), &'static str> {
        let Some((name, text)) = word.split_once('=') else {
            return self.add_snake(SnakePosition::new(read_body(word).ok_or(EXPECTED_BODY)?));
        };
        let name = name.to_ascii_lowercase();
        if name == "out" {
            let fate = Some(read_fate(text).ok_or(EXPECTED_FATE)?);
            return self.add_snake(SnakePosition { fate, ..SnakePosition::default() });
        }
        if self.given.contains(&name) {
            return Err("each field once");
        }
        self.set_field(&name, text)?;
        self.given.push(name);
        Ok(())
    }

    fn add_snake(&mut self, snake: SnakePosition) -> Result<(), &'static str> {
        if self.position.snakes.len() == MAX_SNAKES {
            return Err(EXPECTED_FEWER_SNAKES);
        }
        self.position.snakes.push(snake);
        self.given.retain(|name| !SNAKE_FIELDS.contains(&name.as_str()));
        Ok(())
    }

    fn set_field(&mut self, name: &str, text: &str) -> Result<(), &'static str> {
        let position = &mut self.position;
        let snake = position.snakes.last_mut().ok_or(EXPECTED_BODY)?;
        match name {
            "heading" => snake.heading = Some(read_value(text).ok_or(EXPECTED_HEADING)?),
            "growing" => snake.growing = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "health" => snake.health = Some(read_value(text).ok_or(EXPECTED_NUMBER)?),
            "score" => snake.score = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "turn" => position.turn = read_value(text).ok_or(EXPECTED_NUMBER)?,
            "foods" => position.foods = read_list(text, read_food).ok_or(EXPECTED_FOODS)?,
            "hazards" => position.hazards = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            "portals" => position.portals = read_list(text, read_pair).ok_or(EXPECTED_PORTALS)?,
            "walls" => position.walls = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            "openings" => position.openings = read_list(text, read_cell).ok_or(EXPECTED_CELLS)?,
            _ => return Err(EXPECTED_FIELD),
        }
        Ok(())
    }
}

/// Reads `cause,x,y,turn`, which may be followed by `,seat`.
fn read_fate(text: &str) -> Option<Fate> {
    let mut parts = text.split(',');
    let cause = read_value(parts.next()?)?;
    let at = Point::new(read_value(parts.next()?)?, read_value(parts.next()?)?);
    let turn = read_value(parts.next()?)?;
    let by = match parts.next() {
        Some(seat) => Some(read_value(seat)?),
        None => None,
    };
    if parts.next().is_some() {
        return None;
    }
    Some(Fate { cause, by, at, turn })
}
