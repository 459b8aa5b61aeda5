//! One snake of an arena.

use alloc::vec::Vec;
use core::fmt;

use super::shortcut::Facts;
use super::{Arena, Cause, Fate};
use crate::field::{Slot, Snake};
use crate::{Body, Direction, Point};

/// Equal to no slot of any grid.
pub(super) const NOWHERE: Slot = Slot::MAX;

#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// Of length 0 once it is out.
    pub(super) snake: Snake,
    pub(super) heading: Option<Direction>,
    pub(super) due_length: u32,
    /// Always 1 where the rules have no health.
    pub(super) health: u32,
    pub(super) score: u64,
    pub(super) fate: Option<Fate>,
    pub(super) forfeit: Option<Cause>,
    pub(super) last_move: Move,
    pub(super) facts: Facts,
}

/// What a snake did in a turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub(super) from: Slot,
    /// `NOWHERE` if the tail stayed.
    pub(super) tail_left: Slot,
    /// The value of its meal, or 0.
    pub(super) ate: u32,
}

impl Seat {
    pub(super) fn new(
        snake: Snake,
        heading: Option<Direction>,
        due_length: u32,
        health: Option<u32>,
    ) -> Self {
        let (health, (fate, forfeit, last_move, facts)) = (health.unwrap_or(1), Default::default());
        Self { snake, heading, due_length, health, score: 0, fate, forfeit, last_move, facts }
    }
}

/// A set of seats, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats(u16);

impl Seats {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub(super) fn insert(&mut self, seat: usize) {
        self.0 |= 1 << seat;
    }

    #[inline]
    pub(super) fn remove(&mut self, seat: usize) {
        self.0 &= !(1 << seat);
    }
}

impl Iterator for Seats {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Seats {}

/// One snake of an [`Arena`], living or out.
#[derive(Clone, Copy)]
pub struct ArenaSnake<'a> {
    pub(super) arena: &'a Arena,
    pub(super) seat: &'a Seat,
}

impl<'a> ArenaSnake<'a> {
    #[inline]
    pub(super) fn new(arena: &'a Arena, seat: usize) -> Self {
        Self { arena, seat: &arena.seats[seat] }
    }

    /// Its cells, head first. A snake that is out has none; [`LastBodies`] remembers them.
    #[inline]
    pub fn body(self) -> Body<'a> {
        self.seat.snake.body(&self.arena.grid)
    }

    /// The head's cell, or where it met its fate.
    #[inline]
    pub fn head(self) -> Point {
        self.seat.fate.map_or(self.arena.grid.point(self.seat.snake.head), |fate| fate.at)
    }

    /// How many cells it covers.
    #[inline]
    pub fn length(self) -> u32 {
        self.seat.snake.length
    }

    /// The length that it is growing to, which is what counts when heads meet.
    #[inline]
    pub fn due_length(self) -> u32 {
        self.seat.due_length
    }

    /// The direction of its last move, or of its start.
    #[inline]
    pub fn heading(self) -> Option<Direction> {
        self.seat.heading
    }

    /// Its health, where the rules have any.
    #[inline]
    pub fn health(self) -> Option<u32> {
        self.arena.rules.config().health.and(Some(self.seat.health))
    }

    /// The sum of all that it ate.
    pub fn score(self) -> u64 {
        self.seat.score
    }

    /// How it went out. `None` while it lives.
    #[inline]
    pub fn fate(self) -> Option<Fate> {
        self.seat.fate
    }
}

impl fmt::Debug for ArenaSnake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}

/// Each snake's body as it was when last seen alive, for showing those that are out.
#[derive(Clone, Debug, Default)]
pub struct LastBodies(Vec<Vec<Point>>);

impl LastBodies {
    /// Notes the living snakes. Call it at the start, and after every turn.
    pub fn watch(&mut self, arena: &Arena) {
        self.0.resize_with(arena.seats.len(), Vec::new);
        for seat in arena.living() {
            self.0[seat].clear();
            self.0[seat].extend(arena.snake(seat).body());
        }
    }

    /// The cells of a seat's snake, head first.
    pub fn of(&self, seat: usize) -> &[Point] {
        self.0.get(seat).map_or(&[], Vec::as_slice)
    }
}
