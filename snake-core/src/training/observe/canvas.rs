//! The board in marks, with a margin as wide as a window can reach beyond it.

use alloc::{vec, vec::Vec};

use super::{Sight, marks};
use crate::{Board, Body, Direction, Game, Point, Wrap};

/// Where a board's cells lie on a canvas, and how it looks with nothing on it.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// The index of the board's first cell.
    origin: usize,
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
        let mut frame =
            Self { origin: margin * row + margin, row, periods, has_copies, empty: Vec::new() };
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
    fn index(&self, at: Point) -> usize {
        at.y as usize * self.row + at.x as usize + self.origin
    }

    #[inline(always)]
    fn put(&self, canvas: &mut [u8], at: Point, mark: u8) {
        self.put_all(canvas, [(self.index(at), mark)]);
    }

    #[inline(always)]
    fn put_all<const N: usize>(&self, canvas: &mut [u8], marks: [(usize, u8); N]) {
        if self.has_copies {
            marks.into_iter().for_each(|(index, mark)| self.put_copies(canvas, index, mark));
        } else {
            marks.into_iter().for_each(|(index, mark)| canvas[index] = mark);
        }
    }

    #[inline(never)]
    fn put_copies(&self, canvas: &mut [u8], index: usize, mark: u8) {
        let ([across, down], (x, y)) = (self.periods, (index % self.row, index / self.row));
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
    /// The indices of the snake's ends.
    head: usize,
    tail: usize,
}

impl Canvas {
    pub(super) fn marks(&self) -> &[u8] {
        &self.marks
    }

    pub(super) fn paint(&mut self, frame: &Frame, sight: Sight<'_>) {
        self.head = frame.index(sight.head());
        self.tail = sight.body().next_back().map_or(self.head, |at| frame.index(at));
        self.marks.clone_from(&frame.empty);
        let canvas = &mut self.marks[..];
        if sight.config().changes_the_board() {
            frame.put_ground(canvas, sight.board());
        }
        sight.hazards().iter().for_each(|&at| frame.put(canvas, at, marks::HAZARD));
        for (place, food) in sight.foods().iter().enumerate() {
            let moving = sight.drifts().get(place).map(|&drift| marks::MOVING_FOOD + drift as u8);
            frame.put(canvas, food.at, moving.unwrap_or(marks::FOOD));
        }
        sight.bonus().iter().for_each(|bonus| frame.put(canvas, bonus.at, marks::BONUS));
        sight.poisons().iter().for_each(|&at| frame.put(canvas, at, marks::POISON));
        for (rival, is_shorter) in sight.rivals() {
            let head = if is_shorter { marks::SHORTER_HEAD } else { marks::RIVAL_HEAD };
            frame.put_snake(canvas, rival.body(), [head, marks::RIVAL_BODY, marks::RIVAL_TAIL]);
        }
        let own = [head_mark(sight.heading()), marks::BODY, marks::TAIL];
        frame.put_snake(canvas, sight.body(), own);
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, frame: &Frame, game: &Game) {
        let (head, tail) = (frame.index(game.head()), frame.index(game.tail()));
        let changes = [
            (self.head, marks::BODY),
            (self.tail, marks::FREE),
            (tail, marks::TAIL),
            (head, head_mark(game.heading())),
        ];
        (self.head, self.tail) = (head, tail);
        frame.put_all(&mut self.marks, changes);
    }

    /// Writes the window around the head.
    #[inline(always)]
    pub(super) fn crop(&self, frame: &Frame, side: usize, window: &mut [u8]) {
        let mut source = &self.marks[self.head - frame.origin..];
        for y in 0..side - 1 {
            // Sixteen bytes are one move. The next row covers what was too much.
            let count = if (8..16).contains(&side) { 16 } else { side };
            window[y * side..][..count].copy_from_slice(&source[..count]);
            source = &source[frame.row..];
        }
        window[(side - 1) * side..][..side].copy_from_slice(&source[..side]);
    }
}

#[inline]
fn head_mark(heading: Option<Direction>) -> u8 {
    marks::HEAD + heading.map_or(4, |way| way as u8)
}
