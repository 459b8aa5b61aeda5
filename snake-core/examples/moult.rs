//! A variant of one's own: whenever it is ten cells long, the snake sheds its skin, which stays
//! behind as walls. Each later meal wears one of them away.
//!
//! `cargo run --example moult` lets `greedy` play it.

use std::collections::VecDeque;
use std::error::Error;

use snake_core::bots::{Bot, BotKind};
use snake_core::{Config, Direction, Event, Game, Point, PositionError};

const FULL_LENGTH: u32 = 10;
const SKIN: u32 = 6;

struct Moult {
    game: Game,
    /// The walls that were skin, oldest first.
    skins: VecDeque<Point>,
}

impl Moult {
    /// One step of the game, and then our own rule. Tells whether the board was edited.
    fn step(&mut self, input: Direction) -> Result<bool, PositionError> {
        let has_eaten = self.game.step(input).iter().any(|event| matches!(event, Event::Ate(_)));
        if !has_eaten || self.game.is_over() {
            return Ok(false);
        }
        if self.game.length() == FULL_LENGTH {
            let skin: Vec<Point> = self.game.body().rev().take(SKIN as usize).collect();
            self.game.shrink(SKIN)?;
            skin.iter().try_for_each(|&at| self.game.put_wall(at))?;
            self.skins.extend(skin);
        } else if let Some(oldest) = self.skins.pop_front() {
            self.game.take_wall(oldest)?;
        }
        Ok(true)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut config = Config::default();
    (config.width, config.height, config.time_limit) = (24, 12, Some(1500));
    let rules = config.validate()?;
    let mut moult = Moult { game: Game::new(&rules, 1), skins: VecDeque::new() };
    let mut bot = BotKind::Greedy.build(&rules)?;
    let mut needs_a_plan = true;
    while !moult.game.is_over() {
        if needs_a_plan {
            bot.start(moult.game.view(), moult.game.bot_seed());
        }
        needs_a_plan = moult.step(bot.choose(moult.game.view()))?;
    }
    println!("{}Score {} in {} steps", moult.game, moult.game.score(), moult.game.steps());
    Ok(())
}
