//! Finds a chance of food that can never come up, because another key leaves it nothing to do.
//!
//! Such rules are valid, since stored games have them. Their author is told all the same.

use alloc::format;

use crate::rules::Key;
use crate::{FoodRules, RulesError};

/// A chance of food that has no effect.
pub(super) struct IdleChance {
    /// The key of the chance.
    pub(super) key: Key,
    /// The key that is in its way.
    pub(super) blocked_by: Key,
    food_min: u32,
}

impl IdleChance {
    /// Each chance that these rules have and never use.
    pub(super) fn all(food: &FoodRules) -> impl Iterator<Item = Self> {
        let has_no_room = food.limit() <= food.min;
        let cases = [
            (Key::FoodOneIn, Key::FoodMax, food.one_in > 0 && has_no_room),
            (Key::FoodPercent, Key::FoodMax, food.percent > 0 && has_no_room),
            (Key::FoodPercent, Key::FoodOneIn, food.percent > 0 && food.one_in > 0),
        ];
        let found = cases.into_iter().filter(|&(_, _, is_idle)| is_idle);
        found.map(|(key, blocked_by, _)| Self { key, blocked_by, food_min: food.min })
    }

    /// What is wrong, and how to get the food.
    pub(super) fn error(&self) -> RulesError {
        if self.blocked_by == Key::FoodOneIn {
            let problem = "it adds no food, because food.one_in is used instead";
            return RulesError::new(self.key, problem, "set food.one_in to 0");
        }
        let problem = "it adds no food, because food.max leaves no room above food.min";
        let fix = format!("set food.max above {}, or {} to 0", self.food_min, self.key);
        RulesError::new(self.key, problem, fix)
    }
}
