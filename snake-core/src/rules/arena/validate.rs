use alloc::{format, vec::Vec};

use super::MAX_SNAKES;
use crate::rules::Key;
use crate::rules::validate::{check_shared, within};
use crate::{Board, Config, Point, RulesError, StartAt};

/// Checks every key for the arena, and gives the board that they describe.
pub(super) fn check(config: &Config) -> Result<Board, RulesError> {
    let snakes = config.snakes.map_or(0, usize::from);
    within(Key::Snakes, snakes, 1..=MAX_SNAKES)?;
    refuse_lone_keys(config)?;
    within(Key::Health, config.health.unwrap_or(1), 1..=u32::MAX)?;
    within(Key::FoodPercent, config.food.percent, 0..=100)?;
    if config.hazard.every > 0 && config.health.is_none() {
        let problem = "a hazard costs health, and these rules have none";
        return Err(RulesError::new(Key::HazardEvery, problem, "set health too"));
    }
    if config.refill_health && config.health.is_none() {
        let problem = "these rules have no health to refill";
        return Err(RulesError::new(Key::RefillHealth, problem, "set health too"));
    }
    let board = check_shared(config, || fixed_starts(config, snakes))?;
    check_room(config, &board, snakes)?;
    Ok(board)
}

fn refuse_lone_keys(config: &Config) -> Result<(), RulesError> {
    let unused = Config::default();
    let uses = [
        (Key::BonusEvery, config.bonus.every != unused.bonus.every, "0"),
        (Key::BonusSteps, config.bonus.steps != unused.bonus.steps, "30"),
        (Key::Harmless, config.harmless, "false"),
        (Key::BricksEvery, config.bricks.every > 0, "0"),
        (Key::BricksMinDistance, config.bricks != unused.bricks, "5"),
        (Key::PoisonCount, config.poison.count > 0, "0"),
        (Key::PoisonCost, config.poison.cost != unused.poison.cost, "3"),
        (Key::PoisonShrink, config.poison != unused.poison, "3"),
        (Key::FoodMovesEvery, config.food.moves_every > 0, "0"),
        (Key::TimeLimit, config.time_limit.is_some(), "\"none\""),
        (Key::GoalScore, config.goal.score.is_some(), "\"none\""),
        (Key::GoalLength, config.goal.length.is_some(), "\"none\""),
    ];
    uses.into_iter().find(|&(_, is_used, _)| is_used).map_or(Ok(()), |(key, _, default)| {
        let fix = format!("leave it out, or set it to {default}");
        Err(RulesError::new(key, "the arena has no such rule", fix))
    })
}

fn fixed_starts(config: &Config, snakes: usize) -> Result<Vec<Point>, RulesError> {
    let places = match config.start.at {
        StartAt::Random | StartAt::Battlesnake => return Ok(Vec::new()),
        StartAt::Cell(_) => 1,
        StartAt::Marked => config.marked_starts().len(),
        StartAt::Centre => config.lane_room().1 as usize,
    };
    if places < snakes {
        return Err(RulesError::new(
            Key::StartAt,
            format!("it has room to start {places} of the {snakes} snakes"),
            "use fewer snakes or start.at=random, or mark a start for each on a map",
        ));
    }
    Ok((0..snakes).filter_map(|index| config.arena_start(index)).map(|(at, _)| at).collect())
}

fn check_room(config: &Config, board: &Board, snakes: usize) -> Result<(), RulesError> {
    let (length, open) = (config.start.length, board.open_cells());
    let mut most = ((open - 1) / length) as usize;
    if config.start.at == StartAt::Battlesnake {
        let even = board.points().filter(|&at| board.is_open(at) && (at.x + at.y) % 2 == 0);
        most = even.take(most).count();
    }
    if most < snakes {
        return Err(RulesError::new(
            Key::Snakes,
            format!("a board of {open} open cells is too small for {snakes} of length {length}"),
            format!("use at most {most}, or a larger board"),
        ));
    }
    Ok(())
}
