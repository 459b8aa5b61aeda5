//! The next lap of a circuit, and what a detour would make of it.
//!
//! A cell's *place* is the number of moves to it, so the head's cell is at place 0, and again at the
//! lap's end. A cell of the body has *slack*: the number of moves by which the tail could be late,
//! and still have left the cell when the head comes. Each food on the lap uses up one of them.

use alloc::vec::Vec;

use super::detour::Detour;
use crate::bots::cycle_finder::Graph;
use crate::bots::greedy::body_openings;
use crate::bots::lanes::Spot;
use crate::{Cell, View};

/// A cell that is not on the lap has this place.
const OFF_LAP: u32 = u32::MAX;
/// A cell without body opens at this move, which is so early that its slack never matters.
const ALWAYS_OPEN: i32 = -(1 << 24);

/// What a lap needs to know of one cell of the board.
#[derive(Clone, Copy, Debug)]
struct Site {
    content: Cell,
    /// The first move that may enter the cell has this number.
    opening: i32,
    place: u32,
}

/// The sums over a stretch of a lap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub(super) foods: i32,
    pub(super) poisons: i32,
    /// This is the least slack of any cell of the stretch.
    slack: i32,
}

impl Tally {
    const EMPTY: Self = Self { foods: 0, poisons: 0, slack: -ALWAYS_OPEN };

    fn of(site: Site, place: usize) -> Self {
        Self {
            foods: i32::from(site.content == Cell::Food),
            poisons: i32::from(site.content == Cell::Poison),
            slack: place as i32 - site.opening,
        }
    }

    /// Returns the slack that is left if every food comes before the tightest cell.
    pub(super) fn spare_slack(self) -> i32 {
        self.slack - self.foods
    }

    fn join(self, other: Self) -> Self {
        Self {
            foods: self.foods + other.foods,
            poisons: self.poisons + other.poisons,
            slack: self.slack.min(other.slack),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lap {
    /// These are the cells by place. The first and the last are both the head's.
    cells: Vec<Spot>,
    sites: Vec<Site>,
    /// For each place, this tallies the moves up to and including it.
    up_to: Vec<Tally>,
    /// For each place, this tallies the moves from it on.
    onward: Vec<Tally>,
}

impl Lap {
    /// Makes a lap of cells that begin and end with the head's. It must be [begun](Self::begin_at)
    /// before any other use.
    pub(super) fn new(cells: Vec<Spot>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// Returns the number of moves in the lap.
    pub(super) fn len(&self) -> usize {
        self.cells.len() - 1
    }

    pub(super) fn cell(&self, place: usize) -> Spot {
        self.cells[place]
    }

    pub(super) fn place(&self, cell: Spot) -> Option<usize> {
        let place = self.sites[cell as usize].place;
        if place == OFF_LAP { None } else { Some(place as usize) }
    }

    pub(super) fn is_wall(&self, cell: Spot) -> bool {
        self.sites[cell as usize].content == Cell::Wall
    }

    /// Makes the lap begin at the place where the head is now, and reads the board afresh. Returns
    /// `None` if a brick has appeared on the lap.
    pub(super) fn begin_at(
        &mut self,
        head_place: usize,
        graph: &Graph,
        view: View<'_>,
    ) -> Option<()> {
        self.cells.pop();
        self.cells.rotate_left(head_place);
        self.cells.push(self.cells[0]);

        let site_at = |at| Site { content: view.cell(at), opening: ALWAYS_OPEN, place: OFF_LAP };
        self.sites.clear();
        self.sites.extend(view.board().points().map(site_at));
        for (at, opening) in body_openings(view, 0) {
            self.sites[graph.cell(at) as usize].opening = opening as i32;
        }
        if self.cells.iter().any(|&cell| self.is_wall(cell)) {
            return None;
        }
        self.recount();
        Some(())
    }

    /// Works out the places and the tallies.
    fn recount(&mut self) {
        let len = self.len();
        self.up_to.resize(len + 1, Tally::EMPTY);
        self.onward.resize(len + 1, Tally::EMPTY);
        let mut tally = Tally::EMPTY;
        for place in 1..=len {
            let site = &mut self.sites[self.cells[place] as usize];
            site.place = place as u32;
            self.onward[place] = Tally::of(*site, place);
            tally = tally.join(self.onward[place]);
            self.up_to[place] = tally;
        }
        self.sites[self.cells[0] as usize].place = 0;
        let mut tally = Tally::EMPTY;
        for entry in self.onward[1..].iter_mut().rev() {
            tally = tally.join(*entry);
            *entry = tally;
        }
    }

    /// Returns the tally of the whole lap.
    pub(super) fn tally(&self) -> Tally {
        self.onward[1]
    }

    /// Tells whether the head stays clear of the body, unless new food holds up the tail.
    pub(super) fn is_safe(&self) -> bool {
        // The foods up to a place hold up the tail for every cell from there on.
        (1..=self.len()).all(|place| self.onward[place].slack >= self.up_to[place].foods)
    }

    pub(super) fn first_poison_place(&self) -> Option<usize> {
        if self.tally().poisons == 0 {
            return None;
        }
        Some(self.up_to.partition_point(|tally| tally.poisons == 0))
    }

    /// Returns the tally that the whole lap would have with a detour.
    pub(super) fn tally_with(&self, detour: &Detour) -> Tally {
        let mut tally = self.up_to[detour.from];
        for (&cell, place) in detour.cells.iter().zip(detour.from + 1..) {
            tally = tally.join(Tally::of(self.sites[cell as usize], place));
        }
        let mut rest = self.onward[detour.to];
        rest.slack += detour.added_moves();
        tally.join(rest)
    }

    /// Replaces a stretch of the lap with a detour.
    pub(super) fn take(&mut self, detour: &Detour) {
        let stretch = detour.from + 1..detour.to;
        for dropped in self.cells.splice(stretch, detour.cells.iter().copied()) {
            self.sites[dropped as usize].place = OFF_LAP;
        }
        self.recount();
    }
}
