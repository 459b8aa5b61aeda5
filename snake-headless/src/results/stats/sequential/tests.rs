//! Checks sequential verdicts on simulated runs, which look after every seed and stop when clear.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::Stop;

use super::*;
use crate::results::rows::{Ending, Row};
use crate::results::stats::standing::Lead;
use crate::results::stats::{Comparison, Verdict};

const RUNS: u64 = 400;

/// Returns the verdict of a duel in which the second bot wins this share of the games, and how many
/// games it took. With `are_alike`, both games of a board go to the same bot.
fn duel(seed: u64, win_rate: f64, are_alike: bool, most_boards: u64) -> (Lead, u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut lead = Lead::new(2);
    lead.make_sequential(1);
    while lead.wins.pairs() < most_boards && lead.verdict() == Verdict::Unclear {
        let first = random.random_bool(win_rate);
        let second = if are_alike { first } else { random.random_bool(win_rate) };
        let wins = u64::from(first) + u64::from(second);
        lead.wins.add(2 - wins, wins);
        lead.finishing_order.add(2 - wins, wins);
    }
    let games = 2 * lead.wins.pairs();
    (lead, games)
}

/// Draws a game whose measures are independent, and whose score and steps have long tails.
fn skewed_row(win_rate: f64, random: &mut ChaCha8Rng) -> Row {
    let is_won = random.random_bool(win_rate);
    let end = if is_won { Ending::WON } else { Ending::Stopped(Stop::Hunger) };
    let score = (1.0 / random.random_range(0.001..1.0_f64)) as u64;
    let steps = random.random_range(1..40_u64).pow(3);
    Row { seed: 0, end, score, length: 1, steps }
}

#[track_caller]
fn assert_rare(runs: usize) {
    assert!(runs as f64 <= RISK * RUNS as f64, "{runs} of {RUNS}");
}

#[test]
fn equal_duellists_get_a_verdict_at_most_one_time_in_twenty() {
    for are_alike in [false, true] {
        let is_clear =
            |&seed: &u64| duel(seed, 0.5, are_alike, 1000).0.verdict() != Verdict::Unclear;
        assert_rare((0..RUNS).filter(is_clear).count());
    }
}

#[test]
fn equal_bots_with_skewed_measures_get_a_verdict_at_most_one_time_in_twenty() {
    const MOST_SEEDS: u64 = 500;

    for win_rate in [0.1, 0.7] {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut clear_runs = 0;
        for _ in 0..RUNS {
            let mut comparison = Comparison::default();
            comparison.make_sequential(1);
            for _ in 0..MOST_SEEDS {
                comparison
                    .add(skewed_row(win_rate, &mut random), skewed_row(win_rate, &mut random));
                if comparison.verdict() != Verdict::Unclear {
                    clear_runs += 1;
                    break;
                }
            }
        }
        assert_rare(clear_runs);
    }
}

#[test]
fn a_better_bot_is_found_early_and_its_interval_holds_the_truth() {
    for (win_rate, expected_median) in [(0.55, 900..1200), (0.6, 200..280), (0.75, 40..60)] {
        let true_lead = 2.0 * (2.0 * win_rate - 1.0);
        let mut lengths = Vec::new();
        let mut misses = 0;
        for seed in 0..RUNS {
            let (lead, games) = duel(seed, win_rate, false, 5000);
            lengths.push(games);
            let [low, high] = lead.wins.interval().unwrap();
            let is_right = lead.verdict() == Verdict::Better && (low..=high).contains(&true_lead);
            misses += usize::from(!is_right);
        }
        assert_rare(misses);
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        println!("{win_rate}: median {median}, nine in ten {}", lengths[lengths.len() * 9 / 10]);
        assert!(expected_median.contains(&median), "{win_rate}: {median}");
    }
}

#[test]
fn the_interval_first_excludes_zero_where_the_run_stops() {
    for seed in 0..20 {
        let (lead, _) = duel(seed, 0.7, false, 5000);
        let history = lead.wins.history();
        let (last, earlier) = history.split_last().unwrap();
        assert_eq!(last.interval, lead.wins.interval());
        assert!(last.interval.unwrap()[0] > 0.0);
        assert!(earlier.iter().all(|estimate| estimate.interval.unwrap()[0] <= 0.0));
    }
}

#[test]
fn the_evidence_at_each_end_of_an_interval_is_one_over_the_risk() {
    let values: Vec<i128> = (0..90).map(|number| number * number % 5 - 2).collect();
    let mut moments = Moments::default();
    for &value in &values {
        moments.add(value);
    }
    let test = SequentialTest::with_limit(RISK, 2);
    for end in test.interval(&moments).unwrap() {
        let sum: f64 = values.iter().map(|&value| value as f64 - end).sum();
        let squares: f64 = values.iter().map(|&value| (value as f64 - end).powi(2)).sum();
        let padded = squares + test.rho;
        let evidence = (test.rho / padded).sqrt() * (sum * sum / (2.0 * padded)).exp();
        assert!((evidence - 1.0 / RISK).abs() < 1e-6, "{evidence}");
    }
}
