//! Compares our arena with the board that a log shows for the same turn.

use alloc::{collections::BTreeSet, format, string::String};

use crate::Point;
use crate::arena::{Arena, ArenaPosition, ArenaSnake, SnakePosition};
use crate::formats::battlesnake::json::point_name;
use crate::named::quote;

/// Checks that the snakes are the same, and that each of our foods is shown. The log may show
/// more foods, since new ones appear. An error describes the first difference.
pub(super) fn compare(
    arena: &Arena,
    shown: &ArenaPosition,
    names: &[String],
) -> Result<(), String> {
    for (seat, ours) in arena.snakes().enumerate() {
        if let Some(difference) = snake_difference(ours, &shown.snakes[seat]) {
            return Err(format!("{} {difference}", quote(&names[seat])));
        }
    }
    if let Some(at) = vanished_foods(arena, shown).next() {
        return Err(format!("the food on {} has vanished", point_name(at, arena.board())));
    }
    Ok(())
}

/// Returns the cells of the foods that our arena still has, and that the log does not show.
pub(super) fn vanished_foods(arena: &Arena, shown: &ArenaPosition) -> impl Iterator<Item = Point> {
    let shown_foods: BTreeSet<Point> = shown.foods.iter().map(|food| food.at).collect();
    arena.foods().iter().map(|food| food.at).filter(move |at| !shown_foods.contains(at))
}

/// Describes how the shown snake differs from ours, in words that follow the snake's name.
fn snake_difference(ours: ArenaSnake<'_>, shown: &SnakePosition) -> Option<String> {
    let is_gone = shown.body.is_empty();
    match ours.fate() {
        Some(_) if is_gone => None,
        Some(fate) => Some(format!("lives on, and for us is out ({})", fate.cause)),
        None if is_gone => Some("is gone, and no fatal move fits".into()),
        None => living_snake_difference(ours, shown),
    }
}

fn living_snake_difference(ours: ArenaSnake<'_>, shown: &SnakePosition) -> Option<String> {
    let length = shown.body.len() as u32 + shown.growing;
    if length != ours.due_length() {
        return Some(format!("has length {length}, and for us {}", ours.due_length()));
    }
    if !ours.body().eq(shown.body.iter().copied()) {
        return Some("has another body".into());
    }
    if let Some(health) = shown.health
        && let Some(our_health) = ours.health()
        && health != our_health
    {
        return Some(format!("has health {health}, and for us {our_health}"));
    }
    None
}
