//! Keeps our engine in step with the turns of a log, and records the game as a replay.
//!
//! Our engine draws nothing here. Each food and hazard is placed where the log shows it, except
//! for the slime of snail mode, which follows from the moves.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use super::compare::compare;
use super::fatal_moves::infer_fatal_moves;
use super::items::{first_changed_hazard, missing_items};
use crate::arena::{
    Arena, ArenaOutcome, ArenaPosition, ArenaReplay, ArenaReplayError, Placed, SnakePosition,
};
use crate::formats::battlesnake::identities::DEFAULT_COLOR;
use crate::formats::battlesnake::json::{JsonBoard, explain, point_name};
use crate::formats::battlesnake::ruleset::is_constrictor;
use crate::formats::error::printable;
use crate::named::quote;
use crate::{Board, Config, Direction, Food};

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
    /// Sets up the game from the log's first board.
    pub(super) fn start(config: &Config, turn: u64, board: &JsonBoard) -> Result<Self, String> {
        let ids: Vec<String> = board.ids()?.into_iter().map(String::from).collect();
        if ids.is_empty() {
            return Err("the log begins with a turn in which no snake is left".into());
        }
        let rules = board.rules(config.clone(), ids.len())?;
        let mut shown = board.position(&rules, turn)?;
        let temporary_foods = take_temporary_foods(&mut shown, rules.config());

        let mut replay = ArenaReplay::new(rules, 0);
        replay.players = board.snakes.iter().map(|snake| printable(&snake.name)).collect();
        replay.colors = colors_of(board);
        replay.placed = Some(Vec::new());
        if is_usual_start(&shown, replay.rules.config()) {
            replay.starts = Some(shown.snakes.iter().map(|snake| snake.body[0]).collect());
        } else {
            replay.position = Some(shown.clone());
        }

        let arena = replay.start().map_err(|error| explain_start(error, replay.rules.board()))?;
        let guessed = vec![false; ids.len()];
        let mut follower = Self { arena, replay, guessed, ids, temporary_foods };
        follower.place(missing_items(&follower.arena, &shown))?;
        compare(&follower.arena, &shown, &follower.replay.players)
            .map_err(|problem| disagreement(turn, &problem))?;
        follower.record_replies(board);
        Ok(follower)
    }

    /// Plays the turn that leads to this board.
    pub(super) fn follow(&mut self, turn: u64, board: &JsonBoard) -> Result<(), String> {
        self.check_next_turn(turn, board)?;
        let shown = self.position_by_seat(board, turn)?;
        self.play_turn(shown).map_err(|problem| disagreement(turn, &problem))?;
        self.record_replies(board);
        Ok(())
    }

    /// Checks the result line. Its id is empty after a draw.
    pub(super) fn check_winner(&self, winner_id: &str) -> Result<(), String> {
        // A log that begins with its last turn shows only the winner, whom we take to play alone.
        if self.ids == [winner_id] && self.arena.turn() == self.replay.first_turn() {
            return Ok(());
        }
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
        let expected = u128::from(self.arena.turn()) + 1;
        if u128::from(turn) != expected {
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
        self.place_eaten_temporary_foods(&shown)?;
        self.temporary_foods = take_temporary_foods(&mut shown, self.arena.rules().config());
        infer_fatal_moves(&self.arena, &shown, &mut inputs, &mut self.guessed);

        self.replay.record(&self.arena, &inputs);
        self.arena.step_without_draws(&inputs);
        compare(&self.arena, &shown, &self.replay.players)?;
        let missing = missing_items(&self.arena, &shown);
        self.check_slime(&missing)?;
        self.place(missing)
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
    fn place_eaten_temporary_foods(&mut self, next: &ArenaPosition) -> Result<(), String> {
        let mut placed = Placed { turn: self.arena.turn(), ..Placed::default() };
        for food in core::mem::take(&mut self.temporary_foods) {
            if next.snakes.iter().any(|snake| snake.body.first() == Some(&food.at)) {
                placed.foods.push(food.at);
            }
        }
        self.place(placed)
    }

    /// Our engine leaves the slime of snail mode by itself, so there the log must change no hazard.
    fn check_slime(&self, missing: &Placed) -> Result<(), String> {
        if self.arena.rules().config().hazard.slime
            && let Some(at) = first_changed_hazard(missing)
        {
            let cell = point_name(at, self.arena.board());
            let layers = self.arena.hazard_layers(at);
            return Err(format!("the layers of hazard on {cell} differ, and for us are {layers}"));
        }
        Ok(())
    }

    /// Places things on our arena and records them, if there are any.
    fn place(&mut self, placed: Placed) -> Result<(), String> {
        placed.put_on(&mut self.arena).map_err(|error| explain(&error, self.arena.board()))?;
        if !placed.foods.is_empty() || first_changed_hazard(&placed).is_some() {
            self.replay.placed.get_or_insert_default().push(placed);
        }
        Ok(())
    }

    /// Records the latency and the shout that a board gives for each snake's last move.
    fn record_replies(&mut self, board: &JsonBoard) {
        for snake in &board.snakes {
            if let Some(seat) = self.ids.iter().position(|id| *id == snake.id) {
                self.replay.record_reply(self.arena.turn(), seat, snake.latency(), snake.shout());
            }
        }
    }

    fn name(&self, seat: usize) -> String {
        quote(&self.replay.players[seat])
    }
}

/// Tells whether a position is that of turn 0, with each snake on one cell and in full health.
fn is_usual_start(position: &ArenaPosition, config: &Config) -> bool {
    let is_new = |snake: &SnakePosition| {
        snake.body.len() == 1
            && snake.growing == config.start.length - 1
            && snake.health == config.health
    };
    position.turn == 0 && position.snakes.iter().all(is_new)
}

/// Returns the colour that each snake's server chose, or no colours if none chose one.
fn colors_of(board: &JsonBoard) -> Vec<String> {
    let mut colors = Vec::new();
    for snake in &board.snakes {
        let color = snake.customizations.as_ref().and_then(|looks| looks.color.as_deref());
        let own_color = color.filter(|&color| color != DEFAULT_COLOR);
        colors.push(printable(own_color.unwrap_or_default()));
    }
    if colors.iter().all(String::is_empty) { Vec::new() } else { colors }
}

/// In constrictor, takes all foods out of `shown`. In any other game, no food is temporary.
fn take_temporary_foods(shown: &mut ArenaPosition, config: &Config) -> Vec<Food> {
    if is_constrictor(config) { core::mem::take(&mut shown.foods) } else { Vec::new() }
}

fn disagreement(turn: u64, problem: &str) -> String {
    format!("turn {turn} disagrees with our engine: {problem}")
}

/// Says why the first board cannot be set up.
fn explain_start(error: ArenaReplayError, board: &Board) -> String {
    match error {
        ArenaReplayError::Starts(error) | ArenaReplayError::Position(error) => {
            explain(&error, board)
        }
        other => other.to_string(),
    }
}
