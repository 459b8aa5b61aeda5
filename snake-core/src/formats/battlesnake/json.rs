//! Battlesnake's `board` and snake objects, and their translation into our positions.
//!
//! The types have only the fields that we read, and all other fields are ignored. An error is a
//! plain message, to which the caller adds the file and the line.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::coordinates::Coordinates;
use super::ruleset::{add_health_if_hazards_need_it, has_several_solo_snakes, is_constrictor};
use crate::arena::{ArenaPosition, ArenaRules, MAX_HAZARD_LAYERS, SnakePosition};
use crate::named::quote;
use crate::{Board, Config, Food, Point, PositionError};

/// Every food of Battlesnake scores this much.
const FOOD_VALUE: u32 = 1;

#[derive(Clone, Deserialize)]
#[serde(expecting = "a board")]
pub(super) struct JsonBoard {
    pub(super) width: u16,
    pub(super) height: u16,
    /// A log lists only the living snakes. A request may list others too.
    pub(super) snakes: Vec<JsonSnake>,
    // These two are optional because programs in Go write an empty list as `null`.
    pub(super) food: Option<Vec<JsonPoint>>,
    pub(super) hazards: Option<Vec<JsonPoint>>,
}

#[derive(Clone, Deserialize)]
#[serde(expecting = "a snake")]
pub(super) struct JsonSnake {
    pub(super) id: String,
    #[serde(default)]
    pub(super) name: String,
    pub(super) health: i64,
    /// The head comes first. The tail is repeated once for each cell that the snake has yet to grow.
    pub(super) body: Vec<JsonPoint>,
    /// The API has milliseconds as text here. Files that were edited by hand also have numbers.
    #[serde(default)]
    latency: Value,
    shout: Option<String>,
    pub(super) customizations: Option<JsonLooks>,
}

/// The picture of a snake.
#[derive(Clone, Default, Deserialize)]
#[serde(expecting = "an object with color, head and tail")]
pub(super) struct JsonLooks {
    pub(super) color: Option<String>,
    pub(super) head: Option<String>,
    pub(super) tail: Option<String>,
}

/// A point in Battlesnake's coordinates, where y grows upward.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with x and y")]
pub(super) struct JsonPoint {
    x: i32,
    y: i32,
}

impl JsonPoint {
    pub(super) fn from_point(point: Point, board: &Board) -> Self {
        Self { x: point.x, y: flip(point.y, board) }
    }

    pub(super) fn to_point(self, board: &Board) -> Point {
        Point::new(self.x, flip(self.y, board))
    }
}

/// Turns our y into Battlesnake's, or Battlesnake's into ours.
fn flip(y: i32, board: &Board) -> i32 {
    Coordinates::battlesnake(board).y(y)
}

fn to_points(cells: &[JsonPoint], board: &Board) -> Vec<Point> {
    cells.iter().map(|cell| cell.to_point(board)).collect()
}

/// Names a point in Battlesnake's coordinates, for a message.
pub(super) fn point_name(point: Point, board: &Board) -> String {
    Coordinates::battlesnake(board).name(point)
}

/// Says why a position cannot occur, in Battlesnake's terms and coordinates.
pub(super) fn explain(error: &PositionError, board: &Board) -> String {
    let name = |at: &Point| point_name(*at, board);
    match error {
        PositionError::NotOpen(at) => format!("{} is off the board", name(at)),
        PositionError::Overlap(at) => format!("two things lie on {}", name(at)),
        PositionError::Disconnected(at) => format!("a body has a gap at {}", name(at)),
        PositionError::TooManyLayers(at) => {
            format!("{} is listed more than {MAX_HAZARD_LAYERS} times as a hazard", name(at))
        }
        PositionError::Health(seat) => format!("snakes[{seat}] needs a health from 1 to 100"),
        other => other.to_string(),
    }
}

impl JsonBoard {
    /// Completes the keys of a ruleset with this board's size and a number of seats.
    pub(super) fn rules(&self, config: Config, seats: usize) -> Result<ArenaRules, String> {
        ArenaRules::try_from(self.complete(config, seats)).map_err(|error| error.to_string())
    }

