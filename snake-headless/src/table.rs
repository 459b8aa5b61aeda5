//! Several bots playing one game of an arena, into a row for each and perhaps a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{panic, thread};

use snake_core::arena::{Arena, ArenaOutcome, ArenaReplay, ArenaRules, BotFault, MAX_SNAKES};
use snake_core::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use snake_core::formats::arena::write_replay;
use snake_core::formats::battlesnake::RequestWriter;
use snake_core::{Direction, Replay};

use crate::batch::{Complaint, Played, Team};
use crate::cli::OutsideArgs;
use crate::clock::Job;
use crate::contestant::Contestant;
use crate::failure::Failure;
use crate::fault::{Abort, Fault};
use crate::outputs::{log_path, replay_path, write_atomically};
use crate::outside::protocol::{Greeting, seat_end_line, seat_move_line, seat_start_line};
use crate::outside::{OutsideBot, Program};
use crate::player::replay_is_full;
use crate::rows::{Finish, Replies, SeatRow};
use crate::schedule::{Schedule, Seating};
use crate::web::{SeatedAs, Server, Servers};

type Inputs = [Option<Direction>; MAX_SNAKES];

/// What every game of a batch has in common.
#[derive(Debug)]
pub struct Fixture {
    pub rules: ArenaRules,
    pub schedule: Schedule,
    pub max_turns: u64,
    /// One for each bot, as are the `names`.
    pub recipes: Vec<Recipe>,
    pub names: Vec<String>,
    /// Each bot's `--name`, which is what servers are told.
    pub given_names: Vec<Option<String>>,
    /// There if any bot is a server.
    pub requests: Option<RequestWriter>,
    pub replays: Option<PathBuf>,
    /// Whether a game that the first bot won, or sat out, gets a replay too.
    pub keeps_wins: bool,
}

impl Fixture {
    /// Names the bot in each seat of a game.
    pub fn players(&self, number: u64) -> impl Iterator<Item = &str> {
        let (_, seating) = self.schedule.game(number);
        seating.into_iter().take(self.rules.snakes()).map(|bot| &*self.names[usize::from(bot)])
    }
}

/// A bot from which each job makes its own.
#[derive(Debug)]
pub enum Recipe {
    Builtin(ArenaBotKind),
    Outside(Arc<Program>),
    Server(Arc<Server>),
}

impl Recipe {
    pub fn new(bot: &Contestant<ArenaBotKind>, args: &OutsideArgs) -> Result<Self, Failure> {
        Ok(match bot {
            Contestant::Builtin(kind) => Self::Builtin(*kind),
            Contestant::Outside(command) => Self::Outside(Arc::new(Program::new(command, args)?)),
            Contestant::Server(url) => Self::Server(Arc::new(Server::connect(url, args)?)),
        })
    }
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Mind {
    Builtin(BuiltinArenaBot),
    Outside(Box<Guest>),
    /// It is among the table's `servers`.
    Server,
}

/// An outside bot, and how it is doing in the game.
#[derive(Debug)]
struct Guest {
    bot: OutsideBot,
    /// `None` while it sits a game out.
    seat: Option<usize>,
    replies: Replies,
    complaint: Option<Box<Complaint>>,
    fault: Option<BotFault>,
}

impl Guest {
    /// A fault that shows only after the game is put down to its last turn.
    fn blame(&mut self, fault: &Fault, seat: usize, turn: u64) {
        self.replies.add_fault(fault.kind());
        if let Fault::Late(allowed) = fault {
            self.replies.add(*allowed);
        }
        self.complaint = Some(fault.complaint(turn > 1));
        self.fault = Some(BotFault::new(turn, seat, fault.kind(), fault.to_string()));
    }
}

/// The bots of one job, and the game that some of them are playing.
#[derive(Debug)]
pub struct Table<'a> {
    fixture: &'a Fixture,
    greeting: Greeting,
    minds: Vec<Mind>,
    servers: Option<Servers>,
    arena: Arena,
    seating: Seating,
}

impl Team for Table<'_> {
    type Row = SeatRow;

    fn audition(
        &mut self,
        number: u64,
        is_cancelled: &(impl Fn() -> bool + Sync),
    ) -> Result<(), Failure> {
        self.set_up(number);
        let (greeting, arena) = (&self.greeting, &self.arena);
        let audition = |guest: &mut Guest| {
            let seat = guest.seat.unwrap_or(0);
            let start = seat_start_line(greeting, arena, seat);
            guest.bot.audition(start, seat_move_line(arena.view(), seat), is_cancelled)?;
            if guest.seat.is_none() {
                guest.bot.dismiss();
            }
            Ok(())
        };
        let (seated, others): (Vec<_>, Vec<_>) =
            guests(&mut self.minds).partition(|guest| guest.seat.is_some());
        others.into_iter().try_for_each(audition)?;
        at_once(seated.into_iter(), audition)?.into_iter().collect()
    }

    fn play(
        &mut self,
        number: u64,
        is_cancelled: &(impl Fn() -> bool + Sync),
        outcomes: &mut Vec<Played<SeatRow>>,
    ) -> Result<bool, Failure> {
        self.set_up(number);
        self.begin(is_cancelled)?;
        let Fixture { rules, replays, .. } = self.fixture;
        let mut replay =
            replays.as_ref().map(|_| ArenaReplay::new(rules.clone(), self.arena.seed()));
        if !self.play_turns(replay.as_mut(), is_cancelled)? {
            return Ok(false);
        }
        self.end(is_cancelled)?;
        if !self.check_servers(is_cancelled)? {
            return Ok(false);
        }
        let first = outcomes.len();
        outcomes.extend((0..rules.snakes()).map(|seat| self.outcome(number, seat)));
        if let Some((folder, replay)) = replays.as_ref().zip(replay) {
            let is_kept = self.fixture.keeps_wins
                || outcomes[first..].iter().any(|played| played.row.is_a_miss());
            self.keep(replay, number, is_kept.then_some(folder.as_path()))?;
        }
        Ok(true)
    }
}

