//! The input of a beam search: the position to search from, and the moves that a path may make.
//!
//! A body is *in debt* while it lies on no Hamiltonian cycle of the lanes. The tail undoes the
//! moves that caused this as it passes them, which *pays* the debt.

use crate::bots::lanes::{Lanes, ReleaseTimes, Spot, Time};
use crate::bots::solver::cost::Costs;
use crate::bots::solver::effort::Effort;
use crate::bots::solver::move_table::CellMoves;

/// The position to search from, with the clock at 0.
#[derive(Clone, Copy)]
pub(in crate::bots::solver) struct Problem<'a> {
    pub lanes: &'a Lanes,
    pub move_table: &'a [CellMoves],
    pub body: &'a ReleaseTimes,
    pub head: Spot,
    /// The tail must make this many moves before the body is out of debt.
    pub debt: Time,
    /// A path ends at any of these cells.
    pub goals: &'a [Spot],
    /// No path may enter these cells.
    pub forbidden: &'a [Spot],
    pub costs: Costs,
    pub effort: Effort,
}

/// Which moves a path may make, from the boldest mode to the most cautious.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::bots::solver) enum Mode {
    /// A path may move in any direction, and may end in debt.
    Anywhere,
    /// A path keeps to the lanes, and may end in debt.
    OnLanes,
    /// A path keeps to the lanes, and pays any debt before it eats.
    PaidOnArrival,
    /// A path keeps to the lanes, and passes the lane test at every move.
    NeverInDebt,
    /// A path moves as under `NeverInDebt`, but has no deadline. It enters no cell twice and is
    /// never stuck, so it cannot miss the food.
    Patient,
}

impl Mode {
    /// Tells whether a path may be in debt on its way.
    pub fn allows_debt(self) -> bool {
        !matches!(self, Self::NeverInDebt | Self::Patient)
    }

    /// Tells whether a path may still be in debt at its end.
    pub fn may_eat_in_debt(self) -> bool {
        matches!(self, Self::Anywhere | Self::OnLanes)
    }
}
