//! Improves a lap by simulated annealing.
//!
//! It draws random detours, and takes each one that does not lower the lap's worth. Now and then it
//! also takes one that loses a few cells, so that the lap keeps changing shape. The numbers in this
//! file trade score for time.

use super::appetite::Appetite;
use super::detour::Detour;
use super::lap::Lap;
use crate::bots::cycle_finder::Graph;
use crate::bots::lanes::Spot;
use crate::draws::Stream;
use crate::{Point, View};

/// One round of annealing does this much work. Drawing a detour counts as 1.
const WORK: usize = 400;

/// A round does this much if the snake is hungry, or if poison or the body is in its way.
const URGENT_WORK: usize = 4 * WORK;

/// Taking a detour counts as 1 for each this many cells of the lap.
const CELLS_PER_WORK: usize = 64;

/// A loss of two cells is accepted with this chance in percent, and a loss of four with its square.
const LOSS_PERCENT: usize = 4;

/// That chance rises by this much for each lap without food, up to a limit.
const LOSS_PERCENT_PER_HUNGRY_LAP: usize = 10;
const MAX_LOSS_PERCENT: usize = 80;

/// One detour in this many is drawn at a food or near it.
const AT_FOOD_ONE_IN: u32 = 8;

/// One of those in this many passes through the food itself.
const THROUGH_FOOD_ONE_IN: u32 = 3;

/// The others start at most this many columns and rows from the food.
const FOOD_RADIUS: u32 = 4;

/// If the lap has poison, one detour in this many starts shortly before it.
const AT_POISON_ONE_IN: u32 = 4;

/// Such a detour starts at most this many moves before the poison.
const MAX_MOVES_BEFORE_POISON: u32 = 6;

/// Does one round of annealing, for a snake that has made `hungry_laps` since it last ate.
pub(super) fn anneal(
    lap: &mut Lap,
    graph: &Graph,
    view: View<'_>,
    hungry_laps: usize,
    rng: &mut Stream,
) {
    let appetite = Appetite::after(hungry_laps);
    let loss_percent =
        (LOSS_PERCENT + LOSS_PERCENT_PER_HUNGRY_LAP * hungry_laps).min(MAX_LOSS_PERCENT);
    let is_urgent = hungry_laps > 0 || lap.tally().poisons > 0 || lap.tally().spare_slack() < 0;
    let budget = if is_urgent { URGENT_WORK } else { WORK };

    let mut detour = Detour::default();
    let mut work = 0;
    while work < budget {
        work += 1;
        let cell = pick_cell(lap, graph, view, rng);
        if !detour.draw(graph, lap, cell, rng) {
            continue;
        }
        let mut gain = appetite.worth(lap.tally_with(&detour)) - appetite.worth(lap.tally());
        gain += i64::from(detour.added_moves());
        while gain < 0 && (rng.below(100) as usize) < loss_percent {
            gain += 2;
        }
        if gain >= 0 {
            lap.take(&detour);
            work += lap.len() / CELLS_PER_WORK;
        }
    }
}

/// Picks the cell at which the next detour is drawn.
fn pick_cell(lap: &Lap, graph: &Graph, view: View<'_>, rng: &mut Stream) -> Spot {
    let foods = view.foods();
    if !foods.is_empty() && rng.below(AT_FOOD_ONE_IN) == 0 {
        let food = foods[rng.below(foods.len() as u32) as usize].at;
        let near = point_near(food, rng);
        let is_through_food = rng.below(THROUGH_FOOD_ONE_IN) == 0 || !view.board().is_open(near);
        return graph.cell(if is_through_food { food } else { near });
    }
    if let Some(place) = lap.first_poison_place()
        && rng.below(AT_POISON_ONE_IN) == 0
    {
        let moves_before = 1 + rng.below(MAX_MOVES_BEFORE_POISON) as usize;
        return lap.cell(place.saturating_sub(moves_before));
    }
    rng.below(graph.area() as u32)
}

/// Returns a random point within [`FOOD_RADIUS`] of `centre`. It may be off the board.
fn point_near(centre: Point, rng: &mut Stream) -> Point {
    let mut offset = || rng.below(2 * FOOD_RADIUS + 1) as i32 - FOOD_RADIUS as i32;
    Point::new(centre.x + offset(), centre.y + offset())
}
