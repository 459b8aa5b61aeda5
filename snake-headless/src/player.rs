//! One bot playing one game, into a row and perhaps a replay.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use snake_core::bots::{Bot, BuiltinBot};
use snake_core::formats::write_replay;
use snake_core::{Direction, Game, Limits, Outcome, Replay, Rules, View, try_play};

use crate::contestant::Contestant;
use crate::failure::Failure;
use crate::fault::Abort;
use crate::outside::OutsideBot;
use crate::rows::{Ending, Row};

/// What every game of a batch has in common.
#[derive(Debug)]
pub struct Conditions {
    pub rules: Rules,
    pub limits: Limits,
    pub bot_timeout: Option<Duration>,
    /// Whether a won game gets a replay too.
    pub keeps_wins: bool,
}

#[derive(Debug)]
pub struct Played {
    pub row: Row,
    /// What an outside bot did wrong.
    pub complaint: Option<Box<str>>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Mind {
    Builtin(BuiltinBot),
    Outside(Box<OutsideBot>),
}

#[derive(Debug)]
pub struct Player<'a> {
    conditions: &'a Conditions,
    mind: Mind,
    game: Game,
    /// The folder for replays, and the one being recorded.
    recording: Option<(PathBuf, Replay)>,
}

impl<'a> Player<'a> {
    pub fn new(
        contestant: &Contestant,
        conditions: &'a Conditions,
        replays: Option<&Path>,
    ) -> Result<Self, Failure> {
        let rules = &conditions.rules;
        let mind = match contestant {
            Contestant::Builtin(kind) => {
                Mind::Builtin(kind.build(rules).map_err(Failure::refused)?)
            }
            Contestant::Outside(command) => {
                Mind::Outside(Box::new(OutsideBot::new(command, rules, conditions.bot_timeout)?))
            }
        };
        let mut replay = Replay::new(rules.clone(), 0);
        replay.player = Some(contestant.label());
        Ok(Self {
            conditions,
            mind,
            game: replay.start(),
            recording: replays.map(|dir| (dir.into(), replay)),
        })
    }

    /// `None` if the game was cancelled.
    pub fn play(
        &mut self,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<Played>, Failure> {
        self.game.restart(seed);
        let (end, complaint) = match self.play_to_the_end(is_cancelled) {
            Ok(end) => (end, None),
            Err(Abort::Bot(fault)) => (fault.ending(), Some(fault.to_string().into())),
            Err(Abort::Cancelled) => return Ok(None),
            Err(Abort::Failure(failure)) => return Err(failure),
        };
        let game = &self.game;
        let row =
            Row { seed, end, score: game.score(), length: game.length(), steps: game.steps() };
        if let Some((folder, replay)) = &mut self.recording
            && (self.conditions.keeps_wins || !row.is_won())
        {
            (replay.seed, replay.result) = (seed, Some(Outcome::of(game)));
            replay.stopped = (!game.is_over()).then(|| end.name().into());
            save(&folder.join(format!("{seed}.json")), replay)?;
        }
        Ok(Some(Played { row, complaint }))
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
            Mind::Outside(bot) => bot.play_game(game, |session, game| {
                play_and_record(game, limits, moves, is_cancelled, |view| {
                    session.choose(view, is_cancelled)
                })
            }),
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
    moves.iter_mut().for_each(|moves| moves.clear());
    let stop = try_play(game, limits, |view| {
        if view.steps().is_multiple_of(256) {
            if is_cancelled() {
                return Err(Abort::Cancelled);
            } else if moves.as_ref().is_some_and(|moves| moves.len() >= Replay::MAX_MOVES) {
                let why =
                    format!("a replay holds at most {} moves; set --max-steps", Replay::MAX_MOVES);
                return Err(Abort::Failure(Failure::failed(why)));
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

fn save(path: &Path, replay: &Replay) -> Result<(), Failure> {
    let json = write_replay(replay).map_err(|error| Failure::cannot_write(path, error))?;
    fs::write(path, json).map_err(|error| {
        // Half a replay would only mislead.
        let _ = fs::remove_file(path);
        Failure::cannot_write(path, error)
    })
}
