//! Reads a `move` message of the simulator's bot protocol, and rebuilds the game that it shows.

use alloc::{string::String, vec::Vec};

use serde::Deserialize;

use super::text::{MIB, decode_file};
use super::{FormatError, RuleLayers};
use crate::arena::{Arena, ArenaPosition, Cause, Fate, SnakePosition};
use crate::{Bonus, Direction, Drift, Food, Game, Point, Position};

const MAX_MESSAGE_BYTES: usize = 64 * MIB;

/// The game that a `move` message shows. A message has no seed, so what appears next is made up.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a bot has one at a time")]
pub enum MessageState {
    /// The bot plays alone.
    Lone(Game),
    /// The bot has this seat of an arena.
    Seat(Arena, usize),
}

#[derive(Deserialize)]
#[serde(expecting = "a message")]
struct Message {
    #[serde(rename = "type")]
    kind: Option<String>,
    rules_code: Option<String>,
    #[serde(default)]
    body: Vec<Point>,
    heading: Option<Direction>,
    due_length: Option<u32>,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    steps: u64,
    #[serde(default)]
    foods: Vec<Food>,
    bonus: Option<Bonus>,
    #[serde(default)]
    drifts: Vec<Drift>,
    #[serde(default)]
    poisons: Vec<Point>,
    #[serde(default)]
    portals: Vec<[Point; 2]>,
    #[serde(default)]
    walls: Vec<Point>,
    #[serde(default)]
    openings: Vec<Point>,
    /// Only an arena has the remaining fields.
    you: Option<usize>,
    #[serde(default)]
    hazards: Vec<Point>,
    #[serde(default)]
    snakes: Vec<MessageSnake>,
}

#[derive(Deserialize)]
#[serde(expecting = "a snake")]
struct MessageSnake {
    body: Vec<Point>,
    heading: Option<Direction>,
    due_length: u32,
    health: Option<u32>,
    score: u64,
    end: Option<Cause>,
}

/// Reads a `move` message. It is played under the rules of its own `rules_code`, or if it has none,
/// under `rules`.
///
/// ```
/// use snake_core::formats::{MessageState, RuleLayers, read_message};
///
/// let line = br#"{"type": "move", "body": [[1, 0], [0, 0]], "heading": "right", "steps": 7}"#;
/// let state = read_message(line, Some(RuleLayers::from_preset("classic")?))?;
/// assert!(matches!(state, MessageState::Lone(game) if game.steps() == 7));
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
///
/// # Errors
///
/// The bytes are not a `move` message, there are no rules, or its position cannot occur under them.
pub fn read_message(bytes: &[u8], rules: Option<RuleLayers>) -> Result<MessageState, FormatError> {
    let text = decode_file("", bytes, MAX_MESSAGE_BYTES, "a message")?;
    let mut json = serde_json::Deserializer::from_str(&text);
    let message: Message = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| FormatError::of_json_field("", "message", &error))?;
    json.end().map_err(|error| FormatError::of_json("", "message", &error))?;
    if message.kind.as_ref().is_some_and(|kind| kind != "move") {
        return Err(FormatError::of_field("", "type", "only a move message asks for a move"));
    }
    let rules = match (rules, &message.rules_code) {
        (_, Some(code)) => RuleLayers::from_code(code)?,
        (Some(rules), None) => rules,
        (None, None) => {
            let problem = "the message has none, so give the rules of the start message with it";
            return Err(FormatError::of_field("", "rules_code", problem));
        }
    };
    match message.you {
        Some(seat) => message.into_arena(rules, seat),
        None => message.into_game(rules),
    }
}

impl Message {
    fn into_game(self, rules: RuleLayers) -> Result<MessageState, FormatError> {
        let position = Position {
            growing: self.due_length.unwrap_or(0).saturating_sub(self.body.len() as u32),
            body: self.body,
            heading: self.heading,
            foods: self.foods,
            bonus: self.bonus,
            score: self.score,
            steps: self.steps,
            drifts: self.drifts,
            poisons: self.poisons,
            portals: self.portals,
            walls: self.walls,
            openings: self.openings,
        };
        let game = Game::from_position(&rules.build()?, &position, 0);
        game.map(MessageState::Lone).map_err(|error| FormatError::new("", error))
    }

    fn into_arena(self, rules: RuleLayers, seat: usize) -> Result<MessageState, FormatError> {
        if self.snakes.get(seat).is_none_or(|snake| snake.end.is_some()) {
            return Err(FormatError::of_field("", "you", "this is not the seat of a living snake"));
        }
        let rules = rules.build_arena(Some(self.snakes.len()))?;
        let position = ArenaPosition {
            snakes: self.snakes.into_iter().map(MessageSnake::into_position).collect(),
            foods: self.foods,
            hazards: self.hazards,
            turn: self.steps,
            portals: self.portals,
            walls: self.walls,
            openings: self.openings,
        };
        let arena = Arena::from_position(&rules, &position, 0);
        Ok(MessageState::Seat(arena.map_err(|error| FormatError::new("", error))?, seat))
    }
}

impl MessageSnake {
    fn into_position(self) -> SnakePosition {
        SnakePosition {
            growing: self.due_length.saturating_sub(self.body.len() as u32),
            body: self.body,
            heading: self.heading,
            health: self.health,
            score: self.score,
            // A message does not say where or when a snake went out.
            fate: self.end.map(|cause| Fate { cause, by: None, at: Point::default(), turn: 0 }),
        }
    }
}
