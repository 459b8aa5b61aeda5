//! Reads a game or an arena from the point of view of one snake, so that the same code can write
//! the observations of both. What one kind of game does not have is empty in it.

use crate::arena::{ArenaSnake, ArenaView};
use crate::{Board, Body, Bonus, Direction, Directions, Drift, Food, Point, View};

#[derive(Clone, Copy, Debug)]
pub(in crate::training) enum Perspective<'a> {
    /// The agent plays the only snake of a game.
    Lone(View<'a>),
    /// The agent plays this seat of an arena.
    Seat(ArenaView<'a>, usize),
}

/// A living snake other than the agent's.
pub(super) struct Rival<'a> {
    pub(super) snake: ArenaSnake<'a>,
    /// A shorter rival would lose if its head met the agent's.
    pub(super) is_shorter: bool,
}

impl<'a> Perspective<'a> {
    #[inline(always)]
    pub(in crate::training) fn board(self) -> &'a Board {
        match self {
            Self::Lone(game) => game.board(),
            Self::Seat(arena, _) => arena.board(),
        }
    }

    /// Returns the cells of the agent's snake, head first. A snake that is out has none.
    #[inline(always)]
    pub(super) fn body(self) -> Body<'a> {
        match self {
            Self::Lone(game) => game.body(),
            Self::Seat(arena, seat) => arena.snake(seat).body(),
        }
    }

    /// Returns the cell that the agent looks from. A snake that has left the board looks from the
    /// nearest cell on it.
    #[inline(always)]
    pub(super) fn head(self) -> Point {
        match self {
            Self::Lone(game) => game.head(),
            Self::Seat(arena, seat) => nearest_inside(arena.board(), arena.snake(seat).head()),
        }
    }

    #[inline(always)]
    pub(in crate::training) fn heading(self) -> Option<Direction> {
        match self {
            Self::Lone(game) => game.heading(),
            Self::Seat(arena, seat) => arena.snake(seat).heading(),
        }
    }

    #[inline(always)]
    pub(in crate::training) fn safe_moves(self) -> Directions {
        match self {
            Self::Lone(game) => game.safe_moves(),
            Self::Seat(arena, seat) => arena.snake(seat).safe_moves(),
        }
    }

    #[inline(always)]
    pub(super) fn steps(self) -> u64 {
        match self {
            Self::Lone(game) => game.steps(),
            Self::Seat(arena, _) => arena.turn(),
        }
    }

    #[inline(always)]
    pub(super) fn foods(self) -> &'a [Food] {
        match self {
            Self::Lone(game) => game.foods(),
            Self::Seat(arena, _) => arena.foods(),
        }
    }

    /// Returns the drift of each food, or nothing if the foods do not move.
    #[inline(always)]
    pub(super) fn drifts(self) -> &'a [Drift] {
        match self {
            Self::Lone(game) => game.drifts(),
            Self::Seat(..) => &[],
        }
    }

    #[inline(always)]
    pub(super) fn poisons(self) -> &'a [Point] {
        match self {
            Self::Lone(game) => game.poisons(),
            Self::Seat(..) => &[],
        }
    }

    #[inline(always)]
    pub(super) fn bonus(self) -> Option<Bonus> {
        match self {
            Self::Lone(game) => game.bonus(),
            Self::Seat(..) => None,
        }
    }

    #[inline(always)]
    pub(super) fn hazards(self) -> &'a [Point] {
        match self {
            Self::Lone(_) => &[],
            Self::Seat(arena, _) => arena.hazards(),
        }
    }

    /// Calls `visit` with each rival, in the order of the seats.
    #[inline(always)]
    pub(super) fn visit_rivals(self, mut visit: impl FnMut(Rival<'a>)) {
        let Self::Seat(arena, own_seat) = self else { return };
        let own_length = arena.snake(own_seat).due_length();
        for seat in arena.living() {
            if seat != own_seat {
                let snake = arena.snake(seat);
                visit(Rival { snake, is_shorter: snake.due_length() < own_length });
            }
        }
    }
}

fn nearest_inside(board: &Board, point: Point) -> Point {
    let x = point.x.clamp(0, i32::from(board.width()) - 1);
    let y = point.y.clamp(0, i32::from(board.height()) - 1);
    Point::new(x, y)
}
