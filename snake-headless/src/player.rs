//! One bot playing one game, into a row and perhaps a replay.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use snake_core::bots::{Bot, BuiltinBot};
use snake_core::formats::write_replay;
use snake_core::{Direction, Game, Limits, Outcome, Replay, Rules, View, try_play};

use crate::batch::{Played, Team};
use crate::cli::OutsideArgs;
use crate::contestant::Contestant;
use crate::failure::Failure;
use crate::fault::Abort;
use crate::outputs::{log_path, replay_path, write_atomically};
use crate::outside::protocol::{Greeting, end_line, move_line, start_line};
use crate::outside::{OutsideBot, Program};
use crate::rows::{Ending, Row};

/// What every game of a batch has in common.
#[derive(Debug)]
pub struct Conditions {
    /// The rules, the position if there is one, and the moves that were made before a bot takes over.
    pub opening: Replay,
    pub limits: Limits,
    /// Whether a game that is not lost gets a replay too.
    pub keeps_wins: bool,
}

/// A bot that suits the rules, from which each job makes a player.
#[derive(Debug)]
pub enum Recipe {
    Builtin(Box<Mutex<BuiltinBot>>),
    Outside(Arc<Program>),
}

impl Recipe {
    pub fn new(bot: &Contestant, rules: &Rules, args: &OutsideArgs) -> Result<Self, Failure> {
        Ok(match bot {
            Contestant::Builtin(kind) => {
                Self::Builtin(Box::new(kind.build(rules).map_err(Failure::refused)?.into()))
            }
            Contestant::Outside(command) => Self::Outside(Arc::new(Program::new(command, args)?)),
            Contestant::Server(_) => return Err(Failure::refused("a server plays in `arena`")),
        })
    }
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Mind {
    Builtin(BuiltinBot),
    Outside(Box<OutsideBot>, Greeting),
}

#[derive(Debug)]
pub struct Player<'a> {
    conditions: &'a Conditions,
    mind: Mind,
    game: Game,
    /// The folder for replays, and the one being recorded.
    recording: Option<(PathBuf, Replay)>,
}

impl Team for Vec<Player<'_>> {
    type Row = Row;

    fn audition(&mut self, seed: u64, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        let mut players = self.iter_mut().take_while(|_| !is_cancelled());
        players.try_for_each(|player| player.audition(seed, is_cancelled))
    }

    fn play(
        &mut self,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
        outcomes: &mut Vec<Played<Row>>,
    ) -> Result<bool, Failure> {
        for (bot, player) in self.iter_mut().enumerate() {
            let Some(played) = player.play(bot, seed, is_cancelled)? else { return Ok(false) };
            outcomes.push(played);
        }
        Ok(true)
    }
}

impl<'a> Player<'a> {
    pub fn new(
        recipe: &Recipe,
        name: &str,
        conditions: &'a Conditions,
        replays: Option<&PathBuf>,
    ) -> Self {
        let opening = &conditions.opening;
        let mind = match recipe {
            Recipe::Builtin(bot) => {
                Mind::Builtin(bot.lock().unwrap_or_else(PoisonError::into_inner).clone())
            }
            Recipe::Outside(program) => {
                Mind::Outside(Box::new(OutsideBot::new(program)), Greeting::new(&opening.rules))
            }
        };
        let recording = replays.map(|folder| {
            let mut replay = opening.clone();
            (replay.player, replay.assisted) = (Some(name.into()), !opening.moves.is_empty());
            (folder.clone(), replay)
        });
        Self { conditions, mind, game: opening.start(), recording }
    }

    fn audition(&mut self, seed: u64, is_cancelled: &impl Fn() -> bool) -> Result<(), Failure> {
        self.set_up(seed);
        // A game that stops where it stands has no move to ask for.
        let has_a_move = try_play(&mut self.game, self.conditions.limits, |_| Err(())).is_err();
        if let (Mind::Outside(bot, greeting), true) = (&mut self.mind, has_a_move) {
            let game = &self.game;
            bot.audition(start_line(greeting, game), move_line(game.view()), is_cancelled)?;
        }
        Ok(())
    }

