//! Validates the rules for one snake. Only these rules can have twists and goals.

use alloc::format;

use super::shared::{MAX_FOODS, MAX_INTEGER, MAX_VALUE, build_board, check_range, check_size};
use crate::rules::key::Key;
use crate::{Board, Config, Direction, HazardRules, RulesError, StartAt};

/// A new wall never appears right beside the head.
const MIN_BRICK_DISTANCE: u32 = 2;
/// A diagonal move of a food is worth two steps, so the snake is faster only from this number on.
const MIN_STEPS_PER_FOOD_MOVE: u32 = 3;

/// Checks every key for one snake, and returns the board that the keys describe.
pub(in crate::rules) fn check_lone(config: &Config) -> Result<Board, RulesError> {
    refuse_arena_keys(config)?;
    check_size(config)?;
    let board = build_board(config, config.fixed_start().as_slice())?;
    check_twists(config)?;
    if let Some(score) = config.goal.score {
        check_range(Key::GoalScore, score, 1..=MAX_INTEGER)?;
    }
    if let Some(length) = config.goal.length {
        check_goal_length(length, config, &board)?;
    }
    Ok(board)
}

fn refuse_arena_keys(config: &Config) -> Result<(), RulesError> {
    if let Some(at) = config.mapped_hazards().first() {
        let problem = format!("{at} is a hazard, which only the arena has");
        return Err(RulesError::new(Key::Map, problem, "draw it as floor, or play the map there"));
    }
    let Some(key) = first_arena_key(config) else { return Ok(()) };
    // The author of a map with several markers never set `start.at`, so the error names the map.
    if key == Key::StartAt
        && let Some((second, _)) = config.marked_starts().get(1)
    {
        let problem = format!("{second} is a second start marker");
        return Err(RulesError::new(Key::Map, problem, "keep one, or play the map in the arena"));
    }
    Err(RulesError::new(
        key,
        "this is a rule of the arena, where several snakes play",
        "play these rules there, or use rules for a lone snake",
    ))
}

/// Returns the first key that has a value which only an arena can play.
fn first_arena_key(config: &Config) -> Option<Key> {
    let arena_keys = [
        (Key::Snakes, config.snakes.is_some()),
        (Key::Health, config.health.is_some()),
        (Key::HazardDamage, config.hazard.damage != HazardRules::DEFAULT.damage),
        (Key::HazardEvery, config.hazard.every > 0),
        (Key::HazardSlime, config.hazard.slime),
        (Key::Solo, config.solo),
        (Key::TrailsAfter, config.trails_after.is_some()),
        (Key::RefillHealth, config.refill_health),
        (Key::FoodPercent, config.food.percent > 0),
        (Key::FoodBesideHeads, !config.food.beside_heads),
        (Key::StartAt, matches!(config.start.at, StartAt::Marked | StartAt::Battlesnake)),
    ];
    for (key, is_used) in arena_keys {
        if is_used {
            return Some(key);
        }
    }
    None
}

fn check_twists(config: &Config) -> Result<(), RulesError> {
    check_range(Key::BricksMinDistance, config.bricks.min_distance, MIN_BRICK_DISTANCE..=u32::MAX)?;
    check_range(Key::PoisonCount, config.poison.count, 0..=MAX_FOODS)?;
    check_range(Key::PoisonCost, config.poison.cost, 0..=MAX_VALUE)?;
    if let Some(steps) = config.time_limit {
        check_range(Key::TimeLimit, steps, 1..=MAX_INTEGER)?;
    }
    let moves_every = config.food.moves_every;
    if moves_every > 0 {
        check_range(Key::FoodMovesEvery, moves_every, MIN_STEPS_PER_FOOD_MOVE..=u32::MAX)?;
    }
    if config.poison.count > 0 && config.food.min == 0 {
        let problem = "there must always be a good food too, and food.min is 0";
        return Err(RulesError::new(Key::PoisonCount, problem, "set food.min to 1 or more"));
    }
    Ok(())
}

/// Checks that the snake can grow to the `goal` length, and does not have it from the start.
fn check_goal_length(goal: u32, config: &Config, board: &Board) -> Result<(), RulesError> {
    let at_start = longest_start(config, board);
    let longest = config.max_length.unwrap_or(u32::MAX).min(board.open_cells());
    let problem = if goal <= at_start {
        "is met at the start"
    } else if goal > board.open_cells() {
        "is more than the open cells"
    } else if goal > longest {
        "is above max_length"
    } else {
        return Ok(());
    };
    let fix = if at_start < longest {
        format!("use {} to {longest}, or \"none\"", at_start + 1)
    } else {
        "use \"none\", or raise max_length".into()
    };
    Err(RulesError::new(Key::GoalLength, format!("{goal} {problem}"), fix))
}

/// Returns the most cells that the snake covers before its first step, on any seed.
fn longest_start(config: &Config, board: &Board) -> u32 {
    if let Some(head) = config.fixed_start() {
        return board.cells_laid(&config.start, head);
    }
    // The body lies behind the head, so in each straight run of open cells it is longest with the
    // head at the front. Trying only those cells keeps the time linear in the size of the board.
    // Without a heading the snake is one cell, and any direction will do.
    let ahead = config.start.heading.unwrap_or(Direction::Up);
    let mut longest = 1;
    for head in board.points() {
        if board.is_open(head) && !board.is_open(head.toward(ahead)) {
            longest = longest.max(board.cells_laid(&config.start, head));
        }
    }
    longest
}
