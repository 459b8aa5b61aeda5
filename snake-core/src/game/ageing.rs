//! What time does to the things on the board. None of it is drawn.

use super::{Drift, Event, Events, Game};
use crate::field::Tile;
use crate::{Cell, Point};

impl Game {
    pub(super) fn let_time_pass(&mut self, ate_food: bool, events: &mut Events) {
        if let Some(bonus) = &mut self.state.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                self.grid.put(bonus.at, Tile::Free);
                events.push(Event::BonusExpired(bonus.at));
                self.state.bonus = None;
            }
        }
        // This also leaves a cell for the next good food, however full the board is.
        if ate_food && !self.extras.poisons.is_empty() {
            let oldest = self.extras.poisons.remove(0);
            self.grid.put(oldest, Tile::Free);
            events.push(Event::PoisonExpired(oldest));
        }
        if let Some((from, to)) = self.move_a_food() {
            events.push(Event::FoodMoved { from, to });
        }
    }

    /// The foods take turns. One that is beside the head keeps still, so that it can be caught.
    fn move_a_food(&mut self) -> Option<(Point, Point)> {
        let (drifts, board) = (&self.extras.drifts, self.board());
        if drifts.is_empty() {
            return None;
        }
        let round = drifts.len().max(self.rules.config().food.moves_every as usize);
        let place = (self.steps() % round as u64) as usize;
        let from = self
            .foods()
            .get(place)
            .map(|food| food.at)
            .filter(|&at| board.direction_between(self.head(), at).is_none())?;
        let free_cell = |drift: Drift| {
            let to = drift.parts().into_iter().try_fold(from, |at, way| board.adjacent(at, way))?;
            (self.cell(to) == Cell::Free).then_some((drift, to))
        };
        let (drift, to) = drifts[place].bounces().into_iter().find_map(free_cell)?;
        self.grid.put(from, Tile::Free);
        self.grid.put(to, Tile::Food);
        (self.foods.out[place].at, self.extras.drifts[place]) = (to, drift);
        Some((from, to))
    }
}
