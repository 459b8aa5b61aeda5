//! Lists the moves that the search tries at a node.

use crate::Direction;
use crate::arena::{ArenaSnake, MAX_SNAKES};
use crate::bots::arena::fallback::straight_on;
use crate::field::hash::mix;

/// A seat and its move, in one byte. The lowest two bits are the direction, and the others are
/// the seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choice(u8);

impl Choice {
    const SEAT_SHIFT: u8 = 2;

    pub(super) fn new(seat: usize, direction: Direction) -> Self {
        Self((seat as u8) << Self::SEAT_SHIFT | direction as u8)
    }

    pub(super) fn seat(self) -> usize {
        usize::from(self.0 >> Self::SEAT_SHIFT)
    }

    pub(super) fn direction(self) -> Direction {
        Direction::from_bits(self.0)
    }

    /// Returns the hash of a line of play with this choice added.
    pub(super) fn mix_into(self, line: u64) -> u64 {
        mix(line, self.0.into())
    }
}

/// A list of choices that needs no heap.
pub(super) struct Choices {
    items: [Choice; Self::CAPACITY],
    count: usize,
}

impl Choices {
    const CAPACITY: usize = Direction::ALL.len() * MAX_SNAKES;

    pub(super) fn new() -> Self {
        Self { items: [Choice::default(); Self::CAPACITY], count: 0 }
    }

    /// Returns the moves that a snake may survive, with straight on first. If it has none, the list
    /// has straight on all the same, so a snake always has a choice.
    #[inline]
    pub(super) fn of(seat: usize, snake: ArenaSnake<'_>) -> Self {
        let mut choices = Self::new();
        let moves = snake.survivable_moves();
        let ahead = straight_on(snake);
        if moves.is_empty() || moves.contains(ahead) {
            choices.push(Choice::new(seat, ahead));
        }
        for direction in moves - ahead {
            choices.push(Choice::new(seat, direction));
        }
        choices
    }

    pub(super) fn as_slice(&self) -> &[Choice] {
        &self.items[..self.count]
    }

    pub(super) fn as_mut_slice(&mut self) -> &mut [Choice] {
        &mut self.items[..self.count]
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn push(&mut self, choice: Choice) {
        self.items[self.count] = choice;
        self.count += 1;
    }

    /// Moves a choice to the front, if it is in the list.
    pub(super) fn bring_to_front(&mut self, choice: Choice) {
        let items = self.as_mut_slice();
        if let Some(index) = items.iter().position(|&item| item == choice) {
            items[..=index].rotate_right(1);
        }
    }
}
