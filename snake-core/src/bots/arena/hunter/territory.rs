//! Divides the board between the hunter and its rivals.
//!
//! A side's *territory* is the cells that it reaches first. Two flood fills spread by one move at a
//! time: one from the hunter's head, and one from all the rivals' heads. Meanwhile the tails move
//! up, so the cells of the bodies open one by one.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::bits::Bits;
use super::window::{LARGE_WORDS, MEDIUM_WORDS, SMALL_WORDS, Window};
use crate::arena::{Arena, ArenaView};
use crate::{Point, Tail};

/// What one side reaches first.
#[derive(Clone, Copy)]
pub(super) struct Territory {
    pub(super) cells: u32,
    pub(super) hazards: u32,
    pub(super) foods: u32,
    /// The nearest of these foods is this many moves away.
    pub(super) moves_to_food: Option<u32>,
}

/// The territory of the hunter, and that of all its rivals together.
pub(super) struct Territories {
    pub(super) ours: Territory,
    pub(super) theirs: Territory,
}

/// Computes territories, and keeps its buffers from one position to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct FloodFill {
    pub(super) window: Window,
    /// The bits of all bodies are listed here, each body from its tail to its head.
    bodies: Vec<u16>,
    tails: Vec<MovingTail>,
}

/// One snake's part of [`FloodFill::bodies`].
#[derive(Clone, Copy, Debug)]
struct MovingTail {
    start: usize,
    length: u32,
    /// The tail stays for this many moves before its cell opens.
    delay: u32,
}

/// One side's flood fill, while it spreads.
#[derive(Clone, Copy, Default)]
struct Side<const WORDS: usize> {
    /// The side spreads from these cells: its heads, and all that it has reached. The set is
    /// emptied once the side has run out of moves.
    sources: Bits<WORDS>,
    reached: Bits<WORDS>,
    moves_to_food: Option<u32>,
}

impl FloodFill {
    /// Returns a flood fill for a search by the snake whose head is here.
    pub(crate) fn around(view: ArenaView<'_>, head: Point) -> Self {
        Self { window: Window::around(view, head), ..Self::default() }
    }

    /// Returns about how many times as long a flood fill takes here as on 11x11.
    pub(crate) fn cost(&self) -> u32 {
        self.window.flood_cost()
    }

    /// Counts the cells of a living seat's territory.
    pub(crate) fn cells_reached_first(&mut self, arena: &Arena, seat: usize) -> u32 {
        let length = |seat: usize| arena.snake(seat).due_length();
        let longest_rival = arena.living().filter(|&other| other != seat).map(length).max();
        let length_order = length(seat).cmp(&longest_rival.unwrap_or(0));
        self.divide(arena, seat, length_order).ours.cells
    }

    /// Divides the board between one seat and all the others. `length_order` compares the seat's
    /// length with its longest rival's. A cell that both sides reach at once goes to the longer.
    pub(super) fn divide(
        &mut self,
        arena: &Arena,
        seat: usize,
        length_order: Ordering,
    ) -> Territories {
        match self.window.words() {
            SMALL_WORDS => self.flood::<SMALL_WORDS>(arena, seat, length_order),
            MEDIUM_WORDS => self.flood::<MEDIUM_WORDS>(arena, seat, length_order),
            _ => self.flood::<LARGE_WORDS>(arena, seat, length_order),
        }
    }

