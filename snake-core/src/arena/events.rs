//! Tells what happened in the last turn.
//!
//! A turn builds no list of events, since most callers never ask for one. It leaves a few notes in
//! [`LastTurn`] and in each seat's last move, and the events are worked out from those on request.

use super::seat::NOWHERE;
use super::seat_set::SeatSet;
use super::{Arena, Fate};
use crate::{Direction, Food, Point};

/// Something that happened in a turn. Events come in the order of these variants, and are enough
/// to keep a picture of the board up to date. [`Arena::events`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ArenaEvent {
    /// A snake ate a food, though it may go out in the same turn. Heads that meet on a food all
    /// eat it.
    Ate {
        /// The snake is in this seat.
        seat: usize,
        /// This food is now gone.
        food: Food,
    },
    /// A snake is out, and the cells that it had before this turn are free.
    Out {
        /// The snake is in this seat.
        seat: usize,
        /// This is how it went out.
        fate: Fate,
    },
    /// The tail of a living snake left a cell. A snake that moves without this event is one cell
    /// longer.
    TailLeft {
        /// The snake is in this seat.
        seat: usize,
        /// The tail left this cell.
        at: Point,
    },
    /// The head of a living snake moved.
    Moved {
        /// The snake is in this seat.
        seat: usize,
        /// The head was here.
        from: Point,
        /// The head is now here.
        to: Point,
        /// The head went this way.
        direction: Direction,
    },
    /// The game is over.
    Over {
        /// This seat has won. It is `None` in a draw.
        winner: Option<usize>,
    },
    /// A food appeared, at the end of the list of foods.
    FoodAppeared(Food),
    /// A cell got a layer of hazard, at the end of the list of hazards.
    HazardAppeared(Point),
    /// A cell lost its oldest layer of hazard.
    HazardFaded(Point),
}

/// The notes about the last turn that belong to no single seat.
#[derive(Clone, Copy, Default)]
pub(super) struct LastTurn {
    /// These seats were alive when the turn began. The set is empty if no turn was played.
    pub(super) movers: SeatSet,
    /// This many foods at the end of the list are new.
    pub(super) new_foods: usize,
    /// This many layers of hazard at the end of the list are new.
    pub(super) new_hazards: u32,
    /// This many layers of hazard have faded.
    pub(super) faded_hazards: u32,
}

impl Arena {
    /// Returns what happened in the last call to [`step`](Self::step). A new game has no events.
    ///
    /// A food or a hazard that was put since then counts as having appeared in that turn, until it
    /// is taken. An older hazard that was taken counts as having faded. Other edits do not show in
    /// the events.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaEvent, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// let tail = arena.snake(0).tail();
    /// arena.step(&[None, None]);
    /// assert!(arena.events().any(|event| event == ArenaEvent::TailLeft { seat: 0, at: tail }));
    /// ```
    pub fn events(&self) -> impl Iterator<Item = ArenaEvent> + Clone {
        let LastTurn { movers, new_foods, new_hazards, faded_hazards } = self.last_turn;
        let survivors = movers.filter(|&seat| self.state.living.contains(seat));
        let foods = &self.foods()[self.foods().len() - new_foods..];
        let hazards = &self.hazards()[self.hazards().len() - new_hazards as usize..];
        let faded = &self.hazards.faded[..faded_hazards as usize];
        movers
            .filter_map(|seat| self.ate_event(seat))
            .chain(movers.filter_map(|seat| self.out_event(seat)))
            .chain(survivors.clone().filter_map(|seat| self.tail_left_event(seat)))
            .chain(survivors.filter_map(|seat| self.moved_event(seat)))
            .chain(self.over_event())
            .chain(foods.iter().copied().map(ArenaEvent::FoodAppeared))
            .chain(hazards.iter().copied().map(ArenaEvent::HazardAppeared))
            .chain(faded.iter().copied().map(ArenaEvent::HazardFaded))
    }

    /// Tells whether any snake ate in the last turn.
    pub(crate) fn was_food_eaten(&self) -> bool {
        let mut movers = self.last_turn.movers;
        movers.any(|seat| self.seats[seat].last_move.has_eaten())
    }

    fn ate_event(&self, seat: usize) -> Option<ArenaEvent> {
        let last_move = self.seats[seat].last_move;
        if !last_move.has_eaten() {
            return None;
        }
        let food = Food::new(self.snake(seat).head(), last_move.food_value);
        Some(ArenaEvent::Ate { seat, food })
    }

    fn out_event(&self, seat: usize) -> Option<ArenaEvent> {
        let fate = self.seats[seat].fate?;
        Some(ArenaEvent::Out { seat, fate })
    }

    fn tail_left_event(&self, seat: usize) -> Option<ArenaEvent> {
        let slot = self.seats[seat].last_move.tail_left;
        if slot == NOWHERE {
            return None;
        }
        Some(ArenaEvent::TailLeft { seat, at: self.grid.point(slot) })
    }

    fn moved_event(&self, seat: usize) -> Option<ArenaEvent> {
        let mover = &self.seats[seat];
        let from = self.grid.point(mover.last_move.from);
        let to = self.grid.point(mover.snake.head);
        Some(ArenaEvent::Moved { seat, from, to, direction: mover.heading? })
    }

    fn over_event(&self) -> Option<ArenaEvent> {
        if self.last_turn.movers.is_empty() || !self.is_over() {
            return None;
        }
        Some(ArenaEvent::Over { winner: self.winner() })
    }
}
