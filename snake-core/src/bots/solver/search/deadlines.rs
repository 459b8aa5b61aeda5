//! The last time at which the head can be on each cell and still reach a goal in time.
//!
//! A breadth-first search works these deadlines out backward from the goals. The beam search uses
//! them to prune hopeless paths, and as each cell's distance to a goal.
//!
//! Time counts moves from now, and a [`Spot`] is a cell's index. The one-way *lanes* that most
//! searches keep to are explained in [`lanes`](crate::bots::lanes).

use alloc::vec::Vec;

use super::problem::{Mode, Problem};
use crate::bots::lanes::{Spot, Time};

/// A cell with this deadline can never be entered in time.
const TOO_LATE: Time = 0;

#[derive(Clone, Debug, Default)]
pub(super) struct Deadlines {
    /// This holds the deadline of each cell, and a last one for the spot that stands for all walls.
    times: Vec<Time>,
    queue: Vec<Spot>,
}

impl Deadlines {
    #[inline]
    pub(super) fn of(&self, cell: Spot) -> Time {
        self.times[cell as usize]
    }

    /// Gives the goals this deadline, and every other cell one less for each move to a goal.
    pub(super) fn work_back_from_goals(&mut self, problem: &Problem<'_>, mode: Mode, time: Time) {
        self.times.clear();
        self.times.resize(problem.move_table.len() + 1, TOO_LATE);
        self.queue.clear();
        for &goal in problem.goals {
            self.times[goal as usize] = time;
            self.queue.push(goal);
        }

        let wall = problem.lanes.wall();
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            let deadline = self.of(cell);
            // No path leads through a cell that the body still holds at its deadline.
            if problem.body.of(cell) >= deadline || deadline <= 1 {
                continue;
            }
            let cell_moves = &problem.move_table[cell as usize];
            // Off the lanes, every move can be reversed, so the cells that this one leads to also
            // lead to it. On the lanes, only its entrances do.
            if mode == Mode::Anywhere {
                for step in &cell_moves.moves {
                    self.reach(step.to, deadline - 1, wall);
                }
            } else {
                for from in cell_moves.entrances {
                    self.reach(from, deadline - 1, wall);
                }
            }
        }
    }

    /// Gives a cell its deadline and queues it, unless it has one already.
    #[inline(always)]
    fn reach(&mut self, cell: Spot, deadline: Time, wall: Spot) {
        if cell != wall && self.of(cell) == TOO_LATE {
            self.times[cell as usize] = deadline;
            self.queue.push(cell);
        }
    }

    /// Postpones every deadline, which also opens the cells that were too far from a goal.
    pub(super) fn postpone_all(&mut self, extension: Time) {
        for time in &mut self.times {
            *time += extension;
        }
    }

    /// Keeps every path out of a cell.
    pub(super) fn forbid(&mut self, cell: Spot) {
        self.times[cell as usize] = TOO_LATE;
    }
}
