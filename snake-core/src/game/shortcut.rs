//! The quick way through a step. Nearly every step is a move and nothing else, and that much is
//! inlined into the caller, on facts that the other steps keep up to date.

use super::{Event, Events, Game};
use crate::field::Slot;
use crate::{Direction, Directions, Reversal, Tail};

/// A bit above every slot, and low enough that its product with a tile fits.
const OFF_THE_GRID: Slot = 1 << 24;

/// What follows from the rules and the state.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// `OFF_THE_GRID` while the tail blocks the head, and zero while it gives way.
    tail_blocks: Slot,
    /// For each heading.
    gates: [Gate; 4],
    /// That of the present heading.
    gate: Gate,
    /// The number of the last step that was no plain move.
    pub(super) last_news: u64,
}

/// What becomes of each input, a bit for each.
#[derive(Clone, Copy, Default)]
#[repr(align(2))]
struct Gate {
    /// The rules would ignore it as a reversal.
    ignored: u8,
    /// It is taken as given, and a move to a free cell would change nothing but the body.
    cruises: u8,
}

impl Game {
    /// The moves that would be taken as given and would not collide. A finished game has none.
    #[inline(always)]
    pub fn safe_moves(&self) -> Directions {
        let mut bits = 0;
        for (bit, target) in self.grid.around(self.snake.head).into_iter().enumerate() {
            bits |= u32::from(!self.grid[target].is_fatal() | (target == self.vacated())) << bit;
        }
        Directions::from_bits(if self.is_over() {
            0
        } else {
            bits as u8 & !self.facts.gate.ignored
        })
    }

    pub(super) fn refresh_facts(&mut self) {
        let (config, is_grown) = (self.rules.config(), self.length() >= self.due_length());
        let may_saturate = self.steps() >= u64::MAX / 2;
        let keeps_time = config.time_limit.is_some() || config.food.moves_every > 0;
        let is_cruising =
            is_grown && !may_saturate && !keeps_time && !self.is_over() && !self.needs_restocking();
        self.facts.tail_blocks =
            if is_grown && config.tail == Tail::Passable { 0 } else { OFF_THE_GRID };
        let is_ignored = u8::from(config.reversal == Reversal::Ignored);
        let gate = |ignored: u8| Gate { ignored, cruises: if is_cruising { !ignored } else { 0 } };
        self.facts.gates = Direction::ALL.map(|way| gate(is_ignored << way.opposite() as u8));
        self.facts.gate = self.heading().map_or(gate(0), |way| self.facts.gates[way as usize]);
    }

    /// Takes the step, if it only slides the body along.
    #[inline(always)]
    pub(super) fn cruise(&mut self, input: Option<Direction>) -> Option<Events> {
        let direction = input.or(self.heading())?;
        if u32::from(self.facts.gate.cruises) >> direction as u32 & 1 == 0 {
            return None;
        }
        let target = self.grid.beside(self.snake.head, direction);
        // Zero for a free cell or a vacated one. Random play would mispredict a branch for each.
        if (target ^ self.vacated()).wrapping_mul(self.grid[target] as u32) != 0 {
            return None;
        }
        let mut events = Events::of([self.moved(direction, target), Event::TailLeft(self.tail())]);
        (self.state.steps, self.state.heading) = (self.state.steps + 1, Some(direction));
        self.facts.gate = self.facts.gates[direction as usize];
        self.snake.slide(&mut self.grid, direction, target);
        events.motion = Some((direction, self.tail()));
        Some(events)
    }

    pub(super) fn ignores(&self, input: Direction) -> bool {
        self.facts.gate.ignored >> input as u8 & 1 == 1
    }

    /// The cell of a tail that gives way, or else none of the grid.
    #[inline(always)]
    pub(super) fn vacated(&self) -> Slot {
        self.snake.tail | self.facts.tail_blocks
    }
}
