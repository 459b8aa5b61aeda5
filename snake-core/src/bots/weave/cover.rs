//! Loops that cover the board: every cell linked to two of its neighbours.

use alloc::vec::Vec;

use super::Pattern;
use super::graph::{Graph, NONE};
use crate::bots::lanes::Spot;
use crate::draws::Stream;

pub(super) type Links = Vec<[Spot; 2]>;

#[derive(Clone, Debug, Default)]
pub(super) struct Cover {
    pub(super) links: Links,
    is_in: Vec<bool>,
    /// The place of each cell on the pattern's path, from 1, or else 0.
    places: Vec<u32>,
    /// For each cell that the last search left short of a link: the cell that took its partner,
    /// and that partner.
    robbed_by: Vec<[Spot; 2]>,
    /// Those cells, in the order of the search.
    robbed: Vec<Spot>,
    /// How many cells the searches have looked at.
    pub(super) work: usize,
}

impl Cover {
    /// Links the path, then what it can of the cycle that is like it, then whole 2x2 blocks. A
    /// floor of such blocks is covered by that alone, and its loops always merge.
    pub(super) fn lay(&mut self, graph: &Graph, pattern: &Pattern<'_>) -> Option<()> {
        fn fill<T: Clone>(table: &mut Vec<T>, graph: &Graph, value: T) {
            table.clear();
            table.resize(graph.area(), value);
        }
        fill(&mut self.links, graph, [NONE; 2]);
        fill(&mut self.is_in, graph, false);
        fill(&mut self.places, graph, 0);
        self.robbed_by.resize(graph.area(), [NONE; 2]);
        self.work = 0;
        graph.cells().for_each(|cell| self.is_in[cell as usize] = Some(cell) != pattern.without);
        for (&cell, place) in pattern.path.iter().zip(1..) {
            (self.is_in[cell as usize] && self.places[cell as usize] == 0).then_some(())?;
            self.places[cell as usize] = place;
        }
        pattern.path.windows(2).for_each(|pair| self.link(pair[0], pair[1]));
        self.link_round(pattern.like);
        for block in
            graph.cells().filter(|_| pattern.like.is_empty()).filter_map(|it| graph.block_at(it))
        {
            if block.iter().all(|&cell| self.links[cell as usize] == [NONE; 2]) {
                self.link_round(&block);
            }
        }
        Some(())
    }

    fn link_round(&mut self, cells: &[Spot]) {
        for (&a, &b) in cells.iter().zip(cells.iter().cycle().skip(1)) {
            if self.is_short(a) && self.is_short(b) && !self.are_linked(a, b) {
                self.link(a, b);
            }
        }
    }

    /// Gives every cell its two links, or else leaves it out if the pattern allows.
    pub(super) fn complete(
        &mut self,
        graph: &Graph,
        pattern: &Pattern<'_>,
        luck: &mut Stream,
    ) -> Option<()> {
        let mut pending: Vec<_> = graph.cells().filter(|&cell| self.is_short(cell)).collect();
        while let Some(cell) = pending.pop() {
            while self.is_short(cell) {
                if self.find_link(graph, cell, [NONE; 2], luck) {
                    continue;
                }
                (pattern.may_omit && self.work < pattern.effort + 64 * graph.area())
                    .then_some(())?;
                let is_spare =
                    |&it: &Spot| self.places[it as usize] == 0 && Some(it) != pattern.with;
                let spare = self.robbed.iter().copied().find(is_spare)?;
                self.pass_links_along(spare, cell, None).then_some(())?;
                for partner in self.links[spare as usize].into_iter().filter(|&it| it != NONE) {
                    self.unlink(spare, partner);
                    pending.push(partner);
                }
                self.is_in[spare as usize] = false;
            }
        }
        Some(())
    }

