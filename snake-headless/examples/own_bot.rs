//! A Rust bot with the whole simulator in its own process.
//!
//! ```sh
//! cargo run --release -p snake-headless --example own_bot -- arena --bot mine --bot greedy
//! ```
//!
//! The bot reads its weights from environment variables, so that `tune_with_optuna.py` can tune
//! them without compiling it again.

use std::collections::HashSet;
use std::env;
use std::process::ExitCode;

use snake_core::arena::ArenaView;
use snake_core::bots::ArenaBot;
use snake_core::{Cell, Direction, Point};
use snake_headless::Simulator;

/// Takes the safe move with the best weighted sum of three features.
#[derive(Clone, Copy)]
struct WeightedBot {
    /// Each cell of room is worth this much, up to the snake's length.
    room: f64,
    /// Each step to the nearest food costs this much.
    hunger: f64,
    /// It costs this much if a head that would win can come to the same cell.
    fear: f64,
}

impl WeightedBot {
    fn evaluate(&self, view: ArenaView<'_>, seat: usize, target: Point) -> f64 {
        let board = view.board();
        let length = view.snake(seat).due_length();
        let to_food = view.foods().iter().map(|food| board.distance(target, food.at)).min();
        let is_threatened = view.living().any(|other| {
            let rival = view.snake(other);
            other != seat
                && rival.due_length() >= length
                && board.distance(rival.head(), target) == 1
        });
        self.room * count_room(view, target, length as usize) as f64
            - self.hunger * f64::from(to_food.unwrap_or(0))
            - self.fear * f64::from(is_threatened)
    }
}

impl ArenaBot for WeightedBot {
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let snake = view.snake(seat);
        let mut best_move = Direction::Up;
        let mut best_value = f64::NEG_INFINITY;
        for direction in snake.safe_moves() {
            let Some(target) = view.board().neighbour(snake.head(), direction) else { continue };
            let value = self.evaluate(view, seat, target);
            if value > best_value {
                best_move = direction;
                best_value = value;
            }
        }
        best_move
    }
}

/// Counts the empty cells that can be reached from `start`, and stops at `enough`.
fn count_room(view: ArenaView<'_>, start: Point, enough: usize) -> usize {
    let mut reached = HashSet::from([start]);
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop()
        && reached.len() < enough
    {
        for direction in Direction::ALL {
            let Some(next) = view.board().neighbour(cell, direction) else { continue };
            if matches!(view.cell(next), Cell::Free | Cell::Food) && reached.insert(next) {
                frontier.push(next);
            }
        }
    }
    reached.len().min(enough)
}

fn weight(variable: &str) -> f64 {
    match env::var(variable) {
        Ok(text) => text.parse().unwrap_or_else(|_| panic!("{variable} must be a number")),
        Err(_) => 1.0,
    }
}

fn main() -> ExitCode {
    let bot = WeightedBot { room: weight("ROOM"), hunger: weight("HUNGER"), fear: weight("FEAR") };
    Simulator::new().arena_bot("mine", move || bot).run()
}
