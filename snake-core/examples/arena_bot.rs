//! Shows how to write a bot for the arena, and plays it against a built-in one.
//!
//! `cargo run --release -p snake-core --example arena_bot`

use snake_core::arena::{self, Arena, ArenaRules, ArenaStop, ArenaView};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Direction, Limits};

const GAMES: u64 = 100;

/// A bot that takes the safe move which ends nearest to a food.
struct Forager;

impl ArenaBot for Forager {
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let snake = view.snake(seat);
        let distance_to_food = |&direction: &Direction| {
            let next = snake.head().toward(direction);
            view.foods().iter().map(|food| food.at.distance(next)).min()
        };
        snake.safe_moves().iter().min_by_key(distance_to_food).unwrap_or(Direction::Up)
    }
}

fn main() {
    let rules = ArenaRules::preset("duel").expect("duel is a preset");
    // Bots of different types share a list by being boxed. The first one takes seat 0.
    let mut bots: [Box<dyn ArenaBot>; 2] =
        [Box::new(Forager), Box::new(ArenaBotKind::Random.build())];
    let mut wins = 0;
    for seed in 0..GAMES {
        let mut arena = Arena::new(&rules, seed);
        let stop = arena::play(&mut arena, &mut bots, Limits::for_arena(&rules));
        if stop == (ArenaStop::Over { winner: Some(0) }) {
            wins += 1;
        }
    }
    println!("The forager won {wins} of {GAMES} duels with the random bot.");
}
