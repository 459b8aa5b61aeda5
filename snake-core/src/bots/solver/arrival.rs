//! Optimistic estimates of when the head can reach each cell.
//!
//! The estimates suppose that the head could wait in place until the tail frees the cell ahead.
//! That makes it a shortest-path problem, which Dijkstra's algorithm solves. Times are small whole
//! numbers, so the priority queue is a bucket queue, with one bucket for each time. Most moves wait
//! for nothing, and go into a plain first-in, first-out queue instead.
//!
//! The planner takes the deadline of its beam search from the earliest arrival at a food. It also
//! compares routes by their [`Outlook`].

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::move_table::{ALL_MOVES, CellMoves, LANE_MOVES};
use crate::bots::lanes::{ReleaseTimes, Spot, Time};

// A search follows one of these three rules. The rule is a const parameter, so that each gets an
// inner loop of its own. Such a parameter cannot be an enum.

/// The head keeps to the lanes, and waits until the cell ahead is free.
pub(super) const ON_LANES: u8 = 0;
/// The head also waits until the lane test passes, unless it could have filled the other exit.
pub(super) const WITH_LANE_TEST: u8 = 1;
/// The head moves in any direction, and waits until the cell ahead is free.
pub(super) const ANY_DIRECTION: u8 = 2;

/// This entry number ends a bucket's list. Real entries are numbered from 1.
const END_OF_LIST: u32 = 0;

/// The number of moves to the next food, averaged over the free cells on which it may appear.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) mean: f32,
    pub(super) mean_square: f32,
}

/// An entry in the linked list of one bucket: a cell that the head has to wait for.
#[derive(Clone, Copy, Debug)]
struct Waiting {
    cell: Spot,
    /// This is the number of the list's next entry.
    next: u32,
}

/// The buffers of the search, which are kept to save allocations.
#[derive(Clone, Debug, Default)]
pub(super) struct ArrivalSearch {
    /// This holds the earliest known arrival at each cell, and a last one for the wall.
    times: Vec<Time>,
    /// This holds the cells that have been reached, in order of their arrival.
    queue: Vec<Spot>,
    /// For each time from the start on, this holds the number of the first entry of its list.
    buckets: Vec<u32>,
    /// These are the entries of all the lists.
    waiting: Vec<Waiting>,
}

impl ArrivalSearch {
    /// Returns the time of the first arrival at a goal, with the clock starting at 0.
    pub(super) fn earliest<const RULE: u8>(
        &mut self,
        move_table: &[CellMoves],
        releases: &ReleaseTimes,
        head: Spot,
        is_goal: impl Fn(Spot) -> bool,
    ) -> Option<Time> {
        let mut earliest = None;
        self.search::<RULE>(move_table, releases, head, 0, |cell, time| {
            if time > 0 && is_goal(cell) {
                earliest = Some(time);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        earliest
    }

    /// Returns the outlook from `head` at the time `now`, when there are `free_cells` free cells.
    pub(super) fn outlook(
        &mut self,
        move_table: &[CellMoves],
        releases: &ReleaseTimes,
        head: Spot,
        now: Time,
        free_cells: u32,
    ) -> Outlook {
        let mut count = 0;
        let mut sum = 0;
        let mut sum_of_squares = 0;
        self.search::<ON_LANES>(move_table, releases, head, now, |cell, time| {
            // Food cannot appear under the body. Multiplying by 0 leaves such a cell out without
            // a branch.
            let is_free = releases.of(cell) <= now;
            let moves = u64::from(time - now) * u64::from(is_free);
            count += u32::from(is_free);
            sum += moves;
            sum_of_squares += moves * moves;
            if count >= free_cells { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let count = count.max(1) as f32;
        Outlook { mean: sum as f32 / count, mean_square: sum_of_squares as f32 / count }
    }

    /// Empties the buffers, and sizes them for `cells` cells and waits of up to `longest_wait`.
    #[inline(always)]
    fn reset(&mut self, cells: usize, longest_wait: Time) {
        self.times.clear();
        self.times.resize(cells, Time::MAX);
        // The wall counts as reached, so that nothing waits for it.
        self.times.push(0);
        // The search writes past the end of the queue, so the queue needs spare room.
        self.queue.resize(cells + 2, 0);
        // The last arrival that has to wait comes one move after the longest wait.
        let last_bucket = longest_wait as usize + 1;
        self.buckets.clear();
        self.buckets.resize(last_bucket + 1, END_OF_LIST);
        self.waiting.clear();
    }

    /// Calls `visit` with each cell and its arrival time, earliest first, until `visit` breaks.
    ///
    /// Whether a cell joins the queue is hard to predict. So the cell is always written past the
    /// end of the queue, and the end then moves by 0 or 1, which needs no branch. Conditions are
    /// joined by `&` for the same reason.
    #[inline(always)]
    fn search<const RULE: u8>(
        &mut self,
        move_table: &[CellMoves],
        releases: &ReleaseTimes,
        head: Spot,
        start: Time,
        mut visit: impl FnMut(Spot, Time) -> ControlFlow<()>,
    ) {
        self.reset(move_table.len(), releases.latest() - start);
        let times = &mut self.times[..];
        let queue = &mut self.queue[..];
        times[head as usize] = start;
        queue[0] = head;

        let move_count = if RULE == ANY_DIRECTION { ALL_MOVES } else { LANE_MOVES };
        // The cells in `queue[next..end]` are still to be visited.
        let mut next = 0;
        let mut end = 1;
        let mut time = start;
        while next < end || ((time - start) as usize) < self.buckets.len() {
            // The cells whose wait ends now join the queue, unless a quicker way has been found.
            // `END_OF_LIST` wraps round to an index that is out of range, which ends the loop.
            let bucket = self.buckets.get((time - start) as usize);
            let mut entry = bucket.copied().unwrap_or(END_OF_LIST);
            while let Some(&waiting) = self.waiting.get((entry as usize).wrapping_sub(1)) {
                queue[end] = waiting.cell;
                end += usize::from(times[waiting.cell as usize] == time);
                entry = waiting.next;
            }

            let arriving_now = next..end;
            next = end;
            for index in arriving_now {
                let cell = queue[index];
                if visit(cell, time).is_break() {
                    return;
                }
                let moves = &move_table[cell as usize].moves;
                for (slot, step) in moves.iter().enumerate().take(move_count) {
                    // Flipping the lowest bit of the slot gives the cell's other exit.
                    let other = moves[slot ^ 1].to;
                    let needs_gate = RULE == WITH_LANE_TEST
                        && (releases.of(other) <= time) & (times[other as usize] > time);
                    let awaited = if needs_gate { step.gate } else { step.to };
                    let arrival = releases.of(awaited).max(time) + 1;

                    let known = times[step.to as usize];
                    let is_earlier = arrival < known;
                    times[step.to as usize] = known.min(arrival);
                    queue[end] = step.to;
                    end += usize::from(is_earlier & (arrival == time + 1));
                    if is_earlier & (arrival > time + 1) {
                        let bucket = &mut self.buckets[(arrival - start) as usize];
                        self.waiting.push(Waiting { cell: step.to, next: *bucket });
                        *bucket = self.waiting.len() as u32;
                    }
                }
            }
            time += 1;
        }
    }
}