    /// Returns the keys that [`rules`](Self::rules) validates.
    pub(super) fn complete(&self, mut config: Config, seats: usize) -> Config {
        config.width = self.width;
        config.height = self.height;
        config.snakes = Some(u8::try_from(seats).unwrap_or(u8::MAX));
        config.solo = has_several_solo_snakes(&config);
        self.allow_for_stacks(&mut config);
        config
    }

    /// Gives constrictor health, if this board has a stack of hazard that is deep enough to kill.
    pub(super) fn allow_for_stacks(&self, config: &mut Config) {
        if !is_constrictor(config) {
            return;
        }
        let mut layers = BTreeMap::new();
        for cell in self.hazards.iter().flatten() {
            *layers.entry((cell.x, cell.y)).or_insert(0) += 1;
        }
        add_health_if_hazards_need_it(config, layers.into_values().max().unwrap_or(0));
    }

    /// Returns a cell for each layer of hazard. Battlesnake's command-line tool also keeps notes of
    /// its own as hazards off the board, and those are left out.
    fn hazard_cells(&self, board: &Board) -> Vec<Point> {
        let mut cells = to_points(self.hazards.as_deref().unwrap_or_default(), board);
        cells.retain(|&at| board.contains(at));
        cells
    }

    /// Returns what the board shows, with a seat for each of its snakes in their order.
    pub(super) fn position(&self, rules: &ArenaRules, turn: u64) -> Result<ArenaPosition, String> {
        let board = rules.board();
        let hazards = self.hazard_cells(board);
        let mut foods = to_points(self.food.as_deref().unwrap_or_default(), board);
        if is_constrictor(rules.config()) {
            // In constrictor, a food changes nothing except that it saves a head on a hazard.
            let hazards_do_harm = rules.config().health.is_some();
            let hazard_cells = BTreeSet::from_iter(&hazards);
            foods.retain(|at| hazards_do_harm && hazard_cells.contains(at));
        }

        Ok(ArenaPosition {
            portals: Vec::new(),
            walls: Vec::new(),
            openings: Vec::new(),
            snakes: self.snakes.iter().map(|snake| snake.position(rules)).collect(),
            foods: foods.into_iter().map(|at| Food::new(at, FOOD_VALUE)).collect(),
            hazards,
            turn,
        })
    }

    /// Returns the ids of the snakes, or an error if two are the same.
    pub(super) fn ids(&self) -> Result<Vec<&str>, String> {
        let ids: Vec<&str> = self.snakes.iter().map(|snake| snake.id.as_str()).collect();
        let mut seen = BTreeSet::new();
        for &id in &ids {
            if !seen.insert(id) {
                return Err(format!("two snakes have the id {}", quote(id)));
            }
        }
        Ok(ids)
    }
}

impl JsonSnake {
    /// Returns the health, or 0 if it is negative or far too large.
    pub(super) fn health_or_zero(&self) -> u32 {
        u32::try_from(self.health).unwrap_or(0)
    }

    /// Returns how long the snake's last move took, if that is given as a number of milliseconds.
    pub(super) fn latency(&self) -> Option<Duration> {
        let milliseconds: f64 = match &self.latency {
            Value::String(text) => text.trim().parse().ok()?,
            other => other.as_f64()?,
        };
        Some(Duration::from_millis(milliseconds as u64))
    }

    pub(super) fn shout(&self) -> &str {
        self.shout.as_deref().unwrap_or_default()
    }

    /// Returns the body without the repeats of its tail.
    pub(super) fn cells(&self) -> &[JsonPoint] {
        let pairs_from_tail = self.body.windows(2).rev();
        let tail_repeats = pairs_from_tail.take_while(|pair| pair[0] == pair[1]).count();
        &self.body[..self.body.len() - tail_repeats]
    }

    fn position(&self, rules: &ArenaRules) -> SnakePosition {
        let board = rules.board();
        let cells = self.cells();
        let tail_repeats = self.body.len() - cells.len();

        let mut snake = SnakePosition::new(to_points(cells, board));
        if let [head, neck, ..] = snake.body[..] {
            snake.heading = board.direction_between(neck, head);
        }
        snake.growing = tail_repeats as u32;
        if rules.config().health.is_some() {
            snake.health = Some(self.health_or_zero());
        }
        snake
    }
}
