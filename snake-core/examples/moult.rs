//! Adds a rule to the game with the edit methods. Whenever the snake is ten cells long, it sheds
//! its skin, which stays behind as walls. Each other meal removes one of those walls.
//!
//! Run `cargo run --example moult` to let the `greedy` bot play it.

use std::collections::VecDeque;
use std::error::Error;

use snake_core::bots::{Bot, BotKind};
use snake_core::{Config, Direction, Event, Game, Point, PositionError};

/// The snake sheds its skin at this length.
const FULL_LENGTH: u32 = 10;
/// It sheds this many cells, from its tail.
const SKIN_LENGTH: u32 = 6;

/// A game with the added rule.
struct Moult {
    game: Game,
    /// These walls were once skin. The oldest comes first.
    skins: VecDeque<Point>,
}

impl Moult {
    /// Takes a step, and then applies the added rule. Tells whether the board was edited.
    fn step(&mut self, input: Direction) -> Result<bool, PositionError> {
        let events = self.game.step(input);
        let has_eaten = events.iter().any(|event| matches!(event, Event::Ate(_)));
        if !has_eaten || self.game.is_over() {
            return Ok(false);
        }
        if self.game.length() == FULL_LENGTH {
            let skin: Vec<Point> = self.game.body().rev().take(SKIN_LENGTH as usize).collect();
            self.game.shrink(SKIN_LENGTH)?;
            for at in skin {
                self.game.put_wall(at)?;
                self.skins.push_back(at);
            }
        } else if let Some(oldest) = self.skins.pop_front() {
            self.game.take_wall(oldest)?;
        }
        Ok(true)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut config = Config::default();
    config.width = 24;
    config.height = 12;
    config.time_limit = Some(1500);
    let rules = config.validate()?;
    let mut moult = Moult { game: Game::new(&rules, 1), skins: VecDeque::new() };
    let mut bot = BotKind::Greedy.build(&rules)?;
    // An edit spoils the bot's plan, so the bot is started again after each one.
    let mut needs_a_plan = true;
    while !moult.game.is_over() {
        if needs_a_plan {
            bot.start(moult.game.view(), moult.game.bot_seed());
        }
        let direction = bot.choose(moult.game.view());
        needs_a_plan = moult.step(direction)?;
    }
    println!("{}Score {} in {} steps", moult.game, moult.game.score(), moult.game.steps());
    Ok(())
}
