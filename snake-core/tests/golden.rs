//! Plays every preset, and compares the games with those recorded in `golden.txt`.
//!
//! These *golden games* pin the rules and the random draws. If this test fails, a change has
//! broken users' replays. Add lines for a new preset, but never edit a line that is there.

use std::collections::BTreeSet;

use snake_core::*;

const SEEDS: [u64; 3] = [0, 42, u64::MAX];
const MAX_STEPS: u64 = 2000;
/// The 32-bit FNV hash multiplies by this prime.
const FNV_PRIME: u32 = 0x0100_0193;

/// Heads for the bonus or the oldest food. The test has its own player because the built-in bots
/// may change.
fn choose(game: &Game) -> Option<Direction> {
    let bonus = game.bonus().map(|bonus| bonus.at);
    let oldest_food = game.foods().first().map(|food| food.at);
    let Some(target) = bonus.or(oldest_food) else { return game.safe_moves().iter().next() };
    game.safe_moves().iter().min_by_key(|&direction| target.distance(game.head().toward(direction)))
}

/// A hash of every position that a game passes through. It is the `path` of a line in `golden.txt`.
#[derive(Default)]
struct PathHash(u32);

impl PathHash {
    fn add_board(&mut self, game: &Game) {
        for food in game.foods() {
            self.add_item(food.at, food.value);
        }
        self.add_item(game.head(), 0);
        for &at in game.poisons() {
            self.add_item(at, 0);
        }
        for at in game.position().walls {
            self.add_item(at, 0);
        }
        if let Some(bonus) = game.bonus() {
            self.add_item(bonus.at, bonus.steps_left);
        }
    }

    fn add_item(&mut self, at: Point, value: u32) {
        for part in [at.x as u32, at.y as u32, value] {
            self.0 = (self.0 ^ part).wrapping_mul(FNV_PRIME);
        }
    }
}

/// Plays a game, and returns its line of `golden.txt`.
fn record(preset: &Preset, seed: u64) -> String {
    let mut game = Game::new(&preset.rules(), seed);
    let mut path = PathHash::default();
    while !game.is_over() && game.steps() < MAX_STEPS {
        path.add_board(&game);
        game.step(choose(&game));
    }
    format!(
        "{} {:016x} seed {seed} bot {}: {} score {} length {} steps {} ms {} path {:08x}\n",
        preset.name(),
        game.rules().fingerprint(),
        game.bot_seed(),
        game.end().map_or("none", End::name),
        game.score(),
        game.length(),
        game.steps(),
        game.interval().as_millis(),
        path.0,
    )
}

#[test]
fn every_preset_plays_its_golden_games() {
    let mut played = BTreeSet::new();
    for preset in Preset::all() {
        for seed in SEEDS {
            played.insert(record(preset, seed));
        }
    }
    let golden = include_str!("golden.txt").split_inclusive('\n').map(String::from).collect();
    let differing: String = played.symmetric_difference(&golden).map(String::as_str).collect();
    assert!(differing.is_empty(), "these games are not both played and golden:\n{differing}");
}
