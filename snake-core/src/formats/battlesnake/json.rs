//! The fields that we read. All others are ignored.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::ruleset::{Game, is_constrictor};
use crate::arena::{ArenaPosition, ArenaRules, SnakePosition};
use crate::formats::Coordinates;
use crate::{Config, Food, Point, PositionError};

#[derive(Deserialize)]
#[serde(expecting = "an object with game, turn, board and you")]
pub(super) struct Body {
    pub(super) game: Game,
    pub(super) turn: u64,
    pub(super) board: Board,
    pub(super) you: Snake,
}

#[derive(Deserialize)]
#[serde(expecting = "a board")]
pub(super) struct Board {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) snakes: Vec<Snake>,
    // Programs in Go write an empty list as null.
    food: Option<Vec<Cell>>,
    hazards: Option<Vec<Cell>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a snake")]
pub(super) struct Snake {
    pub(super) id: String,
    #[serde(default)]
    pub(super) name: String,
    pub(super) health: i64,
    pub(super) body: Vec<Cell>,
}

/// A point whose y grows up.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with x and y")]
pub(super) struct Cell {
    x: i32,
    y: i32,
}

impl Cell {
    pub(super) fn of(point: Point, board: &crate::Board) -> Self {
        Self { x: point.x, y: flip(point.y, board) }
    }

    pub(super) fn point(self, board: &crate::Board) -> Point {
        Point::new(self.x, flip(self.y, board))
    }
}

fn flip(y: i32, board: &crate::Board) -> i32 {
    Coordinates::battlesnake(board).y(y)
}

/// A point as the JSON has it, for a message.
pub(super) fn name_of(point: Point, board: &crate::Board) -> String {
    Coordinates::battlesnake(board).name(point)
}

pub(super) fn explain(error: &PositionError, board: &crate::Board) -> String {
    match *error {
        PositionError::NotOpen(at) => format!("{} is off the board", name_of(at, board)),
        PositionError::Overlap(at) => format!("two things lie on {}", name_of(at, board)),
        PositionError::Disconnected(at) => format!("a body has a gap at {}", name_of(at, board)),
        PositionError::Health(seat) => format!("snakes[{seat}] needs a health from 1 to 100"),
        ref other => format!("{other}"),
    }
}

impl Board {
    pub(super) fn rules(&self, mut config: Config, seats: usize) -> Result<ArenaRules, String> {
        (config.width, config.height) = (self.width, self.height);
        config.snakes = Some(seats.try_into().unwrap_or(u8::MAX));
        config.try_into().map_err(|error| format!("{error}"))
    }

    /// A seat for each living snake, in their order.
    pub(super) fn position(&self, rules: &ArenaRules, turn: u64) -> Result<ArenaPosition, String> {
        let board = rules.board();
        let points = |cells: &Option<Vec<Cell>>| -> Vec<Point> {
            cells.iter().flatten().map(|cell| cell.point(board)).collect()
        };
        let (mut foods, hazards, mut seen) =
            (points(&self.food), points(&self.hazards), BTreeSet::new());
        if let Some(&at) = hazards.iter().find(|&&at| !seen.insert(at)) {
            let at = name_of(at, board);
            return Err(format!("hazards are stacked on {at}, and here a cell has one at most"));
        }
        if is_constrictor(rules.config()) {
            // In constrictor a meal changes nothing, except that it spares a head on a hazard.
            foods.retain(|at| rules.config().health.is_some() && seen.contains(at));
        }
        Ok(ArenaPosition {
            portals: Vec::new(),
            walls: Vec::new(),
            openings: Vec::new(),
            snakes: self.snakes.iter().map(|snake| snake.position(rules)).collect(),
            foods: foods.into_iter().map(|at| Food::new(at, 1)).collect(),
            hazards,
            turn,
        })
    }

    /// The snakes' ids, if no two are the same.
    pub(super) fn ids(&self) -> Result<Vec<&str>, String> {
        let mut seen = BTreeSet::new();
        match self.snakes.iter().find(|snake| !seen.insert(&snake.id)) {
            Some(twin) => Err(format!("two snakes have the id {}", crate::named::quote(&twin.id))),
            None => Ok(self.snakes.iter().map(|snake| &*snake.id).collect()),
        }
    }
}

impl Snake {
    fn position(&self, rules: &ArenaRules) -> SnakePosition {
        let board = rules.board();
        let repeats = self.body.windows(2).rev().take_while(|pair| pair[0] == pair[1]).count();
        let cells = &self.body[..self.body.len() - repeats];
        let mut snake = SnakePosition::new(cells.iter().map(|cell| cell.point(board)));
        if let [head, neck, ..] = snake.body[..] {
            snake.heading = board.direction_between(neck, head);
        }
        snake.growing = repeats as u32;
        snake.health = rules.config().health.and(Some(self.health.try_into().unwrap_or(0)));
        snake
    }
}
