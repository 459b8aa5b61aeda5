//! Tells the kind of a loss, once the walk back through the game is done.

use alloc::vec::Vec;

use super::history::History;
use super::prover::{Claim, Prover, Verdict};
use super::replies::obeyed_moves;
use super::{Guess, Loss, LossKind};
use crate::Directions;
use crate::arena::{Arena, Cause, FaultKind};

/// Sets the kind of a loss, and its guess if it has one. The first kind that fits is taken.
pub(super) fn classify(loss: &mut Loss, history: &History<'_>, prover: &mut Prover) {
    if let Some(kind) = fault_that_mattered(loss, history) {
        loss.kind = kind;
        return;
    }
    if loss.kind == LossKind::BadLuck {
        return;
    }
    if matches!(loss.fate.cause, Cause::Starved | Cause::Hazard) {
        loss.kind = LossKind::Hunger;
        return;
    }
    if let Some(chance) = loss.last_chance {
        loss.kind = judge_move(chance.turn, history, prover);
    }
    if matches!(loss.kind, LossKind::Squeeze | LossKind::Unknown) {
        loss.guess = find_guess(&loss.lost, history, prover);
    }
    if let Some(guess) = loss.guess {
        // A move that was fatal by itself was no guess, even though another would have been one.
        let is_own_trap = judge_move(guess.turn, history, prover) == LossKind::OwnTrap;
        loss.kind = if is_own_trap { LossKind::OwnTrap } else { LossKind::WrongGuess };
    }
}

/// Looks for a move that the bot failed to give, at the last chance or on a later board that is not
/// proved lost. A failure on a lost board changed nothing.
fn fault_that_mattered(loss: &Loss, history: &History<'_>) -> Option<LossKind> {
    let last_board = loss.fate.turn - 1;
    if !loss.lost.contains(&last_board) {
        match loss.fate.cause {
            Cause::BotTimeout => return Some(LossKind::Timeout),
            Cause::BotError => return Some(LossKind::BotError),
            _ => {}
        }
    }
    let mut turns = loss.too_deep.clone();
    turns.extend(loss.last_chance.map(|chance| chance.turn));
    match turns.into_iter().find_map(|turn| history.fault(turn))? {
        FaultKind::Timeout => Some(LossKind::Timeout),
        FaultKind::Error => Some(LossKind::BotError),
    }
}

/// Tells whether the move on a board was fatal by itself, or needed the rivals' help.
fn judge_move(turn: u64, history: &History<'_>, prover: &mut Prover) -> LossKind {
    let Some(board) = history.board(turn) else { return LossKind::Unknown };
    let Some(taken) = history.move_taken(board) else { return LossKind::Unknown };
    let met_a_head_at_once = history.fate.cause == Cause::Head && history.fate.turn == turn + 1;
    match prover.survives_unopposed(board, taken) {
        Verdict::Lost => LossKind::OwnTrap,
        Verdict::Survives(_) if met_a_head_at_once => LossKind::WrongGuess,
        Verdict::Survives(_) => LossKind::Squeeze,
        Verdict::TooDeep => LossKind::Unknown,
    }
}

/// Finds the last of the lost boards on which the rivals' real moves left a way out.
fn find_guess(lost: &[u64], history: &History<'_>, prover: &mut Prover) -> Option<Guess> {
    for &turn in lost.iter().rev() {
        let right = right_guesses(history.board(turn)?, history, prover);
        if !right.is_empty() {
            return Some(Guess { turn, right });
        }
    }
    None
}

/// Returns the moves, apart from the one taken, that survive the rivals' real moves on a board.
fn right_guesses(board: &Arena, history: &History<'_>, prover: &mut Prover) -> Directions {
    let Some(taken) = history.move_taken(board) else { return Directions::NONE };
    let moves = obeyed_moves(board, history.seat) - taken;
    let outcomes: Vec<Arena> = moves.iter().map(|way| history.after_move(board, way)).collect();
    let mut claims = Vec::new();
    for after in &outcomes {
        claims.push(Claim::new(after, Directions::ALL));
    }
    prover.decide(&mut claims);
    let mut right = Directions::NONE;
    for (direction, claim) in moves.iter().zip(&claims) {
        if matches!(prover.verdict(claim), Verdict::Survives(_)) {
            right |= direction;
        }
    }
    right
}
