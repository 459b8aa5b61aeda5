//! What bots are asked and what they answer. They think elsewhere, so that no frame waits for them.

use std::collections::BTreeMap;

use snake_core::Direction;
use snake_core::arena::Arena;
use snake_core::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Tells one round from any other.
    pub(super) ticket: u64,
    pub(super) arena: Arena,
    /// Those that are alive, with their seats.
    pub(super) bots: Vec<(usize, ArenaBotKind)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub(super) ticket: u64,
    pub(super) turn: u64,
    pub(super) seat: usize,
    pub(super) direction: Direction,
}

/// The bots of a round, by seat.
#[derive(Debug, Default)]
pub struct Minds {
    ticket: u64,
    bots: BTreeMap<usize, BuiltinArenaBot>,
}

impl Minds {
    /// Each is thought of when it is asked for. Where time is short, the seats take turns to be last.
    pub fn answers(&mut self, question: &Question) -> impl Iterator<Item = Answer> {
        let Question { ticket, ref arena, ref bots } = *question;
        if self.ticket != ticket {
            *self = Self { ticket, bots: BTreeMap::new() };
        }
        let first = arena.turn() as usize % bots.len().max(1);
        bots[first..].iter().chain(&bots[..first]).map(move |&(seat, kind)| {
            let bot = self.bots.entry(seat).or_insert_with(|| {
                let mut bot = kind.build();
                bot.start(arena.view(), seat, arena.bot_seeds().nth(seat).unwrap_or_default());
                bot
            });
            Answer { ticket, turn: arena.turn(), seat, direction: bot.choose(arena.view(), seat) }
        })
    }
}
