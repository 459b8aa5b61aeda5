//! For a tiny board whose lanes do not hold the body: any Hamiltonian cycle that does, or that
//! will after a few moves without food.

use alloc::vec::Vec;

use crate::{Direction, Point, View};

const MOST_CELLS: u32 = 40;
const LONGEST_APPROACH: u32 = 12;
const MOST_TRIES: u32 = 50_000;

#[derive(Clone, Debug)]
pub(super) struct Tour {
    /// The moves that bring the body onto the cycle, last first.
    approach: Vec<Direction>,
    /// Every open cell, in order.
    cycle: Vec<Point>,
}

impl Tour {
    pub(super) fn find(view: View<'_>) -> Option<Self> {
        let mut tries =
            if view.board().open_cells() <= MOST_CELLS { MOST_TRIES } else { return None };
        (0..=LONGEST_APPROACH).find_map(|moves| Self::after(moves, view, &mut tries))
    }

    fn after(moves: u32, view: View<'_>, tries: &mut u32) -> Option<Self> {
        *tries = tries.checked_sub(1)?;
        if moves == 0 {
            let mut cycle = view.body().rev().collect();
            return complete(&mut cycle, view, tries)
                .then_some(Self { approach: Vec::new(), cycle });
        }
        view.safe_moves().into_iter().find_map(|direction| {
            let mut fork = view.fork(0);
            fork.step(direction);
            (fork.foods_eaten() == view.foods_eaten()).then_some(())?;
            let mut tour = Self::after(moves - 1, fork.view(), tries)?;
            tour.approach.push(direction);
            Some(tour)
        })
    }

    pub(super) fn next_move(&mut self, view: View<'_>) -> Option<Direction> {
        let place = self.cycle.iter().position(|&at| at == view.head())?;
        let next = self.cycle[(place + 1) % self.cycle.len()];
        let approach = self.approach.pop();
        view.safe_moves().into_iter().find(|&way| match approach {
            Some(planned) => way == planned,
            None => view.board().neighbour(view.head(), way) == Some(next),
        })
    }
}

/// Extends the body to a cycle, depth first.
fn complete(path: &mut Vec<Point>, view: View<'_>, tries: &mut u32) -> bool {
    let (board, last) = (view.board(), path[path.len() - 1]);
    if path.len() == board.open_cells() as usize {
        return board.direction(last, path[0]).is_some();
    }
    for direction in Direction::ALL {
        let is_possible =
            *tries > 0 && (last != view.head() || view.safe_moves().contains(direction));
        let next = board.neighbour(last, direction).filter(|&at| is_possible && board.is_open(at));
        if let Some(next) = next.filter(|next| !path.contains(next)) {
            *tries -= 1;
            path.push(next);
            if complete(path, view, tries) {
                return true;
            }
            path.pop();
        }
    }
    false
}
