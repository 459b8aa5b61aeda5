//! Lets the hunter's search estimate a last chance that is too deep to prove.

use alloc::vec::Vec;

use super::Loss;
use super::history::{History, MOST_BOARDS};
use crate::Direction;
use crate::arena::ArenaReplay;
use crate::bots::HunterSearch;
use crate::lookahead::evaluation::network::SCALE;

/// Each board is searched twice: for the move that was taken, and for the others.
const SEARCHES_PER_BOARD: u64 = 2;
/// A node of the hunter takes about as long as this many of a proof.
const COST_OF_HUNTERS_NODE: u64 = 3;
/// A move with a lower score than this wins about one game in fifty, and counts as no chance.
const HOPELESS: i32 = -4 * SCALE;
/// A move is clearly better if it scores this much more, which nearly triples the odds of a win.
const CLEAR_MARGIN: i32 = SCALE;

/// The last board on which the `hunter` bot finds a clearly better move than the one that was taken.
/// Unlike a [`LastChance`](super::LastChance), it proves nothing.
///
/// ```
/// use snake_core::Direction::{Left, Up};
/// use snake_core::arena::{ArenaReplay, ArenaRules};
/// use snake_core::loss::Loss;
///
/// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
/// replay.moves = vec![vec![Some(Up); 5], vec![Some(Left); 5]];
/// let loss = Loss::find(&replay, 0, 0).unwrap();
/// assert_eq!(loss.last_chance, None);
/// let chance = loss.likely_chance(&replay, 0, 100_000).unwrap();
/// assert_eq!((chance.turn, chance.taken), (4, Up));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LikelyChance {
    /// The snake saw the board after this many turns.
    pub turn: u64,
    /// The snake made this move.
    pub taken: Direction,
    /// The hunter would have made this one.
    pub better: Direction,
}

impl Loss {
    /// Asks the hunter about each board that is not proved lost, from the last one back. Give the
    /// arguments that found this loss. The answers may improve between releases.
    pub fn likely_chance(
        &self,
        replay: &ArenaReplay,
        seat: usize,
        nodes: u64,
    ) -> Option<LikelyChance> {
        let history = History::of(replay, seat)?;
        let share = nodes / (MOST_BOARDS * SEARCHES_PER_BOARD * COST_OF_HUNTERS_NODE);
        let share = u32::try_from(share).unwrap_or(u32::MAX);
        let mut search = HunterSearch::default();
        let boards = history.boards.iter().filter(|board| !self.lost.contains(&board.turn()));
        boards.rev().find_map(|board| {
            let taken = history.move_taken(board)?;
            let mut others: Vec<_> = (board.snake(seat).safe_moves() - taken).iter().collect();
            if others.is_empty() {
                return None;
            }
            let score = search.score(board.view(), seat, &mut others, share);
            let is_chance = score > HOPELESS
                && score - search.score(board.view(), seat, &mut [taken], share) >= CLEAR_MARGIN;
            is_chance.then_some(LikelyChance { turn: board.turn(), taken, better: others[0] })
        })
    }
}
