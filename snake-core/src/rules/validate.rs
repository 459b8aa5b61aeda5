use alloc::{format, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive};

use super::board::MOST_PORTALS;
use super::{Board, Config, HazardRules, Key, RulesError, StartAt};
use crate::{Direction, Point};

pub(super) const SIDES: RangeInclusive<u16> = 2..=1024;
const MOST_FOODS: u32 = 4096;
const TOP_VALUE: u32 = 1_000_000;
const MOST_SCRIPTED: usize = 1 << 20;
const MOST_THRESHOLDS: usize = 256;
/// The largest integer of TOML, so that all rules can be written to a file.
const TOP_SCORE: u64 = i64::MAX as u64;

/// Checks every key for a lone snake, and gives the board that they describe.
pub(super) fn check(config: &Config) -> Result<Board, RulesError> {
    refuse_arena_keys(config)?;
    let board = check_shared(config, || config.fixed_start().into_iter().map(Ok).collect())?;
    check_twists(config)?;
    check_goals(config, &board)?;
    Ok(board)
}

/// Checks the keys that every kind of game has. `starts` may count on a valid size.
pub(super) fn check_shared(
    config: &Config,
    starts: impl FnOnce() -> Result<Vec<Point>, RulesError>,
) -> Result<Board, RulesError> {
    check_size(config)?;
    let starts = starts()?;
    starts.iter().try_for_each(|&start| check_start_cell(config, start))?;
    let board = Board::new(config, &starts);
    check_lengths(config, &board)?;
    check_food(config, &board)?;
    check_timing(config)?;
    check_portals(config, &board)?;
    Ok(board)
}

fn refuse_arena_keys(config: &Config) -> Result<(), RulesError> {
    let uses = [
        (Key::Snakes, config.snakes.is_some()),
        (Key::Health, config.health.is_some()),
        (Key::HazardDamage, config.hazard.damage != HazardRules::NONE.damage),
        (Key::HazardEvery, config.hazard.every > 0),
        (Key::TrailsAfter, config.trails_after.is_some()),
        (Key::RefillHealth, config.refill_health),
        (Key::FoodPercent, config.food.percent > 0),
        (Key::FoodBesideHeads, !config.food.beside_heads),
        (Key::StartAt, matches!(config.start.at, StartAt::Marked | StartAt::Battlesnake)),
    ];
    match (uses.into_iter().find(|&(_, is_used)| is_used), config.marked_starts()) {
        (None, _) => Ok(()),
        (Some((Key::StartAt, _)), [_, (second, _), ..]) => {
            let problem = format!("{second} is a second start marker");
            Err(RulesError::new(Key::Map, problem, "keep one, or play the map in the arena"))
        }
        (Some((key, _)), _) => Err(RulesError::new(
            key,
            "this is a rule of the arena, where several snakes play",
            "play these rules there, or use rules for a lone snake",
        )),
    }
}

pub(super) fn within<T: PartialOrd + Display>(
    key: Key,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), RulesError> {
    if range.contains(&value) { Ok(()) } else { Err(RulesError::not_accepted(key, value)) }
}

fn check_size(config: &Config) -> Result<(), RulesError> {
    within(Key::Width, config.width, SIDES)?;
    within(Key::Height, config.height, SIDES)?;
    let Some(map) = &config.map else { return Ok(()) };
    for (key, given, drawn) in
        [(Key::Width, config.width, map.width()), (Key::Height, config.height, map.height())]
    {
        if given != drawn {
            return Err(RulesError::new(
                key,
                format!("{given} differs from the map, which is {}x{}", map.width(), map.height()),
                "leave the size to the map, or set map to \"none\"",
            ));
        }
    }
    Ok(())
}

fn off_the_board(key: Key, point: Point, config: &Config, hint: &str) -> RulesError {
    let Config { width, height, .. } = config;
    RulesError::new(
        key,
        format!("{point} is off the {width}x{height} board"),
        format!("use a cell from [0, 0] to [{}, {}]{hint}", width - 1, height - 1),
    )
}

fn check_start_cell(config: &Config, start: Point) -> Result<(), RulesError> {
    const MARKER: &str = ", or mark the start on a map with one of < ^ > v";
    if !(0..config.width.into()).contains(&start.x) || !(0..config.height.into()).contains(&start.y)
    {
        return Err(off_the_board(Key::StartAt, start, config, MARKER));
    }
    if config.is_wall(start) || config.mapped_portals().as_flattened().contains(&start) {
        let what = if config.is_wall(start) { "a wall" } else { "a portal" };
        let fix = format!("use a floor cell{MARKER}");
        return Err(RulesError::new(Key::StartAt, format!("{start} is {what}"), fix));
    }
    Ok(())
}

fn check_lengths(config: &Config, board: &Board) -> Result<(), RulesError> {
    let (length, open) = (config.start.length, board.open_cells());
    if open < 2 {
        return Err(RulesError::new(
            Key::Map,
            "the start has no floor beside it",
            "leave at least two connected floor cells",
        ));
    }
    within(Key::StartLength, length, 1..=u32::MAX)?;
    if length >= open {
        return Err(RulesError::new(
            Key::StartLength,
            format!("{length} leaves no room on {open} open cells"),
            format!("use 1 to {}", open - 1),
        ));
    }
    match config.max_length {
        Some(cap) if cap < length => Err(RulesError::new(
            Key::MaxLength,
            format!("{cap} is below start.length"),
            format!("use at least {length} or \"none\", or lower start.length"),
        )),
        _ => Ok(()),
    }
}

