//! Says in which turns the rivals leave each cell open to a snake. The next turn is 1.
//!
//! It relies on only two rules: a head moves one cell in a turn, and a tail moves at most one.

use alloc::vec::Vec;

use super::budget::{Budget, TooDeep};
use crate::Direction;
use crate::arena::{Arena, ArenaSnake};
use crate::field::{Grid, Slot, Tile};

/// This turn lies beyond every horizon.
const NEVER: u8 = u8::MAX;
/// Spreading from this many cells takes about as long as a node.
const CELLS_PER_NODE: usize = 8;

/// The turns of each slot of the grid.
#[derive(Default)]
pub(super) struct Timetable {
    /// The snake may enter each cell from this turn on.
    opens: Vec<u8>,
    /// The snake may enter each cell only before this turn.
    closes: Vec<u8>,
    /// The rival that is being followed may enter each cell from this turn on. A cell that it has
    /// reached is set to `NEVER`, so that it is not reached twice.
    opens_to_rival: Vec<u8>,
    /// That rival spreads from these cells in this turn, and from `next_front` in the next.
    front: Vec<Slot>,
    next_front: Vec<Slot>,
}

impl Timetable {
    pub(super) fn is_open(&self, slot: Slot, turn: u8) -> bool {
        self.opens[slot as usize] <= turn && turn < self.closing_turn(slot)
    }

    pub(super) fn closing_turn(&self, slot: Slot) -> u8 {
        self.closes[slot as usize]
    }

    /// Opens each cell of a rival's body as early as its tail can leave, and closes no cell.
    pub(super) fn assume_the_best(&mut self, arena: &Arena, seat: usize) {
        self.open_all(arena.grid());
        for rival in arena.rivals_of(seat) {
            note_body(&mut self.opens, arena.grid(), arena.snake(rival));
        }
    }

    /// Closes the rivals' bodies for good, and every other cell as soon as a rival can reach it.
    pub(super) fn assume_the_worst(
        &mut self,
        arena: &Arena,
        seat: usize,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<(), TooDeep> {
        let grid = arena.grid();
        self.open_all(grid);
        for rival in arena.rivals_of(seat) {
            budget.spend_turn()?;
            let rival = arena.snake(rival);
            for at in rival.body() {
                self.closes[grid.slot(at) as usize] = 0;
            }
            // Another rival may go out and vanish, so only these two bodies are sure to block.
            fill(&mut self.opens_to_rival, grid, 0);
            note_body(&mut self.opens_to_rival, grid, arena.snake(seat));
            note_body(&mut self.opens_to_rival, grid, rival);
            self.front.clear();
            self.front.push(grid.slot(rival.head()));
            let mut cells = 0;
            for turn in 1..=turns {
                cells += self.front.len();
                self.spread(grid, turn);
            }
            budget.spend((cells / CELLS_PER_NODE) as u64)?;
        }
        Ok(())
    }

    fn open_all(&mut self, grid: &Grid) {
        fill(&mut self.opens, grid, 0);
        fill(&mut self.closes, grid, NEVER);
    }

    /// Closes the cells that the rival can first reach in this turn.
    fn spread(&mut self, grid: &Grid, turn: u8) {
        self.next_front.clear();
        for &from in &self.front {
            let mut is_beside_a_body = false;
            for direction in Direction::ALL {
                let slot = grid.beyond(from, direction);
                let index = slot as usize;
                let opens = self.opens_to_rival[index];
                if opens == NEVER || matches!(grid[slot], Tile::Edge | Tile::Wall | Tile::Sealed) {
                    continue;
                }
                if turn < opens {
                    is_beside_a_body = true;
                    continue;
                }
                self.opens_to_rival[index] = NEVER;
                self.closes[index] = self.closes[index].min(turn);
                self.next_front.push(slot);
            }
            // The rival may come back to this cell once the body has moved on.
            if is_beside_a_body {
                self.next_front.push(from);
            }
        }
        core::mem::swap(&mut self.front, &mut self.next_front);
    }
}

fn fill(turns: &mut Vec<u8>, grid: &Grid, turn: u8) {
    turns.clear();
    turns.resize(grid.slots(), turn);
}

/// Gives each cell of a body the earliest turn in which the tail can leave it.
fn note_body(opens: &mut [u8], grid: &Grid, snake: ArenaSnake<'_>) {
    let growth = snake.due_length().saturating_sub(snake.length());
    let mut turn = u8::try_from(growth).unwrap_or(NEVER);
    for at in snake.body().rev() {
        turn = turn.saturating_add(1);
        opens[grid.slot(at) as usize] = turn;
    }
}
