//! Writes the bodies of the requests that an arena's game sends to Battlesnake servers.
//!
//! The requests of one turn differ only in their last field, `you`. So the JSON is put together
//! from pieces of text, and each piece is written only once in a turn.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::{fmt::Write, time::Duration};

use serde::Serialize;
use serde_json::{Map, Value};

use super::expressible::check_expressible;
use super::json::JsonPoint;
use super::ruleset::{FULL_HEALTH, write_ruleset_and_map};
use crate::arena::{Arena, ArenaRules, ArenaSnake};
use crate::{Board, Point, RulesError};

/// What the requests say about whoever plays a seat.
///
/// ```
/// use std::time::Duration;
///
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::formats::battlesnake::RequestWriter;
///
/// let arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 7);
/// let mut writer = RequestWriter::new(arena.rules(), Duration::from_millis(500))?;
/// writer.players()[0].name = "Kaa".into();
/// writer.watch("first game", &arena);
/// assert!(writer.body(1).contains(r#""name":"Kaa""#));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Bots keep their state by this id, so it should differ between seats and between games.
    pub id: String,
    /// The name is a label for people.
    pub name: String,
    /// The player's last move took this long.
    pub latency: Duration,
    /// The snake has this colour, such as `#888888`.
    pub color: String,
    /// This names the picture of the snake's head.
    pub head: String,
    /// This names the picture of the snake's tail.
    pub tail: String,
    /// The bot shouted this with its last move.
    pub shout: String,
}

/// Writes the requests of a game. Call [`watch`](Self::watch) once in each turn, and then
/// [`body`](Self::body) for each seat.
///
/// ```
/// use std::time::Duration;
///
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::formats::battlesnake::{RequestWriter, read_request};
///
/// let arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 7);
/// let mut writer = RequestWriter::new(arena.rules(), Duration::from_millis(500))?;
/// for (seat, player) in writer.players().iter_mut().enumerate() {
///     player.id = format!("snake-{seat}");
/// }
/// writer.watch("first game", &arena);
///
/// let request = read_request(writer.body(2).as_bytes())?;
/// assert_eq!(request.you(), 2);
/// assert_eq!(request.position(), arena.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RequestWriter {
    /// These are the fields of the `game` object that follow its id.
    game_fields: String,
    players: Vec<Player>,
    snakes: Vec<WatchedSnake>,
    /// Every request of this turn begins with this text, which ends just before the value of `you`.
    shared_start: String,
}