impl<'a> Table<'a> {
    pub fn new(fixture: &'a Fixture) -> Self {
        let mind = |recipe: &Recipe| match recipe {
            Recipe::Builtin(kind) => Mind::Builtin(kind.build()),
            Recipe::Server(_) => Mind::Server,
            Recipe::Outside(program) => {
                let (bot, replies) = (OutsideBot::new(program), Replies::default());
                Mind::Outside(Box::new(Guest {
                    bot,
                    seat: None,
                    replies,
                    complaint: None,
                    fault: None,
                }))
            }
        };
        Self {
            fixture,
            greeting: Greeting::for_arena(&fixture.rules),
            minds: fixture.recipes.iter().map(mind).collect(),
            servers: fixture.requests.clone().map(Servers::new),
            arena: Arena::new(&fixture.rules, 0),
            seating: Seating::default(),
        }
    }

    fn set_up(&mut self, number: u64) {
        let board;
        (board, self.seating) = self.fixture.schedule.game(number);
        self.arena.restart(board);
        guests(&mut self.minds).for_each(|guest| guest.seat = None);
        for seat in self.arena.living() {
            if let Mind::Outside(guest) = &mut self.minds[usize::from(self.seating[seat])] {
                (guest.seat, guest.replies) = (Some(seat), Replies::default());
                guest.fault = None;
            }
        }
    }

    fn begin(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        for (seat, seed) in self.arena.bot_seeds().enumerate() {
            match &mut self.minds[usize::from(self.seating[seat])] {
                Mind::Builtin(bot) => bot.start(self.arena.view(), seat, seed),
                Mind::Outside(guest) => {
                    guest.bot.begin_game(seat_start_line(&self.greeting, &self.arena, seat))?;
                }
                Mind::Server => {}
            }
        }
        let Some(servers) = &mut self.servers else { return Ok(()) };
        let seats = self.seating.iter().map(|&bot| {
            let (name, server) = match &self.fixture.recipes[usize::from(bot)] {
                Recipe::Builtin(kind) => (kind.name(), None),
                Recipe::Outside(_) => ("program", None),
                Recipe::Server(server) => (server.public_name(), Some(server)),
            };
            let given_name = self.fixture.given_names[usize::from(bot)].as_deref();
            SeatedAs { name: given_name.unwrap_or(name), server }
        });
        servers.start(&self.arena, seats, is_cancelled)
    }

    /// Tells whether the game was played out, and not cancelled.
    #[inline(never)]
    fn play_turns(
        &mut self,
        mut replay: Option<&mut ArenaReplay>,
        is_cancelled: &(impl Fn() -> bool + Sync),
    ) -> Result<bool, Failure> {
        let (mut inputs, max_turns) = (Inputs::default(), self.fixture.max_turns);
        while !self.arena.is_over() && self.arena.turn() < max_turns {
            let mut has_guests = false;
            for seat in self.arena.living() {
                match &mut self.minds[usize::from(self.seating[seat])] {
                    Mind::Builtin(bot) => inputs[seat] = Some(bot.choose(self.arena.view(), seat)),
                    Mind::Outside(_) | Mind::Server => has_guests = true,
                }
            }
            if has_guests {
                self.ask_guests(&mut inputs, is_cancelled)?;
            }
            if is_cancelled() {
                return Ok(false);
            }
            if let Some(replay) = &mut replay {
                if replay.moves.iter().map(Vec::len).sum::<usize>() > Replay::MAX_MOVES {
                    return Err(replay_is_full());
                }
                replay.record(&self.arena, &inputs);
            }
            self.arena.step(&inputs);
        }
        Ok(true)
    }

