//! What a move costs: a step, and its harm to the packing of the body.

use super::arrival::Outlook;
use super::terrain::Way;
use super::weights::{Table, Weights};
use crate::bots::lanes::{Releases, Spot, Time};

/// The board as one path of the search sees it.
///
/// A path carries one bit for each cell, block and face that it has entered, and takes them all
/// for as fresh as the head. That is a few words to copy, where exact times would be a grid. The
/// few paths that reach the food are then replayed exactly.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) body: &'a Releases,
    /// Which bit stands for each spot. That is 0, which no path sets, until one enters it.
    pub(super) bits: &'a [u32],
    pub(super) path: &'a [u64],
    pub(super) time: Time,
}

impl Surroundings<'_> {
    #[inline]
    pub(super) fn is_on_path(self, spot: Spot) -> bool {
        let bit = self.bits[spot as usize];
        self.path[bit as usize / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn release(self, spot: Spot) -> Time {
        let head = self.body.latest() + self.time;
        self.body.of(spot).max(head * Time::from(self.is_on_path(spot)))
    }

    /// The moves until a spot is released: at most the length, which the wall counts as.
    #[inline]
    fn freshness(self, spot: Spot) -> Time {
        self.release(spot).saturating_sub(self.time).min(self.body.latest())
    }
}

/// The weights, scaled for one board and one length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    weights: Weights,
    side: f32,
    per_length: f32,
}

impl Costs {
    pub(super) fn new(table: &Table, length: u32, cells: u32) -> Self {
        Self {
            weights: Weights::at(table, length as f32 / cells as f32),
            side: (cells * 256).isqrt() as f32 / 16.0,
            per_length: 1.0 / length as f32,
        }
    }

    pub(super) fn step(&self) -> f32 {
        self.weights.step
    }

    /// The cost of entering a cell. `is_forced` if the other exit is wall or body.
    #[inline(always)]
    pub(super) fn entering(
        &self,
        way: &Way,
        around: Surroundings<'_>,
        turns: bool,
        is_forced: bool,
    ) -> f32 {
        let weights = &self.weights;
        let share = |moves: Time| moves as i32 as f32 * self.per_length;
        let [left, ahead, right] = way.beside.map(|cell| around.freshness(cell));
        let gate = around.freshness(way.gate);
        let claimed: Time = way.beyond.map(|group| around.freshness(group).max(gate)).iter().sum();
        let unclaimed = [weights.open_face, weights.open_block][way.exit as usize];
        weights.step
            + [0.0, weights.leave][way.exit as usize]
            + [0.0, weights.turn][usize::from(turns)]
            + [0.0, weights.forced][usize::from(is_forced)]
            - weights.hug_side * share(left + right)
            - weights.hug_ahead * share(ahead)
            - weights.hug_wall * way.walls
            - weights.remoteness * way.remoteness
            + unclaimed * (3.0 - share(claimed))
            + weights.border * self.side * (1.0 - share(around.freshness(way.border)))
    }

    pub(super) fn off_lane(&self) -> f32 {
        self.weights.off_lane
    }

    /// The cost of cutting the free cells in two, until the tail has made this many more moves.
    #[inline]
    pub(super) fn cut(&self, moves: Time) -> f32 {
        self.side
            * (self.weights.cut + self.weights.cut_time * moves as i32 as f32 * self.per_length)
    }

    /// The cost of eating with this much debt.
    pub(super) fn debt(&self, debt: Time) -> f32 {
        self.weights.debt * debt as f32
    }

    /// What a whole path adds when it is compared with the others.
    pub(super) fn meal(&self, moves: usize, debt: Time, physical: Outlook) -> f32 {
        let weights = &self.weights;
        self.debt(debt)
            + weights.in_debt * self.side * f32::from(debt > 0)
            + weights.length * moves as f32
            + weights.outlook * physical.mean
            + weights.outlook_square * physical.mean_square / self.side
    }
}
