//! Encodes what a set of rules means, apart from its name and spelling, and hashes the encoding.
//!
//! Rows and high scores store the hash, so the encoding must never change. It is a list of 64-bit
//! words in three parts: the keys that are always there, three lists, and the tagged keys. A tagged
//! key is left out while it has its default. So a new key gets a new [`Tag`] and goes at the end,
//! and rules that do not use it keep their fingerprint.

use alloc::vec::Vec;

use crate::{
    Board, BonusRules, BrickRules, Config, FoodRules, GoalRules, HazardRules, Point, PoisonRules,
    SpeedRules, StartAt, StartRules,
};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// The word that comes before the value of a tagged key.
#[derive(Clone, Copy)]
enum Tag {
    MarkedStart = 1,
    Snakes = 2,
    Health = 3,
    HazardDamage = 4,
    HazardEvery = 5,
    TrailsAfter = 6,
    FoodPercent = 7,
    NoFoodBesideHeads = 8,
    BattlesnakeStart = 9,
    MappedPortals = 10,
    Harmless = 11,
    BricksEvery = 12,
    BricksMinDistance = 13,
    Portals = 14,
    PoisonCount = 15,
    PoisonCost = 16,
    PoisonShrink = 17,
    FoodMovesEvery = 18,
    TimeLimit = 19,
    RefillHealth = 20,
    MappedHazard = 21,
    HazardSlime = 22,
    Solo = 23,
}

