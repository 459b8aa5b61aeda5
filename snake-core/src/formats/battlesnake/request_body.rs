//! Turns the JSON of a request into an arena. An error names its field, and has no file name yet.

use alloc::{format, string::String, vec::Vec};

use serde::Deserialize;

use super::json::{JsonBoard, JsonSnake, explain};
use super::leftovers::{living_snakes, own_cause};
use super::ruleset::{FULL_HEALTH, Game};
use crate::Board;
use crate::arena::{Arena, ArenaRules, Cause, Fate, MAX_SNAKES, SnakePosition};
use crate::formats::FormatError;
use crate::named::quote;

#[derive(Deserialize)]
#[serde(expecting = "an object with game, turn, board and you")]
pub(super) struct RequestBody {
    game: Game,
    turn: u32,
    board: JsonBoard,
    you: JsonSnake,
}

/// The game that a request describes.
pub(super) struct SeatedSnakes<'a> {
    pub(super) arena: Arena,
    /// This has the request's object for each seat.
    pub(super) snakes: Vec<&'a JsonSnake>,
    /// This is the seat of the snake that the request is for.
    pub(super) you: usize,
}

impl RequestBody {
    /// Gives a seat to each living snake, and the last one to `you` if that is out.
    pub(super) fn seat_snakes(&self) -> Result<SeatedSnakes<'_>, FormatError> {
        self.check_snakes()?;
        let listed = &self.board.snakes;
        let listed_you = listed.iter().position(|snake| snake.id == self.you.id);
        let living = living_snakes(listed, listed_you, self.rules(1)?.board());
        let mut snakes: Vec<&JsonSnake> = living.iter().map(|&index| &listed[index]).collect();

        let living_you = living.iter().position(|&index| Some(index) == listed_you);
        let mut eliminated_you = None;
        if living_you.is_none() {
            let you = listed_you.map_or(&self.you, |index| &listed[index]);
            snakes.push(you);
            eliminated_you = Some(you);
        }
        let rules = self.rules(snakes.len())?;
        let out = eliminated_you.map(|you| self.eliminated(you, rules.board())).transpose()?;

        let board = self.board_with(&living);
        match self.arena(&rules, &board, out) {
            Ok(arena) => {
                Ok(SeatedSnakes { arena, snakes, you: living_you.unwrap_or(living.len()) })
            }
            Err(problem) => Err(self.find_bad_field(&living, &problem)),
        }
    }

    fn check_snakes(&self) -> Result<(), FormatError> {
        let count = self.board.snakes.len();
        if count > MAX_SNAKES {
            let problem = format!("it has {count} snakes, and the limit is {MAX_SNAKES}");
            return Err(in_field("board.snakes", problem));
        }
        self.board.ids().map_err(|problem| in_field("board.snakes", problem))?;
        for (index, snake) in self.board.snakes.iter().enumerate() {
            if snake.health > i64::from(FULL_HEALTH) {
                let problem = format!("{} is not accepted; use 0 to {FULL_HEALTH}", snake.health);
                return Err(in_field(&format!("board.snakes[{index}].health"), problem));
            }
        }
        Ok(())
    }

    fn rules(&self, seats: usize) -> Result<ArenaRules, FormatError> {
        let config = self.game.config().map_err(|problem| in_field("game.ruleset", problem))?;
        ArenaRules::try_from(self.board.complete(config, seats)).map_err(|error| {
            in_field(field_of_key(error.key()), format!("{}; {}", error.problem(), error.fix()))
        })
    }

    /// Returns the board with only the snakes that have these indices.
    fn board_with(&self, indices: &[usize]) -> JsonBoard {
        let mut board = self.board.clone();
        board.snakes = indices.iter().map(|&index| self.board.snakes[index].clone()).collect();
        board
    }

    /// Sets up the game on a board. The snake that is `out` takes the last seat.
    fn arena(
        &self,
        rules: &ArenaRules,
        board: &JsonBoard,
        out: Option<SnakePosition>,
    ) -> Result<Arena, String> {
        let mut position = board.position(rules, self.turn.into())?;
        position.snakes.extend(out);
        Arena::from_position(rules, &position, 0).map_err(|error| explain(&error, rules.board()))
    }

    /// Finds the field at fault in a board that cannot occur. It sets the board up piece by piece,
    /// until that fails.
    fn find_bad_field(&self, living: &[usize], problem: &str) -> FormatError {
        let check = |board: &JsonBoard| {
            let rules = self.rules(board.snakes.len()).ok()?;
            self.arena(&rules, board, None).err()
        };
        let mut board = self.board_with(&[]);
        board.food = None;
        board.hazards = None;
        for &index in living {
            let snake = &self.board.snakes[index];
            board.snakes.push(snake.clone());
            if let Some(problem) = check(&board) {
                let name = if snake.name.is_empty() { &snake.id } else { &snake.name };
                let problem = format!("in the snake {}, {problem}", quote(name));
                return in_field(&format!("board.snakes[{index}].body"), problem);
            }
        }
        board.hazards.clone_from(&self.board.hazards);
        match check(&board) {
            Some(problem) => in_field("board.hazards", problem),
            None if living.is_empty() => in_field("board", problem),
            None => in_field("board.food", problem),
        }
    }

    /// The request does not say why a snake is out, so this guesses it from the snake's last state.
    fn eliminated(&self, snake: &JsonSnake, board: &Board) -> Result<SnakePosition, FormatError> {
        let Some(head) = snake.body.first() else {
            return Err(in_field("you.body", "the body needs at least one cell"));
        };
        let cause = own_cause(snake, board).unwrap_or(Cause::Snake);
        Ok(SnakePosition {
            fate: Some(Fate { cause, by: None, at: head.to_point(board), turn: self.turn.into() }),
            health: Some(snake.health_or_zero()),
            ..SnakePosition::default()
        })
    }
}

/// Returns the field of a request from which a key of our rules comes.
fn field_of_key(key: &str) -> &'static str {
    match key {
        "width" => "board.width",
        "height" => "board.height",
        "snakes" => "board.snakes",
        "food.min" => "game.ruleset.settings.minimumFood",
        "hazard.damage" => "game.ruleset.settings.hazardDamagePerTurn",
        "hazard.every" => "game.ruleset.settings.royale.shrinkEveryNTurns",
        _ => "game.ruleset.settings",
    }
}

fn in_field(field: &str, problem: impl core::fmt::Display) -> FormatError {
    FormatError::of_field("", field, problem)
}
