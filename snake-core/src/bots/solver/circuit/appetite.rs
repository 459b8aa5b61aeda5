//! What a lap is worth to the snake, which takes more risks the longer it goes without food.
//!
//! Worth is measured in cells: a lap that is one cell longer is worth one more.

use super::lap::Tally;

/// A food is worth more than any number of cells that it may cost.
const FOOD_WORTH: i64 = 1 << 20;

/// Each move by which the head would come too early costs more than meals can gain.
const COLLISION_COST: i64 = 100 * FOOD_WORTH;

/// A lap keeps this much slack for food that has yet to appear.
const MARGIN: usize = 2;

/// Each missing move of the margin costs a little more than a food gains.
const MARGIN_COST: i64 = FOOD_WORTH * 5 / 4;

/// The margin shrinks by one move for each this many laps without food.
const LAPS_PER_MOVE_OF_MARGIN: usize = 2;

/// After this many laps without food, the snake will eat one poison to get at a food.
const LAPS_BEFORE_ONE_POISON: usize = 5;

/// After this many it seeks poison, because a shorter snake has more room to turn.
const LAPS_BEFORE_SEEKING_POISON: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Appetite {
    poison_worth: i64,
    margin: i32,
}

impl Appetite {
    /// Returns the appetite of a snake that has made this many laps since it last ate.
    pub(super) fn after(hungry_laps: usize) -> Self {
        let poison_worth = match hungry_laps {
            ..LAPS_BEFORE_ONE_POISON => -2 * FOOD_WORTH,
            LAPS_BEFORE_ONE_POISON..LAPS_BEFORE_SEEKING_POISON => -FOOD_WORTH / 2,
            _ => FOOD_WORTH / 8,
        };
        let margin = MARGIN.saturating_sub(hungry_laps / LAPS_PER_MOVE_OF_MARGIN);
        Self { poison_worth, margin: margin as i32 }
    }

    /// Returns the worth of a lap with this tally, apart from its length.
    pub(super) fn worth(self, tally: Tally) -> i64 {
        let moves_too_early = (-tally.spare_slack()).max(0);
        let missing_margin = (self.margin - tally.spare_slack()).max(0);
        i64::from(tally.foods) * FOOD_WORTH + i64::from(tally.poisons) * self.poison_worth
            - i64::from(missing_margin) * MARGIN_COST
            - i64::from(moves_too_early) * COLLISION_COST
    }
}
