//! Writes the JSON lines that go to a bot's process, and reads the lines that come back.
//!
//! A game is one `start` message, a `move` message for each move, and one `end` message. Only a
//! `move` is answered. In an arena, each message has the fields that a lone snake would get, and
//! some more.

use serde::Serialize;
use serde_json::{Value, json};
use snake_core::arena::{Arena, ArenaRules, ArenaView};
use snake_core::formats::write_code;
use snake_core::{Board, Config, Direction, Game, Point, Rules, View};

use crate::output::trace::{ArenaState, State};
use crate::results::rows::Finish;

const PROTOCOL_VERSION: u32 = 1;
/// Every `move` repeats the code of the rules, unless a large map makes it longer than this.
const LONGEST_CODE: usize = 2000;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message<'a> {
    Start {
        protocol: u32,
        width: u16,
        height: u16,
        walls: Vec<Point>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        portals: &'a [[Point; 2]],
        rules: &'a Value,
        bot_seed: u64,
        /// In an arena, this is the bot's seat.
        #[serde(skip_serializing_if = "Option::is_none")]
        you: Option<usize>,
    },
    Move {
        #[serde(flatten)]
        state: State<'a>,
        #[serde(flatten)]
        arena: Option<ArenaFields<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules_code: Option<&'a str>,
    },
    End {
        #[serde(flatten)]
        state: State<'a>,
        length: u32,
        #[serde(flatten)]
        arena: Option<ArenaFields<'a>>,
    },
}

impl<'a> Message<'a> {
    /// The board must be the game's own, which may have more walls than the rules put there.
    fn start(rules: &'a PublicRules, board: &'a Board, bot_seed: u64, you: Option<usize>) -> Self {
        Self::Start {
            protocol: PROTOCOL_VERSION,
            width: board.width(),
            height: board.height(),
            walls: board.points().filter(|&point| board.is_wall(point)).collect(),
            portals: board.portals(),
            rules: &rules.keys,
            bot_seed,
            you,
        }
    }

    fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("messages have only text for keys");
        line.push(b'\n');
        line
    }
}

/// The fields that an arena adds to a `move` or an `end`.
#[derive(Debug, Serialize)]
struct ArenaFields<'a> {
    /// This is the bot's seat.
    you: usize,
    #[serde(flatten)]
    state: ArenaState<'a>,
}

/// The rules as a bot may know them, which leave out where food will appear. They are the same in
/// every message, so they are prepared once.
#[derive(Debug)]
pub struct PublicRules {
    keys: Value,
    /// With this code, a `move` can be understood without its `start`.
    code: Option<String>,
}

impl PublicRules {
    pub fn new(rules: &Rules) -> Self {
        let any_game = Game::new(rules, 0);
        let rules = any_game.view().rules();
        Self::without_food_script(json!(rules), rules.config())
    }

    pub fn for_arena(rules: &ArenaRules) -> Self {
        let rules = Arena::new(rules, 0).view().rules();
        Self::without_food_script(json!(rules), rules.config())
    }

    fn without_food_script(mut keys: Value, config: &Config) -> Self {
        if let Some(food) = keys["food"].as_object_mut() {
            food.remove("script");
        }
        let code = write_code(config).ok().filter(|code| code.len() <= LONGEST_CODE);
        Self { keys, code }
    }
}

/// Returns the `start` of a lone game.
pub fn start_line(rules: &PublicRules, game: &Game) -> Vec<u8> {
    Message::start(rules, game.board(), game.bot_seed(), None).to_line()
}

/// Returns a `move` of a lone game.
pub fn move_line(rules: &PublicRules, view: View<'_>) -> Vec<u8> {
    Message::Move { state: State::of(view), arena: None, rules_code: rules.code.as_deref() }
        .to_line()
}

/// Returns the `end` of a lone game. `end` is the name of its ending, if that is known.
pub fn end_line(game: &Game, end: Option<&str>) -> Vec<u8> {
    let state = State::of(game.view()).with_end(end);
    Message::End { state, length: game.length(), arena: None }.to_line()
}

/// Returns the `start` of an arena's game, for one seat.
pub fn seat_start_line(rules: &PublicRules, arena: &Arena, seat: usize) -> Vec<u8> {
    let bot_seed = arena.bot_seeds().nth(seat).unwrap_or_default();
    Message::start(rules, arena.board(), bot_seed, Some(seat)).to_line()
}

/// Returns a `move` of an arena's game, for one seat.
pub fn seat_move_line(rules: &PublicRules, view: ArenaView<'_>, seat: usize) -> Vec<u8> {
    let arena = ArenaFields { you: seat, state: ArenaState::of(view) };
    let rules_code = rules.code.as_deref();
    Message::Move { state: State::of_seat(view, seat), arena: Some(arena), rules_code }.to_line()
}

/// Returns the `end` of an arena's game, for one seat.
pub fn seat_end_line(arena: &Arena, seat: usize, finish: Option<Finish>) -> Vec<u8> {
    let message = Message::End {
        state: State::of_seat(arena.view(), seat).with_end(finish.map(Finish::name)),
        length: arena.snake(seat).due_length(),
        arena: Some(ArenaFields { you: seat, state: ArenaState::of(arena.view()) }),
    };
    message.to_line()
}

/// Reads a reply, which is the name of a move such as `up`, or a path of letters such as `UUL`.
pub fn read_reply(line: &str) -> Option<Vec<Direction>> {
    let reply = line.trim().trim_start_matches(BYTE_ORDER_MARK);
    if reply.is_empty() {
        return None;
    }
    match reply.parse() {
        Ok(direction) => Some(vec![direction]),
        Err(_) => reply.chars().map(Direction::from_letter).collect(),
    }
}
