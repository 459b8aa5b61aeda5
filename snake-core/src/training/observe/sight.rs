//! A game or an arena, as one snake sees it.

use crate::arena::{Arena, ArenaSnake};
use crate::{Board, Body, Bonus, Config, Direction, Directions, Drift, Food, Game, Point};

#[derive(Clone, Copy)]
pub(in crate::training) enum Sight<'a> {
    Lone(&'a Game),
    Seat(&'a Arena, usize),
}

/// Declares methods that ask the game, or else the arena.
macro_rules! either {
    ($game:ident | $arena:ident, $seat:ident: $($name:ident -> $type:ty = $lone:expr, $seated:expr;)+) => {$(
        #[inline(always)]
        #[allow(unused_variables, reason = "few need both the arena and the seat")]
        pub(super) fn $name(self) -> $type {
            match self {
                Self::Lone($game) => $lone,
                Self::Seat($arena, $seat) => $seated,
            }
        }
    )+};
}

impl<'a> Sight<'a> {
    either! { game | arena, seat:
        config -> &'a Config = game.rules().config(), arena.rules().config();
        board -> &'a Board = game.board(), arena.board();
        body -> Body<'a> = game.body(), arena.snake(seat).body();
        head -> Point = game.head(), nearest_inside(arena.board(), arena.snake(seat).head());
        heading -> Option<Direction> = game.heading(), arena.snake(seat).heading();
        safe_moves -> Directions = game.safe_moves(), arena.snake(seat).safe_moves();
        steps -> u64 = game.steps(), arena.turn();
        foods -> &'a [Food] = game.foods(), arena.foods();
        drifts -> &'a [Drift] = game.drifts(), &[];
        poisons -> &'a [Point] = game.poisons(), &[];
        bonus -> Option<Bonus> = game.bonus(), None;
        hazards -> &'a [Point] = &[], arena.hazards();
        seat -> Option<(&'a Arena, usize)> = None, Some((arena, seat));
    }

    /// The other living snakes, each with whether it would lose if the heads met.
    pub(super) fn rivals(self) -> impl Iterator<Item = (ArenaSnake<'a>, bool)> {
        self.seat().into_iter().flat_map(|(arena, own)| {
            let rivals = arena.living().filter(move |&seat| seat != own);
            let due_length = arena.snake(own).due_length();
            rivals.map(|seat| arena.snake(seat)).map(move |it| (it, it.due_length() < due_length))
        })
    }
}

/// A snake that has left the board still looks from somewhere on it.
fn nearest_inside(board: &Board, at: Point) -> Point {
    let inside = |at: i32, side: u16| at.clamp(0, i32::from(side) - 1);
    Point::new(inside(at.x, board.width()), inside(at.y, board.height()))
}
