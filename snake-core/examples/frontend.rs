//! The smallest frontend: it reads input, queues turns, steps on time and draws.
//!
//! Run `cargo run --example frontend`, and then type `u`, `d`, `l` or `r` and Enter. A real
//! frontend reads keys without Enter, and can draw from the events alone.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use snake_core::{Config, Direction, Event, Game, RulesError, TurnQueue};

fn main() -> Result<(), RulesError> {
    let mut config = Config::default();
    config.width = 14;
    config.height = 8;
    config.speed.ms = 700;
    let mut game = Game::new(&config.validate()?, 1);

    let typed_lines = read_lines_in_background();
    let mut turns = TurnQueue::new();
    while !game.is_over() {
        println!("{game}");
        thread::sleep(game.interval());
        let typed: String = typed_lines.try_iter().collect();
        for turn in typed.chars().filter_map(Direction::from_letter) {
            turns.push(turn, &game);
        }
        for event in game.step(turns.pop()) {
            match event {
                Event::Ate(value) => println!("+{value}"),
                Event::Collided(collision) => println!("The snake {collision}."),
                Event::Won => println!("You won."),
                _ => {}
            }
        }
    }
    println!("Score {}", game.score());
    Ok(())
}

/// Reads the standard input on another thread, so that the game does not wait for it.
fn read_lines_in_background() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}
