//! Brings food nearer along a cycle, by reordering the part of it that the body is not on.
//!
//! Where the cycle runs beside itself, two of its links can be swapped for two that cut across. We
//! call such a place a *chord*. One chord alone would split a loop off. A second chord that crosses
//! the first joins that loop on again elsewhere:
//!
//! ```text
//!          +--- first ---+
//!   head A |  B   |  C   |  D   | E tail     becomes     head A D C B E tail
//!                 +-- second ---+
//! ```
//!
//! This is the double-bridge move of travelling-salesman heuristics. Food in `D` always comes
//! sooner, and food in `C` does if `D` is shorter than `B`.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use crate::bots::cycle_finder::Graph;
use crate::bots::lanes::Spot;

/// Only this many of the longest chords over the food are tried as the first of a pair.
const MAX_FIRST_CHORDS: usize = 48;

/// Two places on the path at which it could be relinked, from `start` to `end + 1` and from
/// `start + 1` to `end`.
#[derive(Clone, Copy)]
struct Chord {
    start: usize,
    end: usize,
}

/// A reordering by two crossing chords. The derived order ranks it by its gain first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Exchange {
    /// The food comes this many moves sooner.
    gain: usize,
    /// These are the last places of the stretches `A`, `B`, `C` and `D`.
    ends: [usize; 4],
}

impl Exchange {
    fn new(first: Chord, second: Chord, gain: usize) -> Self {
        Self { gain, ends: [first.start, second.start, first.end, second.end] }
    }

    /// Turns `B C D` into `D C B`, by reversing each stretch and then all three together.
    fn apply(&self, path: &mut [Spot]) {
        let [a_end, b_end, c_end, d_end] = self.ends;
        path[a_end + 1..=b_end].reverse();
        path[b_end + 1..=c_end].reverse();
        path[c_end + 1..=d_end].reverse();
        path[a_end + 1..=d_end].reverse();
    }
}

/// Makes the exchange that brings `food` nearest to the start of `path`, and tells whether there
/// was one. `path` leads from the head through free cells to the tail.
pub(super) fn bring_nearer(graph: &Graph, path: &mut [Spot], food: Spot) -> bool {
    // Cells off the path share place 0 with the head, which no chord can lead to.
    let mut places = vec![0; graph.area()];
    for (place, &cell) in path.iter().enumerate().skip(1) {
        places[cell as usize] = place;
    }
    let food_place = places[food as usize];

    let chords = chords_starting_before(graph, path, &places, food_place);
    let (before_food, over_food): (Vec<Chord>, Vec<Chord>) =
        chords.into_iter().partition(|chord| chord.end < food_place);
    let with_food_in_d = best_with_food_in_d(&before_food, &over_food);
    let with_food_in_c = best_with_food_in_c(over_food);

    let Some(best) = with_food_in_d.max(with_food_in_c) else {
        return false;
    };
    best.apply(path);
    true
}

/// Returns the chords that start before the place `limit`, in order of their starts.
fn chords_starting_before(
    graph: &Graph,
    path: &[Spot],
    places: &[usize],
    limit: usize,
) -> Vec<Chord> {
    let mut chords = Vec::new();
    for start in 0..limit {
        for neighbour in graph.neighbours(path[start]) {
            let Some(end) = places[neighbour as usize].checked_sub(1) else { continue };
            if end > start + 1 && graph.are_neighbours(path[start + 1], path[end]) {
                chords.push(Chord { start, end });
            }
        }
    }
    chords
}

/// Pairs a chord that ends before the food with one that spans it. The food skips `B` and `C`.
/// `over_food` must be in order of the starts.
fn best_with_food_in_d(before_food: &[Chord], over_food: &[Chord]) -> Option<Exchange> {
    let mut best = None;
    for &first in before_food {
        let next_to_start = over_food.partition_point(|chord| chord.start <= first.start);
        if let Some(&second) = over_food.get(next_to_start)
            && second.start < first.end
        {
            let gain = first.end - first.start;
            best = best.max(Some(Exchange::new(first, second, gain)));
        }
    }
    best
}

/// Pairs two chords that both span the food. The food then comes after `D` instead of `B`.
fn best_with_food_in_c(mut over_food: Vec<Chord>) -> Option<Exchange> {
    over_food.sort_unstable_by_key(|chord| (Reverse(chord.end - chord.start), chord.start));
    let mut best = None;
    for &first in over_food.iter().take(MAX_FIRST_CHORDS) {
        for &second in &over_food {
            let crosses = first.start < second.start && first.end < second.end;
            if !crosses {
                continue;
            }
            let b_length = second.start - first.start;
            let d_length = second.end - first.end;
            if b_length > d_length {
                best = best.max(Some(Exchange::new(first, second, b_length - d_length)));
            }
        }
    }
    best
}
