//! Plays with a bot outside this process, and keeps the record of how it answered.
//!
//! Processes and servers are used in the same three steps: [`send`](OutsideBot::send) a message to
//! each bot, [`wait_for_all`], and [`take_decision`](OutsideBot::take_decision) from each. So all
//! bots of a turn think at the same time, and none is timed by another's delay.

use std::mem;
use std::time::Duration;

use snake_core::Direction;
use snake_core::arena::{BotFault, FaultKind};

use super::http::{Looks, ServerBot};
use super::process::ProcessBot;
use super::reply::{BotError, Call, POLL_INTERVAL, Status};
use crate::failure::{Failure, Halt};
use crate::results::rows::Replies;
use crate::system::clock::Load;

/// Says in which form a bot wants its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// The bot reads our own JSON lines.
    Lines,
    /// The bot takes the requests of Battlesnake's API.
    Battlesnake,
}

#[derive(Debug)]
enum Transport {
    Process(ProcessBot),
    Server(ServerBot),
}

/// One worker thread's instance of a process or a server.
#[derive(Debug)]
pub struct OutsideBot {
    transport: Transport,
    status: Status,
    record: GameRecord,
}

/// Says how a bot has answered in the present game.
#[derive(Debug, Default)]
pub struct GameRecord {
    pub replies: Replies,
    pub faults: Vec<BotFault>,
    /// This tells the user about the first fault.
    pub complaint: Option<String>,
    /// This is `None` until the bot has given a valid move.
    pub last_move: Option<Direction>,
    /// The last reply, or the wait for it, took this long, if it was timed.
    pub last_latency: Option<Duration>,
    /// This is the shout of the last reply. It is empty if there was none.
    pub last_shout: String,
}

/// Says what a bot's snake does in a turn.
#[derive(Debug)]
pub enum Decision {
    /// The snake makes this move. A lone snake may go on along the rest of the path.
    Move { direction: Direction, rest_of_path: Vec<Direction> },
    /// The snake is out, because its process failed.
    Forfeit(FaultKind),
}

impl From<ProcessBot> for OutsideBot {
    fn from(bot: ProcessBot) -> Self {
        Self::new(Transport::Process(bot))
    }
}

impl From<ServerBot> for OutsideBot {
    fn from(bot: ServerBot) -> Self {
        Self::new(Transport::Server(bot))
    }
}

impl OutsideBot {
    fn new(transport: Transport) -> Self {
        Self { transport, status: Status::Idle, record: GameRecord::default() }
    }

    pub fn protocol(&self) -> Protocol {
        match self.transport {
            Transport::Process(_) => Protocol::Lines,
            Transport::Server(_) => Protocol::Battlesnake,
        }
    }

    /// Starts a server of our own that is not running, and does not wait for it.
    pub fn prepare(&mut self) -> Result<(), Failure> {
        if let Transport::Server(bot) = &mut self.transport {
            self.status = bot.prepare()?;
        }
        Ok(())
    }

    /// Gives the picture that a server chose for its snake, once the server is prepared.
    pub fn looks(&self) -> Option<Looks> {
        match &self.transport {
            Transport::Process(_) => None,
            Transport::Server(bot) => bot.looks(),
        }
    }

    /// Sends a message, and does not wait for the reply.
    ///
    /// Nothing is sent while an earlier move or error has not been taken. So a game can begin with
    /// the move that its preflight asked for, and an error at the start shows at the first move.
    pub fn send(&mut self, call: Call, message: Vec<u8>) -> Result<(), Failure> {
        if matches!(self.status, Status::Idle) {
            self.status = match &mut self.transport {
                Transport::Process(bot) => bot.send(call, message)?,
                Transport::Server(bot) => bot.send(call, message)?,
            };
        }
        Ok(())
    }

    fn is_busy(&self) -> bool {
        matches!(self.status, Status::Busy)
    }

