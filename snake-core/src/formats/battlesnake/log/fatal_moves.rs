//! Finds the last moves of the snakes that a log's next board leaves out.
//!
//! The board shows only the survivors. So this searches, with backtracking, for moves of the other
//! snakes under which exactly those snakes go out and exactly the missing foods are eaten.

use alloc::vec::Vec;

use super::compare::vanished_foods;
use crate::arena::{Arena, ArenaPosition, ArenaSnake, Cause};
use crate::{Direction, Point};

/// A search gives up after this many tries. Sixteen snakes can go out in 4^16 ways, and a log that
/// is wrong must not make us try them all.
const MAX_TRIES: u32 = 1 << 16;

/// Fills in the `inputs` of the living snakes that have none, with the likeliest moves that lead to
/// `shown`. It sets `guessed` for each of those seats that could also have gone out by another cause.
pub(super) fn infer_fatal_moves(
    arena: &Arena,
    shown: &ArenaPosition,
    inputs: &mut [Option<Direction>],
    guessed: &mut [bool],
) {
    let mut gone: Vec<usize> = arena.living().filter(|&seat| inputs[seat].is_none()).collect();
    if gone.is_empty() {
        return;
    }
    // Neighbours decide each other's fate, so trying them one after the other prunes the most.
    gone.sort_by_key(|&seat| arena.snake(seat).head());

    let mut search = Search::new(arena, shown, inputs);
    if !search.find_moves(&gone) {
        // The log is wrong. Turning back is fatal, so with these moves the snakes do go out, and
        // the comparison that follows reports what else disagrees.
        for &seat in &gone {
            inputs[seat] = arena.snake(seat).heading().map(Direction::opposite);
        }
        return;
    }
    inputs.copy_from_slice(&search.inputs);

    let causes: Vec<Option<Cause>> = gone.iter().map(|&seat| search.cause_of(seat)).collect();
    for (index, &seat) in gone.iter().enumerate() {
        // The seat in question is tried first, so that its known cause is ruled out early.
        let mut order = gone.clone();
        order.rotate_left(index);
        guessed[seat] = search.may_have_another_cause(&order, causes[index]);
    }
}

struct Search<'a> {
    /// This is the game before the turn.
    arena: &'a Arena,
    shown: &'a ArenaPosition,
    /// These are the moves that are being tried.
    inputs: Vec<Option<Direction>>,
    /// This is the game after the moves that were tried last.
    after: Arena,
    tries: u32,
    /// If this is set, that seat must not go out by that cause.
    forbidden: Option<(usize, Cause)>,
}

impl<'a> Search<'a> {
    fn new(arena: &'a Arena, shown: &'a ArenaPosition, inputs: &[Option<Direction>]) -> Self {
        Self {
            arena,
            shown,
            inputs: inputs.to_vec(),
            after: arena.clone(),
            tries: 0,
            forbidden: None,
        }
    }

    /// Tells whether other moves fit too, under which the first of these seats does not go out by
    /// `cause`. If the search gives up, that counts as a yes.
    fn may_have_another_cause(&mut self, seats: &[usize], cause: Option<Cause>) -> bool {
        self.forbidden = cause.map(|cause| (seats[0], cause));
        self.tries = 0;
        self.find_moves(seats) || self.tries > MAX_TRIES
    }

    /// Looks for moves of the `undecided` seats that fit together with those of the other seats.
    /// If it finds them, it leaves them in `inputs`, and their result in `after`.
    fn find_moves(&mut self, undecided: &[usize]) -> bool {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return false;
        }
        self.after.clone_from(self.arena);
        self.after.step_without_draws(&self.inputs);
        if self.is_dead_end(undecided) {
            return false;
        }
        let Some((&seat, rest)) = undecided.split_first() else { return true };
        let mut directions = Direction::ALL;
        directions.sort_by_key(|&direction| MoveKind::of(self.arena.snake(seat), direction));
        for direction in directions {
            self.inputs[seat] = Some(direction);
            if self.find_moves(rest) {
                return true;
            }
        }
        false
    }

    /// Tells whether `after` differs from the log on a cell that no undecided seat can affect.
    fn is_dead_end(&self, undecided: &[usize]) -> bool {
        for seat in self.arena.living() {
            if !undecided.contains(&seat)
                && self.has_wrong_fate(seat)
                && !self.can_affect(undecided, self.after.snake(seat).head())
            {
                return true;
            }
        }
        vanished_foods(&self.after, self.shown).any(|at| !self.can_affect(undecided, at))
    }

    fn has_wrong_fate(&self, seat: usize) -> bool {
        let should_be_out = self.shown.snakes[seat].body.is_empty();
        match self.cause_of(seat) {
            Some(cause) => !should_be_out || self.forbidden == Some((seat, cause)),
            None => should_be_out,
        }
    }

    /// Tells whether the snake of one of these seats can move onto a cell, or lies on it.
    fn can_affect(&self, seats: &[usize], at: Point) -> bool {
        for &seat in seats {
            let snake = self.arena.snake(seat);
            let can_enter = self.arena.board().direction_between(snake.head(), at).is_some();
            if can_enter || snake.body().any(|cell| cell == at) {
                return true;
            }
        }
        false
    }

    /// Returns why a seat is out after the moves that were tried last, if it is out.
    fn cause_of(&self, seat: usize) -> Option<Cause> {
        self.after.snake(seat).fate().map(|fate| fate.cause)
    }
}

/// The kinds of last move, from the likeliest to the least likely.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum MoveKind {
    /// Bots choose moves that look safe.
    Safe,
    /// A bot that answers late goes straight on.
    Straight,
    Sideways,
    Backward,
}

impl MoveKind {
    fn of(snake: ArenaSnake<'_>, direction: Direction) -> Self {
        if snake.safe_moves().contains(direction) {
            Self::Safe
        } else if snake.heading() == Some(direction) {
            Self::Straight
        } else if snake.heading() == Some(direction.opposite()) {
            Self::Backward
        } else {
            Self::Sideways
        }
    }
}
