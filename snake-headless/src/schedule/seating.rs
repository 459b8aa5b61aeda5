//! Who sits where in each game of an arena, and on which board. A game's number alone decides.

use snake_core::arena::MAX_SNAKES;

/// With more, the ways to fill sixteen seats would soon be past counting.
pub const MOST_ENTRIES: usize = 64;

/// For each seat its bot, as an index into those given.
pub type Seating = [u8; MAX_SNAKES];

/// As many games in a row as there are seats share a board and their bots, who move up a seat in
/// each. From board to board the schedule walks all line-ups, and then begins again.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    entries: usize,
    seats: usize,
    line_ups: u64,
    /// Coprime to their count, so it comes to each. In their own order the first bots would have
    /// all of a short run.
    stride: u64,
}

impl Schedule {
    /// There are no more `seats` than `entries`, and at most [`MOST_ENTRIES`] of those.
    pub fn new(entries: usize, seats: usize) -> Self {
        let line_ups = combinations(entries, seats);
        let golden = (line_ups as f64 * 0.618) as u64;
        let stride = (golden..).find(|&stride| gcd(stride, line_ups) == 1).unwrap_or(1);
        Self { entries, seats, line_ups, stride }
    }

    /// After this many games, all bots have met equally often and in every seat.
    pub fn period(&self) -> u64 {
        self.line_ups * self.seats as u64
    }

    /// The seed of a game's board, and its seating.
    pub fn game(&self, number: u64) -> (u64, Seating) {
        let (board, turns) = (board_of(number, self.seats), number % self.seats as u64);
        let mut seating = self.line_up(board);
        // Rotation alone would always give a bot the same neighbours.
        let mut order = board / self.line_ups;
        for last in (2..self.seats).rev() {
            seating.swap(last, last - (order % last as u64) as usize);
            order /= last as u64;
        }
        seating[..self.seats].rotate_right(turns as usize);
        (board, seating)
    }

    fn line_up(&self, board: u64) -> Seating {
        if self.line_ups == 1 {
            return std::array::from_fn(|seat| seat as u8);
        }
        let mut rank =
            (u128::from(board) * u128::from(self.stride) % u128::from(self.line_ups)) as u64;
        let (mut seating, mut seated) = (Seating::default(), 0);
        for entry in 0..self.entries {
            let Some(others) = self.seats.checked_sub(seated + 1) else { break };
            match rank.checked_sub(combinations(self.entries - entry - 1, others)) {
                Some(later) => rank = later,
                None => (seating[seated], seated) = (entry as u8, seated + 1),
            }
        }
        seating
    }
}

/// The seed of the board on which a game is played.
pub fn board_of(game: u64, seats: usize) -> u64 {
    game / seats as u64
}

fn combinations(of: usize, taken: usize) -> u64 {
    (0..taken as u64).fold(1, |count, index| count * (of as u64 - index) / (index + 1))
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn in_any_period_all_meet_equally_often_and_in_every_seat() {
        for (entries, seats) in [(1, 1), (3, 1), (2, 2), (5, 2), (4, 4), (7, 3), (9, 4), (17, 16)] {
            let schedule = Schedule::new(entries, seats);
            let (mut line_ups, mut places) = (BTreeMap::new(), BTreeMap::new());
            for game in (35 * seats as u64..).take(schedule.period() as usize) {
                let seating = &schedule.game(game).1[..seats];
                let line_up = BTreeSet::from_iter(seating.iter().copied());
                assert_eq!(line_up.len(), seats);
                *line_ups.entry(line_up).or_insert(0) += 1;
                for place in seating.iter().copied().enumerate() {
                    *places.entry(place).or_insert(0) += 1;
                }
            }
            assert!(line_ups.values().all(|&games| games == seats));
            assert_eq!(places.len(), entries * seats);
            assert_eq!(BTreeSet::from_iter(places.values()).len(), 1);
        }
    }

    #[test]
    fn four_bots_come_to_sit_in_every_order() {
        let schedule = Schedule::new(4, 4);
        assert_eq!(BTreeSet::from_iter((0..24).map(|game| schedule.game(game).1)).len(), 24);
    }

    #[test]
    fn the_most_bots_all_play_soon_and_overflow_nothing() {
        let schedule = Schedule::new(MOST_ENTRIES, MAX_SNAKES);
        assert_eq!(schedule.line_ups, 488_526_937_079_580);
        let games = (u64::MAX - 800..=u64::MAX).flat_map(|game| schedule.game(game).1);
        assert_eq!(BTreeSet::from_iter(games).len(), MOST_ENTRIES);
    }
}
