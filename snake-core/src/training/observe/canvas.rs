//! The board in marks, with a margin as wide as a window can reach beyond it.

use alloc::{vec, vec::Vec};

use super::{Sight, marks};
use crate::{Board, Body, Direction, Game, Point, Wrap};

/// Where a board's cells lie on a canvas, and how it looks with nothing on it.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    margin: usize,
    row: usize,
    /// How far apart the copies of a cell are, across and down: further than the canvas goes,
    /// unless that edge wraps.
    periods: [usize; 2],
    has_copies: bool,
    empty: Vec<u8>,
}

impl Frame {
    pub(super) fn new(board: &Board, margin: usize) -> Self {
        let [row, column] = [board.width(), board.height()].map(|it| usize::from(it) + 2 * margin);
        let period = |way, whole| whole - 2 * margin * usize::from(board.wrap().lets_through(way));
        let periods = [period(Direction::Right, row), period(Direction::Down, column)];
        let has_copies = margin > 0 && board.wrap() != Wrap::None;
        let mut frame = Self { margin, row, periods, has_copies, empty: Vec::new() };
        let mut empty = vec![marks::WALL; row * column];
        frame.put_ground(&mut empty, board);
        frame.empty = empty;
        frame
    }

    pub(super) fn cells(&self) -> usize {
        self.empty.len()
    }

    fn put_ground(&self, canvas: &mut [u8], board: &Board) {
        for at in board.points() {
            self.put(canvas, at, if board.is_open(at) { marks::FREE } else { marks::WALL });
        }
        for (pair, mark) in board.portals().iter().zip(marks::PORTAL..) {
            pair.iter().for_each(|&at| self.put(canvas, at, mark));
        }
    }

    fn put_snake(&self, canvas: &mut [u8], mut body: Body<'_>, [head, middle, tail]: [u8; 3]) {
        body.next().into_iter().for_each(|at| self.put(canvas, at, head));
        body.next_back().into_iter().for_each(|at| self.put(canvas, at, tail));
        body.for_each(|at| self.put(canvas, at, middle));
    }

    #[inline(always)]
    fn put(&self, canvas: &mut [u8], at: Point, mark: u8) {
        let (x, y) = (at.x as usize + self.margin, at.y as usize + self.margin);
        if self.has_copies {
            return self.put_copies(canvas, [x, y], mark);
        }
        canvas[y * self.row + x] = mark;
    }

    #[inline(never)]
    fn put_copies(&self, canvas: &mut [u8], [x, y]: [usize; 2], mark: u8) {
        let [across, down] = self.periods;
        let (left, mut start) = (x % across, y % down * self.row);
        while let Some(row) = canvas.get_mut(start..start + self.row) {
            row[left..].iter_mut().step_by(across).for_each(|cell| *cell = mark);
            start += down * self.row;
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Canvas {
    marks: Vec<u8>,
    head: Point,
}

impl Canvas {
    pub(super) fn marks(&self) -> &[u8] {
        &self.marks
    }

    pub(super) fn paint(&mut self, frame: &Frame, sight: &Sight<'_>) {
        self.head = sight.head;
        self.marks.clone_from(&frame.empty);
        let canvas = &mut self.marks[..];
        if sight.config.changes_the_board() {
            frame.put_ground(canvas, sight.board);
        }
        sight.hazards().iter().for_each(|&at| frame.put(canvas, at, marks::HAZARD));
        for (place, food) in sight.foods.iter().enumerate() {
            let moving = sight.drifts.get(place).map(|&drift| marks::MOVING_FOOD + drift as u8);
            frame.put(canvas, food.at, moving.unwrap_or(marks::FOOD));
        }
        sight.bonus.iter().for_each(|bonus| frame.put(canvas, bonus.at, marks::BONUS));
        sight.poisons.iter().for_each(|&at| frame.put(canvas, at, marks::POISON));
        for (rival, is_shorter) in sight.rivals() {
            let head = if is_shorter { marks::SHORTER_HEAD } else { marks::RIVAL_HEAD };
            frame.put_snake(canvas, rival.body(), [head, marks::RIVAL_BODY, marks::RIVAL_TAIL]);
        }
        let own = [head_mark(sight.heading), marks::BODY, marks::TAIL];
        frame.put_snake(canvas, sight.body.clone(), own);
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, frame: &Frame, [head, tail]: [Point; 2], game: &Game) {
        self.head = game.head();
        let canvas = &mut self.marks[..];
        frame.put(canvas, head, marks::BODY);
        frame.put(canvas, tail, marks::FREE);
        frame.put(canvas, game.tail(), marks::TAIL);
        frame.put(canvas, self.head, head_mark(game.heading()));
    }

    /// Writes the window around the head.
    #[inline(always)]
    pub(super) fn crop(&self, frame: &Frame, window: &mut [u8]) {
        let from_corner = &self.marks[self.head.y as usize * frame.row + self.head.x as usize..];
        // With its side known, a row of the usual window is two moves and no call.
        match 2 * frame.margin + 1 {
            11 => copy_square(from_corner, frame.row, 11, window),
            side => copy_square(from_corner, frame.row, side, window),
        }
    }
}

#[inline(always)]
fn copy_square(source: &[u8], row: usize, side: usize, square: &mut [u8]) {
    for (y, line) in square[..side * side].chunks_exact_mut(side).enumerate() {
        line.copy_from_slice(&source[y * row..y * row + side]);
    }
}

#[inline]
fn head_mark(heading: Option<Direction>) -> u8 {
    marks::HEAD + heading.map_or(4, |way| way as u8)
}
