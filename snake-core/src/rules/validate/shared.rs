//! The checks that apply both to the rules of one snake and to those of an arena.

use alloc::{format, string::String};
use core::{fmt::Display, ops::RangeInclusive};

use crate::board::MAX_PORTAL_PAIRS;
use crate::config::SIDES;
use crate::rules::key::Key;
use crate::{Board, Config, Point, RulesError};

/// The board holds at most this many foods, and as many poisons.
pub(super) const MAX_FOODS: u32 = 4096;
/// A food scores at most this much, and a poison costs at most this much.
pub(super) const MAX_VALUE: u32 = 1_000_000;
/// This is the largest integer of TOML. No key may be larger, so all rules can be written to a file.
pub(super) const MAX_INTEGER: u64 = i64::MAX as u64;
const MAX_SCRIPT_LENGTH: usize = 1 << 20;
const MAX_SPEED_THRESHOLDS: usize = 256;
const MAX_INTERVAL_MS: u32 = 60_000;

pub(super) fn check_range<T: PartialOrd + Display>(
    key: Key,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), RulesError> {
    if range.contains(&value) { Ok(()) } else { Err(RulesError::not_accepted(key, value)) }
}

/// Checks the width and the height, which must be those of the map if there is one.
pub(super) fn check_size(config: &Config) -> Result<(), RulesError> {
    check_range(Key::Width, config.width, SIDES)?;
    check_range(Key::Height, config.height, SIDES)?;
    let Some(map) = &config.map else { return Ok(()) };
    let differs = |key: Key, side: u16| {
        let problem =
            format!("{side} differs from the map, which is {}x{}", map.width(), map.height());
        RulesError::new(key, problem, "leave the size to the map, or set map to \"none\"")
    };
    if config.width != map.width() {
        return Err(differs(Key::Width, config.width));
    }
    if config.height != map.height() {
        return Err(differs(Key::Height, config.height));
    }
    Ok(())
}

/// Builds the board of a `Config` whose size is valid, and checks the other shared keys against it.
/// `starts` holds the cells where heads begin, and is empty if the seed picks them.
pub(super) fn build_board(config: &Config, starts: &[Point]) -> Result<Board, RulesError> {
    for &start in starts {
        check_start_cell(config, start)?;
    }
    let board = Board::new(config, starts);
    check_lengths(config, &board)?;
    check_food(config, &board)?;
    check_timing(config)?;
    check_portals(config, &board)?;
    Ok(board)
}

fn check_start_cell(config: &Config, start: Point) -> Result<(), RulesError> {
    let refuse = |problem: String, fix: &str| {
        let fix = format!("{fix}, or mark the start on a map with one of < ^ > v");
        Err(RulesError::new(Key::StartAt, problem, fix))
    };
    let columns = 0..i32::from(config.width);
    let rows = 0..i32::from(config.height);
    if !columns.contains(&start.x) || !rows.contains(&start.y) {
        return refuse(off_the_board(start, config), &use_a_cell_on_the_board(config));
    }
    if config.is_wall(start) {
        return refuse(format!("{start} is a wall"), "use a floor cell");
    }
    if config.mapped_portals().as_flattened().contains(&start) {
        return refuse(format!("{start} is a portal"), "use a floor cell");
    }
    Ok(())
}

fn off_the_board(point: Point, config: &Config) -> String {
    format!("{point} is off the {}x{} board", config.width, config.height)
}

fn use_a_cell_on_the_board(config: &Config) -> String {
    format!("use a cell from [0, 0] to [{}, {}]", config.width - 1, config.height - 1)
}

fn check_lengths(config: &Config, board: &Board) -> Result<(), RulesError> {
    let length = config.start.length;
    let open_cells = board.open_cells();
    if open_cells < 2 {
        return Err(RulesError::new(
            Key::Map,
            "the start has no floor beside it",
            "leave at least two connected floor cells",
        ));
    }
    check_range(Key::StartLength, length, 1..=u32::MAX)?;
    if length >= open_cells {
        return Err(RulesError::new(
            Key::StartLength,
            format!("{length} leaves no room on {open_cells} open cells"),
            format!("use 1 to {}", open_cells - 1),
        ));
    }
    if let Some(max_length) = config.max_length
        && max_length < length
    {
        return Err(RulesError::new(
            Key::MaxLength,
            format!("{max_length} is below start.length"),
            format!("use at least {length} or \"none\", or lower start.length"),
        ));
    }
    Ok(())
}

fn check_food(config: &Config, board: &Board) -> Result<(), RulesError> {
    let food = &config.food;
    check_range(Key::FoodMin, food.min, 0..=MAX_FOODS)?;
    if !(food.min..=MAX_FOODS).contains(&food.limit()) {
        return Err(RulesError::new(
            Key::FoodMax,
            format!("{} is not accepted", food.limit()),
            format!("use food.min, which is {}, to {MAX_FOODS}", food.min),
        ));
    }
    let low = *food.value.start();
    let high = *food.value.end();
    if low < 1 || low > high || high > MAX_VALUE {
        return Err(RulesError::not_accepted(Key::FoodValue, format!("[{low}, {high}]")));
    }
    check_list_length(Key::FoodScript, food.script.len(), MAX_SCRIPT_LENGTH)?;
    if let Some(&point) = food.script.iter().find(|&&point| !board.contains(point)) {
        let problem = off_the_board(point, config);
        return Err(RulesError::new(Key::FoodScript, problem, use_a_cell_on_the_board(config)));
    }
    Ok(())
}

fn check_list_length(key: Key, length: usize, max: usize) -> Result<(), RulesError> {
    if length > max {
        return Err(RulesError::not_accepted(key, format!("a list of {length}")));
    }
    Ok(())
}

fn check_timing(config: &Config) -> Result<(), RulesError> {
    let speed = &config.speed;
    if let Some(par) = config.par {
        check_range(Key::Par, par, 1..=MAX_INTEGER)?;
    }
    check_range(Key::BonusSteps, config.bonus.steps, 1..=u32::MAX)?;
    check_range(Key::SpeedMs, speed.ms, 1..=MAX_INTERVAL_MS)?;
    check_range(Key::SpeedMinMs, speed.min_ms, 1..=u32::MAX)?;
    check_list_length(Key::SpeedAtScore, speed.at_score.len(), MAX_SPEED_THRESHOLDS)?;
    for &(score, _) in &speed.at_score {
        check_range(Key::SpeedAtScore, score, 0..=MAX_INTEGER)?;
    }
    Ok(())
}

/// Checks the portals of the map, and that there is room for those that the seed places.
fn check_portals(config: &Config, board: &Board) -> Result<(), RulesError> {
    let mapped_pairs = board.portals();
    let spare_pairs = (MAX_PORTAL_PAIRS - mapped_pairs.len()) as u32;
    check_range(Key::Portals, config.portals, 0..=spare_pairs)?;
    if let Some(at) = mapped_pairs.iter().find_map(|&pair| board.crowded_portal(pair)) {
        let problem =
            format!("the portal at {at} touches another, or is within 2 cells of its twin");
        return Err(RulesError::new(Key::Map, problem, "move them apart"));
    }
    let needed_cells = 2 * config.portals as usize;
    let suitable_cells = board.points().filter(|&at| board.is_clear_around(at));
    if suitable_cells.take(needed_cells).count() < needed_cells {
        return Err(RulesError::new(
            Key::Portals,
            "each needs floor on all eight sides, and the board has too few such cells",
            "use fewer portals, a greater width and height, or a map with more room",
        ));
    }
    Ok(())
}
