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
use snake_core::arena::{Arena, ArenaRules, BotFault, FaultKind};
use snake_core::formats::battlesnake::{Player, RequestWriter};
use uuid::Uuid;

pub use address::is_this_machine;
use caller::Caller;
use mishap::Mishap;
use reply::Looks;
pub use server::Server;
use server::{Call, USUAL_TIMEOUT_MS};

use crate::batch::Complaint;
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
    /// Every timeout and error of this game.
    faults: Vec<BotFault>,
}

/// Says who is in one seat.
#[derive(Debug)]
pub struct SeatedAs<'a> {
    /// The servers are told this name.
    pub name: &'a str,
    pub server: Option<&'a Arc<Server>>,
}

#[derive(Debug)]
struct Seated {
    seat: usize,
    server: Arc<Server>,
    last_valid: Option<Direction>,
    has_failed_last_move: bool,
    replies: Replies,
    /// About its first mishap.
    complaint: Option<String>,
}

impl Servers {
    pub fn new(writer: RequestWriter) -> Self {
        Self {
            writer,
            game_id: String::new(),
            seated: Vec::new(),
            callers: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn start<'a>(
        &mut self,
        arena: &Arena,
        seats: impl Iterator<Item = SeatedAs<'a>>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        self.game_id = Uuid::new_v4().to_string();
        self.seated.clear();
        self.faults.clear();
        for (seat, (player, SeatedAs { name, server })) in
            self.writer.players().iter_mut().zip(seats).enumerate()
        {
            *player = Player::default();
            player.id = Uuid::new_v4().to_string();
            player.name = name.into();
            let Looks { color, head, tail } = server.map(|it| it.looks.clone()).unwrap_or_default();
            (player.color, player.head, player.tail) = (color, head, tail);
            if let Some(server) = server.cloned() {
                self.seated.push(Seated {
                    seat,
                    server,
                    last_valid: None,
                    has_failed_last_move: false,
                    replies: Replies::default(),
                    complaint: None,
                });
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
        turn: u64,
        inputs: &mut [Option<Direction>],
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        // The last to be asked is likely the last to answer, and then this thread wakes only once.
        for (seated, caller) in self.seated.iter_mut().zip(&mut self.callers).rev() {
            let Some((body, mut latency)) = caller.wait(is_cancelled)? else { continue };
            let reply = body.and_then(|body| seated.server.read_move(&body));
            seated.has_failed_last_move = reply.is_err();
            match reply {
                Ok(direction) => {
                    seated.last_valid = Some(direction);
                    seated.replies.add(latency);
                }
                Err(mishap) => {
                    let mut kind = FaultKind::Error;
                    if let Some(allowed) = mishap.missed_timeout() {
                        kind = FaultKind::Timeout;
                        latency = latency.max(allowed);
                        seated.replies.add(latency);
                    }
                    seated.replies.add_fault(kind);
                    self.faults.push(BotFault::new(turn, seated.seat, kind, mishap.to_string()));
                    let told = || format!("{mishap}. It repeats its last move");
                    seated.complaint.get_or_insert_with(told);
                }
            }
            self.writer.players()[seated.seat].latency = latency;
            inputs[seated.seat] = Some(seated.last_valid.unwrap_or(Direction::Up));
        }
        Ok(())
    }

    pub fn end(&mut self, arena: &Arena, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        self.announce(Call::End, arena, is_cancelled)
    }

    /// Greets each server whose last move failed, and gives the seat of one that does not answer.
    pub fn find_dead(
        &mut self,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<(usize, Mishap)>, Failure> {
        for (seated, caller) in self.seated.iter().zip(&mut self.callers) {
            if !seated.has_failed_last_move {
                continue;
            }
            let server = Arc::clone(&seated.server);
            caller.begin(move || (server.check().map(|()| Vec::new()), Duration::ZERO));
            if let Some((Err(mishap), _)) = caller.wait(is_cancelled)? {
                return Ok(Some((seated.seat, mishap)));
            }
        }
        Ok(None)
    }

    /// How a seat answered in this game, if it is a server's.
    pub fn take_record(&mut self, seat: usize) -> Option<(Replies, Option<Box<Complaint>>)> {
        let seated = self.seated.iter_mut().find(|seated| seated.seat == seat)?;
        let had_answered = seated.last_valid.is_some();
        let complaint = seated.complaint.take().map(|text| Complaint { text, had_answered });
        Some((seated.replies, complaint.map(Box::new)))
    }

    pub fn take_faults(&mut self) -> Vec<BotFault> {
        std::mem::take(&mut self.faults)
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
