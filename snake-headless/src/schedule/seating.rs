//! Says on which board each game of an arena is played, and who sits where. The game's number alone
//! decides both, so any game can be played again by itself.
//!
//! An entry is one of the bots that the user gave. A line-up is a set of entries that fills the
//! seats. Each board gets one line-up and as many games as there are seats, and its bots move up a
//! seat in each game. From board to board, the schedule goes through all line-ups and begins again.
//!
//! In a gauntlet the last entries are opponents, and the others are candidates. A line-up of
//! opponents fills all seats but one. Each candidate in turn takes that one, and plays all of those
//! games on the board.

use snake_core::arena::MAX_SNAKES;

use super::line_ups::LineUps;

/// With many more entries, the number of line-ups for sixteen seats would overflow.
pub const MOST_ENTRIES: usize = 64;

/// The entry in each seat. The places past the last seat mean nothing.
pub type Seating = [u8; MAX_SNAKES];

/// The order of the games for some number of entries and seats.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    seats: usize,
    /// Only a gauntlet has this number.
    candidates: Option<usize>,
    line_ups: LineUps,
}

impl Schedule {
    /// Makes a schedule for at most [`MOST_ENTRIES`] entries, which must be able to fill the seats.
    /// If any of them are `opponents`, it is a gauntlet, and needs a candidate.
    pub fn new(entries: usize, opponents: usize, seats: usize) -> Self {
        if opponents == 0 {
            return Self { seats, candidates: None, line_ups: LineUps::new(entries, seats) };
        }
        let line_ups = LineUps::new(opponents, seats - 1);
        Self { seats, candidates: Some(entries - opponents), line_ups }
    }

    pub fn games_per_board(&self) -> usize {
        self.seats * self.candidates.unwrap_or(1)
    }

    /// Returns the number of games after which all bots have met equally often and in every seat.
    pub fn period(&self) -> u64 {
        self.line_ups.count * self.games_per_board() as u64
    }

    /// Returns the seed of the board on which a game is played.
    pub fn board(&self, game: u64) -> u64 {
        game / self.games_per_board() as u64
    }

    pub fn seating(&self, game: u64) -> Seating {
        let board = self.board(game);
        let mut seating = self.line_ups.of_board(board);
        let seated = &mut seating[..self.seats];
        if let Some(candidates) = self.candidates {
            // The line-up counts the opponents from 0, and leaves the last seat free.
            seated.rotate_right(1);
            seated[0] = (game / self.seats as u64 % candidates as u64) as u8;
            for opponent in &mut seated[1..] {
                *opponent += candidates as u8;
            }
        }
        let periods_done = board / self.line_ups.count;
        reorder(seated, periods_done);
        let rotations_done = game % self.seats as u64;
        seated.rotate_right(rotations_done as usize);
        seating
    }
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn in_any_period_all_meet_equally_often_and_in_every_seat() {
        const SOME_BOARD: u64 = 35;

        for (entries, seats) in [(1, 1), (3, 1), (2, 2), (5, 2), (4, 4), (7, 3), (9, 4), (17, 16)] {
            let schedule = Schedule::new(entries, 0, seats);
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
    fn in_a_gauntlet_each_candidate_has_the_games_of_the_first() {
        for (candidates, opponents, seats) in
            [(1, 1, 2), (2, 3, 2), (3, 3, 4), (2, 5, 3), (49, 15, 16)]
        {
            let schedule = Schedule::new(candidates + opponents, opponents, seats);
            let mut places = BTreeSet::new();
            for game in 0..3 * schedule.period() {
                let candidate = game as usize / seats % candidates;
                let game_of_the_first = game - (candidate * seats) as u64;
                assert_eq!(schedule.board(game), schedule.board(game_of_the_first));

                let mut expected = schedule.seating(game_of_the_first)[..seats].to_vec();
                let is_opponent = |entry: &&u8| usize::from(**entry) >= candidates;
                assert_eq!(
                    BTreeSet::from_iter(expected.iter().filter(is_opponent)).len(),
                    seats - 1
                );
                expected[game as usize % seats] = candidate as u8;
                assert_eq!(schedule.seating(game)[..seats], expected);
                places.extend(expected.into_iter().enumerate());
            }
            assert_eq!(places.len(), (candidates + opponents) * seats);
        }
    }

    #[test]
    fn four_bots_come_to_sit_in_every_order() {
        let schedule = Schedule::new(4, 0, 4);
        let orders: BTreeSet<_> = (0..24).map(|game| schedule.seating(game)).collect();
        assert_eq!(orders.len(), 24);
    }

    #[test]
    fn the_most_bots_all_play_soon_and_overflow_nothing() {
        let schedule = Schedule::new(MOST_ENTRIES, 0, MAX_SNAKES);
        assert_eq!(schedule.line_ups.count, 488_526_937_079_580);
        let last_games = u64::MAX - 800..=u64::MAX;
        let entries: BTreeSet<_> = last_games.flat_map(|game| schedule.seating(game)).collect();
        assert_eq!(entries.len(), MOST_ENTRIES);
    }
}
