//! Alpha-beta over whole turns, deeper and deeper until the nodes are spent. The seat moves first
//! and one rival replies knowing that move, so what the search counts on is safe.

use alloc::vec::Vec;

use super::territory::Survey;
use super::worth::{self, WIN};
use crate::Direction;
use crate::arena::{Arena, ArenaSnake, ArenaView, MAX_SNAKES};
use crate::bots::arena::straight_on;

const DEEPEST: usize = 48;
const HINTS: usize = 1 << 15;
/// Of the rivals, the nearest may reply, and so may any whose head is this near.
const STRIKING_RANGE: u32 = 2;

type Inputs = [Option<Direction>; MAX_SNAKES];

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    /// The position after each turn of the line that is being tried.
    line: Vec<Arena>,
    /// By the hash of a line: the choice that was best there, to be tried first next time.
    hints: Vec<u8>,
    /// For each turn ahead and side, the same for a line that has no hint yet.
    killers: Vec<[u8; 2]>,
    survey: Survey,
    seat: usize,
    nodes_left: i64,
}

/// A place in the search.
#[derive(Clone, Copy)]
struct Node {
    turns_ahead: usize,
    /// The turns still to search.
    depth: u32,
    hash: u32,
    alpha: i32,
    beta: i32,
}

/// A seat and its move in a byte that is never 0.
fn choice(seat: usize, way: Direction) -> u8 {
    0x80 | (seat as u8) << 2 | way as u8
}

fn parts(choice: u8) -> (usize, Direction) {
    (usize::from(choice >> 2 & 15), Direction::from_bits(choice))
}

impl Node {
    fn after(self, choice: u8) -> Self {
        Self {
            hash: (self.hash ^ u32::from(choice)).wrapping_mul(0x9e37_79b1).rotate_left(15),
            ..self
        }
    }
}

impl Search {
    /// `None` if no move is safe.
    pub(super) fn best_move(
        &mut self,
        view: ArenaView<'_>,
        seat: usize,
        order: [Direction; 4],
        nodes: u32,
    ) -> Option<Direction> {
        let snake = view.snake(seat);
        let mut moves: Vec<_> =
            order.into_iter().filter(|&way| snake.safe_moves().contains(way)).collect();
        if moves.len() < 2 {
            return moves.pop();
        }
        self.prepare(view, seat);
        let cost = self.survey.cost() + view.board().area() as u32 / 8192;
        let mut budget = i64::from(nodes / cost);
        for depth in 1..DEEPEST as u32 {
            self.nodes_left = if depth == 1 { i64::from(u32::MAX) } else { budget };
            let before = self.nodes_left;
            let worth = self.bring_best_to_front(&mut moves, depth);
            budget -= before - self.nodes_left;
            if worth.is_none_or(|worth| worth.abs() > WIN / 2) {
                break;
            }
        }
        moves.first().copied()
    }

    fn prepare(&mut self, view: ArenaView<'_>, seat: usize) {
        match self.line.first_mut() {
            Some(root) => view.fork_into(root, 0),
            None => self.line.push(view.fork(0)),
        }
        self.hints.clear();
        self.hints.resize(HINTS, 0);
        self.killers.clear();
        self.killers.resize(DEEPEST, [0; 2]);
        self.survey.look(view, view.snake(seat).head());
        self.seat = seat;
    }

    /// Gives the best move's worth, unless the nodes ran out. Even then, a move that was shown to
    /// be better than the first comes to the front.
    fn bring_best_to_front(&mut self, moves: &mut [Direction], depth: u32) -> Option<i32> {
        let mut root = Node { turns_ahead: 0, depth, hash: 1, alpha: -2 * WIN, beta: 2 * WIN };
        for index in 0..moves.len() {
            let worth = self.worst_reply(root, moves[index])?;
            if worth > root.alpha {
                root.alpha = worth;
                moves[..=index].rotate_right(1);
            }
        }
        Some(root.alpha)
    }

