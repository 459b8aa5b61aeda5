//! The least that a frontend does: read input, queue turns, step on time, and draw.
//!
//! `cargo run --example frontend`, then type `u`, `d`, `l` or `r` and Enter. A real frontend reads
//! keys without Enter, and may draw from the events alone.

use std::sync::mpsc;
use std::{io, thread};

use snake_core::{Config, Direction, Event, Game, RulesError, TurnQueue};

fn main() -> Result<(), RulesError> {
    let mut config = Config::default();
    (config.width, config.height, config.speed.ms) = (14, 8, 700);
    let mut game = Game::new(&config.validate()?, 1);

    let (keyboard, typed) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|l| keyboard.send(l))
    });

    let mut turns = TurnQueue::new();
    while !game.is_over() {
        println!("{game}");
        thread::sleep(game.interval());
        for turn in typed.try_iter().collect::<String>().chars().filter_map(Direction::from_letter)
        {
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
