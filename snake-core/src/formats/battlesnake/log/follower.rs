//! Keeps our engine in step with the turns of a log, and records the game as a replay.
//!
//! Our engine draws nothing here. Each food and hazard is placed where the log shows it.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use super::compare::compare;
use super::fatal_moves::infer_fatal_moves;
use crate::arena::{
    Arena, ArenaOutcome, ArenaPosition, ArenaReplay, ArenaReplayError, Placed, SnakePosition,
};
use crate::formats::battlesnake::json::{JsonBoard, explain};
use crate::formats::battlesnake::ruleset::is_constrictor;
use crate::formats::error::printable;
use crate::named::quote;
use crate::{Board, Cell, Config, Direction, Food, Point, PositionError};

pub(super) struct Follower {
    arena: Arena,
    replay: ArenaReplay,
    /// For each seat, this tells whether the cause of its end is a guess.
    guessed: Vec<bool>,
    /// This has the log's id for each seat.
    ids: Vec<String>,
    /// Constrictor removes all food in each turn. These foods were on the last board, and are not
    /// in our arena, because our engine never removes a food by itself.
    temporary_foods: Vec<Food>,
}

impl Follower {
    /// Sets up the game from the board of turn 0.
    pub(super) fn start(config: &Config, board: &JsonBoard) -> Result<Self, String> {
        let ids: Vec<String> = board.ids()?.into_iter().map(String::from).collect();
        let rules = board.rules(config.clone(), ids.len())?;
        let mut shown = board.position(&rules, 0)?;
        let temporary_foods = take_temporary_foods(&mut shown, rules.config());

        let mut replay = ArenaReplay::new(rules, 0);
        replay.starts = Some(heads_of(&shown)?);
        replay.players = board.snakes.iter().map(|snake| printable(&snake.name)).collect();
        let foods = shown.foods.iter().map(|food| food.at).collect();
        replay.placed = Some(vec![Placed {
            turn: 0,
            foods,
            hazards: shown.hazards.clone(),
            ..Placed::default()
        }]);

        let arena = replay.start().map_err(|error| explain_start(error, replay.rules.board()))?;
        compare(&arena, &shown, &replay.players).map_err(|problem| disagreement(0, &problem))?;
        let guessed = vec![false; ids.len()];
        Ok(Self { arena, replay, guessed, ids, temporary_foods })
    }

    /// Plays the turn that leads to this board.
    pub(super) fn follow(&mut self, turn: u64, board: &JsonBoard) -> Result<(), String> {
        self.check_next_turn(turn, board)?;
        let shown = self.position_by_seat(board, turn)?;
        self.play_turn(shown).map_err(|problem| disagreement(turn, &problem))
    }

    /// Checks the result line. Its id is empty after a draw.
    pub(super) fn check_winner(&self, winner_id: &str) -> Result<(), String> {
        let our_result = match self.arena.winner() {
            _ if !self.arena.is_over() => "the game is not over".into(),
            Some(seat) if self.ids[seat] != winner_id => format!("{} wins", self.name(seat)),
            None if !winner_id.is_empty() => "nobody wins".into(),
            _ => return Ok(()),
        };
        Err(format!("the result disagrees with our engine, in which {our_result}"))
    }

    /// Returns the replay, and for each seat whether the cause of its end is a guess.
    pub(super) fn finish(mut self) -> (ArenaReplay, Vec<bool>) {
        self.replay.result = Some(ArenaOutcome::of(&self.arena));
        (self.replay, self.guessed)
    }

    fn check_next_turn(&self, turn: u64, board: &JsonBoard) -> Result<(), String> {
        let expected = self.arena.turn() + 1;
        if turn != expected {
            return Err(format!("expected turn {expected}, and this is turn {turn}"));
        }
        if self.arena.is_over() {
            return Err(disagreement(turn, "the game was over"));
        }
        let our_board = self.arena.board();
        if board.width != our_board.width() || board.height != our_board.height() {
            return Err(disagreement(turn, "the board has another size"));
        }
        Ok(())
    }

