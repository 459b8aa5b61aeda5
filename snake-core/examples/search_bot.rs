//! A bot that searches: it heads for food, by moves that it can survive on forks of the game.
//!
//! `cargo run --release --example search_bot`

use snake_core::bots::Bot;
use snake_core::{Direction, End, Game, Limits, Rules, View, play};

const DEPTH: usize = 16;

#[derive(Default)]
struct LookAhead {
    /// One game for each depth, reused so that the search never allocates.
    forks: Vec<Game>,
    /// Decides where the forks guess that food appears.
    seed: u64,
}

/// Whether some line of play after this move lasts as deep as there are forks.
fn survives(from: &Game, way: Direction, forks: &mut [Game]) -> bool {
    let Some((game, deeper)) = forks.split_first_mut() else { return true };
    game.clone_from(from);
    game.step(way);
    game.end() == Some(End::Won) || game.safe_moves().iter().any(|way| survives(game, way, deeper))
}

impl Bot for LookAhead {
    fn start(&mut self, view: View<'_>, seed: u64) {
        (self.forks, self.seed) = (vec![view.fork(seed); DEPTH + 1], seed);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        let [root, forks @ ..] = &mut self.forks[..] else { return Direction::Up };
        view.fork_into(root, self.seed);
        let distance =
            |way| view.foods().iter().map(|food| food.at.distance(view.head().toward(way))).min();
        let best = view
            .safe_moves()
            .iter()
            .min_by_key(|&way| (!survives(root, way, forks), distance(way)));
        best.unwrap_or(Direction::Up)
    }
}

fn main() {
    let rules = Rules::default();
    let (mut game, mut bot) = (Game::new(&rules, 0), LookAhead::default());
    for seed in 0..5 {
        game.restart(seed);
        let stop = play(&mut game, &mut bot, Limits::for_rules(&rules));
        println!("seed {seed}: {stop}, score {} after {} steps", game.score(), game.steps());
    }
}
