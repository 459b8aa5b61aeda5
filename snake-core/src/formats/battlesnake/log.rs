//! From the `--output` log of the official tool to a replay.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Deserializer;

use super::fatal_moves;
use super::json::{Board, explain, name_of};
use super::ruleset::{Game, is_constrictor};
use crate::arena::{
    Arena, ArenaOutcome, ArenaPosition, ArenaReplay, ArenaReplayError, Placed, SnakePosition,
};
use crate::formats::FormatError;
use crate::formats::error::printable;
use crate::formats::text::line_at;
use crate::named::quote;
use crate::{Cell, Config, Food, Point, PositionError};

/// A game that Battlesnake's own tool played, and with which our engine agrees in every turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// The game, with the snakes' names for `players`.
    pub replay: ArenaReplay,
    /// For each seat, whether the cause of its end is a guess. A log has no moves, and fatal moves
    /// with different causes may fit it alike.
    pub guessed: Vec<bool>,
}

/// A turn, or else the result.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a turn or the result")]
struct Line {
    turn: Option<u64>,
    board: Option<Board>,
    winner_id: Option<String>,
}

pub(in crate::formats) fn is_log(text: &str) -> bool {
    #[derive(Deserialize)]
    struct First {
        ruleset: Option<IgnoredAny>,
    }
    let first = First::deserialize(&mut Deserializer::from_str(text));
    text.trim_start().starts_with('{') && first.is_ok_and(|first| first.ruleset.is_some())
}

pub(in crate::formats) fn read_log(name: &str, text: &str) -> Result<Log, FormatError> {
    let json_error = |error| FormatError::of_json(name, "Battlesnake log", &error);
    let mut json = Deserializer::from_str(text);
    let game = Game::deserialize(&mut json).map_err(json_error)?;
    let config = game.config().map_err(|problem| FormatError::new(name, problem).at(1))?;
    let (mut lines, mut follower, mut has_ended) = (json.into_iter(), None::<Follower>, false);
    while let Some(line) = lines.next() {
        let followed = match (line.map_err(json_error)?, &mut follower) {
            _ if has_ended => Err("more follows the result; a log holds one game".into()),
            (Line { turn: Some(turn), board: Some(board), .. }, Some(follower)) => {
                follower.follow(turn, &board)
            }
            (Line { turn: Some(0), board: Some(board), .. }, None) => {
                Follower::start(&config, &board).map(|started| follower = Some(started))
            }
            (Line { winner_id: Some(winner), .. }, Some(follower)) => {
                has_ended = true;
                follower.check_winner(&winner)
            }
            (_, Some(_)) => Err("expected a turn with its board, or the result".into()),
            (_, None) => Err("expected turn 0 with its board".into()),
        };
        let line = || line_at(text.as_bytes(), lines.byte_offset());
        followed.map_err(|problem| FormatError::new(name, problem).at(line()))?;
    }
    let Follower { mut log, arena, .. } =
        follower.ok_or_else(|| FormatError::new(name, "this Battlesnake log has no turn"))?;
    log.replay.result = Some(ArenaOutcome::of(&arena));
    Ok(log)
}

/// Our engine, kept in step with the lines.
struct Follower {
    log: Log,
    arena: Arena,
    ids: Vec<String>,
    /// In constrictor, these foods of the last line last for one turn only.
    fleeting_foods: Vec<Food>,
}

impl Follower {
    fn start(config: &Config, board: &Board) -> Result<Self, String> {
        let ids: Vec<String> = board.ids()?.into_iter().map(String::from).collect();
        let rules = board.rules(config.clone(), ids.len())?;
        let mut shown = board.position(&rules, 0)?;
        let fleeting_foods = take_fleeting_foods(&mut shown, rules.config());
        let mut replay = ArenaReplay::new(rules, 0);
        let heads: Option<_> =
            shown.snakes.iter().map(|snake| snake.body.first().copied()).collect();
        replay.starts = Some(heads.ok_or_else(|| format!("{}", PositionError::NoBody))?);
        replay.players = board.snakes.iter().map(|snake| printable(&snake.name)).collect();
        let foods = shown.foods.iter().map(|food| food.at).collect();
        replay.placed = Some(vec![Placed { turn: 0, foods, hazards: shown.hazards.clone() }]);
        let arena = replay.start().map_err(|error| misfit(error, replay.rules.board()))?;
        let log = Log { replay, guessed: vec![false; ids.len()] };
        let follower = Self { log, arena, ids, fleeting_foods };
        follower.compare(&shown).map(|()| follower)
    }

    fn follow(&mut self, turn: u64, board: &Board) -> Result<(), String> {
        let (due, ours) = (self.arena.turn() + 1, self.arena.board());
        if turn != due {
            return Err(format!("expected turn {due}, and this is turn {turn}"));
        } else if self.arena.is_over() {
            return Err(disagreement(turn, "the game was over"));
        } else if (board.width, board.height) != (ours.width(), ours.height()) {
            return Err(disagreement(turn, "the board has another size"));
        }
        let mut shown = self.by_seat(board, turn)?;
        let mut inputs = vec![None; self.ids.len()];
        for seat in self.arena.living() {
            if let Some(&head) = shown.snakes[seat].body.first() {
                inputs[seat] = ours.direction_between(self.arena.snake(seat).head(), head);
                if inputs[seat].is_none() {
                    let problem = format!("{} did not move by one cell", self.name(seat));
                    return Err(disagreement(turn, &problem));
                }
            }
        }
        self.place_eaten_fleeting_foods(&shown)
            .map_err(|error| disagreement(turn, &explain(&error, self.arena.board())))?;
        self.fleeting_foods = take_fleeting_foods(&mut shown, self.arena.rules().config());
        fatal_moves::infer(&self.arena, &shown, &mut inputs, &mut self.log.guessed);
        self.log.replay.record(&self.arena, &inputs);
        self.arena.step_without_draws(&inputs);
        self.compare(&shown)?;
        self.place(&shown).map_err(|error| disagreement(turn, &explain(&error, self.arena.board())))
    }