    #[inline(never)]
    fn ask_guests(
        &mut self,
        inputs: &mut Inputs,
        is_cancelled: &(impl Fn() -> bool + Sync),
    ) -> Result<(), Failure> {
        if let Some(servers) = &mut self.servers {
            servers.ask(&self.arena);
        }
        let view = self.arena.view();
        let ask = |(seat, guest): (usize, &mut Guest)| {
            let reply = guest.bot.choose(false, || seat_move_line(view, seat), is_cancelled);
            match &reply {
                Ok(_) => guest.bot.latency().into_iter().for_each(|time| guest.replies.add(time)),
                Err(Abort::Bot(fault)) => guest.blame(fault, seat, view.turn() + 1),
                Err(_) => {}
            }
            (seat, reply)
        };
        let living = guests(&mut self.minds)
            .filter_map(|guest| Some((guest.seat?, guest)))
            .filter(|&(seat, _)| view.snake(seat).fate().is_none());
        for (seat, reply) in at_once(living, ask)? {
            match reply {
                Ok(direction) => inputs[seat] = Some(direction),
                Err(Abort::Bot(fault)) => self.arena.forfeit(seat, fault.kind().into()),
                Err(Abort::Cancelled) => {}
                Err(Abort::Failure(failure)) => return Err(failure),
            }
        }
        self.servers
            .as_mut()
            .map_or(Ok(()), |servers| servers.collect(self.arena.turn() + 1, inputs, is_cancelled))
    }

    /// A fault that shows only now is counted, but the game stands.
    fn end(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        for guest in guests(&mut self.minds) {
            let Some(seat) = guest.seat else { continue };
            let message = seat_end_line(&self.arena, seat, Some(Finish::of(&self.arena, seat)));
            if let Err(fault) = guest.bot.end_game(message) {
                guest.blame(&fault, seat, self.arena.turn().max(1));
            }
        }
        self.servers.as_mut().map_or(Ok(()), |servers| servers.end(&self.arena, is_cancelled))
    }

    /// Fails if a server has died during this game. Tells whether that is known, which it is not
    /// if the check was cancelled.
    fn check_servers(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<bool, Failure> {
        let Some(servers) = &mut self.servers else { return Ok(true) };
        if let Some((seat, mishap)) = servers.find_dead(is_cancelled)? {
            let name = &self.fixture.names[usize::from(self.seating[seat])];
            return Err(Failure::DeadBot(format!(
                "the bot `{name}` has stopped answering: asked with GET, it {mishap}"
            )));
        }
        Ok(!is_cancelled())
    }

    fn outcome(&mut self, number: u64, seat: usize) -> Played<SeatRow> {
        let (bot, entries) = (usize::from(self.seating[seat]), self.minds.len());
        let mut row = SeatRow::new(number, &self.arena, seat, bot, entries);
        let mut complaint = None;
        if let Mind::Outside(guest) = &mut self.minds[bot] {
            (row.replies, complaint) = (guest.replies, guest.complaint.take());
        } else if let Some(record) = self.servers.as_mut().and_then(|all| all.take_record(seat)) {
            (row.replies, complaint) = record;
        }
        Played { bot, row, complaint }
    }

    /// Writes the replay and the logs if there is a `folder`, and else drops them.
    fn keep(
        &mut self,
        mut replay: ArenaReplay,
        number: u64,
        folder: Option<&Path>,
    ) -> Result<(), Failure> {
        let logs = guests(&mut self.minds)
            .filter_map(|guest| Some((guest.seat?, guest.bot.take_log()?)))
            .collect::<Vec<_>>();
        let Some(folder) = folder else { return Ok(()) };
        replay.game = Some(number);
        replay.players = self.fixture.players(number).map(String::from).collect();
        replay.faults = self.servers.as_mut().map(Servers::take_faults).unwrap_or_default();
        replay.faults.extend(guests(&mut self.minds).filter_map(|guest| guest.fault.take()));
        replay.faults.sort_by_key(|fault| (fault.turn, fault.seat));
        replay.result = Some(ArenaOutcome::of(&self.arena));
        replay.stopped = (!self.arena.is_over()).then(|| Finish::MaxSteps.name().into());
        let path = replay_path(folder, number);
        let json = write_replay(&replay).map_err(|error| Failure::cannot_write(&path, error))?;
        write_atomically(&path, json)?;
        for (seat, log) in logs {
            write_atomically(&log_path(folder, number, Some(seat)), log)?;
        }
        Ok(())
    }
}

fn guests(minds: &mut [Mind]) -> impl Iterator<Item = &mut Guest> {
    minds.iter_mut().filter_map(|mind| match mind {
        Mind::Outside(guest) => Some(&mut **guest),
        _ => None,
    })
}

/// Deals with each bot from a thread of its own, so that none is timed by another's delay.
fn at_once<B: Send, T: Send>(
    mut bots: impl Iterator<Item = B>,
    deal: impl Fn(B) -> T + Sync,
) -> Result<Vec<T>, Failure> {
    let (first, deal) = (bots.next(), &deal);
    thread::scope(|scope| {
        let spawn = |bot| {
            thread::Builder::new().spawn_scoped(scope, move || {
                let _in_the_crowd = Job::begin();
                deal(bot)
            })
        };
        let others = bots.map(spawn).collect::<Result<Vec<_>, _>>();
        let others =
            others.map_err(|why| Failure::failed(format!("cannot start a thread: {why}")))?;
        let join = |thread: thread::ScopedJoinHandle<'_, T>| {
            thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
        };
        Ok(first.map(deal).into_iter().chain(others.into_iter().map(join)).collect())
    })
}
