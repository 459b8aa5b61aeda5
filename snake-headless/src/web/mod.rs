//! Unchanged Battlesnake servers as bots, over HTTP.

mod address;
mod caller;
mod client;
mod connection;
mod deadline;
mod keep_alive;
mod mishap;
mod proxy;
mod reply;
mod resolver;
mod server;

use std::sync::Arc;
use std::time::Duration;

use snake_core::Direction;
use snake_core::arena::{Arena, ArenaRules};
use snake_core::formats::battlesnake::{Player, RequestWriter};
use uuid::Uuid;

pub use address::without_login;
use caller::Caller;
use reply::Looks;
pub use server::Server;
use server::{Call, USUAL_TIMEOUT_MS};

use crate::cli::OutsideArgs;
use crate::failure::Failure;
use crate::rows::Replies;

pub fn is_url(text: &str) -> bool {
    address::parse(text).is_ok()
}

/// Refuses rules that the API cannot express.
pub fn requests(rules: &ArenaRules, args: &OutsideArgs) -> Result<RequestWriter, Failure> {
    // Bots think for as long as they are told, so "for ever" is not passed on.
    let told = args.bot_timeout.filter(|&ms| ms > 0).unwrap_or(USUAL_TIMEOUT_MS);
    RequestWriter::new(rules, Duration::from_millis(told.into()))
        .map_err(|error| Failure::refused(format_args!("--bot-url: {error}")))
}

/// The servers of the game that one job is playing. Every wait ends early once it `is_cancelled`.
#[derive(Debug)]
pub struct Servers {
    writer: RequestWriter,
    game_id: String,
    seated: Vec<Seated>,
    /// One for each of the seated, kept from game to game.
    callers: Vec<Caller>,
}

#[derive(Debug)]
struct Seated {
    seat: usize,
    server: Arc<Server>,
    last_valid: Direction,
    replies: Replies,
    /// About its first mishap.
    complaint: Option<Box<str>>,
}

impl Servers {
    pub fn new(writer: RequestWriter) -> Self {
        Self { writer, game_id: String::new(), seated: Vec::new(), callers: Vec::new() }
    }

    /// `seats` has each seat's server, or else what the servers are told of its name.
    pub fn start<'a>(
        &mut self,
        arena: &Arena,
        seats: impl Iterator<Item = Result<&'a Arc<Server>, &'a str>>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        self.game_id = Uuid::new_v4().to_string();
        self.seated.clear();
        for (seat, (player, server)) in self.writer.players().iter_mut().zip(seats).enumerate() {
            *player = Player::default();
            player.id = Uuid::new_v4().to_string();
            player.name = server.map_or_else(String::from, |server| server.public_name.clone());
            let Looks { color, head, tail } = server.map(|it| it.looks.clone()).unwrap_or_default();
            (player.color, player.head, player.tail) = (color, head, tail);
            if let Ok(server) = server.cloned() {
                let (last_valid, replies) = (Direction::Up, Replies::default());
                self.seated.push(Seated { seat, server, last_valid, replies, complaint: None });
            }
        }
        while self.callers.len() < self.seated.len() {
            self.callers.push(Caller::spawn()?);
        }
        self.announce(Call::Start, arena, is_cancelled)
    }

    /// Asks every living snake's server at once, and does not wait.
    pub fn ask(&mut self, arena: &Arena) {
        self.send(Call::Move, arena, |seat| arena.snake(seat).fate().is_none());
    }

    /// Waits for the moves of those that were asked.
    pub fn collect(
        &mut self,
        inputs: &mut [Option<Direction>],
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        // The last to be asked is likely the last to answer, and then this thread wakes only once.
        for (seated, caller) in self.seated.iter_mut().zip(&mut self.callers).rev() {
            let Some((body, latency)) = caller.wait(is_cancelled)? else { continue };
            match body.and_then(|body| seated.server.read_move(&body)) {
                Ok(direction) => {
                    seated.last_valid = direction;
                    seated.replies.add(latency);
                }
                Err(mishap) => {
                    seated.replies.add_fault(mishap.cause());
                    let told = || format!("{mishap}. It repeats its last move").into();
                    seated.complaint.get_or_insert_with(told);
                }
            }
            self.writer.players()[seated.seat].latency = latency;
            inputs[seated.seat] = Some(seated.last_valid);
        }
        Ok(())
    }

    pub fn end(&mut self, arena: &Arena, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        self.announce(Call::End, arena, is_cancelled)
    }

    /// How a seat answered in this game, if it is a server's.
    pub fn take_record(&mut self, seat: usize) -> Option<(Replies, Option<Box<str>>)> {
        let seated = self.seated.iter_mut().find(|seated| seated.seat == seat)?;
        Some((seated.replies, seated.complaint.take()))
    }

    fn announce(
        &mut self,
        call: Call,
        arena: &Arena,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        self.send(call, arena, |_| true);
        self.callers.iter_mut().try_for_each(|caller| caller.wait(is_cancelled).map(drop))
    }

    fn send(&mut self, call: Call, arena: &Arena, is_called: impl Fn(usize) -> bool) {
        if self.seated.iter().any(|seated| is_called(seated.seat)) {
            self.writer.watch(&self.game_id, arena);
        }
        for (seated, caller) in self.seated.iter().zip(&mut self.callers) {
            if is_called(seated.seat) {
                let (server, body) = (Arc::clone(&seated.server), self.writer.body(seated.seat));
                caller.begin(move || server.post(call, &body));
            }
        }
    }
}
