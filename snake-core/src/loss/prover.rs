//! Decides whether moves survive, by searching to ever later horizons within a shared budget.

use super::budget::{Budget, TooDeep};
use super::history::History;
use super::search::Search;
use crate::arena::Arena;
use crate::{Direction, Directions};

/// A move must outlast the snake's real end by this many turns to count as surviving.
const LEAST_MARGIN: u64 = 4;
/// The horizon goes no further than this many turns past the snake's real end.
const MOST_MARGIN: u64 = 20;
/// Each search looks this many turns further than the one before. Both margins are multiples of it.
const HORIZON_STEP: usize = 2;
/// One search may use one part in this many of the nodes that are left.
const PARTS_OF_BUDGET: u64 = 3;

/// What is known about a claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The snake can win, or be in the game at the end of this turn.
    Survives(u64),
    Lost,
    TooDeep,
}

/// The claim that one of some moves survives on a board.
pub(super) struct Claim<'a> {
    board: &'a Arena,
    moves: Directions,
    /// The claim is proved up to the end of this turn.
    holds_until: u64,
    is_refuted: bool,
    ran_out_of_nodes: bool,
}

impl<'a> Claim<'a> {
    pub(super) fn new(board: &'a Arena, moves: Directions) -> Self {
        Self { board, moves, holds_until: 0, is_refuted: false, ran_out_of_nodes: false }
    }
}

/// Answers all the questions about one loss.
pub(super) struct Prover {
    search: Search,
    nodes_left: u64,
    /// The snake really went out in this turn.
    end: u64,
    /// In every claim refuted so far, the rivals can put the snake out by this turn.
    pub(super) latest_forced_end: u64,
}

impl Prover {
    pub(super) fn new(history: &History<'_>, nodes: u64) -> Self {
        let end = history.fate.turn;
        let search = Search::new(history.seat, nodes);
        Self { search, nodes_left: nodes, end, latest_forced_end: end }
    }

    pub(super) fn add_nodes(&mut self, nodes: u64) {
        self.nodes_left += nodes;
    }

    /// Searches each claim to later and later horizons, until it is refuted or runs out of nodes.
    /// The claims take turns, so that a hard one cannot use up the budget before the others begin.
    /// Their boards must all be of the same turn.
    pub(super) fn decide(&mut self, claims: &mut [Claim<'_>]) {
        let Some(first) = claims.first() else { return };
        let most_turns = self.end.saturating_add(MOST_MARGIN) - first.board.turn();
        let fewest_turns = most_turns % HORIZON_STEP as u64;
        for turns in (fewest_turns..=most_turns).step_by(HORIZON_STEP) {
            for claim in claims.iter_mut() {
                if !claim.is_refuted && !claim.ran_out_of_nodes {
                    self.search_claim(claim, turns);
                }
            }
        }
    }

    pub(super) fn verdict(&self, claim: &Claim<'_>) -> Verdict {
        if claim.is_refuted {
            Verdict::Lost
        } else if claim.holds_until >= self.end.saturating_add(LEAST_MARGIN) {
            Verdict::Survives(claim.holds_until)
        } else {
            Verdict::TooDeep
        }
    }

    /// Tells whether a move survives if the rivals' bodies only draw back, and block no new cell.
    pub(super) fn survives_unopposed(&mut self, board: &Arena, direction: Direction) -> Verdict {
        let horizon = self.latest_forced_end.max(self.end.saturating_add(LEAST_MARGIN));
        let turns = (horizon - board.turn()) as u8;
        let answer = self.ask(board, |search| search.survives_unopposed(board, direction, turns));
        match answer {
            Ok(true) => Verdict::Survives(horizon),
            Ok(false) => Verdict::Lost,
            Err(TooDeep) => Verdict::TooDeep,
        }
    }

    fn search_claim(&mut self, claim: &mut Claim<'_>, turns: u64) {
        let horizon = claim.board.turn() + turns;
        // The history is short, so the turns fit in a byte.
        match self.ask(claim.board, |search| search.run(claim.board, claim.moves, turns as u8)) {
            Ok(true) => claim.holds_until = horizon,
            Ok(false) => {
                claim.is_refuted = true;
                self.latest_forced_end = self.latest_forced_end.max(horizon);
            }
            Err(TooDeep) => claim.ran_out_of_nodes = true,
        }
    }

    /// Gives one search its share of the nodes, and takes back what it leaves.
    fn ask(
        &mut self,
        board: &Arena,
        question: impl FnOnce(&mut Search) -> Result<bool, TooDeep>,
    ) -> Result<bool, TooDeep> {
        let share = self.nodes_left / PARTS_OF_BUDGET;
        self.search.budget = Budget::new(share, board);
        let answer = question(&mut self.search);
        self.nodes_left -= share - self.search.budget.nodes_left;
        answer
    }
}
