//! Finds the hunter's move by alpha-beta search with iterative deepening.
//!
//! Snakes really move at once, but the search splits each turn in two. The hunter moves first, and
//! then the rivals reply knowing that move. So the hunter never counts on a rival's wrong guess. The
//! search goes one turn deeper at a time, until its budget of positions (*nodes*) is spent.
//!
//! The first choice at a node is usually the best. So each later one gets a shallow search, and a
//! full one only if it looks better there. This is known as *late move reduction*.

use super::appetite::Appetite;
use super::choices::{Choice, Choices};
use super::ending::{DECISIVE, score_ending};
use super::history::History;
use super::node::{INFINITY, Node, PLIES_PER_TURN};
use super::replies::Replies;
use super::table::{Entry, Table};
use crate::Direction;
use crate::arena::{Arena, ArenaView};
use crate::lookahead::{Evaluator, Inputs, Line};

/// A line of play has at most this many turns.
const MOST_TURNS: usize = 60;
/// Copying a board of this many cells takes about as long as a node of a duel on 11x11 does.
const CELLS_PER_NODE: usize = 8192;
/// So does moving this many rivals.
const RIVALS_PER_NODE: usize = 2;

/// The state of a search. Its buffers are kept from one move to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    evaluator: Evaluator,
    appetite: Appetite,
    line: Line,
    table: Table,
    history: History,
    /// The hunter plays this seat.
    seat: usize,
    nodes_left: u32,
}

/// The search has spent its budget, so the score that it was working on is unknown.
struct OutOfNodes;

impl Search {
    #[cfg(feature = "tuning")]
    pub(super) fn with_evaluator(evaluator: Evaluator) -> Self {
        Self { evaluator, ..Self::default() }
    }

    /// Brings the best of a living seat's moves to the front. Of equally good moves, it takes the
    /// first.
    pub(super) fn choose(
        &mut self,
        view: ArenaView<'_>,
        seat: usize,
        moves: &mut [Direction],
        nodes: u32,
    ) {
        self.start(view, seat);
        self.appetite = Appetite::at(&self.line[0], seat);
        if self.evaluator.is_walled_apart(&self.line[0]) {
            // The rivals' moves no longer matter, so the search can look twice as far without them.
            self.line[0].wall_in(seat);
            self.seat = 0;
            self.evaluator.start(&self.line[0], self.seat);
        }
        self.deepen(moves, nodes);
    }

    /// Brings the best move to the front, and returns its log odds of a win. Unlike `choose`, this
    /// adds no appetite to the networks' score, and never takes the rivals off the board.
    pub(crate) fn score(
        &mut self,
        view: ArenaView<'_>,
        seat: usize,
        moves: &mut [Direction],
        nodes: u32,
    ) -> i32 {
        self.start(view, seat);
        self.appetite = Appetite::default();
        self.deepen(moves, nodes)
    }

    /// Makes a living seat's position the root.
    fn start(&mut self, view: ArenaView<'_>, seat: usize) {
        self.seat = seat;
        self.line.start(view);
        self.evaluator.start(&self.line[0], seat);
    }

    /// Searches the root's moves ever deeper, and brings the best to the front. Returns its score.
    fn deepen(&mut self, moves: &mut [Direction], nodes: u32) -> i32 {
        self.history.reset();
        let budget = nodes / self.cost_of_node(&self.line[0]);
        self.table.reset(budget);

        // The first turn is always searched in full.
        self.nodes_left = u32::MAX;
        let mut score = self.search_root(moves, PLIES_PER_TURN).unwrap_or(0);
        self.nodes_left = budget.saturating_sub(u32::MAX - self.nodes_left);
        for turns in 2..=MOST_TURNS as i32 {
            if score.abs() > DECISIVE {
                break;
            }
            let Ok(deeper_score) = self.search_root(moves, PLIES_PER_TURN * turns) else { break };
            score = deeper_score;
        }
        score
    }

    /// Returns about how many times as long a node takes here as in a duel on 11x11.
    fn cost_of_node(&self, root: &Arena) -> u32 {
        let rivals = root.living().len().saturating_sub(1);
        let cost_of_turn = root.board().area() / CELLS_PER_NODE + rivals / RIVALS_PER_NODE;
        self.evaluator.cost() + cost_of_turn as u32
    }