fn check_food(config: &Config, board: &Board) -> Result<(), RulesError> {
    let food = &config.food;
    within(Key::FoodMin, food.min, 0..=MOST_FOODS)?;
    if !(food.min..=MOST_FOODS).contains(&food.limit()) {
        return Err(RulesError::new(
            Key::FoodMax,
            format!("{} is not accepted", food.limit()),
            format!("use food.min, which is {}, to {MOST_FOODS}", food.min),
        ));
    }
    let (low, high) = (*food.value.start(), *food.value.end());
    if low < 1 || low > high || high > TOP_VALUE {
        return Err(RulesError::not_accepted(Key::FoodValue, format!("[{low}, {high}]")));
    }
    if food.script.len() > MOST_SCRIPTED {
        let found = format!("a list of {}", food.script.len());
        return Err(RulesError::not_accepted(Key::FoodScript, found));
    }
    match food.script.iter().find(|&&point| !board.contains(point)) {
        Some(&point) => Err(off_the_board(Key::FoodScript, point, config, "")),
        None => Ok(()),
    }
}

fn check_twists(config: &Config) -> Result<(), RulesError> {
    within(Key::BricksMinDistance, config.bricks.min_distance, 2..=u32::MAX)?;
    within(Key::PoisonCount, config.poison.count, 0..=MOST_FOODS)?;
    within(Key::PoisonCost, config.poison.cost, 0..=TOP_VALUE)?;
    within(Key::TimeLimit, config.time_limit.unwrap_or(1), 1..=TOP_SCORE)?;
    if config.food.moves_every > 0 {
        within(Key::FoodMovesEvery, config.food.moves_every, 3..=u32::MAX)?;
    }
    if config.poison.count > 0 && config.food.min == 0 {
        let problem = "there must always be a good food too, and food.min is 0";
        return Err(RulesError::new(Key::PoisonCount, problem, "set food.min to 1 or more"));
    }
    Ok(())
}

fn check_portals(config: &Config, board: &Board) -> Result<(), RulesError> {
    let pairs = board.portals();
    within(Key::Portals, config.portals, 0..=(MOST_PORTALS - pairs.len()) as u32)?;
    if let Some(at) = pairs.iter().find_map(|&pair| board.crowded_portal(pair)) {
        let problem =
            format!("the portal at {at} touches another, or is within 2 cells of its twin");
        return Err(RulesError::new(Key::Map, problem, "move them apart"));
    }
    let needed = 2 * config.portals as usize;
    if board.points().filter(|&at| board.is_clear_around(at)).take(needed).count() < needed {
        return Err(RulesError::new(
            Key::Portals,
            "each needs floor on all eight sides, and the board has too few such cells",
            "use fewer portals, a greater width and height, or a map with more room",
        ));
    }
    Ok(())
}

fn check_timing(config: &Config) -> Result<(), RulesError> {
    let speed = &config.speed;
    within(Key::BonusSteps, config.bonus.steps, 1..=u32::MAX)?;
    within(Key::SpeedMs, speed.ms, 1..=60_000)?;
    within(Key::SpeedMinMs, speed.min_ms, 1..=u32::MAX)?;
    if speed.at_score.len() > MOST_THRESHOLDS {
        let found = format!("a list of {}", speed.at_score.len());
        return Err(RulesError::not_accepted(Key::SpeedAtScore, found));
    }
    speed
        .at_score
        .iter()
        .try_for_each(|&(score, _)| within(Key::SpeedAtScore, score, 0..=TOP_SCORE))
}

fn check_goals(config: &Config, board: &Board) -> Result<(), RulesError> {
    if let Some(score) = config.goal.score {
        within(Key::GoalScore, score, 1..=TOP_SCORE)?;
    }
    let Some(goal) = config.goal.length else { return Ok(()) };
    let laid = longest_start(config, board);
    let top = config.max_length.unwrap_or(u32::MAX).min(board.open_cells());
    let problem = if goal <= laid {
        "is met at the start"
    } else if goal > board.open_cells() {
        "is more than the open cells"
    } else if goal > top {
        "is above max_length"
    } else {
        return Ok(());
    };
    let fix = if laid < top {
        format!("use {} to {top}, or \"none\"", laid + 1)
    } else {
        "use \"none\", or raise max_length".into()
    };
    Err(RulesError::new(Key::GoalLength, format!("{goal} {problem}"), fix))
}

/// The most cells that any seed lays before the first step.
fn longest_start(config: &Config, board: &Board) -> u32 {
    let laid_from = |head| board.cells_laid(&config.start, head);
    if let Some(head) = config.fixed_start() {
        return laid_from(head);
    }
    // Only the front end of each straight run can be the longest, which keeps this linear.
    let ahead = config.start.heading.unwrap_or(Direction::Up);
    let fronts = board.points().filter(|&p| board.is_open(p) && !board.is_open(p.toward(ahead)));
    fronts.map(laid_from).max().unwrap_or(1)
}
