//! One-way lanes, on which a snake can tell in constant time whether a move keeps a win in reach.
//!
//! A snake can always fill the board if its body lies along a Hamiltonian cycle, which is a closed
//! path through every open cell. In general it is hard to tell whether it does. It becomes easy
//! when every row and column is a one-way street:
//!
//! ```text
//!   a < a < b < b     Even rows run left, odd rows right, even columns down, odd columns up.
//!   v   ^   v   ^
//!   a > a > b > b     The letters are 2x2 *blocks*. Every cell has two exits: one *stays* in
//!   v   ^   v   ^     its block, and one *leaves* it.
//!   c < c < d < d
//!   v   ^   v   ^     A *face* is the 2x2 square where four blocks meet, here the middle one.
//!   c > c > d > d     The whole border is one face.
//! ```
//!
//! A Hamiltonian cycle on these lanes is the outline of a spanning tree of the blocks. Leaving a
//! block adds an edge to that tree, and staying rules an edge out. The body lies on some such cycle
//! as long as its edges close no loop of blocks, and the edges that it rules out do not cut the
//! blocks apart. [`ReleaseTimes::allows`] checks both, and is called the *lane test*.
//!
//! A body that has failed the test becomes safe again once its tail has passed the fault. The
//! number of moves until then is its *debt*.

mod build;
mod frame;
mod layout;
mod orientations;
mod releases;
#[cfg(test)]
mod tests;

pub(super) use frame::ORIENTATIONS;
pub(super) use layout::{Exit, Lanes, Spot};
pub(super) use orientations::Orientations;
pub(super) use releases::{ReleaseTimes, Time, Undo};
