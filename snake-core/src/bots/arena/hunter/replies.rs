//! Chooses which replies of the rivals the search tries.
//!
//! Trying every combination of their moves would leave no time to look ahead, and would assume that
//! they all work together. So each rival has a *likely* move, and in each reply at most one rival
//! departs from it.

use super::choices::{Choice, Choices};
use crate::arena::{Arena, MAX_SNAKES};
use crate::lookahead::Inputs;
use crate::{Cell, Direction, Point};

/// The nearest rival may depart from its likely move, and so may any other that is this near.
const STRIKING_RANGE: u32 = 4;
/// A rival that is this near is likely to come nearer.
const CHASING_RANGE: u32 = 6;

// A rival's likely move is the one whose target cell costs least, by these terms.
const PER_MOVE_TO_FOOD: i32 = 1;
const PER_MOVE_TO_HUNTER: i32 = 2;
const PER_EXIT: i32 = -2;
const PER_THIRD_HEAD_BESIDE: i32 = 8;
const DEAD_END: i32 = 100;

/// What the rivals can do about one move of the hunter.
pub(super) struct Replies {
    /// The search tries each of these in turn.
    pub(super) choices: Choices,
    /// Every snake but the one that replies makes its move from here.
    likely_inputs: Inputs,
}

impl Replies {
    #[inline]
    pub(super) fn to(hunters_move: Choice, arena: &Arena) -> Self {
        let hunter = hunters_move.seat();
        let mut likely_inputs = [None; MAX_SNAKES];
        likely_inputs[hunter] = Some(hunters_move.direction());
        let mut rivals = arena.rivals_of(hunter);
        let choices = match (rivals.next(), rivals.next()) {
            (None, _) => {
                // With no rival the turn must still be played once, so the hunter's move stands in.
                let mut choices = Choices::new();
                choices.push(hunters_move);
                choices
            }
            (Some(rival), None) => Choices::of(rival, arena.snake(rival)),
            (Some(_), Some(_)) => choices_of_crowd(arena, hunter, &mut likely_inputs),
        };
        Self { choices, likely_inputs }
    }

    /// Returns every snake's input in the turn of one reply.
    pub(super) fn inputs(&self, reply: Choice) -> Inputs {
        let mut inputs = self.likely_inputs;
        inputs[reply.seat()] = Some(reply.direction());
        inputs
    }
}

/// Lists the replies of several rivals, and notes their likely moves.
fn choices_of_crowd(arena: &Arena, hunter: usize, likely_inputs: &mut Inputs) -> Choices {
    let hunters_head = arena.snake(hunter).head();
    let distance = |rival: usize| arena.board().distance(hunters_head, arena.snake(rival).head());
    let rivals = arena.rivals_of(hunter);
    let nearest = rivals.min_by_key(|&rival| distance(rival));
    let mut replies = Choices::new();
    for rival in rivals {
        let distance = distance(rival);
        let choices = Choices::of(rival, arena.snake(rival));
        let is_chasing = distance <= CHASING_RANGE;
        let moves = choices.as_slice().iter().copied();
        let likely =
            moves.clone().min_by_key(|&choice| cost(arena, choice, hunters_head, is_chasing));
        likely_inputs[rival] = likely.map(Choice::direction);
        for choice in moves {
            // The turn in which all make their likely moves is listed once, as the nearest rival's.
            if Some(rival) == nearest || (distance <= STRIKING_RANGE && Some(choice) != likely) {
                replies.push(choice);
            }
        }
    }
    replies
}

/// Returns the cost of a rival's move. The lower it is, the more likely the move.
fn cost(arena: &Arena, choice: Choice, hunters_head: Point, is_chasing: bool) -> i32 {
    let board = arena.board();
    let head = arena.snake(choice.seat()).head();
    let Some(target) = board.neighbour(head, choice.direction()) else { return i32::MAX };
    let mut exits = 0;
    let mut third_heads = 0;
    for beside in
        Direction::ALL.into_iter().filter_map(|direction| board.neighbour(target, direction))
    {
        match arena.cell(beside) {
            Cell::Head => third_heads += i32::from(beside != head && beside != hunters_head),
            Cell::Body | Cell::Wall => {}
            _ => exits += 1,
        }
    }
    let moves_to_food = arena.foods().iter().map(|food| board.distance(target, food.at)).min();
    let moves_to_hunter = if is_chasing { board.distance(target, hunters_head) } else { 0 };
    PER_MOVE_TO_FOOD * moves_to_food.unwrap_or(0) as i32
        + PER_MOVE_TO_HUNTER * moves_to_hunter as i32
        + PER_EXIT * exits
        + PER_THIRD_HEAD_BESIDE * third_heads
        + DEAD_END * i32::from(exits == 0)
}
