//! Plays arena games on one worker thread, which has its own instance of each bot. Each game gives
//! a row for each seat, and perhaps a replay.

use std::path::Path;
use std::sync::Arc;

use snake_core::arena::{Arena, ArenaOutcome, ArenaReplay, MAX_SNAKES};
use snake_core::bots::{ArenaBot, BuiltinArenaBot};
use snake_core::formats::Recording;
use snake_core::formats::arena::write_replay;
use snake_core::{Direction, Replay, StopReason};

use super::arena_messages::Messenger;
use super::{ArenaConfig, Complaint, GameResult, MOST_MOVES_HANDED_ON, Runner, replay_is_full};
use crate::bots::http::Looks;
use crate::bots::{
    BotFactory, Call, Decision, OutsideBot, Protocol, RustArenaBot, SeatedBot, wait_for_all,
};
use crate::failure::{Failure, Halt};
use crate::files::write_atomically;
use crate::output::replay_folder::{log_path, replay_path};
use crate::results::rows::SeatRow;
use crate::schedule::Seating;

/// The moves of one turn, by seat.
type Inputs = [Option<Direction>; MAX_SNAKES];

/// Plays the games of one worker thread. A game is known by its number, which decides its board and
/// its seating.
pub struct ArenaRunner<'a> {
    config: &'a ArenaConfig,
    /// These are in the order given. With more bots than seats, some sit each game out.
    bots: Vec<SeatedBot<RustArenaBot>>,
    /// This is there if any bot is a process or a server.
    messenger: Option<Messenger>,
    has_only_builtin_bots: bool,
    arena: Arena,
    seating: Seating,
}

impl Runner for ArenaRunner<'_> {
    type Row = SeatRow;

    fn preflight(&mut self, game: u64, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt> {
        self.set_up(game);
        let Some(messenger) = &mut self.messenger else { return Ok(()) };
        let arena = &self.arena;
        let mut ask_early = |mut bots: Vec<(usize, &mut OutsideBot)>| {
            prepare_all(&mut bots, is_cancelled)?;
            // A server has now shown that it runs, by answering its greeting.
            bots.retain(|(_, bot)| bot.protocol() == Protocol::Lines);
            messenger.send(Call::Start, arena, &mut bots)?;
            messenger.send(Call::Move, arena, &mut bots)?;
            wait_for_all(bots.into_iter().map(|(_, bot)| bot), is_cancelled)
        };
        // A bot that sits the first game out gets a trial move in seat 0, in a process of its own.
        let seated = &self.seating[..arena.rules().snakes()];
        for (index, factory) in self.config.factories.iter().enumerate() {
            if !seated.contains(&(index as u8))
                && let SeatedBot::Outside(mut on_trial) = factory.build()
            {
                ask_early(vec![(0, &mut on_trial)])?;
            }
        }
        ask_early(outside_bots(&mut self.bots, seated))
    }

    fn hands_on_replays(&self) -> bool {
        self.config.has_page || self.messenger.is_some()
    }

    fn play(
        &mut self,
        game: u64,
        is_cancelled: &impl Fn() -> bool,
        results: &mut Vec<GameResult<SeatRow>>,
    ) -> Result<(), Halt> {
        let config = self.config;
        self.set_up(game);
        self.start_bots(is_cancelled)?;
        let is_recorded = config.replay_folder.is_some() || self.hands_on_replays();
        let mut replay = is_recorded.then(|| config.new_replay(&self.arena));
        if replay.is_none() && self.has_only_builtin_bots {
            self.play_builtin_turns(is_cancelled)?;
        } else {
            self.play_turns(&mut replay, is_cancelled)?;
        }
        self.announce(Call::End, is_cancelled)?;

        let first_result = results.len();
        for seat in 0..config.rules.snakes() {
            results.push(self.take_result(game, seat, replay.as_mut()));
        }
        let logs = self.take_logs();
        let Some(mut replay) = replay else { return Ok(()) };
        self.complete_replay(game, &mut replay);
        if let Some(folder) = &config.replay_folder {
            let is_lost = results[first_result..].iter().any(|result| result.row.is_lost());
            if is_lost || config.keeps_wins {
                save_replay(folder, game, &replay)?;
                for (seat, log) in logs {
                    write_atomically(&log_path(folder, game, Some(seat)), log)?;
                }
            }
        }
        if self.hands_on_replays() && count_moves(&replay) <= MOST_MOVES_HANDED_ON {
            let shared = Arc::new(Recording::Arena(replay));
            for result in &mut results[first_result..] {
                result.recording = Some(Arc::clone(&shared));
            }
        }
        Ok(())
    }
}