    fn best_worth(&mut self, mut node: Node) -> Option<i32> {
        let arena = &self.line[node.turns_ahead];
        if let Some(worth) = worth::of_ending(arena, self.seat, node.turns_ahead) {
            return Some(worth);
        } else if node.depth == 0 || node.turns_ahead + 1 == DEEPEST {
            return Some(worth::of_position(&mut self.survey, arena, self.seat));
        }
        let mut choices = Choices::default();
        choices.add(self.seat, arena.snake(self.seat));
        let mut best = -2 * WIN;
        for &choice in self.in_order(&mut choices, node, 0) {
            let worth = self.worst_reply(node, parts(choice).1)?;
            if worth > best {
                (best, node.alpha) = (worth, node.alpha.max(worth));
                self.remember(choice, node, 0);
            }
            if best >= node.beta {
                break;
            }
        }
        Some(best)
    }

    fn worst_reply(&mut self, node: Node, way: Direction) -> Option<i32> {
        let mut node = node.after(choice(self.seat, way));
        let (mut choices, usual) = self.replies(node.turns_ahead, way);
        let is_forced = choices.count == 1
            && self.line[node.turns_ahead].snake(self.seat).survivable_moves().len() < 2;
        let (turns_ahead, depth) = (node.turns_ahead + 1, node.depth - u32::from(!is_forced));
        let mut worst = 2 * WIN;
        for &choice in self.in_order(&mut choices, node, 1) {
            let ((rival, reply), mut inputs) = (parts(choice), usual);
            inputs[rival] = Some(reply);
            self.play(node.turns_ahead, &inputs)?;
            let worth = self.best_worth(Node { turns_ahead, depth, ..node.after(choice) })?;
            if worth < worst {
                (worst, node.beta) = (worth, node.beta.min(worth));
                self.remember(choice, node, 1);
            }
            if worst <= node.alpha {
                break;
            }
        }
        Some(worst)
    }

    /// The replies that are worth a try, and what everyone does who is not replying.
    fn replies(&self, turns_ahead: usize, way: Direction) -> (Choices, Inputs) {
        let (arena, mut choices, mut usual) =
            (&self.line[turns_ahead], Choices::default(), [None; MAX_SNAKES]);
        let head = arena.snake(self.seat).head();
        let distance = |&rival: &usize| arena.board().distance(head, arena.snake(rival).head());
        let rivals = arena.living().filter(|&rival| rival != self.seat);
        let nearest = rivals.clone().min_by_key(distance);
        for rival in rivals {
            let first = choices.count;
            choices.add(rival, arena.snake(rival));
            usual[rival] = Some(parts(choices.items[first]).1);
            if Some(rival) != nearest && distance(&rival) > STRIKING_RANGE {
                choices.count = first;
            }
        }
        usual[self.seat] = Some(way);
        if nearest.is_none() {
            choices.push(choice(self.seat, way));
        }
        (choices, usual)
    }

    /// `None` if the nodes have run out.
    fn play(&mut self, turns_ahead: usize, inputs: &Inputs) -> Option<()> {
        self.nodes_left -= 1;
        match &mut self.line[turns_ahead..] {
            [before, after, ..] => after.clone_from(before),
            _ => self.line.push(self.line[turns_ahead].clone()),
        }
        self.line[turns_ahead + 1].step_without_draws(inputs);
        (self.nodes_left >= 0).then_some(())
    }

    fn in_order<'a>(&self, choices: &'a mut Choices, node: Node, side: usize) -> &'a [u8] {
        let items = &mut choices.items[..choices.count];
        for first in [self.killers[node.turns_ahead][side], self.hints[node.hash as usize % HINTS]]
        {
            if let Some(index) = items.iter().position(|&item| item == first) {
                items.swap(0, index);
            }
        }
        items
    }

    fn remember(&mut self, choice: u8, node: Node, side: usize) {
        self.hints[node.hash as usize % HINTS] = choice;
        self.killers[node.turns_ahead][side] = choice;
    }
}

struct Choices {
    items: [u8; 4 * MAX_SNAKES],
    count: usize,
}

impl Default for Choices {
    fn default() -> Self {
        Self { items: [0; 4 * MAX_SNAKES], count: 0 }
    }
}

impl Choices {
    fn push(&mut self, choice: u8) {
        self.items[self.count] = choice;
        self.count += 1;
    }

    /// Adds the moves that a snake may survive, straight on first, or else its fatal one.
    fn add(&mut self, seat: usize, snake: ArenaSnake<'_>) {
        let moves = snake.survivable_moves();
        let ahead = straight_on(snake);
        if moves.is_empty() || moves.contains(ahead) {
            self.push(choice(seat, ahead));
        }
        for way in moves - ahead {
            self.push(choice(seat, way));
        }
    }
}
