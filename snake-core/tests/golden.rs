//! Games that pin every preset and every draw. A change here breaks users' replays.

use std::collections::BTreeSet;

use snake_core::*;

/// Heads for the bonus or the oldest food. It lives here, as the built-in bots may change.
fn choose(game: &Game) -> Option<Direction> {
    let target = game.bonus().map(|bonus| bonus.at).or(game.foods().first().map(|food| food.at));
    let distance = |&way: &Direction| target.map(|at| at.distance(game.head().toward(way)));
    game.safe_moves().iter().min_by_key(distance)
}

/// One line for a game: where it ended, and a hash of every board on the way.
fn record(preset: &Preset, seed: u64) -> String {
    let mut game = Game::new(&preset.rules(), seed);
    let mut hash = 0_u32;
    while !game.is_over() && game.steps() < 2000 {
        let cells = game.foods().iter().map(|food| (food.at, food.value)).chain([(game.head(), 0)]);
        let cells = cells.chain(
            game.poisons()
                .iter()
                .chain(&game.position().walls)
                .map(|&at| (at, 0))
                .collect::<Vec<_>>(),
        );
        for (at, value) in cells.chain(game.bonus().map(|bonus| (bonus.at, bonus.steps_left))) {
            for part in [at.x as u32, at.y as u32, value] {
                hash = (hash ^ part).wrapping_mul(0x0100_0193);
            }
        }
        game.step(choose(&game));
    }
    format!(
        "{} {:016x} seed {seed} bot {}: {} score {} length {} steps {} ms {} path {hash:08x}\n",
        preset.name(),
        game.rules().fingerprint(),
        game.bot_seed(),
        game.end().map_or("none", End::name),
        game.score(),
        game.length(),
        game.steps(),
        game.interval().as_millis(),
    )
}

#[test]
fn every_preset_plays_its_golden_games() {
    let games = Preset::all().flat_map(|p| [0, 42, u64::MAX].map(|seed| record(p, seed)));
    let played: BTreeSet<String> = games.collect();
    let golden = include_str!("golden.txt").split_inclusive('\n').map(String::from).collect();
    let differing: String = played.symmetric_difference(&golden).map(String::as_str).collect();
    assert!(differing.is_empty(), "these games are not both played and golden:\n{differing}");
}
