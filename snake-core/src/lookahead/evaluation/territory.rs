//! Divides the board between the sides of a game.
//!
//! A side's *territory* is the cells that it reaches first. One flood fill spreads from each side's
//! heads, by one move at a time. Meanwhile the tails move up, so the cells of the bodies open one by
//! one. A cell that two sides reach at once goes to the longer, as it would in a collision.

use core::array::from_fn;

use super::bits::Bits;
use super::scene::Scene;
use super::window::{LARGE_BLOCKS, MEDIUM_BLOCKS, SMALL_BLOCKS};
use crate::arena::SeatSet;

/// A cell that is reached within this many moves is *near*.
const NEAR_MOVES: u32 = 4;

/// One snake, or several whose territory is counted together.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) seats: SeatSet,
    /// This snake's length, health and tail stand for the whole side.
    pub(super) leader: usize,
}

impl Side {
    /// Returns the side of one snake.
    pub(super) fn of(seat: usize) -> Self {
        let mut seats = SeatSet::default();
        seats.insert(seat);
        Self { seats, leader: seat }
    }
}

/// What one side reaches first.
#[derive(Clone, Copy)]
pub(super) struct Territory {
    pub(super) cells: u32,
    /// So many of the cells have no body on them now.
    pub(super) free_cells: u32,
    pub(super) light_cells: u32,
    pub(super) border_cells: u32,
    pub(super) near_cells: u32,
    /// The free cells form so many 2x2 squares. A corridor has none.
    pub(super) squares: u32,
    /// So many of the free cells lie beside a free cell of another side, or of none.
    pub(super) frontier_cells: u32,
    /// So many of the cells are one move away.
    pub(super) exits: u32,
    pub(super) hazards: u32,
    pub(super) foods: u32,
    /// The nearest of these foods is this many moves away.
    pub(super) moves_to_food: Option<u32>,
    /// After this many moves, the side first reaches a cell that a tail has left.
    pub(super) moves_to_tail: Option<u32>,
    /// The cell of the leader's tail is in the territory.
    pub(super) has_own_tail: bool,
    /// The side runs out of moves before it has as many cells as its leader is long.
    pub(super) is_shut_in: bool,
}

impl Territory {
    #[inline(always)]
    pub(super) fn dark_cells(self) -> u32 {
        self.cells - self.light_cells
    }
}

/// One side's flood fill, while it spreads.
#[derive(Clone, Copy, Default)]
struct Fill<const BLOCKS: usize> {
    /// The fill spreads from these cells: its heads, and all that it has reached. The set is
    /// emptied once the side has run out of moves.
    sources: Bits<BLOCKS>,
    reached: Bits<BLOCKS>,
    exits: Bits<BLOCKS>,
    near: Bits<BLOCKS>,
    moves_without_food: u32,
    moves_without_tail: u32,
    /// This is the length that the side's leader is due to have.
    length: u32,
}