    /// Returns what a board shows, with each snake in its seat. A seat whose snake the board leaves
    /// out has an empty body.
    fn position_by_seat(&self, board: &JsonBoard, turn: u64) -> Result<ArenaPosition, String> {
        let mut shown = board.position(self.arena.rules(), turn)?;
        let mut seats = vec![SnakePosition::default(); self.ids.len()];
        for (id, snake) in board.ids()?.into_iter().zip(shown.snakes) {
            let Some(seat) = self.arena.living().find(|&seat| self.ids[seat] == id) else {
                return Err(disagreement(turn, &format!("no snake {} was alive", quote(id))));
            };
            seats[seat] = snake;
        }
        shown.snakes = seats;
        Ok(shown)
    }

    /// Plays and records the moves that lead to `shown`, or says how our engine disagrees.
    fn play_turn(&mut self, mut shown: ArenaPosition) -> Result<(), String> {
        let mut inputs = self.moves_of_survivors(&shown)?;
        self.place_eaten_temporary_foods(&shown)
            .map_err(|error| explain(&error, self.arena.board()))?;
        self.temporary_foods = take_temporary_foods(&mut shown, self.arena.rules().config());
        infer_fatal_moves(&self.arena, &shown, &mut inputs, &mut self.guessed);

        self.replay.record(&self.arena, &inputs);
        self.arena.step_without_draws(&inputs);
        compare(&self.arena, &shown, &self.replay.players)?;
        self.place_new_items(&shown).map_err(|error| explain(&error, self.arena.board()))
    }

    /// Returns the move of each seat whose snake is still shown, and `None` for the other seats.
    fn moves_of_survivors(&self, shown: &ArenaPosition) -> Result<Vec<Option<Direction>>, String> {
        let mut inputs = vec![None; self.ids.len()];
        for seat in self.arena.living() {
            let Some(&new_head) = shown.snakes[seat].body.first() else { continue };
            let old_head = self.arena.snake(seat).head();
            let Some(direction) = self.arena.board().direction_between(old_head, new_head) else {
                return Err(format!("{} did not move by one cell", self.name(seat)));
            };
            inputs[seat] = Some(direction);
        }
        Ok(inputs)
    }

    /// Gives our engine each temporary food on which the `next` board shows a head. The food is
    /// placed as if it had appeared at the end of the last turn.
    fn place_eaten_temporary_foods(&mut self, next: &ArenaPosition) -> Result<(), PositionError> {
        for food in core::mem::take(&mut self.temporary_foods) {
            let is_eaten = next.snakes.iter().any(|snake| snake.body.first() == Some(&food.at));
            if is_eaten {
                self.arena.put_food(food)?;
                let turn = self.arena.turn();
                self.record_placed(Placed { turn, foods: vec![food.at], ..Placed::default() });
            }
        }
        Ok(())
    }

    /// Places the foods and hazards that are shown, and that our arena does not have yet.
    fn place_new_items(&mut self, shown: &ArenaPosition) -> Result<(), PositionError> {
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
        if !placed.foods.is_empty() || !placed.hazards.is_empty() {
            self.record_placed(placed);
        }
        Ok(())
    }

    fn record_placed(&mut self, placed: Placed) {
        self.replay.placed.get_or_insert_default().push(placed);
    }

    fn name(&self, seat: usize) -> String {
        quote(&self.replay.players[seat])
    }
}

fn heads_of(position: &ArenaPosition) -> Result<Vec<Point>, String> {
    let mut heads = Vec::new();
    for snake in &position.snakes {
        let &head = snake.body.first().ok_or_else(|| PositionError::NoBody.to_string())?;
        heads.push(head);
    }
    Ok(heads)
}

/// In constrictor, takes all foods out of `shown`. In any other game, no food is temporary.
fn take_temporary_foods(shown: &mut ArenaPosition, config: &Config) -> Vec<Food> {
    if is_constrictor(config) { core::mem::take(&mut shown.foods) } else { Vec::new() }
}

fn disagreement(turn: u64, problem: &str) -> String {
    format!("turn {turn} disagrees with our engine: {problem}")
}

/// Says why the board of turn 0 cannot be set up.
fn explain_start(error: ArenaReplayError, board: &Board) -> String {
    match error {
        ArenaReplayError::Starts(error) | ArenaReplayError::Placed(_, error) => {
            explain(&error, board)
        }
        other => other.to_string(),
    }
}
