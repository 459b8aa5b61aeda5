//! Bringing food nearer along a cycle, by reordering the part of it that the body is not on.
//!
//! Where the cycle runs beside itself, it can be cut across: a *chord*. One chord splits a loop
//! off, and a second that crosses the first joins it on again elsewhere. So the stretches
//! `A B C D E` become `A D C B E`, and food in `D`, or often in `C`, comes sooner.

use alloc::{vec, vec::Vec};

use crate::bots::lanes::Spot;
use crate::bots::weave::Graph;

/// How many chords over the food are paired with each other, longest first.
const MOST_SPANS: usize = 48;

/// `way` leads from the head through free cells to the tail. Tells whether `food` came nearer.
pub(super) fn bring_nearer(graph: &Graph, way: &mut [Spot], food: Spot) -> bool {
    let mut places = vec![0; graph.area()];
    way.iter().zip(0..).skip(1).for_each(|(&cell, place)| places[cell as usize] = place);
    let goal = places[food as usize];
    // A chord (i, j) could link i to j + 1, and i + 1 to j.
    let chords_from = |i: usize| {
        let ends = graph.neighbours(way[i]).map(|cell| places[cell as usize]);
        let is_chord = |&j: &usize| j > i + 1 && graph.are_neighbours(way[i + 1], way[j]);
        Vec::from_iter(ends.filter_map(|end: usize| end.checked_sub(1)).filter(is_chord))
            .into_iter()
            .map(move |j| (i, j))
    };
    let (before, mut over): (Vec<_>, Vec<_>) =
        (0..goal).flat_map(chords_from).partition(|&(_, j)| j < goal);

    let skips = before.iter().filter_map(|&(i, j)| {
        let &(k, l) = over.get(over.partition_point(|&(k, _)| k <= i)).filter(|&&(k, _)| k < j)?;
        Some((j - i, [i, k, j, l]))
    });
    let best_skip = skips.max();
    over.sort_unstable_by_key(|&(i, j)| (core::cmp::Reverse(j - i), i));
    let pairs =
        over.iter().take(MOST_SPANS).flat_map(|&long| over.iter().map(move |&short| (long, short)));
    let swaps = pairs.filter(|&((i, j), (k, l))| i < k && j < l && k - i > l - j);
    let best_swap = swaps.map(|((i, j), (k, l))| ((k - i) - (l - j), [i, k, j, l])).max();

    let Some((_, [i, k, j, l])) = best_skip.max(best_swap) else { return false };
    [i + 1..=k, k + 1..=j, j + 1..=l, i + 1..=l].into_iter().for_each(|part| way[part].reverse());
    true
}
