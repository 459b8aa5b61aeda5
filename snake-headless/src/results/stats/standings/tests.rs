//! Checks the verdicts and intervals of an arena on simulated games, in which the truth is known.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::arena::Cause;

use super::*;
use crate::results::rows::Place;
use crate::results::stats::confidence::RISK;
use crate::results::stats::standing::Lead;
use crate::results::stats::{Interval, Verdict};

/// A run in which each snake lasts for a random, exponentially distributed time.
#[derive(Debug)]
struct Simulation<'a> {
    /// A bot's strength is the mean time for which it lasts.
    strengths: &'a [f64],
    seats: usize,
    boards: u64,
    /// With this chance, a game repeats the lifetimes of the game before it on the same board.
    repeat_chance: f64,
}

impl Simulation<'_> {
    fn run(&self, seed: u64) -> Standings {
        let entries = self.strengths.len();
        let schedule = Schedule::new(entries, 0, self.seats);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut standings = Standings::new(vec![Origin::default(); entries], self.seats);
        let mut lifetimes = vec![0; entries];
        for game in 0..self.boards * self.seats as u64 {
            let begins_a_board = game % self.seats as u64 == 0;
            if begins_a_board || !random.random_bool(self.repeat_chance) {
                for (lifetime, strength) in lifetimes.iter_mut().zip(self.strengths) {
                    *lifetime = (-random.random::<f64>().ln() * strength * 1e9) as u64;
                }
            }
            let seated = &schedule.seating(game)[..self.seats];
            standings.extend(rows_of_game(game, seated, &lifetimes).into_iter());
        }
        standings.close_board();
        standings
    }

    /// Returns the share of runs in which the second bot gets this verdict.
    fn share_with_verdict(&self, verdict: Verdict, runs: u64) -> f64 {
        let matching = (0..runs).filter(|&seed| self.run(seed).bots[1].lead.verdict() == verdict);
        matching.count() as f64 / runs as f64
    }
}

/// Makes the rows of a game that the bot with the longest lifetime wins.
fn rows_of_game(game: u64, seated: &[u8], lifetimes: &[u64]) -> Vec<SeatRow> {
    let longest = seated.iter().map(|&entry| lifetimes[usize::from(entry)]).max();
    let mut rows = Vec::new();
    for (seat, &entry) in (0..).zip(seated) {
        let steps = lifetimes[usize::from(entry)];
        rows.push(SeatRow {
            loss: None,
            seed: game,
            place: Place { seat, seats: seated.len() as u8, entry, entries: lifetimes.len() as u8 },
            end: if Some(steps) == longest { Finish::Won } else { Finish::Out(Cause::Body) },
            by: None,
            score: 0,
            length: 3,
            steps,
            replies: Replies::default(),
        });
    }
    rows
}

/// Asserts that about 95% of the intervals hold the true value.
#[track_caller]
fn assert_coverage(intervals: &[Interval], truth: f64) {
    let covering = intervals.iter().filter(|&&[low, high]| low <= truth && truth <= high);
    let coverage = covering.count() as f64 / intervals.len() as f64;
    assert!((0.93..0.99).contains(&coverage), "{coverage}");
}

#[test]
fn equal_bots_get_a_verdict_at_most_one_time_in_twenty() {
    for (seats, boards, repeat_chance) in
        [(2, 9, 1.0), (2, 12, 1.0), (2, 50, 0.0), (3, 12, 1.0), (4, 12, 1.0), (4, 25, 0.5)]
    {
        let strengths = &[1.0, 1.0, 0.5, 2.0][..seats];
        let simulation = Simulation { strengths, seats, boards, repeat_chance };
        let unclear = simulation.share_with_verdict(Verdict::Unclear, 2000);
        assert!(unclear >= 1.0 - RISK, "{simulation:?}: {unclear}");
    }
}

#[test]
fn a_much_stronger_bot_is_nearly_always_called_better() {
    let duel = Simulation { strengths: &[1.0, 3.0], seats: 2, boards: 50, repeat_chance: 0.0 };
    assert!(duel.share_with_verdict(Verdict::Better, 200) > 0.95);
}

#[test]
fn intervals_cover_the_truth_though_the_games_of_a_board_are_alike() {
    // The first bot outlasts another 2 times in 3, and all three others 16 times in 35.
    let strengths = &[2.0, 1.0, 1.0, 1.0];
    // The four ratings have a mean of 0, so the first is three quarters of its lead.
    let true_rating = 0.75 * 400.0 * 2_f64.log10();
    for (seats, boards, repeat_chance, true_share) in
        [(4, 25, 1.0, 16.0 / 35.0), (4, 25, 0.0, 16.0 / 35.0), (2, 60, 0.8, 2.0 / 3.0)]
    {
        let simulation = Simulation { strengths, seats, boards, repeat_chance };
        let mut share_intervals = Vec::new();
        let mut rating_intervals = Vec::new();
        for seed in 0..600 {
            let standings = simulation.run(seed);
            share_intervals.push(standings.bots[0].share.interval().unwrap());
            rating_intervals.push(standings.ratings()[0].unwrap().interval.unwrap());
        }
        assert_coverage(&share_intervals, true_share);
        assert_coverage(&rating_intervals, true_rating);
    }
}

#[test]
fn a_bot_that_wins_everything_has_a_finite_rating_and_some_doubt() {
    let duel = Simulation { strengths: &[1e6, 1e-6], seats: 2, boards: 50, repeat_chance: 0.0 };
    let standings = duel.run(0);

    let Rating { elo, interval } = standings.ratings()[0].unwrap();
    // With the tie that each bot is given, the odds are 100.5 to 0.5.
    assert!((elo - 200.0 * 201_f64.log10()).abs() < 1e-6, "{elo}");
    let [lowest_rating, highest_rating] = interval.unwrap();
    assert!(lowest_rating > 0.0, "{lowest_rating}");
    assert!(highest_rating > elo + 100.0, "{highest_rating}");

    let [lowest_share, highest_share] = standings.bots[0].share.interval().unwrap();
    assert!((lowest_share - 0.928_652).abs() < 1e-6, "{lowest_share}");
    assert_eq!(highest_share, 1.0);
}

#[test]
fn no_interval_goes_past_what_is_possible() {
    for seats in 2..=4 {
        let strengths = &[1.0, 9.0, 0.1, 2.0][..seats];
        let most = seats as f64;
        for seed in 0..200 {
            let boards = 2 + seed % 10;
            let standings = Simulation { strengths, seats, boards, repeat_chance: 0.5 }.run(seed);
            for bot in standings.challengers() {
                let [low, high] = bot.share.interval().unwrap();
                assert!(0.0 <= low && high <= 1.0, "share: {low} to {high}");
                for measure in bot.lead.measures() {
                    let [low, high] = measure.difference.interval().unwrap();
                    assert!(-most <= low && high <= most, "{}: {low} to {high}", measure.name);
                }
            }
        }
    }
}

#[test]
fn sixteen_wins_to_four_on_ten_boards_need_more_games() {
    let mut lead = Lead::new(2);
    for board in 0..10 {
        let other_wins = if board < 6 { 2 } else { 1 };
        let baseline_wins = 2 - other_wins;
        lead.wins.add(baseline_wins, other_wins);
        lead.finishing_order.add(baseline_wins, other_wins);
    }
    assert!(lead.verdict().advice().unwrap().starts_with("More games are needed"));
}
