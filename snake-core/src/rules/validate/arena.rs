//! Validates the rules for an arena. Only these rules can have health, hazards and several starts.

use alloc::{format, vec::Vec};

use super::shared::{build_board, check_range, check_size};
use crate::config::MAX_SNAKES;
use crate::rules::key::Key;
use crate::{Board, Config, Point, RulesError, StartAt};

/// No snake has more health than this, so no hazard needs to take or give more.
const MAX_DAMAGE: i64 = u32::MAX as i64;

/// Checks every key for an arena, and returns the board that the keys describe.
pub(in crate::rules) fn check_arena(config: &Config) -> Result<Board, RulesError> {
    let snakes = config.snakes.map_or(0, usize::from);
    check_range(Key::Snakes, snakes, 1..=MAX_SNAKES)?;
    refuse_lone_keys(config)?;
    if let Some(health) = config.health {
        check_range(Key::Health, health, 1..=u32::MAX)?;
    }
    check_range(Key::HazardDamage, config.hazard.damage, -MAX_DAMAGE..=MAX_DAMAGE)?;
    check_range(Key::FoodPercent, config.food.percent, 0..=100)?;
    if config.health.is_none() {
        refuse_keys_that_need_health(config)?;
    }
    check_size(config)?;
    let board = build_board(config, &fixed_starts(config, snakes)?)?;
    check_room(config, &board, snakes)?;
    Ok(board)
}

/// Refuses the keys that only a game of one snake has, unless they have their defaults.
fn refuse_lone_keys(config: &Config) -> Result<(), RulesError> {
    const NONE: &str = "\"none\"";
    let Config { bonus, bricks, poison, .. } = Config::default();
    // Each row has a key, whether the rules use it, and its default as a file would spell it.
    let lone_keys = [
        (Key::BonusEvery, config.bonus.every > 0, "0"),
        (Key::BonusSteps, config.bonus.steps != bonus.steps, "30"),
        (Key::Harmless, config.harmless, "false"),
        (Key::BricksEvery, config.bricks.every > 0, "0"),
        (Key::BricksMinDistance, config.bricks.min_distance != bricks.min_distance, "5"),
        (Key::PoisonCount, config.poison.count > 0, "0"),
        (Key::PoisonCost, config.poison.cost != poison.cost, "3"),
        (Key::PoisonShrink, config.poison.shrink != poison.shrink, "3"),
        (Key::FoodMovesEvery, config.food.moves_every > 0, "0"),
        (Key::TimeLimit, config.time_limit.is_some(), NONE),
        (Key::GoalScore, config.goal.score.is_some(), NONE),
        (Key::GoalLength, config.goal.length.is_some(), NONE),
    ];
    for (key, is_used, default) in lone_keys {
        if is_used {
            let fix = format!("leave it out, or set it to {default}");
            return Err(RulesError::new(key, "the arena has no such rule", fix));
        }
    }
    Ok(())
}

fn refuse_keys_that_need_health(config: &Config) -> Result<(), RulesError> {
    let hazard_keys = [
        (Key::HazardEvery, config.hazard.every > 0),
        (Key::HazardSlime, config.hazard.slime),
        (Key::Map, !config.mapped_hazards().is_empty()),
    ];
    for (key, is_used) in hazard_keys {
        if is_used {
            let problem = "a hazard costs health, and these rules have none";
            return Err(RulesError::new(key, problem, "set health too"));
        }
    }
    if config.refill_health {
        let problem = "these rules have no health to refill";
        return Err(RulesError::new(Key::RefillHealth, problem, "set health too"));
    }
    Ok(())
}

/// Returns the cell where each head begins, or an empty list if the seed picks the cells.
fn fixed_starts(config: &Config, snakes: usize) -> Result<Vec<Point>, RulesError> {
    let places = match config.start.at {
        StartAt::Random | StartAt::Battlesnake => return Ok(Vec::new()),
        StartAt::Cell(_) => 1,
        StartAt::Marked => config.marked_starts().len(),
        StartAt::Centre => usize::from(config.max_lanes()),
    };
    if places < snakes {
        return Err(RulesError::new(
            Key::StartAt,
            format!("it has room to start {places} of the {snakes} snakes"),
            "use fewer snakes or start.at=random, or mark a start for each on a map",
        ));
    }
    let starts = (0..snakes).filter_map(|index| config.arena_start(index));
    Ok(starts.map(|(at, _heading)| at).collect())
}

/// Checks that all snakes fit on the board at their starting length, with one cell to spare.
fn check_room(config: &Config, board: &Board, snakes: usize) -> Result<(), RulesError> {
    let length = config.start.length;
    let open = board.open_cells();
    let mut max_snakes = ((open - 1) / length) as usize;
    if config.start.at == StartAt::Battlesnake {
        // Battlesnake starts its snakes only on cells whose coordinates have an even sum.
        let even_cells = board.points().filter(|&at| board.is_open(at) && (at.x + at.y) % 2 == 0);
        max_snakes = max_snakes.min(even_cells.count());
    }
    if max_snakes < snakes {
        return Err(RulesError::new(
            Key::Snakes,
            format!("a board of {open} open cells is too small for {snakes} of length {length}"),
            format!("use at most {max_snakes}, or a larger board"),
        ));
    }
    Ok(())
}