impl RequestWriter {
    /// Returns a writer for any number of games under these rules, with this time for a move.
    ///
    /// # Errors
    ///
    /// The API cannot express one of the rules, such as a map with walls.
    pub fn new(rules: &ArenaRules, timeout: Duration) -> Result<Self, RulesError> {
        check_expressible(rules.config())?;
        let ruleset_and_map = write_ruleset_and_map(rules.config());
        let timeout_ms = timeout.as_millis();
        Ok(Self {
            game_fields: format!(r#"{ruleset_and_map},"timeout":{timeout_ms},"source":"""#),
            players: vec![Player::default(); rules.snakes()],
            snakes: vec![WatchedSnake::default(); rules.snakes()],
            shared_start: String::new(),
        })
    }

    /// Replaces the fields of the `game` object with those that `given` has.
    pub(super) fn override_game(&mut self, given: &Map<String, Value>) {
        let mut game: Map<String, Value> =
            serde_json::from_str(&format!("{{{}}}", self.game_fields)).expect("we wrote it");
        override_fields(&mut game, given);
        // The id is written apart from the other fields.
        game.remove("id");
        let object = to_json(&game);
        // The fields are kept without the braces around them.
        self.game_fields = object[1..object.len() - 1].into();
    }

    /// Returns the player of each seat, for you to fill in before [`watch`](Self::watch).
    pub fn players(&mut self) -> &mut [Player] {
        &mut self.players
    }

    /// Takes note of where the game stands. A snake that is out is written as it was last watched
    /// alive, moved on by its fatal move.
    pub fn watch(&mut self, game_id: &str, arena: &Arena) {
        let seats = self.snakes.iter_mut().zip(&self.players);
        for ((watched, player), snake) in seats.zip(arena.snakes()) {
            watched.update(snake, player, arena.board());
        }
        self.write_shared_start(game_id, arena);
    }

    /// Returns the request for a seat, as of the last [`watch`](Self::watch).
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn body(&self, seat: usize) -> String {
        [&self.shared_start, &self.snakes[seat].json, "}"].concat()
    }

    fn write_shared_start(&mut self, game_id: &str, arena: &Arena) {
        let board = arena.board();
        let living = arena.living().filter_map(|seat| self.snakes.get(seat));
        let snakes: Vec<&str> = living.map(|snake| snake.json.as_str()).collect();
        let foods: Vec<JsonPoint> =
            arena.foods().iter().map(|food| JsonPoint::from_point(food.at, board)).collect();
        let hazards: Vec<JsonPoint> =
            arena.hazards().iter().map(|&at| JsonPoint::from_point(at, board)).collect();

        self.shared_start.clear();
        write!(
            self.shared_start,
            concat!(
                r#"{{"game":{{"id":{id},{game_fields}}},"turn":{turn},"#,
                r#""board":{{"height":{height},"width":{width},"snakes":[{snakes}],"#,
                r#""food":{foods},"hazards":{hazards}}},"you":"#
            ),
            id = to_json(&game_id),
            game_fields = self.game_fields,
            turn = arena.turn(),
            height = board.height(),
            width = board.width(),
            snakes = snakes.join(","),
            foods = to_json(&foods),
            hazards = to_json(&hazards),
        )
        .expect("writing to a string cannot fail");
    }
}

/// Copies the `given` fields into an object, and likewise into the objects inside it. A field that
/// is `null` counts as absent.
fn override_fields(object: &mut Map<String, Value>, given: &Map<String, Value>) {
    for (key, value) in given {
        match (object.get_mut(key), value) {
            (_, Value::Null) => {}
            (Some(Value::Object(inner)), Value::Object(given)) => override_fields(inner, given),
            _ => {
                object.insert(key.clone(), value.clone());
            }
        }
    }
}

/// What the writer remembers of one seat.
#[derive(Clone, Debug, Default)]
struct WatchedSnake {
    /// The arena forgets the body of a snake that is out, so this keeps the last one.
    last_living_body: Vec<Point>,
    /// This is the snake's object in the requests of this turn.
    json: String,
}

impl WatchedSnake {
    fn update(&mut self, snake: ArenaSnake<'_>, player: &Player, board: &Board) {
        if snake.fate().is_none() {
            self.last_living_body = snake.body().collect();
        }
        let body = self.body_to_write(snake, board);
        self.json = to_json(&WrittenSnake {
            id: &player.id,
            name: &player.name,
            latency: player.latency.as_millis().to_string(),
            health: snake.health().unwrap_or(FULL_HEALTH),
            body: &body,
            head: body[0],
            length: body.len(),
            shout: &player.shout,
            squad: "",
            customizations: Customizations {
                color: &player.color,
                head: &player.head,
                tail: &player.tail,
            },
        });
    }

    /// Returns the body as Battlesnake has it. It has at least one cell.
    fn body_to_write(&self, snake: ArenaSnake<'_>, board: &Board) -> Vec<JsonPoint> {
        let length = snake.due_length() as usize;
        let mut body = Vec::with_capacity(length + 1);
        if let Some(fate) = snake.fate() {
            // A snake that forfeits makes no last move, so its head stays where it was last watched.
            let head_is_known = fate.cause.is_forfeit() && !self.last_living_body.is_empty();
            if !head_is_known {
                body.push(JsonPoint::from_point(fate.at, board));
            }
        }
        body.extend(self.last_living_body.iter().map(|&at| JsonPoint::from_point(at, board)));
        // This repeats the tail of a growing snake, or drops the tail that a fatal move left behind.
        let tail = body[body.len() - 1];
        body.resize(length, tail);
        body
    }
}

/// A snake's object, with its fields in the order in which Battlesnake writes them.
#[derive(Serialize)]
struct WrittenSnake<'a> {
    id: &'a str,
    name: &'a str,
    latency: String,
    health: u32,
    body: &'a [JsonPoint],
    head: JsonPoint,
    length: usize,
    shout: &'a str,
    squad: &'a str,
    customizations: Customizations<'a>,
}

#[derive(Serialize)]
struct Customizations<'a> {
    color: &'a str,
    head: &'a str,
    tail: &'a str,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only text, numbers and lists")
}
