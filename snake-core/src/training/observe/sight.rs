//! A game or an arena, as one snake sees it.

use crate::arena::{Arena, ArenaSnake};
use crate::{Board, Body, Bonus, Config, Direction, Directions, Drift, Food, Game, Point};

pub(in crate::training) struct Sight<'a> {
    pub(super) config: &'a Config,
    pub(super) board: &'a Board,
    pub(super) body: Body<'a>,
    /// On the board, even for a snake that has left it.
    pub(super) head: Point,
    pub(super) heading: Option<Direction>,
    pub(super) safe_moves: Directions,
    pub(super) steps: u64,
    pub(super) foods: &'a [Food],
    pub(super) drifts: &'a [Drift],
    pub(super) poisons: &'a [Point],
    pub(super) bonus: Option<Bonus>,
    seat: Option<(&'a Arena, usize)>,
}

impl<'a> Sight<'a> {
    #[inline(always)]
    pub(in crate::training) fn of_game(game: &'a Game) -> Self {
        Self {
            config: game.rules().config(),
            board: game.board(),
            body: game.body(),
            head: game.head(),
            heading: game.heading(),
            safe_moves: game.safe_moves(),
            steps: game.steps(),
            foods: game.foods(),
            drifts: game.drifts(),
            poisons: game.poisons(),
            bonus: game.bonus(),
            seat: None,
        }
    }

    pub(in crate::training) fn of_seat(arena: &'a Arena, seat: usize) -> Self {
        let (snake, board) = (arena.snake(seat), arena.board());
        let inside = |at: i32, side: u16| at.clamp(0, i32::from(side) - 1);
        let Point { x, y } = snake.head();
        Self {
            config: arena.rules().config(),
            board,
            body: snake.body(),
            head: Point::new(inside(x, board.width()), inside(y, board.height())),
            heading: snake.heading(),
            safe_moves: snake.safe_moves(),
            steps: arena.turn(),
            foods: arena.foods(),
            drifts: &[],
            poisons: &[],
            bonus: None,
            seat: Some((arena, seat)),
        }
    }

    pub(super) fn hazards(&self) -> &'a [Point] {
        self.seat.map_or(&[], |(arena, _)| arena.hazards())
    }

    /// The other living snakes, each with whether it would lose if the heads met.
    pub(super) fn rivals(&self) -> impl Iterator<Item = (ArenaSnake<'a>, bool)> + use<'a> {
        self.seat.into_iter().flat_map(|(arena, own)| {
            let rivals = arena.living().filter(move |&seat| seat != own);
            let due_length = arena.snake(own).due_length();
            rivals.map(|seat| arena.snake(seat)).map(move |it| (it, it.due_length() < due_length))
        })
    }

    /// This seat's snake.
    pub(super) fn own(&self) -> Option<ArenaSnake<'a>> {
        self.seat.map(|(arena, seat)| arena.snake(seat))
    }
}
