//! Making a way longer, to give the body time to move out of it.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::{Cell, Direction, Point, View};

/// Pushes the moves after the route's `stem` out to the side, two cells at a time, until there are
/// `wanted` of them that eat nothing new. `None` if there is no room for that.
pub(super) fn wind(
    view: View<'_>,
    route: Vec<Direction>,
    stem: usize,
    wanted: u32,
) -> Option<Vec<Direction>> {
    let (board, mut at) = (view.board(), view.head());
    let cells = route.iter().scan(at, |at, &way| board.neighbour(*at, way).inspect(|&to| *at = to));
    let mut taken: BTreeSet<Point> = cells.collect();
    let mut missing = wanted.saturating_sub((route.len() - stem) as u32).max(u32::from(stem == 0));
    let (mut pending, mut wound) = (route, Vec::new());
    pending.reverse();
    while let Some(way) = pending.pop() {
        let to = board.neighbour(at, way)?;
        let bulge = |side: Direction| {
            let first = board.neighbour(at, side)?;
            let cells = [first, board.neighbour(first, way)?];
            let is_empty = |cell: &Point| {
                matches!(view.cell(*cell), Cell::Free | Cell::Food | Cell::Bonus)
                    && !taken.contains(cell)
            };
            let returns = board.neighbour(cells[1], side.opposite()) == Some(to);
            (returns && cells.iter().all(is_empty)).then_some((side, cells))
        };
        let sides = [way.turn_left(), way.turn_right()];
        let may_bulge = missing > 0 && wound.len() >= stem;
        if let Some((side, cells)) = sides.into_iter().filter(|_| may_bulge).find_map(bulge) {
            let gained = cells.iter().filter(|&&cell| view.cell(cell) != Cell::Food).count();
            missing = missing.saturating_sub(gained as u32);
            taken.extend(cells);
            pending.extend([side.opposite(), way, side]);
        } else {
            wound.push(way);
            at = to;
        }
    }
    (missing == 0).then_some(wound)
}
