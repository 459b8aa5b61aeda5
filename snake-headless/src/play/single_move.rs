//! Asks a bot of any kind for its move in single positions. To the bot, each is a game of its own,
//! which starts, has one move and ends.

use snake_core::Direction;
use snake_core::arena::Arena;
use snake_core::bots::ArenaBot;

use crate::bots::process::protocol::{PublicRules, seat_end_line, seat_move_line, seat_start_line};
use crate::bots::{BotFactory, Call, OutsideBot, Protocol, RustArenaBot, SeatedBot, wait_for_all};
use crate::failure::Halt;
use crate::system::signals;

/// What a bot made of a position.
#[derive(Debug)]
pub enum Answer {
    Move(Direction),
    /// The bot had a timeout or an error, which this describes.
    Fault(String),
}

/// Holds one instance of a bot, which ends when this is dropped.
pub struct MoveAsker {
    factory: BotFactory<RustArenaBot>,
    bot: SeatedBot<RustArenaBot>,
}

impl MoveAsker {
    pub fn new(factory: BotFactory<RustArenaBot>) -> Self {
        Self { bot: factory.build(), factory }
    }

    /// Asks for the move of a seat. `request` is what a server is sent. It is an error if the bot
    /// cannot be started, or if a signal comes.
    pub fn ask(&mut self, arena: &Arena, seat: usize, request: &str) -> Result<Answer, Halt> {
        let bot = match &mut self.bot {
            SeatedBot::InProcess(bot) => {
                let seed = arena.bot_seeds().nth(seat).expect("each seat has a seed");
                bot.start(arena.view(), seat, seed);
                return Ok(Answer::Move(bot.choose(arena.view(), seat)));
            }
            SeatedBot::Outside(bot) => bot,
        };
        let mut game = OneMoveGame { bot, arena, seat, request };
        game.start()?;
        let ended = game.move_and_end();
        let record = bot.take_record(arena.turn(), seat);

        // A fault comes first, since a server that failed has only been given a fallback move.
        let fault = record.faults.first().map(|fault| format!("the bot {}", fault.detail));
        match (ended, fault) {
            (Ok(()), Some(fault)) => Ok(Answer::Fault(fault)),
            (Ok(()), None) => Ok(Answer::Move(record.last_move.expect("it had no fault"))),
            // The bot died on this position. A new instance may do better on the next.
            (Err(Halt::Failed(failure)), fault) => {
                self.bot = self.factory.build();
                Ok(Answer::Fault(fault.unwrap_or_else(|| failure.to_string())))
            }
            (Err(halt), _) => Err(halt),
        }
    }
}

/// The three messages that an outside bot gets about one position.
struct OneMoveGame<'a> {
    bot: &'a mut OutsideBot,
    arena: &'a Arena,
    seat: usize,
    request: &'a str,
}

impl OneMoveGame<'_> {
    fn start(&mut self) -> Result<(), Halt> {
        self.bot.prepare()?;
        self.wait()?;
        self.call(Call::Start)
    }

    /// The move, or the fault, is left in the bot's record.
    fn move_and_end(&mut self) -> Result<(), Halt> {
        self.call(Call::Move)?;
        self.bot.take_decision(self.arena.turn() + 1, self.seat);
        self.call(Call::End)
    }

    fn call(&mut self, call: Call) -> Result<(), Halt> {
        let message = match self.bot.protocol() {
            Protocol::Battlesnake => self.request.into(),
            Protocol::Lines => self.line(call),
        };
        self.bot.send(call, message)?;
        self.wait()
    }

    fn line(&self, call: Call) -> Vec<u8> {
        let arena = self.arena;
        let rules = PublicRules::for_arena(arena.rules());
        match call {
            Call::Start => seat_start_line(&rules, arena, self.seat),
            Call::Move => seat_move_line(&rules, arena.view(), self.seat),
            Call::End => seat_end_line(arena, self.seat, None),
        }
    }

    fn wait(&mut self) -> Result<(), Halt> {
        wait_for_all([&mut *self.bot], &signals::is_raised)
    }
}