/// Returns the 64-bit FNV-1a hash of the words' little-endian bytes.
pub(super) fn hash(words: &[u64]) -> u64 {
    let mut hash = FNV_OFFSET_BASIS;
    for word in words {
        for byte in word.to_le_bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
    hash
}

/// Encodes the rules. Two sets of rules have the same encoding if they play alike.
#[deny(unused_variables, reason = "every rule must be hashed")]
pub(super) fn encode(config: &Config, board: &Board) -> Vec<u64> {
    // Every field is bound here, so a new field does not compile until it is encoded. The name, the
    // advice and the par have no effect on play, and the board stands in for the map.
    #[rustfmt::skip]
    let Config {
        name: _, advice: _, par: _, map: _,
        width, height, wrap, tail, reversal, growth, max_length, harmless,
        portals, time_limit, snakes, health, trails_after, refill_health, solo,
        ref start, ref food, ref bonus, ref speed, ref goal, ref bricks, ref poison, ref hazard,
    } = *config;
    let StartRules { at: start_at, heading, length: start_length, unfold } = *start;
    #[rustfmt::skip]
    let FoodRules {
        min: food_min, max: food_max, one_in, ref value, min_distance: food_distance, ref script,
        moves_every, percent, beside_heads,
    } = *food;
    let BonusRules { every: bonus_every, steps: bonus_steps } = *bonus;
    let SpeedRules { ms, per_food_ms, per_score_ms, ref at_score, min_ms } = *speed;
    let GoalRules { score: goal_score, length: goal_length } = *goal;
    let BrickRules { every: bricks_every, min_distance: bricks_distance } = *bricks;
    let PoisonRules { count: poison_count, cost, shrink } = *poison;
    let HazardRules { damage, every: hazard_every, slime } = *hazard;

    let mut words = Words::default();
    words.number(width);
    words.number(height);
    words.number(wrap as u64);
    words.number(tail as u64);
    words.number(reversal as u64);
    words.number(growth as u64);
    words.optional(max_length);
    words.optional(config.fixed_start().map(cell_word));
    words.optional(heading.map(|heading| heading as u64));
    words.number(start_length);
    words.number(unfold);
    words.number(food_min);
    words.number(food_max.unwrap_or(food_min));
    words.number(one_in);
    words.number(*value.start());
    words.number(*value.end());
    words.number(food_distance);
    words.number(bonus_every);
    words.number(bonus_steps);
    words.number(ms);
    words.number(per_food_ms);
    words.number(per_score_ms);
    words.number(min_ms);
    words.optional(goal_score);
    words.optional(goal_length);

    words.list(board.points().filter(|&point| board.is_wall(point)).map(cell_word).collect());
    words.list(script.iter().copied().map(cell_word).collect());
    words.list(threshold_words(at_score));

    for &(at, heading) in config.marked_starts() {
        // The heading takes the two lowest bits.
        words.tagged(Tag::MarkedStart, cell_word(at) << 2 | heading as u64);
    }
    for &[first, second] in board.portals() {
        // Each portal takes one half of the word.
        words.tagged(Tag::MappedPortals, cell_word(first) << 32 | cell_word(second));
    }
    words.tagged_if_some(Tag::Snakes, snakes);
    words.tagged_if_some(Tag::Health, health);
    if damage != HazardRules::DEFAULT.damage {
        words.tagged(Tag::HazardDamage, damage.cast_unsigned());
    }
    words.tagged_unless(Tag::HazardEvery, hazard_every, 0);
    words.tagged_if_some(Tag::TrailsAfter, trails_after);
    words.tagged_unless(Tag::FoodPercent, percent, 0);
    words.flag(Tag::NoFoodBesideHeads, !beside_heads);
    words.flag(Tag::BattlesnakeStart, start_at == StartAt::Battlesnake);
    words.flag(Tag::Harmless, harmless);
    words.tagged_unless(Tag::BricksEvery, bricks_every, 0);
    words.tagged_unless(Tag::BricksMinDistance, bricks_distance, BrickRules::DEFAULT.min_distance);
    words.tagged_unless(Tag::Portals, portals, 0);
    words.tagged_unless(Tag::PoisonCount, poison_count, 0);
    words.tagged_unless(Tag::PoisonCost, cost, PoisonRules::DEFAULT.cost);
    words.tagged_unless(Tag::PoisonShrink, shrink, PoisonRules::DEFAULT.shrink);
    words.tagged_unless(Tag::FoodMovesEvery, moves_every, 0);
    words.tagged_if_some(Tag::TimeLimit, time_limit);
    words.flag(Tag::RefillHealth, refill_health);
    for &at in config.mapped_hazards() {
        words.tagged(Tag::MappedHazard, cell_word(at));
    }
    words.flag(Tag::HazardSlime, slime);
    words.flag(Tag::Solo, solo);
    words.0
}

/// Packs a cell of the board into 32 bits, with y in the upper 16 and x in the lower 16.
fn cell_word(point: Point) -> u64 {
    (point.y as u64) << 16 | point.x as u64
}

/// Encodes `speed.at_score`. Its entries are sorted, because their order has no effect on play.
fn threshold_words(at_score: &[(u64, u32)]) -> Vec<u64> {
    let mut thresholds = at_score.to_vec();
    thresholds.sort_unstable();
    let mut words = Vec::new();
    for (score, ms) in thresholds {
        words.push(score);
        words.push(ms.into());
    }
    words
}

/// An encoding that is being built. Each method appends to it.
#[derive(Default)]
struct Words(Vec<u64>);

impl Words {
    fn number(&mut self, value: impl Into<u64>) {
        self.0.push(value.into());
    }

    /// Appends 0 for `None`, and otherwise the value plus one.
    fn optional(&mut self, value: Option<impl Into<u64>>) {
        match value {
            Some(value) => self.0.push(value.into() + 1),
            None => self.0.push(0),
        }
    }

    /// Appends the length of the list, and then its items.
    fn list(&mut self, items: Vec<u64>) {
        self.0.push(items.len() as u64);
        self.0.extend(items);
    }

    fn tagged(&mut self, tag: Tag, value: u64) {
        self.0.push(tag as u64);
        self.0.push(value);
    }

    fn tagged_if_some(&mut self, tag: Tag, value: Option<impl Into<u64>>) {
        if let Some(value) = value {
            self.tagged(tag, value.into());
        }
    }

    fn tagged_unless(&mut self, tag: Tag, value: u32, default: u32) {
        if value != default {
            self.tagged(tag, value.into());
        }
    }

    /// Appends the tag if the flag is set. The tag says it all, so its value is always 0.
    fn flag(&mut self, tag: Tag, is_set: bool) {
        if is_set {
            self.tagged(tag, 0);
        }
    }
}