    /// Gives a cell one more link. It may take a neighbour from another cell, which then looks for
    /// a link in turn, until one is found with a link to spare. The link `kept` is not taken.
    pub(super) fn find_link(
        &mut self,
        graph: &Graph,
        start: Spot,
        kept: [Spot; 2],
        luck: &mut Stream,
    ) -> bool {
        self.robbed.drain(..).for_each(|cell| self.robbed_by[cell as usize] = [NONE; 2]);
        self.robbed.push(start);
        self.robbed_by[start as usize] = [start; 2];
        let (mut next, turn) = (0, luck.below(4) as usize);
        while let Some(&cell) = self.robbed.get(next) {
            (next, self.work) = (next + 1, self.work + 1);
            let all = graph.neighbours(cell);
            for wanted in all.clone().skip(turn).chain(all.take(turn)) {
                if !self.is_in[wanted as usize] || self.are_linked(cell, wanted) {
                    continue;
                }
                let has_room = wanted != start || self.links[start as usize] == [NONE; 2];
                if self.is_short(wanted)
                    && has_room
                    && self.pass_links_along(cell, start, Some(wanted))
                {
                    return true;
                }
                for victim in self.loose_links(wanted) {
                    let is_kept = kept.contains(&wanted) && kept.contains(&victim);
                    if !is_kept && self.robbed_by[victim as usize][0] == NONE {
                        self.robbed_by[victim as usize] = [cell, wanted];
                        self.robbed.push(victim);
                    }
                }
            }
        }
        false
    }

    /// Carries out the thefts from `start` to `last`, which then links to `partner`. Round a loop
    /// of odd length they may come to one link twice, and then nothing is done.
    fn pass_links_along(&mut self, last: Spot, start: Spot, partner: Option<Spot>) -> bool {
        let (mut lost, mut gained) = (Vec::new(), Vec::from_iter(partner.map(|it| [last, it])));
        let mut cell = last;
        while cell != start {
            let [thief, taken] = self.robbed_by[cell as usize];
            lost.push([cell, taken]);
            gained.push([thief, taken]);
            cell = thief;
        }
        let mut all: Vec<_> =
            lost.iter().chain(&gained).map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        all.sort_unstable();
        let is_sound = all.windows(2).all(|pair| pair[0] != pair[1]);
        if is_sound {
            lost.into_iter().for_each(|[a, b]| self.unlink(a, b));
            gained.into_iter().for_each(|[a, b]| self.link(a, b));
        }
        is_sound
    }

    /// The links of a cell that are no part of the pattern's path.
    #[inline]
    pub(super) fn loose_links(&self, cell: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        let place = self.places[cell as usize];
        let is_fixed = |other: u32| place != 0 && other != 0 && place.abs_diff(other) == 1;
        let loose = |to: Spot| (to != NONE && !is_fixed(self.places[to as usize])).then_some(to);
        self.links[cell as usize].map(loose).into_iter().flatten()
    }

    #[inline]
    fn is_short(&self, cell: Spot) -> bool {
        self.is_in[cell as usize] && self.links[cell as usize].contains(&NONE)
    }

    #[inline]
    pub(super) fn are_linked(&self, a: Spot, b: Spot) -> bool {
        self.links[a as usize].contains(&b)
    }

    #[inline]
    pub(super) fn link(&mut self, a: Spot, b: Spot) {
        self.replace(a, NONE, b);
        self.replace(b, NONE, a);
    }

    #[inline]
    pub(super) fn unlink(&mut self, a: Spot, b: Spot) {
        self.replace(a, b, NONE);
        self.replace(b, a, NONE);
    }

    #[inline]
    fn replace(&mut self, cell: Spot, old: Spot, new: Spot) {
        let links = &mut self.links[cell as usize];
        links[usize::from(links[0] != old)] = new;
    }

    /// The cells of the loop that has this path, beginning with it.
    pub(super) fn loop_from(&self, path: &[Spot]) -> Vec<Spot> {
        self.walk(path[0], path.get(1).copied()).collect()
    }

    /// Once round the loop of a cell.
    #[inline]
    pub(super) fn walk(&self, first: Spot, second: Option<Spot>) -> impl Iterator<Item = Spot> {
        let second = second.unwrap_or(self.links[first as usize][0]);
        let onward = move |&(from, at): &(Spot, Spot)| {
            let [a, b] = self.links[at as usize];
            (at != first).then_some((at, if a == from { b } else { a }))
        };
        core::iter::successors(Some((first, second)), onward).map(|(cell, _)| cell)
    }
}
