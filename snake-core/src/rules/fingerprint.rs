//! What rules mean, apart from how they were spelled.
//!
//! Rows and high scores store the hash, so this encoding never changes. A new key is appended,
//! after a tag of its own, and only where it is not at its default.

use alloc::vec::Vec;

use super::{Board, Config};
use crate::Point;

pub(super) fn meaning(config: &Config, board: &Board) -> Vec<u64> {
    let Config { start, food, bonus, speed, goal, .. } = config;
    let cell = |point: Point| (point.y as u64) << 16 | point.x as u64;
    let optional = |value: Option<u64>| value.map_or(0, |value| value + 1);
    let mut words = Vec::from([
        config.width.into(),
        config.height.into(),
        config.wrap as u64,
        config.tail as u64,
        config.reversal as u64,
        config.growth as u64,
        optional(config.max_length.map(u64::from)),
        optional(config.fixed_start().map(cell)),
        optional(start.heading.map(|heading| heading as u64)),
        start.length.into(),
        start.unfold.into(),
        food.min.into(),
        food.limit().into(),
        food.one_in.into(),
        (*food.value.start()).into(),
        (*food.value.end()).into(),
        food.min_distance.into(),
        bonus.every.into(),
        bonus.steps.into(),
        speed.ms.into(),
        speed.per_food_ms.into(),
        speed.per_score_ms.into(),
        speed.min_ms.into(),
        optional(goal.score),
        optional(goal.length.map(u64::from)),
    ]);
    let mut thresholds = speed.at_score.clone();
    thresholds.sort_unstable();
    let lists: [Vec<u64>; 3] = [
        board.points().filter(|&point| board.is_wall(point)).map(cell).collect(),
        food.script.iter().copied().map(cell).collect(),
        thresholds.into_iter().flat_map(|(score, ms)| [score, ms.into()]).collect(),
    ];
    for list in lists {
        words.push(list.len() as u64);
        words.extend(list);
    }
    words
}

/// 64-bit FNV-1a over the words' little-endian bytes.
pub(super) fn hash(words: &[u64]) -> u64 {
    words.iter().flat_map(|word| word.to_le_bytes()).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
