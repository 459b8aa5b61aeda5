//! Learns during a search which way is good from each cell, so that it is tried first at a new node.
//! This is known as the *history heuristic*.

use alloc::vec::Vec;

use super::choices::{Choice, Choices};
use crate::Direction;
use crate::arena::Arena;

/// Seats that differ by a multiple of this share their merits.
const SEATS: usize = 4;
/// So do cells whose coordinates differ by a multiple of this.
const SIDE: usize = 16;
/// A move's merit tends toward this if it keeps being the best, and toward its negative if not.
const FULL_MERIT: i16 = 1024;
/// Each result moves a merit by its distance from that goal, divided by this.
const PARTS_OF_CHANGE: i16 = 8;

/// The merit of each seat's moves from each cell.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    merits: Vec<i16>,
}

impl History {
    pub(super) fn reset(&mut self) {
        self.merits.clear();
        self.merits.resize(SEATS * SIDE * SIDE * Direction::ALL.len(), 0);
    }

    /// Puts the choices of a position in the order of their merit.
    #[inline]
    pub(super) fn sort(&self, arena: &Arena, choices: &mut Choices) {
        choices.as_mut_slice().sort_by_key(|&choice| -self.merits[index(arena, choice)]);
    }

    /// Rewards the best choice of a position, and blames those that were tried before it.
    #[inline]
    pub(super) fn learn(&mut self, arena: &Arena, choices: &Choices, best: Choice) {
        if choices.len() < 2 {
            return;
        }
        for &choice in choices.as_slice().iter().take_while(|&&choice| choice != best) {
            self.nudge(index(arena, choice), -FULL_MERIT);
        }
        self.nudge(index(arena, best), FULL_MERIT);
    }

    fn nudge(&mut self, index: usize, goal: i16) {
        let merit = &mut self.merits[index];
        *merit += (goal - *merit) / PARTS_OF_CHANGE;
    }
}

#[inline]
fn index(arena: &Arena, choice: Choice) -> usize {
    let head = arena.snake(choice.seat()).head();
    let cell = head.y as usize % SIDE * SIDE + head.x as usize % SIDE;
    let seats_cell = choice.seat() % SEATS * SIDE * SIDE + cell;
    seats_cell * Direction::ALL.len() + choice.direction() as usize
}