    /// Searches the root's moves to a depth, moves the best to the front, and returns its score.
    /// Even if the nodes run out, a move that was shown to beat the first one comes to the front.
    fn search_root(&mut self, moves: &mut [Direction], depth: i32) -> Result<i32, OutOfNodes> {
        let mut root = Node::root(depth);
        for index in 0..moves.len() {
            let choice = Choice::new(self.seat, moves[index]);
            let score = self.try_move(root.after(choice, moves.len()), choice, root.alpha)?;
            if score > root.alpha {
                root.alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(root.alpha)
    }

    /// Returns the score of a node's position, if the hunter makes its best move there.
    fn maximise(&mut self, node: Node) -> Result<i32, OutOfNodes> {
        let arena = &self.line[node.turns_ahead];
        if let Some(score) = score_ending(arena, self.seat, node.turns_ahead) {
            return Ok(score);
        }
        if node.depth <= 0 || node.turns_ahead == MOST_TURNS {
            let score = self.evaluator.score(node.turns_ahead, arena);
            return Ok(score + self.appetite.score(arena, self.seat));
        }
        let entry = self.table.get(node);
        if let Some(score) = entry.and_then(|entry| entry.score_for(node)) {
            return Ok(score);
        }
        let mut choices = Choices::of(self.seat, arena.snake(self.seat));
        self.put_in_order(&mut choices, node, entry);
        let mut best_choice = choices.as_slice()[0];
        let mut best_score = -INFINITY;
        for &choice in choices.as_slice() {
            let alpha = node.alpha.max(best_score);
            let child = Node { alpha, ..node.after(choice, choices.len()) };
            let score = self.try_move(child, choice, best_score)?;
            best_score = best_score.max(score);
            if score > alpha {
                best_choice = choice;
            }
            if score >= node.beta {
                break;
            }
        }
        if best_score > node.alpha {
            self.history.learn(&self.line[node.turns_ahead], &choices, best_choice);
        }
        self.table.put(node, best_score, best_choice);
        Ok(best_score)
    }

    /// Scores a move of the hunter. It is searched in full only if a shallow search favours it, or
    /// if no move before it avoids a loss.
    fn try_move(
        &mut self,
        node: Node,
        choice: Choice,
        best_so_far: i32,
    ) -> Result<i32, OutOfNodes> {
        if best_so_far > -DECISIVE && node.depth > 1 {
            let score = self.minimise(node.shallow(node.alpha), choice)?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        self.minimise(node, choice)
    }

    /// Returns the score of the hunter's move at a node, if the rivals make the worst reply.
    fn minimise(&mut self, node: Node, hunters_move: Choice) -> Result<i32, OutOfNodes> {
        let entry = self.table.get(node);
        if let Some(score) = entry.and_then(|entry| entry.score_for(node)) {
            return Ok(score);
        }
        let mut replies = Replies::to(hunters_move, &self.line[node.turns_ahead]);
        self.put_in_order(&mut replies.choices, node, entry);
        let mut worst_reply = replies.choices.as_slice()[0];
        let mut worst_score = INFINITY;
        for &reply in replies.choices.as_slice() {
            self.play_turn(node.turns_ahead, &replies.inputs(reply))?;
            let beta = node.beta.min(worst_score);
            let turns_ahead = node.turns_ahead + 1;
            let child = Node { turns_ahead, beta, ..node.after(reply, replies.choices.len()) };
            let score = self.try_reply(child, worst_score)?;
            worst_score = worst_score.min(score);
            if score < beta {
                worst_reply = reply;
            }
            if score <= node.alpha {
                break;
            }
        }
        if worst_score < node.beta {
            self.history.learn(&self.line[node.turns_ahead], &replies.choices, worst_reply);
        }
        self.table.put(node, worst_score, worst_reply);
        Ok(worst_score)
    }

    /// Scores the position after a reply, as `try_move` does but from the rivals' side.
    fn try_reply(&mut self, node: Node, worst_so_far: i32) -> Result<i32, OutOfNodes> {
        if worst_so_far < DECISIVE && node.depth > 0 {
            let score = self.maximise(node.shallow(node.beta - 1))?;
            if score >= node.beta {
                return Ok(score);
            }
        }
        self.maximise(node)
    }

    /// Puts first the choice that was best at this node before, and the rest by their history.
    fn put_in_order(&self, choices: &mut Choices, node: Node, entry: Option<Entry>) {
        self.history.sort(&self.line[node.turns_ahead], choices);
        if let Some(entry) = entry {
            choices.bring_to_front(entry.best);
        }
    }

    /// Plays a turn from one position of the line, and stores the result as the next one.
    fn play_turn(&mut self, turns_ahead: usize, inputs: &Inputs) -> Result<(), OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        self.line.play(turns_ahead, inputs);
        self.evaluator.follow(turns_ahead, &self.line[turns_ahead], &self.line[turns_ahead + 1]);
        Ok(())
    }
}