    /// Waits for a busy bot, for no longer than `patience`.
    fn poll(&mut self, patience: Duration) -> Result<(), Failure> {
        self.status = match &mut self.transport {
            Transport::Process(bot) => bot.poll(patience)?,
            Transport::Server(bot) => bot.poll(patience)?,
        };
        Ok(())
    }

    /// Takes the reply to [`Call::Move`], and records it. A process that failed forfeits. A server
    /// that failed repeats its last valid move, or goes up, as under Battlesnake's own engine.
    pub fn take_decision(&mut self, turn: u64, seat: usize) -> Decision {
        match mem::take(&mut self.status) {
            Status::Moved { mut path, latency, shout } => {
                let direction = path.remove(0);
                self.record.add_move(direction, latency);
                self.record.last_shout = shout;
                return Decision::Move { direction, rest_of_path: path };
            }
            Status::Failed(error) => {
                self.record.add_error(&error, turn, seat);
                if self.protocol() == Protocol::Lines {
                    return Decision::Forfeit(error.kind());
                }
            }
            Status::Idle | Status::Busy => unreachable!("the caller sends a move and waits first"),
        }
        let direction = self.record.last_move.unwrap_or(Direction::Up);
        Decision::Move { direction, rest_of_path: Vec::new() }
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// Gives the record of a game after its [`Call::End`], and begins a new one. An error that shows
    /// only now is put down to the last turn.
    pub fn take_record(&mut self, last_turn: u64, seat: usize) -> GameRecord {
        if let Status::Failed(error) = mem::take(&mut self.status) {
            self.record.add_error(&error, last_turn.max(1), seat);
        }
        mem::take(&mut self.record)
    }

    /// Gives what the bot wrote for its log since the last call, if that is kept.
    pub fn take_log(&self) -> Option<Vec<u8>> {
        match &self.transport {
            Transport::Process(bot) => bot.take_log(),
            Transport::Server(bot) => bot.take_log(),
        }
    }
}

impl GameRecord {
    fn add_move(&mut self, direction: Direction, latency: Option<Duration>) {
        self.last_move = Some(direction);
        self.last_latency = latency;
        if let Some(latency) = latency {
            self.replies.add(latency);
        }
    }

    fn add_error(&mut self, error: &BotError, turn: u64, seat: usize) {
        self.last_shout.clear();
        self.last_latency = error.latency;
        if let Some(timeout) = error.missed_timeout {
            let latency = error.latency.unwrap_or_default().max(timeout);
            self.last_latency = Some(latency);
            self.replies.add(latency);
        }
        self.replies.add_fault(error.kind());
        self.faults.push(BotFault::new(turn, seat, error.kind(), &error.detail));
        self.complaint.get_or_insert_with(|| error.message());
    }
}

/// Waits until each of these bots has replied, failed or run out of time.
pub fn wait_for_all<'a>(
    bots: impl IntoIterator<Item = &'a mut OutsideBot>,
    is_cancelled: &impl Fn() -> bool,
) -> Result<(), Halt> {
    let mut busy: Vec<_> = bots.into_iter().filter(|bot| bot.is_busy()).collect();
    // The worker thread already counts as load, on behalf of one of its processes.
    let processes = busy.iter().filter(|bot| bot.protocol() == Protocol::Lines);
    let _load: Vec<Load> = processes.skip(1).map(|_| Load::add()).collect();
    while !busy.is_empty() {
        let polled = poll_each(&mut busy);
        // A signal to the whole job may have ended a bot first, which is not the bot's fault.
        if is_cancelled() {
            return Err(Halt::Cancelled);
        }
        polled?;
        busy.retain(|bot| bot.is_busy());
    }
    Ok(())
}

/// Blocks on one bot, and only glances at the others. The last to be asked is likely the last to
/// answer, so blocking on that one wakes this thread least often.
fn poll_each(bots: &mut [&mut OutsideBot]) -> Result<(), Failure> {
    let mut patience = POLL_INTERVAL;
    for bot in bots.iter_mut().rev() {
        bot.poll(patience)?;
        patience = Duration::ZERO;
    }
    Ok(())
}
