//! Says on which board each game of an arena is played, and who sits where. The game's number alone
//! decides both, so any game can be played again by itself.
//!
//! An entry is one of the bots that the user gave. A line-up is a set of entries that fills the
//! seats. Each board gets one line-up and as many games as there are seats, and its bots move up a
//! seat in each game. From board to board, the schedule goes through all line-ups and begins again.

use snake_core::arena::MAX_SNAKES;

/// With many more entries, the number of line-ups for sixteen seats would overflow.
pub const MOST_ENTRIES: usize = 64;

/// Steps of this share of a circle spread most evenly over it. It is the golden ratio less 1.
const GOLDEN_SHARE: f64 = 0.618;

/// The entry in each seat. The places past the last seat mean nothing.
pub type Seating = [u8; MAX_SNAKES];

/// The order of the games for some number of entries and seats.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    entries: usize,
    seats: usize,
    line_ups: u64,
    /// Each board skips this far through the sorted list of line-ups. With a stride of 1, the first
    /// bots would play all games of a short run. The stride is coprime to the number of line-ups,
    /// so it comes to each of them.
    stride: u64,
}

impl Schedule {
    /// Makes a schedule. It needs `seats <= entries`, and at most [`MOST_ENTRIES`] entries.
    pub fn new(entries: usize, seats: usize) -> Self {
        let line_ups = binomial(entries, seats);
        let mut stride = (line_ups as f64 * GOLDEN_SHARE) as u64;
        while greatest_common_divisor(stride, line_ups) != 1 {
            stride += 1;
        }
        Self { entries, seats, line_ups, stride }
    }

    /// Returns the number of games after which all bots have met equally often and in every seat.
    pub fn period(&self) -> u64 {
        self.line_ups * self.seats as u64
    }

    /// Returns the seed of the board on which a game is played.
    pub fn board(&self, game: u64) -> u64 {
        board_of(game, self.seats)
    }

    pub fn seating(&self, game: u64) -> Seating {
        let board = self.board(game);
        let mut seating = self.line_up(board);
        let seated = &mut seating[..self.seats];
        let periods_done = board / self.line_ups;
        reorder(seated, periods_done);
        let games_done_on_board = game % self.seats as u64;
        seated.rotate_right(games_done_on_board as usize);
        seating
    }

    /// Returns the entries that play on a board, in rising order.
    fn line_up(&self, board: u64) -> Seating {
        // In the usual run all bots play every game, which needs no counting.
        if self.line_ups == 1 {
            return std::array::from_fn(|seat| seat as u8);
        }
        let rank = u128::from(board) * u128::from(self.stride) % u128::from(self.line_ups);
        self.line_up_of_rank(rank as u64)
    }

    /// Returns the line-up that has this index in the sorted list of all, without making the list.
    ///
    /// The line-ups that include the next entry come before those that skip it. So the entry is
    /// seated if the rank is below their number, and otherwise the rank moves past them.
    fn line_up_of_rank(&self, mut rank: u64) -> Seating {
        let mut seating = Seating::default();
        let mut seated = 0;
        let mut entry = 0;
        while seated < self.seats {
            let later_entries = self.entries - entry - 1;
            let later_seats = self.seats - seated - 1;
            let line_ups_with_entry = binomial(later_entries, later_seats);
            if rank < line_ups_with_entry {
                seating[seated] = entry as u8;
                seated += 1;
            } else {
                rank -= line_ups_with_entry;
            }
            entry += 1;
        }
        seating
    }
}

/// Returns the seed of the board on which a game is played.
pub fn board_of(game: u64, seats: usize) -> u64 {
    game / seats as u64
}

/// Puts the bots in another order for each `number`, since rotation alone would always give a bot
/// the same neighbours.
///
/// This is a Fisher-Yates shuffle whose choices are the digits of `number` in a mixed radix. The
/// first seat stays, because the rotations cover it.
fn reorder(seated: &mut [u8], mut number: u64) {
    for last in (2..seated.len()).rev() {
        let choices = last as u64;
        let distance = (number % choices) as usize;
        seated.swap(last, last - distance);
        number /= choices;
    }
}

/// Counts the ways to choose `chosen` of `all` things.
fn binomial(all: usize, chosen: usize) -> u64 {
    let mut ways = 1;
    for index in 0..chosen as u64 {
        ways = ways * (all as u64 - index) / (index + 1);
    }
    ways
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn in_any_period_all_meet_equally_often_and_in_every_seat() {
        const SOME_BOARD: u64 = 35;

        for (entries, seats) in [(1, 1), (3, 1), (2, 2), (5, 2), (4, 4), (7, 3), (9, 4), (17, 16)] {
            let schedule = Schedule::new(entries, seats);
            let mut games_by_line_up = BTreeMap::new();
            let mut games_by_seat_and_entry = BTreeMap::new();
            let first_game = SOME_BOARD * seats as u64;
            for game in first_game..first_game + schedule.period() {
                let seated = &schedule.seating(game)[..seats];
                let line_up = BTreeSet::from_iter(seated.iter().copied());
                assert_eq!(line_up.len(), seats);
                *games_by_line_up.entry(line_up).or_insert(0) += 1;
                for (seat, &entry) in seated.iter().enumerate() {
                    *games_by_seat_and_entry.entry((seat, entry)).or_insert(0) += 1;
                }
            }
            assert!(games_by_line_up.values().all(|&games| games == seats));
            assert_eq!(games_by_seat_and_entry.len(), entries * seats);
            let different_counts = BTreeSet::from_iter(games_by_seat_and_entry.values());
            assert_eq!(different_counts.len(), 1);
        }
    }

    #[test]
    fn four_bots_come_to_sit_in_every_order() {
        let schedule = Schedule::new(4, 4);
        let orders: BTreeSet<_> = (0..24).map(|game| schedule.seating(game)).collect();
        assert_eq!(orders.len(), 24);
    }

    #[test]
    fn the_most_bots_all_play_soon_and_overflow_nothing() {
        let schedule = Schedule::new(MOST_ENTRIES, MAX_SNAKES);
        assert_eq!(schedule.line_ups, 488_526_937_079_580);
        let last_games = u64::MAX - 800..=u64::MAX;
        let entries: BTreeSet<_> = last_games.flat_map(|game| schedule.seating(game)).collect();
        assert_eq!(entries.len(), MOST_ENTRIES);
    }
}
