//! Goes back from a snake's last board, until it finds one on which a move survives.

use alloc::vec::Vec;

use super::history::History;
use super::prover::{Claim, Prover, Verdict};
use super::replies::obeyed_moves;
use super::{LastChance, Loss, LossKind};
use crate::Directions;
use crate::arena::Arena;

/// The walk ends after this many boards that were too deep, since earlier ones are deeper still.
const MOST_TOO_DEEP: usize = 6;

/// What the search found out about one board.
enum Finding {
    Chance(LastChance),
    Lost,
    TooDeep,
    /// The move that was taken survives, and yet the next board is lost.
    BadLuck,
}

/// Returns a loss whose kind is still unknown, unless it is bad luck.
pub(super) fn find_last_chance(history: &History<'_>, prover: &mut Prover) -> Loss {
    let mut loss = Loss {
        kind: LossKind::Unknown,
        fate: history.fate,
        last_chance: None,
        lost: Vec::new(),
        too_deep: Vec::new(),
        guess: None,
    };
    let mut is_next_lost = true;
    for board in history.boards.iter().rev() {
        let finding = examine(history, prover, board, is_next_lost);
        is_next_lost = matches!(finding, Finding::Lost);
        match finding {
            Finding::Lost => loss.lost.push(board.turn()),
            Finding::TooDeep => loss.too_deep.push(board.turn()),
            Finding::Chance(chance) => {
                loss.last_chance = Some(chance);
                break;
            }
            Finding::BadLuck => {
                loss.kind = LossKind::BadLuck;
                break;
            }
        }
        if loss.too_deep.len() == MOST_TOO_DEEP {
            break;
        }
    }
    loss.lost.reverse();
    loss.too_deep.reverse();
    loss
}

/// Searches each move on a board. `is_next_lost` tells whether the move that was taken led to a
/// lost board, or put the snake out.
fn examine(
    history: &History<'_>,
    prover: &mut Prover,
    board: &Arena,
    is_next_lost: bool,
) -> Finding {
    let taken = history.move_taken(board);
    let mut moves = obeyed_moves(board, history.seat);
    if let Some(taken) = taken
        && is_next_lost
        && history.follows_from_moves(board, taken)
    {
        // The game itself shows the reply that beats this move.
        moves -= taken;
    }
    let later_boards_lost_by = prover.latest_forced_end;
    let mut claims = Vec::new();
    for direction in moves {
        claims.push(Claim::new(board, direction.into()));
    }
    prover.decide(&mut claims);

    let mut chance = LastChance {
        turn: board.turn(),
        good: Directions::NONE,
        undecided: Directions::NONE,
        taken,
        survives_until: u64::MAX,
    };
    let mut is_lost = true;
    for (direction, claim) in moves.iter().zip(&claims) {
        let verdict = prover.verdict(claim);
        is_lost &= verdict == Verdict::Lost;
        let was_taken = Some(direction) == taken;
        match verdict {
            Verdict::Survives(until) if was_taken => {
                if is_next_lost && until >= later_boards_lost_by {
                    return Finding::BadLuck;
                }
            }
            Verdict::Survives(until) => {
                chance.good |= direction;
                chance.survives_until = chance.survives_until.min(until);
            }
            Verdict::TooDeep if !was_taken => chance.undecided |= direction,
            Verdict::TooDeep | Verdict::Lost => {}
        }
    }
    if is_lost {
        Finding::Lost
    } else if chance.good.is_empty() {
        Finding::TooDeep
    } else {
        Finding::Chance(chance)
    }
}
