//! What a position is worth to one seat.

use super::territory::{Share, Survey};
use crate::Point;
use crate::arena::{Arena, ArenaSnake};

pub(super) const WIN: i32 = 1_000_000;
/// Only a position that is far behind is worse.
const DRAW: i32 = -1_500;
const RIVAL: i32 = -1_500;
const CELL: i32 = 10;
const HAZARD: i32 = -7;
/// For each cell of length ahead of the longest rival, and more for the first three and the first.
const LEAD: [(i32, i32); 3] = [(1000, 200), (3, 100), (1, 110)];
const FOOD: i32 = 32;
const MOVE_TO_FOOD: i32 = -9;
const MOVE_FROM_MIDDLE: i32 = -1;
/// For having fewer cells than length, and for each that is missing.
const CRAMPED: (i32, i32) = (-75, -25);
/// Health that is left on reaching food. Less than this costs by the square.
const RESERVE: i32 = 42;
const HUNGER: i32 = -1;

/// `None` while the game goes on for this seat. The sooner a win and the later a loss, the better.
pub(super) fn of_ending(arena: &Arena, seat: usize, turns_ahead: usize) -> Option<i32> {
    match (arena.snake(seat).fate(), arena.is_over()) {
        (None, false) => None,
        (None, true) => Some(WIN - turns_ahead as i32),
        (Some(_), true) if arena.winner().is_none() && arena.rules().snakes() > 1 => Some(DRAW),
        // A rival has to guess right to be in the way, and a wall need not.
        (Some(fate), _) => Some(2 * turns_ahead as i32 + i32::from(fate.by.is_some()) - WIN),
    }
}

pub(super) fn of_position(survey: &mut Survey, arena: &Arena, seat: usize) -> i32 {
    let (snake, count) = (arena.snake(seat), arena.living().len() as i32 - 1);
    let rivals = arena.living().filter(|&other| other != seat).map(|other| arena.snake(other));
    let longest = rivals.max_by_key(|rival| rival.due_length());
    let lead = i64::from(snake.due_length()) - i64::from(longest.map_or(0, ArenaSnake::due_length));
    let [ours, theirs] = survey.divide(arena, seat, lead.cmp(&0));
    let for_lead =
        LEAD.map(|(most, weight)| weight * lead.clamp((-most).into(), most.into()) as i32);
    let for_rivals =
        longest.map_or(0, |rival| RIVAL * (count - 1) - of_share(arena, rival, theirs) / count);
    of_share(arena, snake, ours) + for_lead.iter().sum::<i32>() + for_rivals
}

fn of_share(arena: &Arena, snake: ArenaSnake<'_>, share: Share) -> i32 {
    let (board, head) = (arena.board(), snake.head());
    // Food that another reaches first counts as far away.
    let to_food = share.to_food.unwrap_or_else(|| {
        let nearest = arena.foods().iter().map(|food| board.distance(head, food.at)).min();
        10 + nearest.unwrap_or(0) / 2
    }) as i32;
    let missing = snake.length().min(512).saturating_sub(share.cells) as i32;
    let hunger = snake
        .health()
        .map_or(0, |health| to_food + RESERVE - health.min(10_000) as i32)
        .clamp(0, 100);
    let middle = Point::new((board.width() / 2).into(), (board.height() / 2).into());
    let terms = [
        CELL * share.cells as i32,
        HAZARD * share.hazards as i32,
        FOOD * share.foods.min(4) as i32,
        MOVE_TO_FOOD * to_food,
        MOVE_FROM_MIDDLE * head.distance(middle) as i32,
        CRAMPED.0 * missing.signum() + CRAMPED.1 * missing,
        HUNGER * hunger * hunger,
    ];
    terms.iter().sum()
}
