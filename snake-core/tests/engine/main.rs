//! Tests the rules engine through its public API. This file has the helpers that the tests share.

mod arena;
mod bots;
mod determinism;
mod edits;
mod events;
mod generate;
mod ground;
mod guarantees;
mod levels;
mod model;
mod pitfalls;
mod positions;
mod properties;
mod round_trips;
mod steps;
mod training;
mod twists;
mod validation;

use snake_core::{Config, Direction, Game, Point, Rules};

/// Returns the default rules with some changes.
fn rules_with(change: impl FnOnce(&mut Config)) -> Rules {
    let mut config = Config::default();
    change(&mut config);
    config.validate().unwrap()
}

/// Starts a game on a map. Its first foods appear on the cells of `script`.
fn game_on(map: &str, script: &[(i32, i32)], change: impl FnOnce(&mut Config)) -> Game {
    let rules = rules_with(|config| {
        config.set_map(map.parse().unwrap());
        config.food.script = points(script);
        change(config);
    });
    Game::new(&rules, 0)
}

fn points(cells: &[(i32, i32)]) -> Vec<Point> {
    cells.iter().copied().map(Point::from).collect()
}

/// Plays moves that are written as in a replay, such as `RRD`.
fn steer(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step(Direction::from_letter(letter));
    }
}
