//! The lines that go to a bot, and what may come back.

use serde::Serialize;
use serde_json::Value;
use snake_core::{Direction, Game, Point, Rules, View};

use crate::trace::State;

const PROTOCOL: u32 = 1;

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message<'a> {
    Start {
        #[serde(flatten)]
        greeting: &'a Greeting,
        bot_seed: u64,
    },
    Move(State<'a>),
    End {
        #[serde(flatten)]
        state: State<'a>,
        length: u32,
    },
}

pub fn start_line(greeting: &Greeting, game: &Game) -> Vec<u8> {
    line(&Message::Start { greeting, bot_seed: game.bot_seed() })
}

pub fn move_line(view: View<'_>) -> Vec<u8> {
    line(&Message::Move(State::of(view)))
}

pub fn end_line(game: &Game, end: Option<&str>) -> Vec<u8> {
    line(&Message::End { state: State::of(game.view()).ended(end), length: game.length() })
}

fn line(message: &Message<'_>) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("messages have only text for keys");
    line.push(b'\n');
    line
}

/// What every `start` under one set of rules says.
#[derive(Debug, Serialize)]
pub struct Greeting {
    protocol: u32,
    width: u16,
    height: u16,
    walls: Vec<Point>,
    rules: Value,
}

impl Greeting {
    pub fn new(rules: &Rules) -> Self {
        let board = rules.board();
        let mut public = serde_json::json!(Game::new(rules, 0).view().rules());
        if let Some(food) = public["food"].as_object_mut() {
            food.remove("script");
        }
        Self {
            protocol: PROTOCOL,
            width: board.width(),
            height: board.height(),
            walls: board.points().filter(|&point| board.is_wall(point)).collect(),
            rules: public,
        }
    }
}

/// One move, or a path, which may be empty.
pub fn read_reply(line: &str) -> Option<Vec<Direction>> {
    let line = line.trim().trim_start_matches('\u{feff}');
    match line.parse() {
        Ok(direction) => Some(vec![direction]),
        Err(_) => line.chars().map(Direction::from_letter).collect(),
    }
}
