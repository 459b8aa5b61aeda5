//! Hopeful estimates of when the head can be where, if it could wait in place for the tail.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::terrain::Site;
use crate::bots::lanes::{Releases, Spot, Time};

/// Each move waits for its cell's release, along the lanes.
pub(super) const PHYSICAL: u8 = 0;
/// It also waits for the lane test, unless the head could have filled the other exit.
pub(super) const SAFE: u8 = 1;
/// It waits for its cell's release, in any direction.
pub(super) const OFF_LANE: u8 = 2;

/// How long the way to a food would be, averaged over the free cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) mean: f32,
    pub(super) mean_square: f32,
}

/// Dijkstra's search in layers of time. Most moves wait for nothing and join a plain queue.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrivals {
    times: Vec<Time>,
    queue: Vec<Spot>,
    /// For each time, the last entry of `waiting` that arrives then. Entries count from 1.
    last_waiting: Vec<u32>,
    /// A cell, and the entry before it that arrives at the same time.
    waiting: Vec<(Spot, u32)>,
}

impl Arrivals {
    /// The time of the first arrival at a goal.
    pub(super) fn earliest<const RULE: u8>(
        &mut self,
        sites: &[Site],
        releases: &Releases,
        head: Spot,
        is_goal: impl Fn(Spot) -> bool,
    ) -> Option<Time> {
        let mut found = None;
        self.spread::<RULE>(sites, releases, (head, 0), |cell, time| {
            found = (time > 0 && is_goal(cell)).then_some(time);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found
    }

    pub(super) fn outlook(
        &mut self,
        sites: &[Site],
        releases: &Releases,
        (head, now): (Spot, Time),
        free_cells: u32,
    ) -> Outlook {
        let (mut count, mut sum, mut squares) = (0, 0, 0);
        self.spread::<PHYSICAL>(sites, releases, (head, now), |cell, time| {
            let is_free = releases.of(cell) <= now;
            let moves = u64::from(time - now) * u64::from(is_free);
            (count, sum, squares) =
                (count + u32::from(is_free), sum + moves, squares + moves * moves);
            if count >= free_cells { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let count = count.max(1) as f32;
        Outlook { mean: sum as f32 / count, mean_square: squares as f32 / count }
    }

    #[inline(always)]
    fn spread<const RULE: u8>(
        &mut self,
        sites: &[Site],
        releases: &Releases,
        (head, start): (Spot, Time),
        mut visit: impl FnMut(Spot, Time) -> ControlFlow<()>,
    ) {
        self.times.clear();
        self.times.resize(sites.len(), Time::MAX);
        // The wall counts as reached, so that nothing waits for it.
        self.times.push(0);
        self.queue.resize(sites.len() + 2, 0);
        self.last_waiting.clear();
        self.last_waiting.resize((releases.latest() - start) as usize + 2, 0);
        self.waiting.clear();
        let (times, queue) = (&mut self.times[..], &mut self.queue[..]);
        (times[head as usize], queue[0]) = (start, head);

        let (mut next, mut end, mut time) = (0, 1, start);
        while next < end || ((time - start) as usize) < self.last_waiting.len() {
            let mut entry = self.last_waiting.get((time - start) as usize).copied().unwrap_or(0);
            while let Some(&(cell, earlier)) = self.waiting.get((entry as usize).wrapping_sub(1)) {
                queue[end] = cell;
                end += usize::from(times[cell as usize] == time);
                entry = earlier;
            }
            let layer = next..end;
            next = end;
            for index in layer {
                let cell = queue[index];
                if visit(cell, time).is_break() {
                    return;
                }
                let ways = &sites[cell as usize].ways;
                for (exit, way) in
                    ways.iter().enumerate().take(if RULE == OFF_LANE { 4 } else { 2 })
                {
                    let other = ways[exit ^ 1].to;
                    let is_tested = RULE == SAFE
                        && (releases.of(other) <= time) & (times[other as usize] > time);
                    let arrival =
                        releases.of(if is_tested { way.gate } else { way.to }).max(time) + 1;
                    let known = times[way.to as usize];
                    times[way.to as usize] = known.min(arrival);
                    queue[end] = way.to;
                    end += usize::from((arrival < known) & (arrival == time + 1));
                    if (arrival < known) & (arrival > time + 1) {
                        let last = &mut self.last_waiting[(arrival - start) as usize];
                        self.waiting.push((way.to, *last));
                        *last = self.waiting.len() as u32;
                    }
                }
            }
            time += 1;
        }
    }
}
