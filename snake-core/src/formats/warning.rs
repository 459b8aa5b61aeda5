//! Warns of rules that are valid, but perhaps not what their author meant.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use super::unused_chance::UnusedChance;
use crate::{Board, Config, Rules, StartAt, Wrap};

/// Returns what to tell the author of rules that are valid, but perhaps not what was meant.
///
/// ```
/// use snake_core::formats::{read_rules, warning};
///
/// let rules = read_rules("rooms.txt", b">..#.\n...#.")?;
/// assert!(warning(&rules).unwrap().starts_with("2 floor cells are sealed off"));
/// assert_eq!(warning(&Default::default()), None);
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
pub fn warning(rules: &Rules) -> Option<String> {
    let candidates = [
        about_margin(rules.config()),
        about_sealed_floor(rules.board()),
        about_food(rules.config()),
    ];
    let warnings: Vec<String> = candidates.into_iter().flatten().collect();
    if warnings.is_empty() { None } else { Some(warnings.join(". Also, ")) }
}

fn about_margin(config: &Config) -> Option<String> {
    let map = config.map.as_ref()?;
    if !map.has_doubtful_margin {
        return None;
    }
    Some(format!(
        "the spaces at the side of the map are read as floor, which makes it {} wide; \
         remove them if they are not floor, or draw the floor with dots",
        map.width()
    ))
}

fn about_sealed_floor(board: &Board) -> Option<String> {
    let cells = board.sealed_cells();
    if cells == 0 {
        return None;
    }
    let hint = if board.wrap() == Wrap::Both { "" } else { "; wrap=both may open them" };
    Some(format!("{cells} floor cells are sealed off, and get no food{hint}"))
}

/// Warns if there is no food at all, or if a key asks for more than `food.min` and brings none.
fn about_food(config: &Config) -> Option<String> {
    let food = &config.food;
    // An arena can do without food, as in the preset `trails`.
    if !food.can_appear() && config.snakes.is_none() {
        return Some("no food ever appears; set food.min, or food.max and food.one_in".into());
    }
    if let Some(chance) = UnusedChance::all(food).first() {
        return Some(chance.error().to_string());
    }
    // Battlesnake's start puts out foods of its own, up to `food.max`.
    let uses_max = food.one_in > 0 || food.percent > 0 || config.start.at == StartAt::Battlesnake;
    if food.limit() > food.min && !uses_max {
        let problem = "it adds no food, because no chance is set";
        return Some(format!("food.max: {problem}; raise food.min, or set food.one_in"));
    }
    None
}
