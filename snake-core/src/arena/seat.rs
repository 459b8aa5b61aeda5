//! Holds the state of one snake of an arena, and the rules that concern that snake alone.

use super::fate::{Cause, Fate};
use super::step_cache::StepCache;
use crate::field::{Slot, Snake};
use crate::{Config, Direction, Reversal};

/// No grid has this slot.
pub(super) const NOWHERE: Slot = Slot::MAX;

/// Under rules without health, a snake always has this much. A turn then costs none, so that the
/// fast step needs no special case for such rules.
const CONSTANT_HEALTH: u32 = 1;

/// The state of one snake.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// The snake's length is 0 once it is out.
    pub(super) snake: Snake,
    pub(super) heading: Option<Direction>,
    pub(super) due_length: u32,
    pub(super) health: u32,
    pub(super) score: u64,
    pub(super) fate: Option<Fate>,
    /// The snake will go out for this cause in the next turn.
    pub(super) forfeit: Option<Cause>,
    pub(super) last_move: Move,
    pub(super) cache: StepCache,
}

/// What a snake did in a turn. The collisions and the events are worked out from it.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// The head left this slot.
    pub(super) from: Slot,
    /// The tail left this slot. It is [`NOWHERE`] if the tail stayed.
    pub(super) tail_left: Slot,
    /// The snake ate a food of this value. It is 0 if the snake did not eat.
    pub(super) food_value: u32,
}

impl Move {
    #[inline]
    pub(super) fn has_eaten(self) -> bool {
        self.food_value > 0
    }
}

impl Seat {
    /// Returns the seat of a living snake with no score. The caller must then refresh its cache.
    pub(super) fn new(
        snake: Snake,
        heading: Option<Direction>,
        due_length: u32,
        health: Option<u32>,
    ) -> Self {
        Self {
            snake,
            heading,
            due_length,
            health: health.unwrap_or(CONSTANT_HEALTH),
            score: 0,
            fate: None,
            forfeit: None,
            last_move: Move::default(),
            cache: StepCache::default(),
        }
    }

    /// Turns the snake as its input says, if the rules allow that, and returns its new heading.
    #[inline(always)]
    pub(super) fn steer(&mut self, input: Option<Direction>, config: &Config) -> Direction {
        let ignores_reversal = config.reversal == Reversal::Ignored;
        let ignored = if ignores_reversal { self.heading.map(Direction::opposite) } else { None };
        let obeyed = if input == ignored { None } else { input };
        let direction = obeyed.or(self.heading).unwrap_or(Direction::Up);
        self.heading = Some(direction);
        direction
    }

    /// Takes the health that a turn without food costs, on so many layers of hazard. If none is
    /// left, it returns the cause of the snake's death.
    #[inline(always)]
    pub(super) fn spend_health(&mut self, config: &Config, layers: u32) -> Option<Cause> {
        // Under rules without health, a turn costs nothing.
        let full_health = config.health?;
        let left = config.hazard.health_after(self.health, layers);
        self.health = left.clamp(0, full_health.into()) as u32;
        if self.health > 0 {
            return None;
        }
        Some(if layers > 0 { Cause::Hazard } else { Cause::Starved })
    }

    #[inline]
    pub(super) fn refill_health(&mut self, config: &Config) {
        self.health = config.health.unwrap_or(CONSTANT_HEALTH);
    }

    /// Sets the due length, as far as `max_length` allows.
    pub(super) fn grow_to(&mut self, length: u32, config: &Config) {
        self.due_length = length.min(config.max_length.unwrap_or(u32::MAX));
    }
}
