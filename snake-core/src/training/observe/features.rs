//! The eleven features that tutorials use, in their order.

use super::Sight;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Board, Point};

pub(super) const COUNT: usize = 11;

#[inline]
pub(super) fn write(sight: Sight<'_>, values: &mut [f32]) {
    let (board, ahead) = (sight.board(), sight.heading().unwrap_or(Up));
    let is_poisoned = |way| {
        !sight.poisons().is_empty()
            && board.neighbour(sight.head(), way).is_some_and(|at| sight.poisons().contains(&at))
    };
    let dangers = [ahead, ahead.turn_right(), ahead.turn_left()]
        .map(|way| !sight.safe_moves().contains(way) | is_poisoned(way));
    let headings = [Left, Right, Up, Down].map(|way| sight.heading() == Some(way));
    let aim = aim(sight).unwrap_or(sight.head());
    let across = offset(board, aim.x - sight.head().x, board.width(), Right);
    let down = offset(board, aim.y - sight.head().y, board.height(), Down);
    values[..3].copy_from_slice(&dangers.map(f32::from));
    values[3..7].copy_from_slice(&headings.map(f32::from));
    values[7..].copy_from_slice(&[across < 0, across > 0, down < 0, down > 0].map(f32::from));
}

/// The nearest food or bonus, or the portal that is the shortest way to it.
#[inline]
fn aim(sight: Sight<'_>) -> Option<Point> {
    let (board, head) = (sight.board(), sight.head());
    let meals = sight.foods().iter().map(|food| food.at).chain(sight.bonus().map(|bonus| bonus.at));
    let meal = meals.min_by_key(|&at| board.distance(head, at))?;
    let ends = board.portals().iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
    let through =
        ends.map(|(near, far)| (board.span(head, near) + board.span(far, meal) - 1, near));
    let shortcut = through.min().filter(|&(moves, _)| moves < board.span(head, meal));
    Some(shortcut.map_or(meal, |(_, portal)| portal))
}

/// The shorter way to cover a gap along one side.
#[inline]
fn offset(board: &Board, gap: i32, side: u16, along: Direction) -> i32 {
    let goes_round = board.wrap().lets_through(along) && 2 * gap.abs() > side.into();
    if goes_round { -gap } else { gap }
}
