//! A bot that searches. It heads for food, but prefers a move that it can survive for `DEPTH`
//! steps on a fork of the game.
//!
//! Run it with `cargo run --release --example search_bot`.

use snake_core::bots::Bot;
use snake_core::{Direction, End, Game, Limits, Rules, View, play};

const DEPTH: usize = 16;

#[derive(Default)]
struct LookAhead {
    /// The search has one game for the present and one for each depth. It reuses them, so it never
    /// allocates.
    forks: Vec<Game>,
    /// This seed decides where food appears in the forks, which is only a guess.
    seed: u64,
}

impl Bot for LookAhead {
    fn start(&mut self, view: View<'_>, seed: u64) {
        self.forks = vec![view.fork(seed); DEPTH + 1];
        self.seed = seed;
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        let Some((root, forks)) = self.forks.split_first_mut() else { return Direction::Up };
        view.fork_into(root, self.seed);
        let best = view.safe_moves().iter().min_by_key(|&direction| {
            // `false` sorts first, so survival counts before distance.
            let is_doomed = !survives(root, direction, forks);
            (is_doomed, distance_to_food(view, direction))
        });
        best.unwrap_or(Direction::Up)
    }
}

/// Tells whether some line of play that starts with this move lasts one step for each fork.
fn survives(from: &Game, direction: Direction, forks: &mut [Game]) -> bool {
    let Some((game, deeper)) = forks.split_first_mut() else { return true };
    game.clone_from(from);
    game.step(direction);
    if game.end() == Some(End::Won) {
        return true;
    }
    game.safe_moves().iter().any(|next| survives(game, next, deeper))
}

/// Returns how far the nearest food would be from the head after a move.
fn distance_to_food(view: View<'_>, direction: Direction) -> Option<u32> {
    let head = view.head().toward(direction);
    view.foods().iter().map(|food| food.at.distance(head)).min()
}

fn main() {
    let rules = Rules::default();
    let mut bot = LookAhead::default();
    for seed in 0..5 {
        let mut game = Game::new(&rules, seed);
        let stop = play(&mut game, &mut bot, Limits::for_rules(&rules));
        println!("seed {seed}: {stop}, score {} after {} steps", game.score(), game.steps());
    }
}
