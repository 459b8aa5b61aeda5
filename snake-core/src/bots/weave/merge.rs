//! Making one loop of many.

use alloc::vec::Vec;

use super::cover::{Cover, Links};
use super::graph::{Graph, NONE};
use crate::bots::lanes::Spot;
use crate::bots::partition::Partition;
use crate::draws::Stream;

/// One in so many changes that make more loops is kept, to get out of a corner.
const RASHNESS: u32 = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Merger {
    /// The number of each cell's loop, before the last merges.
    labels: Vec<u32>,
    /// Neighbours on different loops that could be linked.
    contacts: Vec<[Spot; 2]>,
    before: Links,
    best: Links,
}

impl Merger {
    /// Leaves the fewest loops that it finds, and tells whether that is one.
    pub(super) fn merge(
        &mut self,
        graph: &Graph,
        cover: &mut Cover,
        effort: usize,
        luck: &mut Stream,
    ) -> bool {
        let mut loops = self.merge_squares(graph, cover);
        let mut fewest = loops;
        self.best.clone_from(&cover.links);
        cover.work = 0;
        while loops > 1 && !self.contacts.is_empty() && cover.work < effort {
            self.before.clone_from(&cover.links);
            let contacts = self.contacts.clone();
            let contact = contacts[luck.below(contacts.len() as u32) as usize];
            let now = force(graph, cover, contact, luck).map(|()| self.merge_squares(graph, cover));
            match now.filter(|&now| now <= loops || luck.below(RASHNESS) == 0) {
                Some(now) => loops = now,
                None => {
                    (cover.links, self.before, self.contacts) = (
                        core::mem::take(&mut self.before),
                        core::mem::take(&mut cover.links),
                        contacts,
                    )
                }
            }
            if loops < fewest {
                fewest = loops;
                self.best.clone_from(&cover.links);
            }
            cover.work += graph.area() / 8;
        }
        cover.links.clone_from(&self.best);
        fewest == 1
    }

    /// Merges wherever two loops run side by side, and counts those that are left.
    fn merge_squares(&mut self, graph: &Graph, cover: &mut Cover) -> u32 {
        let mut count = self.label(graph, cover);
        let (labels, mut loops) = (&self.labels, Partition::new(count as i32));
        let label = |cell: Spot| labels[cell as usize] as i32;
        self.contacts.clear();
        for a in graph.cells().filter(|&cell| count > 1 && labels[cell as usize] != NONE) {
            let is_apart = |&b: &Spot| a < b && labels[b as usize] != NONE && label(a) != label(b);
            self.contacts.extend(graph.neighbours(a).filter(is_apart).map(|b| [a, b]));
        }
        cover.work += graph.area();
        let mut last_count = 0;
        while core::mem::replace(&mut last_count, count) != count {
            self.contacts.retain(|&[a, b]| {
                if loops.root(label(a)) == loops.root(label(b)) {
                    return false;
                }
                let mut pairs = cover
                    .loose_links(a)
                    .flat_map(|c| cover.loose_links(b).map(move |d| (c, d)))
                    .peekable();
                let is_possible = pairs.peek().is_some();
                let Some((c, d)) = pairs.find(|&(c, d)| graph.are_neighbours(c, d)) else {
                    return is_possible;
                };
                drop(pairs);
                [(a, c), (b, d)].into_iter().for_each(|(from, to)| cover.unlink(from, to));
                [(a, b), (c, d)].into_iter().for_each(|(from, to)| cover.link(from, to));
                count -= u32::from(loops.join(label(a), label(b)));
                false
            });
        }
        count
    }

    fn label(&mut self, graph: &Graph, cover: &Cover) -> u32 {
        self.labels.clear();
        self.labels.resize(graph.area(), NONE);
        let mut count = 0;
        for first in graph.cells().filter(|&cell| cover.links[cell as usize][0] != NONE) {
            if self.labels[first as usize] == NONE {
                cover.walk(first, None).for_each(|cell| self.labels[cell as usize] = count);
                count += 1;
            }
        }
        count
    }
}

/// Links two cells, and finds other links for the two that they give up.
fn force(graph: &Graph, cover: &mut Cover, contact: [Spot; 2], luck: &mut Stream) -> Option<()> {
    let mut given_up = NONE;
    for cell in contact {
        given_up = cover.loose_links(cell).cycle().nth(luck.below(2) as usize)?;
        cover.unlink(cell, given_up);
    }
    cover.link(contact[0], contact[1]);
    cover.find_link(graph, given_up, contact, luck).then_some(())
}
