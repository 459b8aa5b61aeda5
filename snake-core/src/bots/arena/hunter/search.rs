//! Finds the hunter's move by alpha-beta search with iterative deepening.
//!
//! Snakes really move at once, but the search splits each turn in two. The hunter moves first, and
//! then one rival replies knowing that move, while the other rivals make their default moves. So
//! the hunter never counts on a rival's wrong guess. The search goes one turn deeper at a time,
//! until its budget of positions (*nodes*) is spent.

use alloc::vec::Vec;

use super::choices::{Choice, Choices, LineHash, MoveOrder};
use super::evaluate::{WIN, evaluate, evaluate_ending};
use super::territory::FloodFill;
use super::window::Window;
use crate::Direction;
use crate::arena::{Arena, ArenaView, MAX_SNAKES};

/// A line of play has at most this many positions.
const MAX_DEPTH: usize = 48;
const PLIES_PER_TURN: usize = 2;
/// The nearest rival may reply, and so may any other whose head is at most this far away.
const STRIKING_RANGE: u32 = 2;
/// Copying a board of this many cells takes about as long as a node on 11x11 does.
const CELLS_PER_NODE: u32 = 8192;
/// No position scores this much.
const INFINITY: i32 = 2 * WIN;
/// A score beyond this, on either side of 0, means a forced win or loss.
const DECISIVE: i32 = WIN / 2;

type Inputs = [Option<Direction>; MAX_SNAKES];

/// The state of a search. Its buffers are kept from one move to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    /// These are the root position and the position after each turn of the line being tried.
    positions: Vec<Arena>,
    move_order: MoveOrder,
    flood_fill: FloodFill,
    /// The hunter plays this seat.
    seat: usize,
    nodes_left: i64,
}

/// A place in the search tree.
#[derive(Clone, Copy)]
struct Node {
    /// The node is this many turns from the root.
    turns_ahead: usize,
    /// This many turns remain to be searched.
    depth: u32,
    line: LineHash,
    /// The hunter can already get this score by another line.
    alpha: i32,
    /// The rivals can already hold the hunter to this score by another line.
    beta: i32,
}

/// The search has spent its budget, so the score that it was working on is unknown.
struct OutOfNodes;

/// What the rivals can do about one move of the hunter.
struct Replies {
    /// The search tries each of these in turn.
    choices: Choices,
    /// Every snake but the one that replies makes its move from here.
    default_inputs: Inputs,
}

impl Search {
    /// Returns the best of these moves, or `None` if there is none. Of equally good moves, it takes
    /// the first.
    pub(super) fn best_move(
        &mut self,
        view: ArenaView<'_>,
        seat: usize,
        mut moves: Vec<Direction>,
        nodes: u32,
    ) -> Option<Direction> {
        if moves.len() < 2 {
            return moves.pop();
        }
        self.prepare(view, seat);
        let copy_cost = view.board().area() as u32 / CELLS_PER_NODE;
        let node_cost = self.flood_fill.window.flood_cost() + copy_cost;
        let mut budget = i64::from(nodes / node_cost);
        for depth in 1..MAX_DEPTH as u32 {
            // The first turn is always searched in full.
            let allowance = if depth == 1 { i64::from(u32::MAX) } else { budget };
            self.nodes_left = allowance;
            let Ok(score) = self.bring_best_to_front(&mut moves, depth) else { break };
            if score.abs() > DECISIVE {
                break;
            }
            budget -= allowance - self.nodes_left;
        }
        moves.first().copied()
    }

    fn prepare(&mut self, view: ArenaView<'_>, seat: usize) {
        // The fork's seed does not matter, since nothing is drawn during a search.
        match self.positions.first_mut() {
            Some(root) => view.fork_into(root, 0),
            None => self.positions.push(view.fork(0)),
        }
        self.move_order.reset(PLIES_PER_TURN * MAX_DEPTH);
        self.flood_fill.window = Window::around(view, view.snake(seat).head());
        self.seat = seat;
    }

