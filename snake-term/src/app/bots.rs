//! Defines how a match asks its bots for moves. The bots think on another thread, so that no frame
//! waits for them: the match sends a [`Question`] each turn, and gets an [`Answer`] from each bot.

use std::collections::BTreeMap;

use snake_core::Direction;
use snake_core::arena::Arena;
use snake_core::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};

/// A request for the next move of every bot that is still in the round.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// This random number tells one round from any other.
    pub(super) round_id: u64,
    pub(super) arena: Arena,
    pub(super) bots: Vec<BotSeat>,
}

/// A seat, and the kind of bot that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BotSeat {
    pub seat: usize,
    pub kind: ArenaBotKind,
}

/// The move of one bot. It names its round and turn, so that a late answer can be ignored.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub(super) round_id: u64,
    pub(super) turn: u64,
    pub(super) seat: usize,
    pub(super) direction: Direction,
}

/// The bots of the current round, which keep their state from one turn to the next.
#[derive(Debug, Default)]
pub struct SeatedBots {
    round_id: u64,
    by_seat: BTreeMap<usize, BuiltinArenaBot>,
}

impl SeatedBots {
    /// Returns the answers lazily: each bot thinks only when the iterator reaches it.
    pub fn answers(&mut self, question: &Question) -> impl Iterator<Item = Answer> {
        if self.round_id != question.round_id {
            self.round_id = question.round_id;
            self.by_seat.clear();
        }
        // The order rotates with the turn, so that no bot is always the late one.
        let mut order = question.bots.clone();
        let first = question.arena.turn() as usize % order.len().max(1);
        order.rotate_left(first);
        order.into_iter().map(move |bot_seat| self.answer(bot_seat, &question.arena))
    }

    fn answer(&mut self, bot_seat: BotSeat, arena: &Arena) -> Answer {
        let seat = bot_seat.seat;
        let bot = self.by_seat.entry(seat).or_insert_with(|| start_bot(bot_seat, arena));
        let direction = bot.choose(arena.view(), seat);
        Answer { round_id: self.round_id, turn: arena.turn(), seat, direction }
    }
}

fn start_bot(BotSeat { seat, kind }: BotSeat, arena: &Arena) -> BuiltinArenaBot {
    let seed = arena.bot_seeds().nth(seat).unwrap_or_default();
    let mut bot = kind.build();
    bot.start(arena.view(), seat, seed);
    bot
}
