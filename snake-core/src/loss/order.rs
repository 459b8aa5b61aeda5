//! Puts the most promising moves first. The order changes how fast a proof is found, but never
//! what is proved.

use super::budget::{Budget, TooDeep};
use super::replies::{JointMoves, MoveList, obeyed_moves};
use crate::arena::{Arena, MAX_SNAKES};
use crate::lookahead::{Evaluator, Inputs};
use crate::{Direction, Directions, Point};

/// A flood fill on 11x11 takes about as long as this many nodes.
const NODES_PER_FLOOD: u64 = 2;
/// With fewer turns left than this, a flood fill for each reply costs more than it saves.
const LEAST_TURNS_TO_FLOOD_REPLIES: u8 = 9;
/// A move that is not safe comes after all that are.
const UNSAFE: i64 = i64::MAX;
/// For a snake that must eat before the horizon, each move to food costs as much as this many cells.
const CELLS_PER_MOVE_TO_FOOD: i64 = 16;

/// Orders moves by the territory that they leave to the snake.
pub(super) struct Order {
    seat: usize,
    evaluator: Evaluator,
    /// Each move is tried on this copy.
    trial: Arena,
}

impl Order {
    pub(super) fn new(root: &Arena, seat: usize) -> Self {
        let mut evaluator = Evaluator::default();
        evaluator.start(root, seat);
        Self { seat, evaluator, trial: root.clone() }
    }

    /// Orders the snake's moves. `best` survived an earlier search, and comes first.
    pub(super) fn own_moves(
        &mut self,
        arena: &Arena,
        moves: Directions,
        best: Option<Direction>,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<MoveList, TooDeep> {
        let safe = arena.snake(self.seat).safe_moves() & moves;
        let has_choice = safe.len() > 1;
        if has_choice {
            self.pay_for_floods(safe.len(), budget)?;
        }
        Ok(MoveList::sorted(moves, |direction| {
            if Some(direction) == best {
                i64::MIN
            } else if !safe.contains(direction) {
                UNSAFE
            } else if has_choice {
                let inputs = self.with_chasing_rivals(arena, direction);
                -self.prospects(arena, &inputs, turns)
            } else {
                0
            }
        }))
    }

    /// Lists the replies to a move. The nearest rival's move changes most often.
    pub(super) fn replies(
        &mut self,
        arena: &Arena,
        direction: Direction,
        distant: &[usize],
        turns: u8,
        budget: &mut Budget,
    ) -> Result<JointMoves, TooDeep> {
        let target = target_of(arena, self.seat, direction);
        let rivals = arena.rivals_of(self.seat);
        let distance = |rival: usize| arena.board().distance(target, arena.snake(rival).head());
        let near_rivals = rivals.filter(|rival| !distant.contains(rival));
        let nearest = near_rivals.min_by_key(|&rival| distance(rival));
        let mut joint = JointMoves::default();
        if let Some(rival) = nearest {
            joint.add(rival, chasing_moves(arena, rival, target));
        }
        for rival in rivals.filter(|&rival| Some(rival) != nearest) {
            let moves = chasing_moves(arena, rival, target);
            match moves.get(0) {
                Some(first) if distant.contains(&rival) => joint.add(rival, MoveList::only(first)),
                _ => joint.add(rival, moves),
            }
        }
        joint.add(self.seat, MoveList::only(direction));
        if let Some(rival) = nearest
            && turns >= LEAST_TURNS_TO_FLOOD_REPLIES
            && arena.snake(rival).safe_moves().len() > 1
        {
            let moves = self.squeezing_moves(arena, rival, joint.inputs(), turns, budget)?;
            joint.reorder_first(moves);
        }
        Ok(joint)
    }

    /// Orders a rival's moves so that the one which leaves the snake the least comes first.
    fn squeezing_moves(
        &mut self,
        arena: &Arena,
        rival: usize,
        mut inputs: Inputs,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<MoveList, TooDeep> {
        let safe = arena.snake(rival).safe_moves();
        self.pay_for_floods(safe.len(), budget)?;
        Ok(MoveList::sorted(obeyed_moves(arena, rival), |direction| {
            inputs[rival] = Some(direction);
            if safe.contains(direction) { self.prospects(arena, &inputs, turns) } else { UNSAFE }
        }))
    }

    /// Returns a turn in which the snake makes a move, and every rival heads for the same cell.
    fn with_chasing_rivals(&self, arena: &Arena, direction: Direction) -> Inputs {
        let target = target_of(arena, self.seat, direction);
        let mut inputs = [None; MAX_SNAKES];
        for rival in arena.rivals_of(self.seat) {
            inputs[rival] = chasing_moves(arena, rival, target).get(0);
        }
        inputs[self.seat] = Some(direction);
        inputs
    }

    /// Scores the position after a turn, mostly by the snake's territory. Higher is better for it.
    fn prospects(&mut self, arena: &Arena, inputs: &Inputs, turns: u8) -> i64 {
        self.trial.clone_from(arena);
        self.trial.step_without_draws(inputs);
        if self.trial.snake(self.seat).fate().is_some() {
            return i32::MIN.into();
        }
        let cells = self.evaluator.cells_reached_first(&self.trial);
        let head = self.trial.snake(self.seat).head();
        let hunger = moves_to_needed_food(arena, self.seat, head, turns).unwrap_or(0);
        i64::from(cells) - CELLS_PER_MOVE_TO_FOOD * i64::from(hunger)
    }

    fn pay_for_floods(&self, count: usize, budget: &mut Budget) -> Result<(), TooDeep> {
        for _ in 0..count {
            budget.spend_turn()?;
            budget.spend(NODES_PER_FLOOD * u64::from(self.evaluator.cost()))?;
        }
        Ok(())
    }
}

/// Returns the distance from a cell to the nearest food, if the snake must eat within so many turns.
pub(super) fn moves_to_needed_food(
    arena: &Arena,
    seat: usize,
    from: Point,
    turns: u8,
) -> Option<u32> {
    if arena.snake(seat).health()? > turns.into() {
        return None;
    }
    arena.foods().iter().map(|food| arena.board().distance(from, food.at)).min()
}

/// Orders a rival's moves so that the safe one which comes nearest to a cell is first.
fn chasing_moves(arena: &Arena, rival: usize, cell: Point) -> MoveList {
    let safe = arena.snake(rival).safe_moves();
    MoveList::sorted(obeyed_moves(arena, rival), |direction| {
        if !safe.contains(direction) {
            return UNSAFE;
        }
        arena.board().distance(target_of(arena, rival, direction), cell).into()
    })
}

/// Returns the cell that a move leads to, or the head's own if the move leaves the board.
fn target_of(arena: &Arena, seat: usize, direction: Direction) -> Point {
    let head = arena.snake(seat).head();
    arena.board().neighbour(head, direction).unwrap_or(head)
}