    /// Searches the root's moves to a depth, moves the best to the front, and returns its score.
    /// Even if the nodes run out, a move that was shown to beat the first one comes to the front.
    fn bring_best_to_front(
        &mut self,
        moves: &mut [Direction],
        depth: u32,
    ) -> Result<i32, OutOfNodes> {
        let mut root =
            Node { turns_ahead: 0, depth, line: LineHash::ROOT, alpha: -INFINITY, beta: INFINITY };
        for index in 0..moves.len() {
            let score = self.minimise(root, moves[index])?;
            if score > root.alpha {
                root.alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(root.alpha)
    }

    /// Returns the score of a node's position, if the hunter makes its best move there.
    fn maximise(&mut self, mut node: Node) -> Result<i32, OutOfNodes> {
        let arena = &self.positions[node.turns_ahead];
        if let Some(score) = evaluate_ending(arena, self.seat, node.turns_ahead) {
            return Ok(score);
        }
        if node.depth == 0 || node.turns_ahead + 1 == MAX_DEPTH {
            return Ok(evaluate(&mut self.flood_fill, arena, self.seat));
        }
        let ply = PLIES_PER_TURN * node.turns_ahead;
        let mut choices = Choices::new();
        choices.push_moves_of(self.seat, arena.snake(self.seat));
        self.move_order.sort(&mut choices, node.line, ply);
        let mut best = -INFINITY;
        for &choice in choices.as_slice() {
            let score = self.minimise(node, choice.direction())?;
            if score > best {
                best = score;
                node.alpha = node.alpha.max(score);
                self.move_order.remember(choice, node.line, ply);
            }
            if best >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Returns the score of the hunter's move at a node, if the rivals make the worst reply.
    fn minimise(&mut self, mut node: Node, our_move: Direction) -> Result<i32, OutOfNodes> {
        node.line = node.line.after(Choice::new(self.seat, our_move));
        let ply = PLIES_PER_TURN * node.turns_ahead + 1;
        let Replies { mut choices, default_inputs } = self.replies(node.turns_ahead, our_move);
        self.move_order.sort(&mut choices, node.line, ply);
        // A turn in which nobody has a choice does not count toward the depth.
        let snake = self.positions[node.turns_ahead].snake(self.seat);
        let is_forced = choices.len() == 1 && snake.survivable_moves().len() < 2;
        let depth = if is_forced { node.depth } else { node.depth - 1 };
        let mut worst = INFINITY;
        for &choice in choices.as_slice() {
            let mut inputs = default_inputs;
            inputs[choice.seat()] = Some(choice.direction());
            self.play_turn(node.turns_ahead, &inputs)?;
            let line = node.line.after(choice);
            let child = Node { turns_ahead: node.turns_ahead + 1, depth, line, ..node };
            let score = self.maximise(child)?;
            if score < worst {
                worst = score;
                node.beta = node.beta.min(score);
                self.move_order.remember(choice, node.line, ply);
            }
            if worst <= node.alpha {
                break;
            }
        }
        Ok(worst)
    }

    /// Returns the replies that are worth trying. A rival's default move is the first of its moves.
    fn replies(&self, turns_ahead: usize, our_move: Direction) -> Replies {
        let arena = &self.positions[turns_ahead];
        let head = arena.snake(self.seat).head();
        let distance = |rival: usize| arena.board().distance(head, arena.snake(rival).head());
        let rivals = arena.living().filter(|&rival| rival != self.seat);
        let nearest = rivals.clone().min_by_key(|&rival| distance(rival));
        let mut choices = Choices::new();
        let mut default_inputs = [None; MAX_SNAKES];
        default_inputs[self.seat] = Some(our_move);
        for rival in rivals {
            let first = choices.len();
            choices.push_moves_of(rival, arena.snake(rival));
            default_inputs[rival] = Some(choices.as_slice()[first].direction());
            if Some(rival) != nearest && distance(rival) > STRIKING_RANGE {
                choices.truncate(first);
            }
        }
        if nearest.is_none() {
            // With no rival the turn must still be played once, so the hunter's move stands in.
            choices.push(Choice::new(self.seat, our_move));
        }
        Replies { choices, default_inputs }
    }

    /// Plays a turn from one position of the line, and stores the result as the next one.
    fn play_turn(&mut self, turns_ahead: usize, inputs: &Inputs) -> Result<(), OutOfNodes> {
        self.nodes_left -= 1;
        match &mut self.positions[turns_ahead..] {
            [before, after, ..] => after.clone_from(before),
            _ => self.positions.push(self.positions[turns_ahead].clone()),
        }
        self.positions[turns_ahead + 1].step_without_draws(inputs);
        if self.nodes_left < 0 { Err(OutOfNodes) } else { Ok(()) }
    }
}
