//! Lets `examples/tune_hunter` play a hunter with other weights, and see what it sees.

use super::{Hunter, Search, Strength};
use crate::Direction;
use crate::arena::Arena;
use crate::bots::ArenaBot;
use crate::bots::arena::fallback::last_resort;
use crate::lookahead::Evaluator;
use crate::lookahead::evaluation::features::Features;
use crate::lookahead::evaluation::weights::Weights;

/// A hunter whose networks are being trained. It can play every seat of a game.
#[derive(Debug)]
pub struct Student {
    hunter: Hunter,
    evaluator: Evaluator,
}

impl Student {
    /// Returns a student that searches so many nodes for each move of this game.
    pub fn new(weights: Weights, nodes: u32, arena: &Arena) -> Self {
        let evaluator = Evaluator::with_weights(weights);
        let mut hunter = Hunter::new(Strength::with_nodes(nodes));
        hunter.search = Search::with_evaluator(evaluator.clone());
        hunter.start(arena.view(), 0, arena.seed());
        Self { hunter, evaluator }
    }

    /// Returns a living seat's best move, and its score. Even an only move is searched.
    pub fn search(&mut self, arena: &Arena, seat: usize) -> (Direction, i32) {
        let mut moves = self.hunter.shuffled_safe_moves(arena.snake(seat));
        if moves.is_empty() {
            moves.push(last_resort(arena.snake(seat)));
        }
        let nodes = self.hunter.strength.nodes;
        let score = self.hunter.search.score(arena.view(), seat, &mut moves, nodes);
        (moves[0], score)
    }

    /// Describes a position for a seat, or returns `None` if its snake is out or has no rival.
    pub fn features(&mut self, arena: &Arena, seat: usize) -> Option<Features> {
        if arena.snake(seat).fate().is_some() {
            return None;
        }
        self.evaluator.start(arena, seat);
        self.evaluator.features(0, arena)
    }
}
