//! Merges the loops of a cycle cover into one.
//!
//! A *contact* is a pair of neighbouring cells on different loops. Where the two loops run side by
//! side, swapping two links joins them:
//!
//! ```text
//!   a   b        a - b
//!   |   |   ->
//!   c   d        c - d
//! ```
//!
//! If loops remain after all such swaps, a random local search takes over. It forces a link at some
//! contact, repairs the cover by an augmenting path, and tries the swaps again.

use alloc::vec::Vec;
use core::mem::swap;

use super::cover::{Cover, Links};
use super::graph::{Graph, NONE};
use super::matching::Matcher;
use crate::bots::lanes::Spot;
use crate::bots::union_find::UnionFind;
use crate::draws::Stream;

/// A change that makes more loops is kept one time in this many, to escape from a local minimum.
const KEEP_WORSE_ONE_IN: u32 = 6;

/// Copying the links of this many cells counts as much work as looking at one cell.
const CELLS_COPIED_PER_WORK: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Merger {
    /// For each cell, this holds the number of its loop before the last swaps, or else [`NONE`].
    loop_numbers: Vec<u32>,
    /// These are the contacts at which a link could be forced.
    contacts: Vec<[Spot; 2]>,
    /// These links are restored if a change is rejected.
    previous_links: Links,
    /// These links had the fewest loops so far.
    best_links: Links,
}

impl Merger {
    /// Leaves `cover` with the fewest loops that it can find, and tells whether that is one loop.
    pub(super) fn merge(
        &mut self,
        graph: &Graph,
        cover: &mut Cover,
        matcher: &mut Matcher,
        effort: usize,
        rng: &mut Stream,
    ) -> bool {
        let mut loops = self.merge_parallel_loops(graph, cover);
        let mut fewest_loops = loops;
        self.best_links.clone_from(&cover.links);
        cover.work = 0;
        while loops > 1 && !self.contacts.is_empty() && cover.work < effort {
            loops = self.try_random_change(graph, cover, matcher, loops, rng);
            if loops < fewest_loops {
                fewest_loops = loops;
                self.best_links.clone_from(&cover.links);
            }
            cover.work += graph.area() / CELLS_COPIED_PER_WORK;
        }
        cover.links.clone_from(&self.best_links);
        fewest_loops == 1
    }

    /// Makes one step of the local search on a cover of `loops` loops, and returns their new count.
    fn try_random_change(
        &mut self,
        graph: &Graph,
        cover: &mut Cover,
        matcher: &mut Matcher,
        loops: u32,
        rng: &mut Stream,
    ) -> u32 {
        self.previous_links.clone_from(&cover.links);
        let previous_contacts = self.contacts.clone();

        let contact = self.contacts[rng.below(self.contacts.len() as u32) as usize];
        if force_link(graph, cover, matcher, contact, rng) {
            let new_loops = self.merge_parallel_loops(graph, cover);
            if new_loops <= loops || rng.below(KEEP_WORSE_ONE_IN) == 0 {
                return new_loops;
            }
        }

        swap(&mut cover.links, &mut self.previous_links);
        self.contacts = previous_contacts;
        loops
    }

    /// Merges loops wherever they run side by side, and returns how many are left.
    fn merge_parallel_loops(&mut self, graph: &Graph, cover: &mut Cover) -> u32 {
        let mut count = self.number_loops(graph, cover);
        self.contacts.clear();
        if count > 1 {
            self.find_contacts(graph);
        }
        cover.work += graph.area();

        // One swap can make another possible, so the passes go on until one merges nothing.
        let mut merged = UnionFind::new(count);
        loop {
            let count_before = count;
            self.contacts.retain(|&[a, b]| {
                let loop_a = self.loop_numbers[a as usize];
                let loop_b = self.loop_numbers[b as usize];
                if merged.root(loop_a) == merged.root(loop_b) {
                    return false;
                }
                if swap_links(graph, cover, a, b) {
                    merged.join(loop_a, loop_b);
                    count -= 1;
                    return false;
                }
                has_movable_link(cover, a) && has_movable_link(cover, b)
            });
            if count == count_before {
                return count;
            }
        }
    }

    /// Gives each loop a number, and returns how many there are.
    fn number_loops(&mut self, graph: &Graph, cover: &Cover) -> u32 {
        self.loop_numbers.clear();
        self.loop_numbers.resize(graph.area(), NONE);
        let mut count = 0;
        for first in graph.cells() {
            let is_on_a_loop = cover.links[first as usize][0] != NONE;
            if is_on_a_loop && self.loop_numbers[first as usize] == NONE {
                for cell in cover.walk_loop(first, None) {
                    self.loop_numbers[cell as usize] = count;
                }
                count += 1;
            }
        }
        count
    }

    /// Lists each contact once, with its lower cell first.
    fn find_contacts(&mut self, graph: &Graph) {
        for a in graph.cells() {
            let loop_a = self.loop_numbers[a as usize];
            if loop_a == NONE {
                continue;
            }
            for b in graph.neighbours(a).filter(|&b| a < b) {
                let loop_b = self.loop_numbers[b as usize];
                if loop_b != NONE && loop_b != loop_a {
                    self.contacts.push([a, b]);
                }
            }
        }
    }
}

#[inline]
fn has_movable_link(cover: &Cover, cell: Spot) -> bool {
    cover.movable_links(cell).next().is_some()
}

/// Makes the swap in this module's diagram if the loops run side by side at `a` and `b`, and tells
/// whether they did.
#[inline]
fn swap_links(graph: &Graph, cover: &mut Cover, a: Spot, b: Spot) -> bool {
    for c in cover.movable_links(a) {
        for d in cover.movable_links(b) {
            if graph.are_neighbours(c, d) {
                cover.unlink(a, c);
                cover.unlink(b, d);
                cover.link(a, b);
                cover.link(c, d);
                return true;
            }
        }
    }
    false
}

/// Links the two cells of a contact, each of which drops a random link to make room. Tells whether
/// an augmenting path could then repair the cover.
fn force_link(
    graph: &Graph,
    cover: &mut Cover,
    matcher: &mut Matcher,
    contact: [Spot; 2],
    rng: &mut Stream,
) -> bool {
    let mut displaced = NONE;
    for cell in contact {
        // If the cell has only one movable link, both choices lead to it.
        let choice = rng.below(2) as usize;
        let Some(partner) = cover.movable_links(cell).cycle().nth(choice) else {
            return false;
        };
        cover.unlink(cell, partner);
        displaced = partner;
    }
    cover.link(contact[0], contact[1]);
    // Only the two displaced cells lack a link, so a path from one of them ends at the other.
    matcher.augment(graph, cover, displaced, contact, rng)
}
