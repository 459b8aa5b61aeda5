//! Plays games of one snake on one worker thread, into rows and perhaps replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use snake_core::arena::FaultKind;
use snake_core::bots::{Bot, BotKind};
use snake_core::formats::{Recording, write_replay};
use snake_core::{Direction, Game, Limits, Outcome, Replay, View, try_play};

use super::{Complaint, GameResult, MOST_MOVES_HANDED_ON, Runner, replay_is_full};
use crate::bots::process::protocol::{PublicRules, end_line, move_line, start_line};
use crate::bots::{BotFactory, Call, Decision, OutsideBot, RustLoneBot, SeatedBot, wait_for_all};
use crate::failure::{Failure, Halt};
use crate::files::write_atomically;
use crate::output::replay_folder::{log_path, replay_path};
use crate::results::rows::{Ending, Row};

/// For a bot whose moves take only nanoseconds, the step loop looks once in this many steps whether
/// it should stop.
const CHECK_SELDOM: u64 = 256;
/// For any other bot it looks before every step, since one move may take long on a large board.
const CHECK_ALWAYS: u64 = 1;

/// What every game of a batch has in common.
pub struct LoneConfig {
    /// This holds the rules, any position, and the moves that were made before a bot takes over.
    pub opening: Replay,
    pub limits: Limits,
    /// There is one factory for each bot, and one name.
    pub factories: Vec<BotFactory<RustLoneBot>>,
    pub names: Vec<String>,
    /// Each bot's replays go into its folder. The list is empty if none are kept.
    pub replay_folders: Vec<PathBuf>,
    /// A game that is not lost gets a replay too.
    pub keeps_wins: bool,
    /// A report page is wanted, so each result comes with its game.
    pub has_page: bool,
}

/// Lets each bot in turn play a seed.
pub struct LoneRunner<'a> {
    config: &'a LoneConfig,
    bots: Vec<SeatedBot<RustLoneBot>>,
    /// This is there if any bot is a process.
    public_rules: Option<PublicRules>,
    game: Game,
    /// This records the present game, if replays are kept or handed on.
    replay: Option<Replay>,
}

/// Says why the step loop stopped before the game or a limit ended it.
enum Interruption {
    Forfeit(FaultKind),
    Halt(Halt),
}

impl<T: Into<Halt>> From<T> for Interruption {
    fn from(halt: T) -> Self {
        Self::Halt(halt.into())
    }
}

impl Runner for LoneRunner<'_> {
    type Row = Row;

    fn preflight(&mut self, seed: u64, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt> {
        self.set_up(seed);
        // A game that stops where it stands has no move to ask for.
        let has_a_move = try_play(&mut self.game, self.config.limits, |_| Err(())).is_err();
        let Some(rules) = self.public_rules.as_ref().filter(|_| has_a_move) else { return Ok(()) };
        for bot in &mut self.bots {
            if let SeatedBot::Outside(bot) = bot {
                bot.send(Call::Start, start_line(rules, &self.game))?;
                bot.send(Call::Move, move_line(rules, self.game.view()))?;
                wait_for_all([&mut **bot], is_cancelled)?;
            }
        }
        Ok(())
    }

    fn hands_on_replays(&self) -> bool {
        self.config.has_page
    }

    fn play(
        &mut self,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
        results: &mut Vec<GameResult<Row>>,
    ) -> Result<(), Halt> {
        for bot in 0..self.bots.len() {
            results.push(self.play_game(bot, seed, is_cancelled)?);
        }
        Ok(())
    }
}

impl<'a> LoneRunner<'a> {
    pub fn new(config: &'a LoneConfig) -> Self {
        let bots: Vec<_> = config.factories.iter().map(BotFactory::build).collect();
        let has_processes = bots.iter().any(|bot| matches!(bot, SeatedBot::Outside(_)));
        let is_recorded = config.has_page || !config.replay_folders.is_empty();
        Self {
            config,
            bots,
            public_rules: has_processes.then(|| PublicRules::new(&config.opening.rules)),
            game: config.opening.start(),
            replay: is_recorded.then(|| config.opening.clone()),
        }
    }

    /// Brings the game and its replay to where the bot takes over.
    fn set_up(&mut self, seed: u64) {
        let opening = &self.config.opening;
        match opening.position() {
            Some(position) => {
                let game = Game::from_position(&opening.rules, position, seed);
                self.game = game.expect("a replay has checked its position");
            }
            None => self.game.restart(seed),
        }
        for &input in &opening.moves {
            self.game.step(input);
        }
        if let Some(replay) = &mut self.replay {
            replay.seed = seed;
            replay.moves.truncate(opening.moves.len());
        }
    }

