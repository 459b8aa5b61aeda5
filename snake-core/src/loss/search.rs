//! Proves that a snake can last for so many turns, or that its rivals can force it out.
//!
//! In each turn the snake moves first, and the rivals reply knowing its move. The snake needs one
//! move that survives every reply. Unlike a bot's search, this one has no scores and skips no reply
//! that could matter, so both of its answers are proofs.

use alloc::vec::Vec;

use super::budget::{Budget, TooDeep};
use super::order::Order;
use super::replies::{distant_rivals, obeyed_moves};
use super::solo::Solo;
use super::table::Table;
use crate::arena::Arena;
use crate::lookahead::Line;
use crate::{Direction, Directions};

/// Preparing the flood fill for a root takes about as long as this many nodes.
const NODES_PER_ROOT: u64 = 64;

/// The state of the searches for one seat. What one search proves, the next can use.
pub(super) struct Search {
    seat: usize,
    pub(super) budget: Budget,
    line: Line,
    table: Table,
    solo: Solo,
    /// These rivals cannot matter before the horizon, so each makes just one move.
    distant: Vec<usize>,
}

impl Search {
    /// Returns a search whose table suits a total budget of so many nodes.
    pub(super) fn new(seat: usize, nodes: u64) -> Self {
        Self {
            seat,
            budget: Budget::default(),
            line: Line::default(),
            table: Table::for_budget(nodes),
            solo: Solo::default(),
            distant: Vec::new(),
        }
    }

    /// Returns true if one of the moves survives for so many turns, and false if the rivals can
    /// force the snake out. They may need more turns for that, if an earlier search has shown how.
    pub(super) fn run(
        &mut self,
        root: &Arena,
        moves: Directions,
        turns: u8,
    ) -> Result<bool, TooDeep> {
        if root.snake(self.seat).fate().is_some() {
            return Ok(false);
        }
        self.budget.spend(NODES_PER_ROOT)?;
        self.budget.spend_turn()?;
        self.line.start(root.view());
        self.distant = distant_rivals(root, self.seat, turns);
        let mut order = Order::new(root, self.seat);
        self.survives(&mut order, 0, moves, turns)
    }

    /// Tells whether a move lasts for so many turns if the rivals' bodies only draw back.
    pub(super) fn survives_unopposed(
        &mut self,
        root: &Arena,
        direction: Direction,
        turns: u8,
    ) -> Result<bool, TooDeep> {
        self.solo.has_unopposed_path(root, self.seat, direction, turns, &mut self.budget)
    }

    /// Tells whether one of the moves survives in the line's position at `depth`.
    fn survives(
        &mut self,
        order: &mut Order,
        depth: usize,
        moves: Directions,
        turns: u8,
    ) -> Result<bool, TooDeep> {
        let arena = &self.line[depth];
        if arena.snake(self.seat).fate().is_some() {
            return Ok(false);
        }
        if turns == 0 {
            return Ok(true);
        }
        if arena.is_over() {
            // A distant rival might have lived with other moves, so its end proves no win.
            return if self.distant.is_empty() { Ok(true) } else { Err(TooDeep) };
        }
        let mut entry = self.table.get(arena);
        let moves = (moves & obeyed_moves(arena, self.seat)) - entry.refuted;
        if moves.is_empty() {
            return Ok(false);
        }
        if entry.turns >= turns && entry.best.is_some_and(|best| moves.contains(best)) {
            return Ok(true);
        }
        let mut found =
            self.solo.find_sure_path(arena, self.seat, moves, turns, &mut self.budget)?;
        if found.is_none() {
            let ordered = order.own_moves(arena, moves, entry.best, turns, &mut self.budget)?;
            for direction in ordered.iter() {
                if self.survives_every_reply(order, depth, direction, turns)? {
                    found = Some(direction);
                    break;
                }
                entry.refuted |= direction;
            }
        }
        if found.is_some() {
            entry.best = found;
            entry.turns = turns;
        }
        self.table.put(entry);
        Ok(found.is_some())
    }

    fn survives_every_reply(
        &mut self,
        order: &mut Order,
        depth: usize,
        direction: Direction,
        turns: u8,
    ) -> Result<bool, TooDeep> {
        let arena = &self.line[depth];
        let mut replies =
            order.replies(arena, direction, &self.distant, turns, &mut self.budget)?;
        loop {
            self.budget.spend_turn()?;
            self.line.play(depth, &replies.inputs());
            if !self.survives(order, depth + 1, Directions::ALL, turns - 1)? {
                return Ok(false);
            }
            if !replies.advance() {
                return Ok(true);
            }
        }
    }
}
