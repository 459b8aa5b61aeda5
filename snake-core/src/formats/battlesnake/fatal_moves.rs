//! The last moves of snakes that a log's next line leaves out.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::arena::{Arena, ArenaPosition, ArenaSnake, Cause};
use crate::{Direction, Point};

/// Sixteen snakes can go out in 4^16 ways, and a log that is wrong must not have them all tried.
const MOST_TRIES: u32 = 1 << 16;

/// Fills in the inputs of the living snakes that have none, with likely moves that lead to what is
/// `shown`, if there are any. Notes whose cause is a guess.
pub(super) fn infer(
    arena: &Arena,
    shown: &ArenaPosition,
    inputs: &mut [Option<Direction>],
    guessed: &mut [bool],
) {
    let mut gone: Vec<usize> = arena.living().filter(|&seat| inputs[seat].is_none()).collect();
    if gone.is_empty() {
        return;
    }
    // Neighbours decide each other's fate, so they are tried one after the other.
    gone.sort_by_key(|&seat| arena.snake(seat).head());
    let (next, tried) = (arena.clone(), inputs.to_vec());
    let mut search = Search { arena, shown, next, inputs: tried, tries: 0, barred: None };
    if !search.extends(&gone) {
        // Turning back is fatal, so what still disagrees is what is wrong with the line.
        let back = |seat| arena.snake(seat).heading().map(Direction::opposite);
        return gone.iter().for_each(|&seat| inputs[seat] = back(seat));
    }
    inputs.copy_from_slice(&search.inputs);
    let causes: Vec<_> = gone.iter().map(|&seat| search.cause(seat)).collect();
    for (place, cause) in causes.into_iter().enumerate() {
        let mut order = gone.clone();
        order.rotate_left(place);
        (search.barred, search.tries) = (cause.map(|cause| (order[0], cause)), 0);
        guessed[order[0]] = search.extends(&order) || search.tries > MOST_TRIES;
    }
}

struct Search<'a> {
    arena: &'a Arena,
    shown: &'a ArenaPosition,
    /// Where the inputs lead.
    next: Arena,
    inputs: Vec<Option<Direction>>,
    tries: u32,
    /// A seat, and a cause that it must not go out by.
    barred: Option<(usize, Cause)>,
}

impl Search<'_> {
    /// Whether there are moves for these seats that fit, with those that the others have.
    fn extends(&mut self, open: &[usize]) -> bool {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.is_refuted(open) {
            return false;
        }
        let Some((&seat, rest)) = open.split_first() else { return true };
        let mut ways = Direction::ALL.map(Some);
        ways.sort_by_key(|&way| oddness(self.arena.snake(seat), way));
        ways.into_iter().any(|way| {
            self.inputs[seat] = way;
            self.extends(rest)
        })
    }

    /// Whether something is amiss on a cell that none of the open seats can affect.
    fn is_refuted(&mut self, open: &[usize]) -> bool {
        self.next.clone_from(self.arena);
        self.next.step_without_draws(&self.inputs);
        let is_amiss = |&seat: &usize| {
            let cause = self.cause(seat);
            cause.is_some() != self.shown.snakes[seat].body.is_empty()
                || cause.is_some_and(|cause| self.barred == Some((seat, cause)))
        };
        let reaches = |snake: ArenaSnake<'_>, at: Point| {
            self.arena.board().direction_between(snake.head(), at).is_some()
                || snake.body().any(|cell| cell == at)
        };
        let settled = self.arena.living().filter(|seat| !open.contains(seat));
        let heads = settled.filter(is_amiss).map(|seat| self.next.snake(seat).head());
        heads
            .chain(uneaten(&self.next, self.shown))
            .any(|at| !open.iter().any(|&seat| reaches(self.arena.snake(seat), at)))
    }

    fn cause(&self, seat: usize) -> Option<Cause> {
        self.next.snake(seat).fate().map(|fate| fate.cause)
    }
}

/// Bots choose moves that look safe, and one that is late goes straight on.
fn oddness(snake: ArenaSnake<'_>, input: Option<Direction>) -> u32 {
    match input {
        Some(way) if snake.safe_moves().contains(way) => 0,
        _ if input == snake.heading() => 1,
        _ if input == snake.heading().map(Direction::opposite) => 3,
        _ => 2,
    }
}

/// The foods that are not shown, though nobody ate them.
pub(super) fn uneaten(arena: &Arena, shown: &ArenaPosition) -> impl Iterator<Item = Point> {
    let shown: BTreeSet<Point> = shown.foods.iter().map(|food| food.at).collect();
    arena.foods().iter().map(|food| food.at).filter(move |at| !shown.contains(at))
}
