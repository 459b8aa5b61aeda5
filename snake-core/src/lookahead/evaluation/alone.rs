//! Scores a snake that has no rival in sight, which the networks cannot do.

use super::features;
use super::scene::Scene;
use super::territory::{Side, Territory};

/// Every score begins here, so that the end of the last rival counts as a gain.
const ALONE: i32 = 4_000;
const PER_POINT_OF_HUNGER: i32 = -20;

// While tails move, the snake seeks food and keeps room for its body.
const PER_CELL_GROWN: i32 = 200;
const PER_CELL_OF_TERRITORY: i32 = 4;
const PER_MOVE_TO_FOOD: i32 = -9;
const PER_MISSING_CELL: i32 = -50;
const SHUT_IN: i32 = -1_500;

// Once they stand still, it seeks the longest path, and keeps its room in one open piece.
const PER_CELL_OF_PATH: i32 = 16;
const PER_SQUARE: i32 = 8;

/// Scores a living snake that has grown by so many cells since the root.
#[inline(never)]
pub(super) fn score(scene: Scene<'_>, seat: usize, grown: u32) -> i32 {
    let snake = scene.arena.snake(seat);
    let [territory] = scene.divide([Side::of(seat)]);
    let moves_to_food = features::moves_to_food(scene.arena, snake, territory);
    let score = ALONE + PER_POINT_OF_HUNGER * features::hunger(snake, moves_to_food) as i32;
    if scene.arena.holds_tails() {
        return score
            + PER_CELL_OF_PATH * (grown + longest_path(territory)) as i32
            + PER_SQUARE * territory.squares as i32;
    }
    let needed_cells = snake.length().min(scene.window.floor_cells / 2);
    // The way to the next food may be long, and must not count against eating this one.
    let moves_to_first_meal = if grown == 0 { moves_to_food } else { 0 };
    score
        + PER_CELL_GROWN * grown as i32
        + PER_CELL_OF_TERRITORY * territory.cells as i32
        + PER_MOVE_TO_FOOD * moves_to_first_meal as i32
        + PER_MISSING_CELL * needed_cells.saturating_sub(territory.cells) as i32
        + SHUT_IN * i32::from(territory.is_shut_in)
}

/// Estimates the longest path through a territory. A path takes light and dark cells in turn.
fn longest_path(territory: Territory) -> u32 {
    let pairs = territory.light_cells.min(territory.dark_cells());
    territory.cells.min(2 * pairs + 1)
}