    fn flood<const WORDS: usize>(
        &mut self,
        arena: &Arena,
        seat: usize,
        length_order: Ordering,
    ) -> Territories {
        let mut foods = Bits::<WORDS>::default();
        for food in arena.foods() {
            foods.insert(self.window.bit(food.at));
        }
        let mut ours = Side::default();
        let mut theirs = Side::default();
        for other in arena.living() {
            let head = self.window.bit(arena.snake(other).head());
            if other == seat {
                ours.sources.insert(head);
            } else {
                theirs.sources.insert(head);
            }
        }
        let our_length = arena.snake(seat).length();
        let mut open = self.window.floor.truncate() & !self.note_bodies(arena);
        for moves in 1.. {
            self.open_tail_cells(&mut open, moves);
            let our_front = self.window.neighbours(ours.sources) & open;
            let their_front = self.window.neighbours(theirs.sources) & open;
            open = open & !(our_front | their_front);
            let (our_gain, their_gain) = match length_order {
                Ordering::Greater => (our_front, their_front & !our_front),
                Ordering::Equal => (our_front & !their_front, their_front & !our_front),
                Ordering::Less => (our_front & !their_front, their_front),
            };
            let ours_goes_on = ours.advance(our_gain, foods, moves, our_length);
            let theirs_goes_on = theirs.advance(their_gain, foods, moves, our_length);
            if !ours_goes_on && !theirs_goes_on {
                break;
            }
        }
        Territories {
            ours: self.territory_of(&ours, foods, arena),
            theirs: self.territory_of(&theirs, foods, arena),
        }
    }

    /// Notes when each cell of a body opens, and returns the cells of all bodies.
    #[inline(always)]
    fn note_bodies<const WORDS: usize>(&mut self, arena: &Arena) -> Bits<WORDS> {
        let config = arena.rules().config();
        let tails_are_held = config.trails_after.is_some_and(|turn| arena.turn() >= turn.into());
        // A solid tail still blocks its cell in the turn in which it leaves.
        let solid_delay = u32::from(config.tail == Tail::Solid);
        let mut all_bodies = Bits::default();
        self.bodies.clear();
        self.tails.clear();
        for seat in arena.living() {
            let snake = arena.snake(seat);
            if !tails_are_held {
                let growing = snake.due_length() - snake.length();
                self.tails.push(MovingTail {
                    start: self.bodies.len(),
                    length: snake.length(),
                    delay: growing.saturating_add(solid_delay),
                });
            }
            for at in snake.body().rev() {
                let bit = self.window.bit(at);
                all_bodies.insert(bit);
                self.bodies.push(bit);
            }
        }
        all_bodies
    }

    /// Opens the cell that each tail leaves in this move. The first move is 1.
    #[inline(always)]
    fn open_tail_cells<const WORDS: usize>(&self, open: &mut Bits<WORDS>, moves: u32) {
        for tail in &self.tails {
            if let Some(segment) = (moves - 1).checked_sub(tail.delay)
                && segment < tail.length
            {
                open.insert(self.bodies[tail.start + segment as usize]);
            }
        }
    }

    #[inline(always)]
    fn territory_of<const WORDS: usize>(
        &self,
        side: &Side<WORDS>,
        foods: Bits<WORDS>,
        arena: &Arena,
    ) -> Territory {
        let mut hazards = 0;
        if !arena.hazards().is_empty() {
            hazards = (side.reached & self.window.hazards.truncate()).count();
        }
        Territory {
            cells: side.reached.count(),
            hazards,
            foods: (side.reached & foods).count(),
            moves_to_food: side.moves_to_food,
        }
    }
}

impl<const WORDS: usize> Side<WORDS> {
    /// Adds the cells that the side gains in this move, and tells whether its fill should go on.
    #[inline(always)]
    fn advance(
        &mut self,
        gain: Bits<WORDS>,
        foods: Bits<WORDS>,
        moves: u32,
        our_length: u32,
    ) -> bool {
        self.reached = self.reached | gain;
        self.sources = self.sources | gain;
        if self.moves_to_food.is_none() && !(gain & foods).is_empty() {
            self.moves_to_food = Some(moves);
        }
        if !gain.is_empty() {
            return true;
        }
        if self.sources.is_empty() {
            return false;
        }
        // A snake that is shut in can wait for a tail to open a way, but only while it has cells
        // to move in. The wait is followed only if the room is less than the hunter's length.
        let room = self.reached.count();
        if room < moves {
            self.sources = Bits::default();
        }
        (moves..our_length).contains(&room)
    }
}
