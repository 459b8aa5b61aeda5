//! Reads the body of a request to a Battlesnake server, as a server gets it or as an author keeps
//! it in a file. A *test* is such a file with a top-level `accept`, which lists the good moves.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value};

use super::Log;
use super::content::{Content, guess_content};
use super::identities::Identities;
use super::request_body::RequestBody;
use crate::Direction;
use crate::arena::{Arena, ArenaPosition, ArenaReplay, ArenaRules};
use crate::formats::FormatError;
use crate::formats::error::printable;
use crate::formats::text::{MIB, decode_file, line_of_json_key};
use crate::named::quote;

/// Messages call the file this.
const DESCRIPTION: &str = "Battlesnake request";

/// The body of a request has at most this many bytes.
pub const MAX_REQUEST_BYTES: usize = 64 * MIB;

/// What a request to `/start`, `/move` or `/end` says. [`read_request`] returns one.
///
/// The seats are those of the living snakes of `board.snakes` in their order, so they change as
/// snakes go out. If the snake `you` is out, it gets one more seat at the end, with a guess at the
/// cause.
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
/// A setting that is missing has its usual value. Only `body` says where a snake is and how long,
/// and `board.snakes` wins over `you`. Any other snake that is listed although it is out is dropped.
/// On a map that we do not know, the hazards stay where they are.
///
/// # Errors
///
/// The bytes are not a request, its ruleset is not one that we play, or its position cannot occur.
pub fn read_request(bytes: &[u8]) -> Result<Request, FormatError> {
    let text = decode_file("", bytes, MAX_REQUEST_BYTES, "a Battlesnake request")?;
    let body: RequestBody = parse("", &text)?;
    let seated = body.seat_snakes()?;
    Ok(Request { arena: seated.arena, you: seated.you })
}

/// The fields that matter only in a file.
#[derive(Deserialize)]
struct FileFields {
    game: Option<Map<String, Value>>,
    #[serde(alias = "Accept", alias = "ACCEPT")]
    accept: Option<Value>,
}

impl Log {
    /// Reads the file of a request or a test, as a log that begins from its position and has no
    /// turns. It takes the same forms as [`read_request`].
    ///
    /// ```
    /// use snake_core::Direction;
    /// use snake_core::formats::battlesnake::Log;
    ///
    /// let json = br#"{"game": {"ruleset": {"name": "solo"}}, "turn": 9, "accept": "Up",
    ///     "board": {"width": 7, "height": 7,
    ///               "snakes": [{"id": "me", "health": 54, "body": [{"x": 0, "y": 0}]}]},
    ///     "you": {"id": "me", "health": 54, "body": [{"x": 0, "y": 0}]}}"#;
    /// let log = Log::from_request("case.json", json)?;
    /// assert_eq!(log.you, Some(0));
    /// assert_eq!(log.accept, Some(vec![Direction::Up]));
    /// # Ok::<(), snake_core::formats::FormatError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`read_request`] refuses the bytes, or `accept` is empty or has a word that is not a move.
    pub fn from_request(name: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        let text = decode_file(name, bytes, MAX_REQUEST_BYTES, "a Battlesnake request")?;
        if guess_content(&text) == Content::ReplayOrLog {
            return Err(FormatError::new(
                name,
                "this is a replay or a log, and not a single request",
            ));
        }
        let body: RequestBody = parse(name, &text)?;
        let fields: FileFields = parse(name, &text)?;
        let seated = body.seat_snakes().map_err(|error| error.with_source(name))?;
        let accept = fields.accept.as_ref().map(read_accept).transpose().map_err(|problem| {
            FormatError::of_field(name, "accept", problem)
                .with_line(line_of_json_key(&text, &["accept"]))
        })?;

        let arena = &seated.arena;
        let mut replay = ArenaReplay::from_position(arena.rules().clone(), arena.position(), 0)
            .map_err(|error| FormatError::of_field(name, "board", error))?;
        for (seat, snake) in seated.snakes.iter().enumerate() {
            replay.players.push(printable(&snake.name));
            replay.record_reply(arena.turn(), seat, snake.latency(), snake.shout());
        }
        let mut identities = Identities::of_game(fields.game.unwrap_or_default());
        identities.add_snakes(seated.snakes);
        let guessed = arena.snakes().map(|snake| snake.fate().is_some()).collect();
        Ok(Self { replay, guessed, you: Some(seated.you), accept, identities })
    }
}

fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, FormatError> {
    let mut json = Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| FormatError::of_json_field(name, DESCRIPTION, &error))?;
    json.end().map_err(|error| FormatError::of_json(name, DESCRIPTION, &error))?;
    Ok(value)
}

/// Reads the value of `accept`, which is one move or a list of moves, in any letter case.
fn read_accept(value: &Value) -> Result<Vec<Direction>, String> {
    const ADVICE: &str = "use one or more of up, down, left and right";

    let words = match value {
        Value::Array(words) => words.as_slice(),
        word => core::slice::from_ref(word),
    };
    if words.is_empty() {
        return Err(format!("no move could pass an empty list; {ADVICE}"));
    }
    let mut moves = Vec::new();
    for word in words {
        let Some(direction) = word.as_str().and_then(move_named) else {
            let shown = word.as_str().map_or_else(|| word.to_string(), quote);
            return Err(format!("{shown:.60} is not a move; {ADVICE}"));
        };
        if !moves.contains(&direction) {
            moves.push(direction);
        }
    }
    Ok(moves)
}

fn move_named(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(word.trim()))
}