impl<'a> ArenaRunner<'a> {
    pub fn new(config: &'a ArenaConfig) -> Self {
        let bots: Vec<_> = config.factories.iter().map(BotFactory::build).collect();
        let has_outside_bots = bots.iter().any(|bot| matches!(bot, SeatedBot::Outside(_)));
        let is_builtin = |bot: &_| matches!(bot, SeatedBot::InProcess(RustArenaBot::Builtin(_)));
        let new_messenger = || Messenger::new(&config.rules, config.requests.clone());
        Self {
            config,
            has_only_builtin_bots: bots.iter().all(is_builtin),
            bots,
            messenger: has_outside_bots.then(new_messenger),
            arena: Arena::new(&config.rules, 0),
            seating: Seating::default(),
        }
    }

    fn set_up(&mut self, game: u64) {
        self.config.begin_game(game, &mut self.arena);
        self.seating = self.config.seating(game);
    }

    fn start_bots(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt> {
        for (seat, seed) in self.arena.bot_seeds().enumerate() {
            if let SeatedBot::InProcess(bot) = &mut self.bots[usize::from(self.seating[seat])] {
                bot.start(self.arena.view(), seat, seed);
            }
        }
        if let Some(messenger) = &mut self.messenger {
            let seated = &self.seating[..self.config.rules.snakes()];
            let mut bots = outside_bots(&mut self.bots, seated);
            prepare_all(&mut bots, is_cancelled)?;
            let names = seated.iter().map(|&bot| &*self.config.snake_names[usize::from(bot)]);
            messenger.begin_game(names, &bots);
        }
        self.announce(Call::Start, is_cancelled)
    }

    /// Tells every outside bot of the start or the end, and waits until all have taken note.
    fn announce(&mut self, call: Call, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt> {
        let Some(messenger) = &mut self.messenger else { return Ok(()) };
        let mut bots = outside_bots(&mut self.bots, &self.seating[..self.config.rules.snakes()]);
        messenger.send(call, &self.arena, &mut bots)?;
        wait_for_all(bots.into_iter().map(|(_, bot)| bot), is_cancelled)
    }

    /// Plays a game of built-in bots that is not recorded. Their moves take only nanoseconds, so it
    /// pays to find each seat's bot once, and not in every turn.
    // Kept out of its caller, the loop has all registers to itself.
    #[inline(never)]
    fn play_builtin_turns(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt> {
        let seated = &self.seating[..self.config.rules.snakes()];
        let mut bots: [Option<&mut BuiltinArenaBot>; MAX_SNAKES] = Default::default();
        for (index, bot) in self.bots.iter_mut().enumerate() {
            if let Some(seat) = seat_of(index, seated)
                && let SeatedBot::InProcess(RustArenaBot::Builtin(bot)) = bot
            {
                bots[seat] = Some(bot);
            }
        }
        let max_turns = self.config.max_turns;
        let arena = &mut self.arena;
        let mut inputs = Inputs::default();
        while !arena.is_over() && arena.turn() < max_turns {
            for seat in arena.living() {
                if let Some(bot) = &mut bots[seat] {
                    inputs[seat] = Some(bot.choose(arena.view(), seat));
                }
            }
            if is_cancelled() {
                return Err(Halt::Cancelled);
            }
            arena.step(&inputs);
        }
        Ok(())
    }

    fn play_turns(
        &mut self,
        replay: &mut Option<ArenaReplay>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Halt> {
        let max_turns = self.config.max_turns;
        let is_saved = self.config.replay_folder.is_some();
        let most_moves = if is_saved { Replay::MAX_MOVES } else { MOST_MOVES_HANDED_ON };
        let mut inputs = Inputs::default();
        while !self.arena.is_over() && self.arena.turn() < max_turns {
            let mut has_outside_bots = false;
            for seat in self.arena.living() {
                match &mut self.bots[usize::from(self.seating[seat])] {
                    SeatedBot::InProcess(bot) => {
                        inputs[seat] = Some(bot.choose(self.arena.view(), seat));
                    }
                    SeatedBot::Outside(_) => has_outside_bots = true,
                }
            }
            if has_outside_bots {
                self.ask_outside_bots(&mut inputs, replay.as_mut(), is_cancelled)?;
            }
            if is_cancelled() {
                return Err(Halt::Cancelled);
            }
            if let Some(recorded) = replay {
                if count_moves(recorded) <= most_moves {
                    recorded.record(&self.arena, &inputs);
                } else if is_saved {
                    return Err(replay_is_full().into());
                } else {
                    // The user did not ask for this replay, so the game goes on without it.
                    *replay = None;
                }
            }
            self.arena.step(&inputs);
        }
        Ok(())
    }

    /// Asks the outside bots of all living snakes at once, and fills in their moves.
    #[inline(never)]
    fn ask_outside_bots(
        &mut self,
        inputs: &mut Inputs,
        mut replay: Option<&mut ArenaReplay>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Halt> {
        let Some(messenger) = &mut self.messenger else { return Ok(()) };
        let mut bots = outside_bots(&mut self.bots, &self.seating[..self.config.rules.snakes()]);
        bots.retain(|&(seat, _)| self.arena.snake(seat).fate().is_none());
        messenger.send(Call::Move, &self.arena, &mut bots)?;
        wait_for_all(bots.iter_mut().map(|(_, bot)| &mut **bot), is_cancelled)?;
        let turn = self.arena.turn() + 1;
        for (seat, bot) in bots {
            match bot.take_decision(turn, seat) {
                Decision::Move { direction, .. } => inputs[seat] = Some(direction),
                Decision::Forfeit(kind) => self.arena.forfeit(seat, kind.into()),
            }
            let record = bot.record();
            messenger.note_reply(seat, record);
            if let Some(replay) = &mut replay {
                replay.record_reply(turn, seat, record.last_latency, &record.last_shout);
            }
        }
        Ok(())
    }

    /// Gives a seat's result, and adds its bot's faults to the replay. A fault that showed only after
    /// the last turn is counted, but the game stands.
    fn take_result(
        &mut self,
        game: u64,
        seat: usize,
        replay: Option<&mut ArenaReplay>,
    ) -> GameResult<SeatRow> {
        let bot = usize::from(self.seating[seat]);
        let mut row = SeatRow::new(game, &self.arena, seat, bot, self.bots.len());
        let SeatedBot::Outside(outside) = &mut self.bots[bot] else {
            return GameResult { bot, row, complaint: None, recording: None };
        };
        let record = outside.take_record(self.arena.turn(), seat);
        row.replies = record.replies;
        let complaint = Complaint::of(&record);
        if let Some(replay) = replay {
            replay.faults.extend(record.faults);
            if let Some(looks) = outside.looks().filter(Looks::has_own_color) {
                replay.colors.resize(self.config.rules.snakes(), String::new());
                replay.colors[seat] = looks.color;
            }
        }
        GameResult { bot, row, complaint, recording: None }
    }

    /// Takes the log of each seat that has one, so that the next game's logs begin empty.
    fn take_logs(&mut self) -> Vec<(usize, Vec<u8>)> {
        if self.messenger.is_none() {
            return Vec::new();
        }
        let bots = outside_bots(&mut self.bots, &self.seating[..self.config.rules.snakes()]);
        bots.into_iter().filter_map(|(seat, bot)| Some((seat, bot.take_log()?))).collect()
    }

    /// Adds what is known once the game has ended.
    fn complete_replay(&self, game: u64, replay: &mut ArenaReplay) {
        replay.game = Some(game);
        replay.players = self.config.players(game);
        replay.faults.sort_by_key(|fault| (fault.turn, fault.seat));
        replay.result = Some(ArenaOutcome::of(&self.arena));
        if !self.arena.is_over() {
            replay.stopped = Some(StopReason::MaxSteps);
        }
    }
}

fn count_moves(replay: &ArenaReplay) -> usize {
    replay.moves.iter().map(Vec::len).sum()
}

fn save_replay(folder: &Path, game: u64, replay: &ArenaReplay) -> Result<(), Failure> {
    let path = replay_path(folder, game);
    let json = write_replay(replay).map_err(|error| Failure::cannot_write(&path, error))?;
    write_atomically(&path, json)
}

/// Starts those servers of our own that are not running, and waits until they answer.
fn prepare_all(
    bots: &mut [(usize, &mut OutsideBot)],
    is_cancelled: &impl Fn() -> bool,
) -> Result<(), Halt> {
    for (_, bot) in bots.iter_mut() {
        bot.prepare()?;
    }
    wait_for_all(bots.iter_mut().map(|(_, bot)| &mut **bot), is_cancelled)
}

/// Lists the outside bots that play in a game, each with its seat. `seated` has each seat's bot.
fn outside_bots<'a>(
    bots: &'a mut [SeatedBot<RustArenaBot>],
    seated: &[u8],
) -> Vec<(usize, &'a mut OutsideBot)> {
    let mut found = Vec::new();
    for (index, bot) in bots.iter_mut().enumerate() {
        if let Some(seat) = seat_of(index, seated)
            && let SeatedBot::Outside(bot) = bot
        {
            found.push((seat, &mut **bot));
        }
    }
    found
}

/// Returns the seat of the bot with this index, unless it sits the game out.
fn seat_of(bot: usize, seated: &[u8]) -> Option<usize> {
    seated.iter().position(|&seated| usize::from(seated) == bot)
}