    fn play_game(
        &mut self,
        bot: usize,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<GameResult<Row>, Halt> {
        self.set_up(seed);
        let game = &mut self.game;
        let limits = self.config.limits;
        let is_saved = !self.config.replay_folders.is_empty();
        let recorder =
            self.replay.as_mut().map(|replay| Recorder { moves: &mut replay.moves, is_saved });
        let mut complaint = None;
        let mut log = None;
        let end = match &mut self.bots[bot] {
            SeatedBot::InProcess(RustLoneBot::Builtin(bot))
                if matches!(bot.kind(), BotKind::Cycle | BotKind::Random) =>
            {
                play_in_process::<CHECK_SELDOM>(bot, game, limits, recorder, is_cancelled)?
            }
            SeatedBot::InProcess(RustLoneBot::Builtin(bot)) => {
                play_in_process::<CHECK_ALWAYS>(bot, game, limits, recorder, is_cancelled)?
            }
            SeatedBot::InProcess(RustLoneBot::Added(bot)) => {
                play_in_process::<CHECK_ALWAYS>(bot, game, limits, recorder, is_cancelled)?
            }
            SeatedBot::Outside(bot) => {
                let rules = self.public_rules.as_ref().expect("it is made for any outside bot");
                bot.send(Call::Start, start_line(rules, game))?;
                let end = play_outside(bot, rules, game, limits, recorder, is_cancelled)?;
                bot.send(Call::End, end_line(game, Some(end.name())))?;
                let record = bot.take_record(game.steps(), 0);
                complaint = Complaint::of(&record);
                log = bot.take_log();
                // An error that shows only at the end loses the game too.
                record.faults.first().map_or(end, |fault| Ending::from(fault.kind))
            }
        };
        let row =
            Row { seed, end, score: game.score(), length: game.length(), steps: game.steps() };
        let Some(replay) = &mut self.replay else {
            return Ok(GameResult { bot, row, complaint, recording: None });
        };
        replay.player = Some(self.config.names[bot].clone());
        replay.assisted = !self.config.opening.moves.is_empty();
        replay.result = Some(Outcome::of(game));
        replay.stopped = end.why_stopped();
        if let Some(folder) = self.config.replay_folders.get(bot)
            && (self.config.keeps_wins || row.is_lost(game.rules().config()))
        {
            save_replay(folder, replay)?;
            if let Some(log) = log {
                write_atomically(&log_path(folder, seed, None), log)?;
            }
        }
        let is_handed_on = self.config.has_page && replay.moves.len() <= MOST_MOVES_HANDED_ON;
        let recording = is_handed_on.then(|| Arc::new(Recording::Lone(replay.clone())));
        Ok(GameResult { bot, row, complaint, recording })
    }
}

fn save_replay(folder: &Path, replay: &Replay) -> Result<(), Failure> {
    let path = replay_path(folder, replay.seed);
    let json = write_replay(replay).map_err(|error| Failure::cannot_write(&path, error))?;
    write_atomically(&path, json)
}

/// Takes the moves of a game that is recorded.
struct Recorder<'a> {
    moves: &'a mut Vec<Option<Direction>>,
    /// The user asked for a replay file, so the record must be whole.
    is_saved: bool,
}

fn play_in_process<const CHECK_EVERY: u64>(
    bot: &mut impl Bot,
    game: &mut Game,
    limits: Limits,
    recorder: Option<Recorder<'_>>,
    is_cancelled: &impl Fn() -> bool,
) -> Result<Ending, Halt> {
    bot.start(game.view(), game.bot_seed());
    // Each arm gets its own copy of the step loop, so that the first never asks whether to record.
    match recorder {
        None => {
            play_steps::<CHECK_EVERY>(game, limits, None, is_cancelled, |view| Ok(bot.choose(view)))
        }
        Some(_) => play_steps::<CHECK_EVERY>(game, limits, recorder, is_cancelled, |view| {
            Ok(bot.choose(view))
        }),
    }
}

/// Plays the path of each reply for as long as the snake only moves along, and then asks again.
fn play_outside(
    bot: &mut OutsideBot,
    rules: &PublicRules,
    game: &mut Game,
    limits: Limits,
    recorder: Option<Recorder<'_>>,
    is_cancelled: &impl Fn() -> bool,
) -> Result<Ending, Halt> {
    let mut planned = Vec::new().into_iter();
    play_steps::<CHECK_ALWAYS>(game, limits, recorder, is_cancelled, |view| {
        if view.moved_plainly()
            && let Some(direction) = planned.next()
        {
            return Ok(direction);
        }
        bot.send(Call::Move, move_line(rules, view))?;
        wait_for_all([&mut *bot], is_cancelled)?;
        match bot.take_decision(view.steps() + 1, 0) {
            Decision::Move { direction, rest_of_path } => {
                planned = rest_of_path.into_iter();
                Ok(direction)
            }
            Decision::Forfeit(kind) => Err(Interruption::Forfeit(kind)),
        }
    })
}

/// Plays a game to its end or its limit, and adds each move to any `recorder`.
// Kept out of its caller, the loop has all registers to itself.
#[inline(never)]
fn play_steps<const CHECK_EVERY: u64>(
    game: &mut Game,
    limits: Limits,
    mut recorder: Option<Recorder<'_>>,
    is_cancelled: &impl Fn() -> bool,
    mut choose: impl FnMut(View<'_>) -> Result<Direction, Interruption>,
) -> Result<Ending, Halt> {
    let played = try_play(game, limits, |view| {
        if view.steps().is_multiple_of(CHECK_EVERY) {
            if is_cancelled() {
                return Err(Halt::Cancelled.into());
            }
            // A record that is too long to hand on is of no use, unless it is saved.
            recorder.take_if(|it| !it.is_saved && it.moves.len() > MOST_MOVES_HANDED_ON);
            if recorder.as_ref().is_some_and(|it| it.moves.len() >= Replay::MAX_MOVES) {
                return Err(replay_is_full().into());
            }
        }
        let direction = choose(view)?;
        if let Some(recorder) = &mut recorder {
            recorder.moves.push(Some(direction));
        }
        Ok(direction)
    });
    match played {
        Ok(stop) => Ok(Ending::Stopped(stop)),
        Err(Interruption::Forfeit(kind)) => Ok(Ending::from(kind)),
        Err(Interruption::Halt(halt)) => Err(halt),
    }
}