    /// What a line shows, with no body for a seat that it leaves out.
    fn by_seat(&self, board: &Board, turn: u64) -> Result<ArenaPosition, String> {
        let mut shown = board.position(self.arena.rules(), turn)?;
        let mut seats = vec![SnakePosition::default(); self.ids.len()];
        for (id, snake) in board.ids()?.into_iter().zip(shown.snakes) {
            let seat = self.arena.living().find(|&seat| self.ids[seat] == id);
            let stranger = || disagreement(turn, &format!("no snake {} was alive", quote(id)));
            seats[seat.ok_or_else(stranger)?] = snake;
        }
        shown.snakes = seats;
        Ok(shown)
    }

    /// Our engine never takes a food away. So it gets a fleeting one only if the next line shows a
    /// head on it, and then as if at the end of the last turn.
    fn place_eaten_fleeting_foods(&mut self, next: &ArenaPosition) -> Result<(), PositionError> {
        for &food in &self.fleeting_foods {
            if next.snakes.iter().any(|snake| snake.body.first() == Some(&food.at)) {
                self.arena.put_food(food)?;
                let turn = self.arena.turn();
                let placed = Placed { turn, foods: vec![food.at], hazards: Vec::new() };
                self.log.replay.placed.get_or_insert_default().push(placed);
            }
        }
        Ok(())
    }

    /// Adds the foods and hazards that are new.
    fn place(&mut self, shown: &ArenaPosition) -> Result<(), PositionError> {
        let mut placed = Placed { turn: shown.turn, ..Placed::default() };
        for &food in &shown.foods {
            if self.arena.cell(food.at) != Cell::Food {
                self.arena.put_food(food)?;
                placed.foods.push(food.at);
            }
        }
        for &at in &shown.hazards {
            if !self.arena.is_hazard(at) {
                self.arena.put_hazard(at)?;
                placed.hazards.push(at);
            }
        }
        if placed.foods.len() + placed.hazards.len() > 0 {
            self.log.replay.placed.get_or_insert_default().push(placed);
        }
        Ok(())
    }

    /// The snakes are the same, and all our foods and hazards are shown.
    fn compare(&self, shown: &ArenaPosition) -> Result<(), String> {
        let fail = |problem: String| Err(disagreement(shown.turn, &problem));
        for (seat, (ours, theirs)) in self.arena.snakes().zip(&shown.snakes).enumerate() {
            let (length, health) = (theirs.body.len() as u32 + theirs.growing, theirs.health);
            let problem = match (ours.fate(), theirs.body.is_empty()) {
                (Some(_), true) => continue,
                (Some(fate), false) => format!("lives on, and for us is out ({})", fate.cause),
                (None, true) => "is gone, and no fatal move fits".into(),
                _ if length != ours.due_length() => {
                    format!("has length {length}, and for us {}", ours.due_length())
                }
                _ if !ours.body().eq(theirs.body.iter().copied()) => "has another body".into(),
                _ => match health.zip(ours.health()) {
                    Some((its, our)) if its != our => format!("has health {its}, and for us {our}"),
                    _ => continue,
                },
            };
            return fail(format!("{} {problem}", self.name(seat)));
        }
        let hazards: BTreeSet<&Point> = shown.hazards.iter().collect();
        let hazard = self.arena.hazards().iter().find(|at| !hazards.contains(at));
        let food = fatal_moves::uneaten(&self.arena, shown).next();
        match food.map(|at| ("food", at)).or(hazard.map(|&at| ("hazard", at))) {
            Some((what, at)) => {
                fail(format!("the {what} on {} has vanished", name_of(at, self.arena.board())))
            }
            None => Ok(()),
        }
    }

    fn check_winner(&self, id: &str) -> Result<(), String> {
        let ours = match self.arena.winner() {
            _ if !self.arena.is_over() => "the game is not over".into(),
            Some(seat) if self.ids[seat] != id => format!("{} wins", self.name(seat)),
            None if !id.is_empty() => "nobody wins".into(),
            _ => return Ok(()),
        };
        Err(format!("the result disagrees with our engine, in which {ours}"))
    }

    fn name(&self, seat: usize) -> String {
        quote(&self.log.replay.players[seat])
    }
}

/// Constrictor removes all food in each turn, so there the foods are taken out of what is shown.
fn take_fleeting_foods(shown: &mut ArenaPosition, config: &Config) -> Vec<Food> {
    if is_constrictor(config) { core::mem::take(&mut shown.foods) } else { Vec::new() }
}

fn disagreement(turn: u64, problem: &str) -> String {
    format!("turn {turn} disagrees with our engine: {problem}")
}

fn misfit(error: ArenaReplayError, board: &crate::Board) -> String {
    match error {
        ArenaReplayError::Starts(error) | ArenaReplayError::Placed(_, error) => {
            explain(&error, board)
        }
        other => format!("{other}"),
    }
}
