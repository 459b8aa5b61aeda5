//! From an arena to the bodies of requests.

use alloc::{format, string::String, vec::Vec};
use core::{fmt::Write, time::Duration};

use serde::Serialize;

use super::json::Cell;
use super::ruleset::{self, FULL_HEALTH};
use crate::arena::{Arena, ArenaRules};
use crate::{Point, RulesError};

/// What requests say of whoever plays a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Bots keep their state by this, so it should differ between seats and games.
    pub id: String,
    /// A label.
    pub name: String,
    /// How long its last move took.
    pub latency: Duration,
    /// Such as `#888888`.
    pub color: String,
    /// The name of a picture.
    pub head: String,
    /// The name of a picture.
    pub tail: String,
}

/// Writes the requests of a game. What all seats are told in a turn is written once.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::formats::battlesnake::{RequestWriter, read_request};
///
/// let arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 7);
/// let mut writer = RequestWriter::new(arena.rules(), std::time::Duration::from_millis(500))?;
/// for (player, id) in writer.players().iter_mut().zip("abcd".chars()) {
///     player.id = id.into();
/// }
/// writer.watch("first game", &arena);
/// let request = read_request(writer.body(2).as_bytes()).unwrap();
/// assert_eq!((request.you(), request.position()), (2, arena.position()));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RequestWriter {
    /// The `game` object, from after its id.
    settings: String,
    players: Vec<Player>,
    seen: Vec<Seen>,
    /// A body up to the value of `you`.
    shared: String,
}

#[derive(Clone, Debug, Default)]
struct Seen {
    /// As it was when last alive.
    body: Vec<Point>,
    json: String,
}

#[derive(Serialize)]
struct Snake<'a> {
    id: &'a str,
    name: &'a str,
    latency: String,
    health: u32,
    body: &'a [Cell],
    head: Cell,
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

impl RequestWriter {
    /// A writer for any number of games under these rules, with this time for a move.
    ///
    /// # Errors
    ///
    /// The first key that the API cannot express, such as a map with walls.
    pub fn new(rules: &ArenaRules, timeout: Duration) -> Result<Self, RulesError> {
        let (ruleset, timeout) = (ruleset::write(rules.config())?, timeout.as_millis());
        Ok(Self {
            settings: format!(r#"{ruleset},"timeout":{timeout},"source":"""#),
            players: alloc::vec![Player::default(); rules.snakes()],
            seen: alloc::vec![Seen::default(); rules.snakes()],
            shared: String::new(),
        })
    }

    /// One for each seat, to fill in before [`watch`](Self::watch).
    pub fn players(&mut self) -> &mut [Player] {
        &mut self.players
    }

    /// Notes where the game stands. A snake that is out is written from when it was last watched
    /// alive, moved on by its fatal move.
    pub fn watch(&mut self, game_id: &str, arena: &Arena) {
        let board = arena.board();
        let cell = |&at: &Point| Cell::of(at, board);
        for ((seen, player), snake) in self.seen.iter_mut().zip(&self.players).zip(arena.snakes()) {
            let mut body = Vec::with_capacity(snake.due_length() as usize + 1);
            match snake.fate() {
                None => seen.body = snake.body().collect(),
                Some(fate) if fate.cause.is_forfeit() && !seen.body.is_empty() => {}
                Some(fate) => body.push(cell(&fate.at)),
            }
            body.extend(seen.body.iter().map(cell));
            body.resize(snake.due_length() as usize, body[body.len() - 1]);
            let Player { id, name, latency, color, head, tail } = player;
            seen.json = json(&Snake {
                id,
                name,
                latency: format!("{}", latency.as_millis()),
                health: snake.health().unwrap_or(FULL_HEALTH),
                body: &body,
                head: body[0],
                length: body.len(),
                shout: "",
                squad: "",
                customizations: Customizations { color, head, tail },
            });
        }
        let living = arena.living().filter_map(|seat| Some(&*self.seen.get(seat)?.json));
        self.shared.clear();
        _ = write!(
            self.shared,
            concat!(
                r#"{{"game":{{"id":{},{}}},"turn":{},"board":{{"height":{},"width":{},"#,
                r#""snakes":[{}],"food":{},"hazards":{}}},"you":"#
            ),
            json(&game_id),
            self.settings,
            arena.turn(),
            board.height(),
            board.width(),
            living.collect::<Vec<_>>().join(","),
            json(&arena.foods().iter().map(|food| cell(&food.at)).collect::<Vec<_>>()),
            json(&arena.hazards().iter().map(cell).collect::<Vec<_>>()),
        );
    }

    /// The request for a seat, as of the last [`watch`](Self::watch).
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn body(&self, seat: usize) -> String {
        [&self.shared, &self.seen[seat].json, "}"].concat()
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only text, numbers and lists")
}
