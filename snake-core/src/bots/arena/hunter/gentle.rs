//! The two handicaps that let a beginner beat `hunter-easy`.
//!
//! A person reacts two or three turns late, and so loses nearly every close fight. The bot therefore
//! gives way. It also blunders, but not at the start, so that a round is worth playing.

use alloc::vec::Vec;

use crate::Direction;
use crate::arena::ArenaView;
use crate::draws::Stream;

/// The bot tries to stay this many cells from every other head.
const POLITE_DISTANCE: u32 = 6;
/// The bot makes no blunder in this many turns, which are about five seconds of `duel`.
const CAREFUL_TURNS: u64 = 40;
/// The chance of a blunder is the bot's fatigue out of this. Each later turn adds 1 to the fatigue.
const FULL_FATIGUE: u32 = 800;
/// Each cell of the body adds this much, so the bot tires sooner where tails never move.
const FATIGUE_PER_CELL: u64 = 3;

/// Decides whether the bot goes straight on in this turn, whatever lies ahead.
pub(super) fn blunders(view: ArenaView<'_>, seat: usize, stream: &mut Stream) -> bool {
    let Some(turns) = view.turn().checked_sub(CAREFUL_TURNS) else { return false };
    let length = u64::from(view.snake(seat).length());
    let fatigue = turns.saturating_add(FATIGUE_PER_CELL * length);
    // Even a tired bot looks at every second turn.
    let chance = fatigue.min((FULL_FATIGUE / 2).into());
    u64::from(stream.below(FULL_FATIGUE)) < chance
}

/// Keeps the moves that stay at a polite distance from the other heads, or else the farthest ones.
pub(super) fn give_way(moves: &mut Vec<Direction>, view: ArenaView<'_>, seat: usize) {
    let board = view.board();
    let head = view.snake(seat).head();
    let clearance = |&direction: &Direction| {
        let target = board.neighbour(head, direction).unwrap_or(head);
        let rivals = view.living().filter(|&rival| rival != seat);
        let distances = rivals.map(|rival| board.distance(target, view.snake(rival).head()));
        distances.fold(POLITE_DISTANCE, u32::min)
    };
    let widest = moves.iter().map(clearance).max();
    moves.retain(|direction| Some(clearance(direction)) == widest);
}
