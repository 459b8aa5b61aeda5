//! The lines that go to a bot, and what may come back.

use serde::Serialize;
use serde_json::Value;
use snake_core::{Direction, Game, Point, Rules, View};

use crate::trace::State;

const PROTOCOL: u32 = 1;

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    Start {
        #[serde(flatten)]
        greeting: &'a Greeting,
        bot_seed: u64,
    },
    Move(State<'a>),
    End {
        end: Option<&'a str>,
        score: u64,
        length: u32,
        steps: u64,
    },
}

impl<'a> Message<'a> {
    pub fn of_move(view: View<'a>) -> Self {
        Self::Move(State::of(view))
    }

    pub fn end(game: &Game, end: Option<&'a str>) -> Self {
        Self::End { end, score: game.score(), length: game.length(), steps: game.steps() }
    }

    pub fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("messages have only text for keys");
        line.push(b'\n');
        line
    }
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

    pub fn for_game(&self, game: &Game) -> Message<'_> {
        Message::Start { greeting: self, bot_seed: game.bot_seed() }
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
