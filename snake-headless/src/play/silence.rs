//! Notices a bot that has stopped answering, so that the games it then loses do not count.

use std::mem;

use super::GameResult;

/// A bot that once answered has stopped when it gives no move in this many of its games in a row.
pub const SILENT_GAMES: u32 = 5;

/// Takes the results of games in order, and holds back those in which a bot was silent until it
/// answers again.
#[derive(Debug)]
pub struct SilenceWatch<Row> {
    bots: Vec<BotRecord>,
    held: Vec<GameResult<Row>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct BotRecord {
    /// A bot that never gave a move is simply a bad one, and loses its games.
    has_answered: bool,
    silent_games: u32,
}

/// The bot with this index has stopped answering.
#[derive(Debug)]
pub struct Silent(pub usize);

impl<Row> SilenceWatch<Row> {
    pub fn new(bots: usize) -> Self {
        Self { bots: vec![BotRecord::default(); bots], held: Vec::new() }
    }

    /// Takes the results of one game, and gives back those of all games that now count.
    pub fn add_game(&mut self, game: Vec<GameResult<Row>>) -> Result<Vec<GameResult<Row>>, Silent> {
        for result in game {
            let bot = &mut self.bots[result.bot];
            let gave_a_move = result.complaint.as_ref().is_none_or(|it| it.had_answered);
            if gave_a_move {
                *bot = BotRecord { has_answered: true, silent_games: 0 };
            } else if bot.has_answered {
                bot.silent_games += 1;
            }
            if bot.silent_games == SILENT_GAMES {
                return Err(Silent(result.bot));
            }
            self.held.push(result);
        }
        if self.bots.iter().any(|bot| bot.silent_games > 0) {
            return Ok(Vec::new());
        }
        Ok(self.release())
    }

    /// Gives back all games that are held. At the end of a run they were too few to blame a bot.
    pub fn release(&mut self) -> Vec<GameResult<Row>> {
        mem::take(&mut self.held)
    }
}
