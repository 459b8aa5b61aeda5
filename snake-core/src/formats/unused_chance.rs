//! Finds a chance of food (`food.one_in` or `food.percent`) that another key leaves without effect.
//!
//! Such rules are valid, since stored games have them, but their author should be told.

use alloc::{format, vec::Vec};

use crate::rules::Key;
use crate::{FoodRules, RulesError};

/// A chance of food that never brings any.
pub(super) struct UnusedChance {
    /// This key gives the chance.
    pub(super) key: Key,
    /// This key keeps the chance from having an effect.
    pub(super) blocked_by: Key,
    food_min: u32,
}

impl UnusedChance {
    /// Returns each chance that these rules have and never use.
    pub(super) fn all(food: &FoodRules) -> Vec<Self> {
        let unused = |key, blocked_by| Self { key, blocked_by, food_min: food.min };
        let has_room = food.limit() > food.min;
        let mut found = Vec::new();
        if food.one_in > 0 && !has_room {
            found.push(unused(Key::FoodOneIn, Key::FoodMax));
        }
        if food.percent > 0 && !has_room {
            found.push(unused(Key::FoodPercent, Key::FoodMax));
        }
        if food.percent > 0 && food.one_in > 0 {
            found.push(unused(Key::FoodPercent, Key::FoodOneIn));
        }
        found
    }

    /// Says what is wrong, and how to get the food.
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