    fn set_up(&mut self, seed: u64) {
        let Replay { rules, moves: opening, .. } = &self.conditions.opening;
        match self.conditions.opening.position() {
            Some(position) => {
                self.game = Game::from_position(rules, position, seed).expect("a replay checks it");
            }
            None => self.game.restart(seed),
        }
        for &input in opening {
            self.game.step(input);
        }
        self.recording.iter_mut().for_each(|(_, replay)| replay.moves.truncate(opening.len()));
    }

    /// `None` if the game was cancelled.
    fn play(
        &mut self,
        bot: usize,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<Played<Row>>, Failure> {
        self.set_up(seed);
        let first_step = self.game.steps();
        let (end, complaint) = match self.play_to_the_end(is_cancelled) {
            Ok(end) => (end, None),
            Err(Abort::Bot(fault)) => {
                (fault.ending(), Some(fault.complaint(self.game.steps() > first_step)))
            }
            Err(Abort::Cancelled) => return Ok(None),
            Err(Abort::Failure(failure)) => return Err(failure),
        };
        let game = &self.game;
        let row =
            Row { seed, end, score: game.score(), length: game.length(), steps: game.steps() };
        let log = if let Mind::Outside(bot, _) = &self.mind { bot.take_log() } else { None };
        if let Some((folder, replay)) = &mut self.recording
            && (self.conditions.keeps_wins || row.is_a_miss(game.rules().config()))
        {
            (replay.seed, replay.result) = (seed, Some(Outcome::of(game)));
            replay.stopped = (!game.is_over() || complaint.is_some()).then(|| end.name().into());
            let path = replay_path(folder, seed);
            let json = write_replay(replay).map_err(|error| Failure::cannot_write(&path, error))?;
            write_atomically(&path, json)?;
            if let Some(log) = log {
                write_atomically(&log_path(folder, seed, None), log)?;
            }
        }
        Ok(Some(Played { bot, row, complaint }))
    }

    fn play_to_the_end(&mut self, is_cancelled: &impl Fn() -> bool) -> Result<Ending, Abort> {
        let moves = self.recording.as_mut().map(|(_, replay)| &mut replay.moves);
        let (game, limits) = (&mut self.game, self.conditions.limits);
        match &mut self.mind {
            Mind::Builtin(bot) => {
                bot.start(game.view(), game.bot_seed());
                // Apart, the loop without a replay has nothing to ask on each step.
                match moves {
                    None => play_and_record(game, limits, None, is_cancelled, |view| {
                        Ok(bot.choose(view))
                    }),
                    Some(_) => play_and_record(game, limits, moves, is_cancelled, |view| {
                        Ok(bot.choose(view))
                    }),
                }
            }
            Mind::Outside(bot, greeting) => {
                bot.begin_game(start_line(greeting, game))?;
                let ending = play_and_record(game, limits, moves, is_cancelled, |view| {
                    bot.choose(view.moved_plainly(), || move_line(view), is_cancelled)
                })?;
                bot.end_game(end_line(game, Some(ending.name())))?;
                Ok(ending)
            }
        }
    }
}

#[inline(never)]
fn play_and_record(
    game: &mut Game,
    limits: Limits,
    mut moves: Option<&mut Vec<Option<Direction>>>,
    is_cancelled: &impl Fn() -> bool,
    mut choose: impl FnMut(View<'_>) -> Result<Direction, Abort>,
) -> Result<Ending, Abort> {
    let stop = try_play(game, limits, |view| {
        if view.steps().is_multiple_of(256) {
            if is_cancelled() {
                return Err(Abort::Cancelled);
            } else if moves.as_ref().is_some_and(|moves| moves.len() >= Replay::MAX_MOVES) {
                return Err(replay_is_full().into());
            }
        }
        let direction = choose(view)?;
        if let Some(moves) = &mut moves {
            moves.push(Some(direction));
        }
        Ok(direction)
    })?;
    Ok(Ending::Stopped(stop))
}

pub fn replay_is_full() -> Failure {
    Failure::failed(format!("a replay holds at most {} moves; set --max-steps", Replay::MAX_MOVES))
}
