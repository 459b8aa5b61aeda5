//! Notices a bot that has stopped answering, so that the games it then loses do not count.

use crate::batch::Played;

/// A bot that once answered has stopped when it gives no move in this many of its games in a row.
pub const SILENT_GAMES: u32 = 5;

/// Takes the results of games in order, and holds back those in which a bot was silent until it
/// answers again.
#[derive(Debug)]
pub struct SilenceWatch<R> {
    bots: Vec<BotRecord>,
    held: Vec<Played<R>>,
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

impl<R> SilenceWatch<R> {
    pub fn new(bots: usize) -> Self {
        Self { bots: vec![BotRecord::default(); bots], held: Vec::new() }
    }

    /// Takes the results of one game, and adds to `released` those of all games that now count.
    pub fn add_game(
        &mut self,
        game: impl Iterator<Item = Played<R>>,
        released: &mut Vec<Played<R>>,
    ) -> Result<(), Silent> {
        for played in game {
            let bot = &mut self.bots[played.bot];
            let gave_a_move = played.complaint.as_ref().is_none_or(|it| it.had_answered);
            if gave_a_move {
                *bot = BotRecord { has_answered: true, silent_games: 0 };
            } else if bot.has_answered {
                bot.silent_games += 1;
            }
            if bot.silent_games == SILENT_GAMES {
                return Err(Silent(played.bot));
            }
            self.held.push(played);
        }
        if self.bots.iter().all(|bot| bot.silent_games == 0) {
            released.append(&mut self.held);
        }
        Ok(())
    }

    /// Gives the games that are still held when the run ends. They were too few to blame a bot.
    pub fn finish(self) -> Vec<Played<R>> {
        self.held
    }
}
