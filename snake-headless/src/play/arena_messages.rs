//! Writes the messages of an arena's game, for each outside bot in its own protocol.

use snake_core::arena::{Arena, ArenaRules};
use snake_core::formats::battlesnake::{Player, RequestWriter};
use uuid::Uuid;

use crate::bots::process::protocol::{PublicRules, seat_end_line, seat_move_line, seat_start_line};
use crate::bots::{Call, GameRecord, OutsideBot, Protocol};
use crate::failure::Failure;
use crate::results::rows::Finish;

/// Sends the messages of the games on one worker thread.
#[derive(Debug)]
pub(super) struct Messenger {
    public_rules: PublicRules,
    /// This is there if any bot is a server.
    requests: Option<RequestWriter>,
    game_id: String,
}

impl Messenger {
    pub fn new(rules: &ArenaRules, requests: Option<RequestWriter>) -> Self {
        Self { public_rules: PublicRules::for_arena(rules), requests, game_id: String::new() }
    }

    /// Notes who plays each seat of a new game. The ids that servers are told are random, so that
    /// they tell nothing of the seed.
    pub fn begin_game<'a>(
        &mut self,
        names: impl Iterator<Item = &'a str>,
        bots: &[(usize, &mut OutsideBot)],
    ) {
        let Some(requests) = &mut self.requests else { return };
        self.game_id = Uuid::new_v4().to_string();
        for (seat, (player, name)) in requests.players().iter_mut().zip(names).enumerate() {
            let bot = bots.iter().find(|(its_seat, _)| *its_seat == seat);
            let looks = bot.and_then(|(_, bot)| bot.looks()).unwrap_or_default();
            *player = Player::default();
            player.id = Uuid::new_v4().to_string();
            player.name = name.into();
            player.color = looks.color;
            player.head = looks.head;
            player.tail = looks.tail;
        }
    }

    /// Notes the latency and the shout of a seat's last reply, which the next requests pass on.
    pub fn note_reply(&mut self, seat: usize, record: &GameRecord) {
        if let Some(requests) = &mut self.requests {
            let player = &mut requests.players()[seat];
            player.latency = record.last_latency.unwrap_or_default();
            player.shout.clone_from(&record.last_shout);
        }
    }

    /// Sends a message about the arena to each bot, which comes with its seat. It does not wait.
    pub fn send(
        &mut self,
        call: Call,
        arena: &Arena,
        bots: &mut [(usize, &mut OutsideBot)],
    ) -> Result<(), Failure> {
        if let Some(requests) = &mut self.requests {
            requests.watch(&self.game_id, arena);
        }
        for (seat, bot) in bots {
            let message = match (bot.protocol(), &self.requests) {
                (Protocol::Battlesnake, Some(requests)) => requests.body(*seat).into_bytes(),
                _ => self.line(call, arena, *seat),
            };
            bot.send(call, message)?;
        }
        Ok(())
    }

    fn line(&self, call: Call, arena: &Arena, seat: usize) -> Vec<u8> {
        match call {
            Call::Start => seat_start_line(&self.public_rules, arena, seat),
            Call::Move => seat_move_line(&self.public_rules, arena.view(), seat),
            Call::End => seat_end_line(arena, seat, Some(Finish::of(arena, seat))),
        }
    }
}
