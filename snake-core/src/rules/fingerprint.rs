//! What rules mean, apart from how they were spelled.
//!
//! Rows and high scores store the hash, so this encoding never changes. A new key is appended,
//! after a tag of its own, and only where it is not at its default.

use alloc::vec::Vec;

use super::{
    Board, BonusRules, BrickRules, Config, FoodRules, GoalRules, HazardRules, PoisonRules,
    SpeedRules, StartAt, StartRules,
};
use crate::Point;

#[deny(unused_variables, reason = "every rule must be hashed")]
pub(super) fn meaning(config: &Config, board: &Board) -> Vec<u64> {
    // The board has the map's walls.
    #[rustfmt::skip]
    let Config {
        name: _, width, height, map: _, wrap, tail, reversal, growth, max_length,
        start: StartRules { at, heading, length, unfold },
        food: FoodRules { min, max, one_in, ref value, min_distance, ref script, moves_every, percent, beside_heads },
        bricks: BrickRules { every: bricks_every, min_distance: bricks_distance },
        harmless, portals, poison: PoisonRules { count, cost, shrink }, time_limit,
        bonus: BonusRules { every, steps },
        speed: SpeedRules { ms, per_food_ms, per_score_ms, ref at_score, min_ms },
        goal: GoalRules { score: goal_score, length: goal_length },
        snakes, health, hazard: HazardRules { damage, every: hazard_every }, trails_after,
        refill_health,
    } = *config;
    let cell = |point: Point| (point.y as u64) << 16 | point.x as u64;
    let optional = |value: Option<u64>| value.map_or(0, |value| value + 1);
    let mut words = Vec::from([width, height].map(u64::from));
    words.extend([wrap as u64, tail as u64, reversal as u64, growth as u64]);
    words.extend([max_length.map(u64::from), config.fixed_start().map(cell)].map(optional));
    words.extend([optional(heading.map(|heading| heading as u64)), length.into(), unfold.into()]);
    let food = [min, max.unwrap_or(min), one_in, *value.start(), *value.end(), min_distance];
    words.extend(food.map(u64::from));
    words.extend([every, steps, ms, per_food_ms, per_score_ms, min_ms].map(u64::from));
    words.extend([goal_score, goal_length.map(u64::from)].map(optional));
    let mut thresholds = at_score.clone();
    thresholds.sort_unstable();
    let lists: [Vec<u64>; 3] = [
        board.points().filter(|&point| board.is_wall(point)).map(cell).collect(),
        script.iter().copied().map(cell).collect(),
        thresholds.into_iter().flat_map(|(score, ms)| [score, ms.into()]).collect(),
    ];
    for list in lists {
        words.push(list.len() as u64);
        words.extend(list);
    }
    let marked =
        config.marked_starts().iter().map(|&(at, way)| (1, Some(cell(at) << 2 | way as u64)));
    let mapped = board.portals().iter().map(|&[a, b]| (10, Some(cell(a) << 32 | cell(b))));
    let unusual = |value: u32, usual: u32| (value != usual).then_some(value.into());
    let later = [
        (2, snakes.map(u64::from)),
        (3, health.map(u64::from)),
        (4, unusual(damage, HazardRules::NONE.damage)),
        (5, unusual(hazard_every, 0)),
        (6, trails_after.map(u64::from)),
        (7, unusual(percent, 0)),
        (8, (!beside_heads).then_some(0)),
        (9, (at == StartAt::Battlesnake).then_some(0)),
        (11, harmless.then_some(0)),
        (12, unusual(bricks_every, 0)),
        (13, unusual(bricks_distance, BrickRules::NONE.min_distance)),
        (14, unusual(portals, 0)),
        (15, unusual(count, 0)),
        (16, unusual(cost, PoisonRules::NONE.cost)),
        (17, unusual(shrink, PoisonRules::NONE.shrink)),
        (18, unusual(moves_every, 0)),
        (19, time_limit),
        (20, refill_health.then_some(0)),
    ];
    words.extend(
        marked.chain(mapped).chain(later).filter_map(|(tag, value)| Some([tag, value?])).flatten(),
    );
    words
}

/// 64-bit FNV-1a over the words' little-endian bytes.
pub(super) fn hash(words: &[u64]) -> u64 {
    words.iter().flat_map(|word| word.to_le_bytes()).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
