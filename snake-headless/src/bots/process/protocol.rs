//! The lines that go to a bot, and what may come back.

use serde::Serialize;
use serde_json::Value;
use snake_core::arena::{Arena, ArenaRules, ArenaView};
use snake_core::{Board, Direction, Game, Point, Rules, View};

use crate::output::trace::{ArenaState, State};
use crate::results::rows::Finish;

const PROTOCOL: u32 = 1;

/// In an arena, a message has what a lone snake would get, and more.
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
        rules: &'a PublicRules,
        bot_seed: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        you: Option<usize>,
    },
    Move {
        #[serde(flatten)]
        state: State<'a>,
        #[serde(flatten)]
        company: Option<Company<'a>>,
    },
    End {
        #[serde(flatten)]
        state: State<'a>,
        length: u32,
        #[serde(flatten)]
        company: Option<Company<'a>>,
    },
}

#[derive(Debug, Serialize)]
struct Company<'a> {
    you: usize,
    #[serde(flatten)]
    arena: ArenaState<'a>,
}

pub fn start_line(rules: &PublicRules, game: &Game) -> Vec<u8> {
    rules.line(game.board(), game.bot_seed(), None)
}

pub fn move_line(view: View<'_>) -> Vec<u8> {
    line(&Message::Move { state: State::of(view), company: None })
}

pub fn end_line(game: &Game, end: Option<&str>) -> Vec<u8> {
    let state = State::of(game.view()).ended(end);
    line(&Message::End { state, length: game.length(), company: None })
}

pub fn seat_start_line(rules: &PublicRules, arena: &Arena, seat: usize) -> Vec<u8> {
    let bot_seed = arena.bot_seeds().nth(seat).unwrap_or_default();
    rules.line(arena.board(), bot_seed, Some(seat))
}

pub fn seat_move_line(view: ArenaView<'_>, you: usize) -> Vec<u8> {
    let company = Some(Company { you, arena: ArenaState::of(view) });
    line(&Message::Move { state: State::of_seat(view, you), company })
}

pub fn seat_end_line(arena: &Arena, you: usize, end: Option<Finish>) -> Vec<u8> {
    line(&Message::End {
        state: State::of_seat(arena.view(), you).ended(end.map(Finish::name)),
        length: arena.snake(you).due_length(),
        company: Some(Company { you, arena: ArenaState::of(arena.view()) }),
    })
}

fn line(message: &Message<'_>) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("messages have only text for keys");
    line.push(b'\n');
    line
}

/// The rules as a bot may know them, which are the same in every `start`.
#[derive(Debug, Serialize)]
pub struct PublicRules(Value);

impl PublicRules {
    pub fn new(rules: &Rules) -> Self {
        Self::of(serde_json::json!(Game::new(rules, 0).view().rules()))
    }

    pub fn for_arena(rules: &ArenaRules) -> Self {
        Self::of(serde_json::json!(Arena::new(rules, 0).view().rules()))
    }

    fn of(mut public: Value) -> Self {
        if let Some(food) = public["food"].as_object_mut() {
            food.remove("script");
        }
        Self(public)
    }

    /// `board` is the game's, which may have more than the rules put there.
    fn line(&self, board: &Board, bot_seed: u64, you: Option<usize>) -> Vec<u8> {
        line(&Message::Start {
            protocol: PROTOCOL,
            width: board.width(),
            height: board.height(),
            walls: board.points().filter(|&point| board.is_wall(point)).collect(),
            portals: board.portals(),
            rules: self,
            bot_seed,
            you,
        })
    }
}

/// Reads one move, or a path of one or more.
pub fn read_reply(line: &str) -> Option<Vec<Direction>> {
    let line = line.trim().trim_start_matches('\u{feff}');
    if line.is_empty() {
        return None;
    }
    match line.parse() {
        Ok(direction) => Some(vec![direction]),
        Err(_) => line.chars().map(Direction::from_letter).collect(),
    }
}
