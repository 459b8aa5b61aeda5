//! Lists the moves that the search tries at a node, and puts the most promising one first.
//!
//! Alpha-beta prunes the most when the best move is tried first. So the search remembers which move
//! was best after each line of play, and which was last best at each depth (the *killer move*).

use alloc::vec::Vec;

use crate::Direction;
use crate::arena::{ArenaSnake, MAX_SNAKES};
use crate::bots::arena::fallback::straight_on;

/// The table of best moves has this many entries. Lines whose hashes collide share one.
const TABLE_SIZE: usize = 1 << 15;

/// A seat and its move, in one byte. The lowest two bits are the direction, and the next four are
/// the seat. The highest bit is set, so that no choice equals [`Choice::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(u8);

impl Choice {
    const NONE: Self = Self(0);
    const IS_SET: u8 = 0b1000_0000;
    const SEAT_SHIFT: u8 = 2;
    const SEAT_MASK: u8 = 0b1111;

    pub(super) fn new(seat: usize, direction: Direction) -> Self {
        Self(Self::IS_SET | (seat as u8) << Self::SEAT_SHIFT | direction as u8)
    }

    pub(super) fn seat(self) -> usize {
        usize::from(self.0 >> Self::SEAT_SHIFT & Self::SEAT_MASK)
    }

    pub(super) fn direction(self) -> Direction {
        Direction::from_bits(self.0)
    }
}

/// A hash of the choices that lead from the root of the search to a node.
#[derive(Clone, Copy)]
pub(super) struct LineHash(u32);

impl LineHash {
    pub(super) const ROOT: Self = Self(1);
    /// This prime is near 2^32 divided by the golden ratio, and spreads small numbers well.
    const MULTIPLIER: u32 = 0x9e37_79b1;
    /// A product is best mixed in its high bits, and this rotation brings those to the low ones,
    /// which index the table.
    const ROTATION: u32 = 15;

    /// Returns the hash of this line with one more choice.
    pub(super) fn after(self, choice: Choice) -> Self {
        let product = (self.0 ^ u32::from(choice.0)).wrapping_mul(Self::MULTIPLIER);
        Self(product.rotate_left(Self::ROTATION))
    }

    fn table_index(self) -> usize {
        self.0 as usize % TABLE_SIZE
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
        Self { items: [Choice::NONE; Self::CAPACITY], count: 0 }
    }

    pub(super) fn as_slice(&self) -> &[Choice] {
        &self.items[..self.count]
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.count = count;
    }

    pub(super) fn push(&mut self, choice: Choice) {
        self.items[self.count] = choice;
        self.count += 1;
    }

    /// Adds the moves that a snake may survive, with straight on first. If it has none, this adds
    /// straight on all the same, so a snake always has a choice.
    pub(super) fn push_moves_of(&mut self, seat: usize, snake: ArenaSnake<'_>) {
        let moves = snake.survivable_moves();
        let ahead = straight_on(snake);
        if moves.is_empty() || moves.contains(ahead) {
            self.push(Choice::new(seat, ahead));
        }
        for direction in moves - ahead {
            self.push(Choice::new(seat, direction));
        }
    }

    /// Swaps a choice with the first, if it is in the list.
    fn bring_to_front(&mut self, choice: Choice) {
        let items = &mut self.items[..self.count];
        if let Some(index) = items.iter().position(|&item| item == choice) {
            items.swap(0, index);
        }
    }
}

/// What the search has learned about which choice to try first. A *ply* is one side's half of a
/// turn, counted from the root.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveOrder {
    /// Each line's hash leads to the choice that was best after that line.
    best_moves: Vec<Choice>,
    /// Each ply has the choice that was last best there, for lines that have no best move yet.
    killer_moves: Vec<Choice>,
}

impl MoveOrder {
    /// Forgets everything, and makes room for a search of so many plies.
    pub(super) fn reset(&mut self, plies: usize) {
        self.best_moves.clear();
        self.best_moves.resize(TABLE_SIZE, Choice::NONE);
        self.killer_moves.clear();
        self.killer_moves.resize(plies, Choice::NONE);
    }

    /// Puts the line's best move first, or failing that the ply's killer move.
    pub(super) fn sort(&self, choices: &mut Choices, line: LineHash, ply: usize) {
        choices.bring_to_front(self.killer_moves[ply]);
        choices.bring_to_front(self.best_moves[line.table_index()]);
    }

    /// Notes that a choice is the best so far after this line.
    pub(super) fn remember(&mut self, choice: Choice, line: LineHash, ply: usize) {
        self.best_moves[line.table_index()] = choice;
        self.killer_moves[ply] = choice;
    }
}
