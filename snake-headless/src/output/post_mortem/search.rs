//! Searches depth first for moves with which a lone snake survives until a given step.
//!
//! Two shortcuts keep the search small. A position in which the snake is shut in is given up at
//! once, and a rollout by the bot `greedy` often finds a way without any branching. The budget
//! counts work and not time, so the result is the same on every machine.

use snake_core::bots::{Bot, BotKind, BuiltinBot};
use snake_core::{Direction, End, Game};

use super::dead_end::DeadEndTest;

/// Every line of play is tried to this depth. One that gets there is left to a rollout.
const MAX_DEPTH: usize = 100;
/// The search of `replay` may touch about this many cells, which takes a second or two.
pub const FULL_BUDGET: u64 = 60_000_000;
/// The search from one step may use one part in this many, so that earlier steps get their turn.
const PARTS_OF_BUDGET: u64 = 12;
/// Each position costs this much, beside the costs of its snake and its board.
const BASE_COST: u64 = 16;
/// A board is copied in bulk, so this many of its cells cost as much as touching one.
const BOARD_CELLS_PER_COST: u64 = 32;

/// What becomes of a snake with the best play.
pub(super) enum Outcome {
    /// The snake lasts long enough, or reaches this end without a crash.
    Survives(Option<End>),
    /// Every way of playing is proved to crash.
    Crashes,
    /// The budget or the depth ran out.
    Unknown,
}

pub(super) struct Search {
    /// A snake that is alive at this step has survived.
    goal_step: u64,
    rollout_bot: BuiltinBot,
    dead_ends: DeadEndTest,
    /// This is the line of play that is being tried. It is kept if it survives.
    moves: Vec<Direction>,
    budget: u64,
    spent: u64,
    /// The search from the current step stops when `spent` passes this.
    spending_limit: u64,
}

impl Search {
    /// Prepares a search among the positions of one game.
    pub fn new(game: &Game, goal_step: u64, budget: u64) -> Self {
        Self {
            goal_step,
            rollout_bot: BotKind::Greedy.build(game.rules()).expect("greedy plays any rules"),
            dead_ends: DeadEndTest::new(game.board()),
            moves: Vec::new(),
            budget,
            spent: 0,
            spending_limit: 0,
        }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.spent >= self.budget
    }

    /// Searches all safe moves of a position but the one that was taken.
    pub fn try_other_moves(&mut self, game: &Game, taken: Direction) -> Outcome {
        self.spending_limit = self.spent + self.budget / PARTS_OF_BUDGET;
        self.try_moves(game, Some(taken))
    }

    /// Returns the moves that survive, after a search has found some.
    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    /// Returns the best outcome among the safe moves.
    fn try_moves(&mut self, game: &Game, skipped: Option<Direction>) -> Outcome {
        let mut best = Outcome::Crashes;
        for direction in game.safe_moves().iter() {
            if Some(direction) == skipped {
                continue;
            }
            let mut next = game.clone();
            next.step(direction);
            self.moves.push(direction);
            match self.evaluate(&next) {
                Outcome::Survives(end) => return Outcome::Survives(end),
                Outcome::Unknown => best = Outcome::Unknown,
                Outcome::Crashes => {}
            }
            self.moves.pop();
        }
        best
    }

    /// Returns the outcome of the position that `self.moves` lead to.
    fn evaluate(&mut self, game: &Game) -> Outcome {
        if self.has_survived(game) {
            return Outcome::Survives(game.end());
        }
        if !self.spend_on(game) {
            return Outcome::Unknown;
        }
        if self.dead_ends.is_shut_in(game) {
            return Outcome::Crashes;
        }
        let depth = self.moves.len();
        if depth == 1 || depth == MAX_DEPTH {
            let end_of_rollout = self.roll_out(game);
            if self.has_survived(&end_of_rollout) {
                return Outcome::Survives(end_of_rollout.end());
            }
            self.moves.truncate(depth);
        }
        if depth == MAX_DEPTH {
            return Outcome::Unknown;
        }
        self.try_moves(game, None)
    }

    /// Lets the bot play on until it survives, crashes or uses up the budget, and notes its moves.
    fn roll_out(&mut self, start: &Game) -> Game {
        let mut game = start.clone();
        self.rollout_bot.start(game.view(), 0);
        while !self.has_survived(&game) && !game.is_over() && self.spend_on(&game) {
            let direction = self.rollout_bot.choose(game.view());
            game.step(direction);
            self.moves.push(direction);
        }
        game
    }

    fn has_survived(&self, game: &Game) -> bool {
        let has_lasted = game.is_over() || game.steps() >= self.goal_step;
        has_lasted && game.collision().is_none()
    }

    /// Charges the cost of one position, and tells whether the budget covers it.
    fn spend_on(&mut self, game: &Game) -> bool {
        let board_cost = game.board().area() as u64 / BOARD_CELLS_PER_COST;
        self.spent += BASE_COST + u64::from(game.length()) + board_cost;
        self.spent <= self.spending_limit
    }
}