impl Scene<'_> {
    /// Returns the territory of each side.
    pub(super) fn divide<const SIDES: usize>(self, sides: [Side; SIDES]) -> [Territory; SIDES] {
        match self.window.blocks() {
            SMALL_BLOCKS => self.flood::<SMALL_BLOCKS, SIDES>(sides),
            MEDIUM_BLOCKS => self.flood::<MEDIUM_BLOCKS, SIDES>(sides),
            _ => self.flood::<LARGE_BLOCKS, SIDES>(sides),
        }
    }

    #[inline(never)]
    fn flood<const BLOCKS: usize, const SIDES: usize>(
        self,
        sides: [Side; SIDES],
    ) -> [Territory; SIDES] {
        let mut foods = Bits::<BLOCKS>::default();
        for food in self.arena.foods() {
            foods.insert(self.window.bit(food.at));
        }
        let covered: Bits<BLOCKS> = self.bodies.covered(self.depth).truncate();
        let mut open = self.window.floor.truncate() & !covered;
        let mut fills: [Fill<BLOCKS>; SIDES] = from_fn(|index| self.start_fill(sides[index]));
        let tails = self.moving_tails();
        // For each pair of sides, this has all cells if the first gives way to the second.
        let gives_way: [[Bits<BLOCKS>; SIDES]; SIDES] = from_fn(|side| {
            from_fn(|other| {
                Bits::all_if(other != side && fills[other].length >= fills[side].length)
            })
        });
        for moves in 1.. {
            open = open | tails.cells_left_in(moves);
            let mut fronts = [Bits::default(); SIDES];
            for side in 0..SIDES {
                fronts[side] = self.window.neighbours(fills[side].sources) & open;
            }
            let mut goes_on = false;
            for side in 0..SIDES {
                let mut gain = fronts[side];
                for other in 0..SIDES {
                    gain = gain & !(fronts[other] & gives_way[side][other]);
                }
                goes_on |= fills[side].advance(gain, foods, covered, moves);
                open = open & !fronts[side];
            }
            if !goes_on {
                break;
            }
        }
        from_fn(|index| self.territory_of(sides[index], &fills[index], foods, covered))
    }

    #[inline(always)]
    fn start_fill<const BLOCKS: usize>(self, side: Side) -> Fill<BLOCKS> {
        let mut sources = Bits::default();
        for seat in side.seats {
            sources.insert(self.window.bit(self.arena.snake(seat).head()));
        }
        Fill { sources, length: self.arena.snake(side.leader).due_length(), ..Fill::default() }
    }

    #[inline(always)]
    fn territory_of<const BLOCKS: usize>(
        self,
        side: Side,
        fill: &Fill<BLOCKS>,
        foods: Bits<BLOCKS>,
        covered: Bits<BLOCKS>,
    ) -> Territory {
        let count_in = |set: &Bits<LARGE_BLOCKS>| (fill.reached & set.truncate()).count();
        let cells = fill.reached.count();
        let free = fill.reached & !covered;
        let free_elsewhere = self.window.floor.truncate() & !covered & !free;
        let free_cells = free.count();
        let foods = (fill.reached & foods).count();
        let own_tail = self.body(side.leader)[0];
        Territory {
            cells,
            free_cells,
            light_cells: count_in(&self.window.light),
            border_cells: count_in(&self.window.border),
            near_cells: fill.near.count(),
            squares: self.window.corners_of_squares(free).count(),
            frontier_cells: (free & self.window.neighbours(free_elsewhere)).count(),
            exits: fill.exits.count(),
            hazards: if self.arena.hazards().is_empty() {
                0
            } else {
                count_in(&self.window.hazards)
            },
            foods,
            moves_to_food: (foods > 0).then_some(fill.moves_without_food + 1),
            moves_to_tail: (cells > free_cells).then_some(fill.moves_without_tail + 1),
            has_own_tail: fill.reached.contains(own_tail),
            is_shut_in: fill.sources.is_empty() && cells < fill.length,
        }
    }
}

impl<const BLOCKS: usize> Fill<BLOCKS> {
    /// Adds the cells that the side gains in this move, and tells whether its fill should go on.
    #[inline(always)]
    fn advance(
        &mut self,
        gain: Bits<BLOCKS>,
        foods: Bits<BLOCKS>,
        covered: Bits<BLOCKS>,
        moves: u32,
    ) -> bool {
        self.reached = self.reached | gain;
        self.sources = self.sources | gain;
        if moves == 1 {
            self.exits = gain;
        }
        if moves <= NEAR_MOVES {
            self.near = self.reached;
        }
        self.moves_without_food += u32::from((self.reached & foods).is_empty());
        self.moves_without_tail += u32::from((self.reached & covered).is_empty());
        if !gain.is_empty() {
            return true;
        }
        if self.sources.is_empty() {
            return false;
        }
        // A snake that is shut in can wait for a tail to open a way, but only while it has cells
        // to move in. The wait is followed only if the room is less than the snake's length.
        let room = self.reached.count();
        if room < moves {
            self.sources = Bits::default();
        }
        (moves..self.length).contains(&room)
    }
}
