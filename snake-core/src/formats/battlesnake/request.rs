//! Reads the body of a request to a Battlesnake server, and turns it into an arena.

use alloc::{format, string::String};

use serde::Deserialize;

use super::json::{JsonBoard, JsonSnake, explain};
use super::ruleset::Game;
use crate::arena::{Arena, ArenaPosition, ArenaRules, Cause, Fate, SnakePosition};
use crate::formats::FormatError;
use crate::formats::text::{MIB, decode_file};

/// The body of a request has at most this many bytes.
pub const MAX_REQUEST_BYTES: usize = 64 * MIB;

/// What a request to `/start`, `/move` or `/end` says. [`read_request`] returns one.
///
/// The seats are those of `board.snakes` in their order, so they change as snakes go out. If the
/// snake `you` is out, it gets one more seat at the end, with a guess at the cause.
///
/// ```
/// use snake_core::Direction;
/// use snake_core::formats::battlesnake::read_request;
///
/// let me = r#"{"id": "me", "health": 54, "body": [{"x": 0, "y": 0}, {"x": 0, "y": 1}]}"#;
/// let board = format!(r#"{{"width": 7, "height": 7, "snakes": [{me}]}}"#);
/// let game = r#"{"ruleset": {"name": "solo"}}"#;
/// let body = format!(r#"{{"game": {game}, "turn": 9, "board": {board}, "you": {me}}}"#);
///
/// let request = read_request(body.as_bytes())?;
/// assert_eq!(request.position().turn, 9);
/// assert!(request.arena(0).snake(request.you()).safe_moves().contains(Direction::Right));
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    arena: Arena,
    you: usize,
}

impl Request {
    /// Returns the preset that the ruleset and the map name, with the request's size and settings.
    pub fn rules(&self) -> &ArenaRules {
        self.arena.rules()
    }

    /// Returns the snakes, the foods, the hazards and the turn.
    pub fn position(&self) -> ArenaPosition {
        self.arena.position()
    }

    /// Returns the seat of the snake that the request is for.
    pub fn you(&self) -> usize {
        self.you
    }

    /// Returns a game that goes on from here. The seed decides what appears.
    pub fn arena(&self, seed: u64) -> Arena {
        self.arena.view().fork(seed)
    }
}

/// Reads the body of a request.
///
/// A setting that is missing has its usual value. On a map other than `royale`, the hazards stay
/// where they are.
///
/// # Errors
///
/// The bytes are not a request, its ruleset is not one that we play, or its position cannot occur.
pub fn read_request(bytes: &[u8]) -> Result<Request, FormatError> {
    let text = decode_file("", bytes, MAX_REQUEST_BYTES, "a Battlesnake request")?;
    let body: RequestBody = serde_json::from_str(&text)
        .map_err(|error| FormatError::of_json("", "Battlesnake request", &error))?;
    body.validate().map_err(|problem| FormatError::new("", problem))
}

#[derive(Deserialize)]
#[serde(expecting = "an object with game, turn, board and you")]
struct RequestBody {
    game: Game,
    turn: u64,
    board: JsonBoard,
    you: JsonSnake,
}

impl RequestBody {
    fn validate(&self) -> Result<Request, String> {
        let ids = self.board.ids()?;
        let living_seat = ids.iter().position(|&id| id == self.you.id);
        let is_out = living_seat.is_none();
        let seats = if is_out { ids.len() + 1 } else { ids.len() };

        let rules = self.board.rules(self.game.config()?, seats)?;
        let mut position = self.board.position(&rules, self.turn)?;
        if is_out {
            position.snakes.push(self.position_of_eliminated_you(&rules)?);
        }
        let arena = Arena::from_position(&rules, &position, 0)
            .map_err(|error| format!("board: {}", explain(&error, rules.board())))?;
        Ok(Request { arena, you: living_seat.unwrap_or(ids.len()) })
    }

    /// The request does not say why a snake is out, so this guesses it from the snake's last state.
    fn position_of_eliminated_you(&self, rules: &ArenaRules) -> Result<SnakePosition, String> {
        let Some((head, rest)) = self.you.body.split_first() else {
            return Err("you: the body needs at least one cell".into());
        };
        let at = head.to_point(rules.board());
        let cause = if self.you.health <= 0 {
            Cause::Starved
        } else if !rules.board().contains(at) {
            Cause::Edge
        } else if rest.contains(head) {
            Cause::Body
        } else {
            Cause::Snake
        };
        Ok(SnakePosition {
            fate: Some(Fate { cause, by: None, at, turn: self.turn }),
            health: Some(self.you.health_or_zero()),
            ..SnakePosition::default()
        })
    }
}
