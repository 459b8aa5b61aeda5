//! Keeps the last boards that a snake saw, and tells what really happened on each.

use alloc::vec::Vec;

use super::replies::obeyed_moves;
use crate::Direction;
use crate::arena::{Arena, ArenaReplay, Fate, FaultKind, MAX_SNAKES};
use crate::lookahead::Inputs;

/// The last chance is sought on at most this many boards.
pub(super) const MOST_BOARDS: u64 = 40;

/// The end of one snake's game.
pub(super) struct History<'a> {
    replay: &'a ArenaReplay,
    pub(super) seat: usize,
    pub(super) fate: Fate,
    /// The boards are in order. On the last one, the snake made its fatal move or forfeited.
    pub(super) boards: Vec<Arena>,
}

impl<'a> History<'a> {
    /// Returns `None` unless the seat's snake goes out during the replay.
    pub(super) fn of(replay: &'a ArenaReplay, seat: usize) -> Option<Self> {
        let mut arena = replay.start().ok()?;
        let fate = find_fate(replay, arena.clone(), seat)?;
        let mut boards = Vec::new();
        while arena.turn() < fate.turn {
            if fate.turn - arena.turn() <= MOST_BOARDS {
                boards.push(arena.clone());
            }
            replay.advance(&mut arena).ok()?;
        }
        Some(Self { replay, seat, fate, boards })
    }

    /// Returns the board after so many turns, if it is kept.
    pub(super) fn board(&self, turn: u64) -> Option<&Arena> {
        self.boards.iter().find(|board| board.turn() == turn)
    }

    /// Returns the way that the snake went from a board, or `None` if it forfeited there.
    pub(super) fn move_taken(&self, board: &Arena) -> Option<Direction> {
        let input = self.input(board, self.seat)?;
        let obeyed = input.filter(|&input| obeyed_moves(board, self.seat).contains(input));
        Some(obeyed.or(board.snake(self.seat).heading()).unwrap_or(Direction::Up))
    }

    /// Returns how the snake's bot failed to give its move on a board, if it did fail.
    pub(super) fn fault(&self, turn: u64) -> Option<FaultKind> {
        let mut faults = self.replay.faults.iter();
        let fault = faults.find(|fault| fault.seat == self.seat && fault.turn == turn + 1);
        fault.map(|fault| fault.kind)
    }

    /// Plays a move of the snake against the moves that its rivals really made. Nothing is drawn,
    /// and a rival that forfeited goes straight on.
    pub(super) fn after_move(&self, board: &Arena, direction: Direction) -> Arena {
        let mut inputs: Inputs = [None; MAX_SNAKES];
        for seat in board.living() {
            inputs[seat] = self.input(board, seat).flatten();
        }
        inputs[self.seat] = Some(direction);
        let mut after = board.clone();
        after.step_without_draws(&inputs);
        after
    }

    /// Tells whether the moves alone led from a board to the next, so that a search meets the next.
    pub(super) fn follows_from_moves(&self, board: &Arena, taken: Direction) -> bool {
        let after = self.after_move(board, taken);
        match self.board(after.turn()) {
            Some(next) => next.position_hash() == after.position_hash(),
            None => after.snake(self.seat).fate().is_some(),
        }
    }

    /// Returns a seat's recorded input on a board, or `None` if it has no record there.
    fn input(&self, board: &Arena, seat: usize) -> Option<Option<Direction>> {
        let index = usize::try_from(board.turn() - self.replay.first_turn()).ok()?;
        self.replay.moves.get(seat)?.get(index).copied()
    }
}

/// Plays a replay from its start until a seat's snake goes out.
fn find_fate(replay: &ArenaReplay, mut arena: Arena, seat: usize) -> Option<Fate> {
    if !arena.living().any(|living| living == seat) {
        return None;
    }
    while replay.advance(&mut arena).ok()? {
        if let Some(fate) = arena.snake(seat).fate() {
            return Some(fate);
        }
    }
    None
}
