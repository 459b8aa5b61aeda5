//! Makes a route longer, to give the body time to move out of its way.
//!
//! Wherever two free cells lie beside a move, the move can be replaced by a *bulge* of three
//! moves. Each of those can bulge in turn, so the route winds through the free cells:
//!
//! ```text
//!   .   .         o > o
//!           ->    ^   v
//!   o > o         o   o
//! ```

use alloc::{collections::BTreeSet, vec::Vec};

use crate::{Cell, Direction, Point, View};

/// Adds bulges to `route` until it has `wanted` moves after its first `stem` moves, which are left
/// as they are. Returns `None` if there is no room for that.
///
/// An added move that eats food does not count, because the tail stands still during it.
pub(super) fn lengthen(
    view: View<'_>,
    route: Vec<Direction>,
    stem: usize,
    wanted: u32,
) -> Option<Vec<Direction>> {
    let mut used = cells_of(view, &route)?;
    let mut missing = wanted.saturating_sub((route.len() - stem) as u32);
    if stem == 0 {
        // A route without a stem always gets at least one bulge.
        missing = missing.max(1);
    }

    // The moves still to look at are kept as a stack, with the next one on top.
    let mut pending = route;
    pending.reverse();
    let mut finished = Vec::new();
    let mut at = view.head();
    while let Some(direction) = pending.pop() {
        let to = view.board().neighbour(at, direction)?;
        let may_bulge = missing > 0 && finished.len() >= stem;
        if may_bulge && let Some(bulge) = find_bulge(view, &used, at, direction, to) {
            let gained = bulge.cells.iter().filter(|&&cell| view.cell(cell) != Cell::Food).count();
            missing = missing.saturating_sub(gained as u32);
            used.extend(bulge.cells);
            pending.extend([bulge.side.opposite(), direction, bulge.side]);
        } else {
            finished.push(direction);
            at = to;
        }
    }
    if missing == 0 { Some(finished) } else { None }
}

/// Returns the cells that a route enters, or `None` if it leaves the board.
fn cells_of(view: View<'_>, route: &[Direction]) -> Option<BTreeSet<Point>> {
    let mut cells = Vec::with_capacity(route.len());
    let mut at = view.head();
    for &direction in route {
        at = view.board().neighbour(at, direction)?;
        cells.push(at);
    }
    Some(BTreeSet::from_iter(cells))
}

/// A detour through the two cells on one side of a move.
struct Bulge {
    side: Direction,
    cells: [Point; 2],
}

/// Looks for room on the left and then on the right of the move in `direction` from `from` to `to`.
fn find_bulge(
    view: View<'_>,
    used: &BTreeSet<Point>,
    from: Point,
    direction: Direction,
    to: Point,
) -> Option<Bulge> {
    let board = view.board();
    let is_available = |at: Point| {
        matches!(view.cell(at), Cell::Free | Cell::Food | Cell::Bonus) && !used.contains(&at)
    };
    for side in [direction.turn_left(), direction.turn_right()] {
        let Some(first) = board.neighbour(from, side) else { continue };
        let Some(second) = board.neighbour(first, direction) else { continue };
        // Near a portal, the three moves may end somewhere else than the one that they replace.
        let rejoins = board.neighbour(second, side.opposite()) == Some(to);
        if rejoins && is_available(first) && is_available(second) {
            return Some(Bulge { side, cells: [first, second] });
        }
    }
    None
}
