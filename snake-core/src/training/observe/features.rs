//! Writes the eleven features that Snake tutorials use, in the order that they use.

use super::perspective::Perspective;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Board, Point};

pub(super) const COUNT: usize = 11;

/// Writes the features into `values`, which has [`COUNT`] places.
#[inline]
pub(super) fn write(perspective: Perspective<'_>, values: &mut [f32]) {
    let board = perspective.board();
    let head = perspective.head();
    let heading = perspective.heading();
    let ahead = heading.unwrap_or(Up);
    let target = target(perspective).unwrap_or(head);
    let across = shorter_way(board, target.x - head.x, board.width(), Right);
    let down = shorter_way(board, target.y - head.y, board.height(), Down);
    let features: [bool; COUNT] = [
        is_dangerous(perspective, ahead),
        is_dangerous(perspective, ahead.turn_right()),
        is_dangerous(perspective, ahead.turn_left()),
        heading == Some(Left),
        heading == Some(Right),
        heading == Some(Up),
        heading == Some(Down),
        across < 0,
        across > 0,
        down < 0,
        down > 0,
    ];
    values.copy_from_slice(&features.map(f32::from));
}

/// Tells whether a move is unsafe, or ends on a poison.
#[inline(always)]
fn is_dangerous(perspective: Perspective<'_>, direction: Direction) -> bool {
    let is_unsafe = !perspective.safe_moves().contains(direction);
    let poisons = perspective.poisons();
    if poisons.is_empty() {
        return is_unsafe;
    }
    let next_cell = perspective.board().neighbour(perspective.head(), direction);
    is_unsafe || next_cell.is_some_and(|cell| poisons.contains(&cell))
}

/// Returns the nearest food or bonus, or the portal that begins the shortest way to it.
#[inline]
fn target(perspective: Perspective<'_>) -> Option<Point> {
    let board = perspective.board();
    let head = perspective.head();
    let foods = perspective.foods().iter().map(|food| food.at);
    let bonus = perspective.bonus().map(|bonus| bonus.at);
    let nearest = foods.chain(bonus).min_by_key(|&food| board.distance(head, food))?;
    Some(portal_toward(board, head, nearest).unwrap_or(nearest))
}

/// Returns the portal that shortens the way to `goal` most, if any portal shortens it.
#[inline]
fn portal_toward(board: &Board, start: Point, goal: Point) -> Option<Point> {
    let entrances_and_exits = board.portals().iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
    let routes = entrances_and_exits.map(|(entrance, exit)| {
        // One move both enters the portal and leaves its twin.
        let moves = board.span(start, entrance) + board.span(exit, goal) - 1;
        (moves, entrance)
    });
    let (moves, entrance) = routes.min()?;
    if moves < board.span(start, goal) { Some(entrance) } else { None }
}

/// Returns `gap`, with its sign turned round if the way through the edge is shorter. The gap is
/// measured along `axis`, in which the board has `side` cells.
#[inline]
fn shorter_way(board: &Board, gap: i32, side: u16, axis: Direction) -> i32 {
    let goes_round = board.wrap().lets_through(axis) && 2 * gap.abs() > side.into();
    if goes_round { -gap } else { gap }
}
