use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::arena::Cause;

use super::*;
use crate::results::stats::{RISK, Verdict};
use crate::schedule::Schedule;

/// A snake lasts for an exponential time, of which its bot's strength is the mean.
/// With chance `echo`, a game repeats the luck of each bot in the game before it on that board.
fn simulate(strengths: &[f64], seats: usize, boards: u64, echo: f64, seed: u64) -> Standings {
    let (mut luck, entries) = (ChaCha8Rng::seed_from_u64(seed), strengths.len());
    let mut standings = Standings::new(vec![Origin::default(); entries], seats);
    let (schedule, mut lives) = (Schedule::new(entries, seats), vec![0; entries]);
    for game in 0..boards * seats as u64 {
        if game % seats as u64 == 0 || !luck.random_bool(echo) {
            for (life, strength) in lives.iter_mut().zip(strengths) {
                *life = (-luck.random::<f64>().ln() * strength * 1e9) as u64;
            }
        }
        let seating = &schedule.game(game).1[..seats];
        let life = |entry: &u8| lives[usize::from(*entry)];
        let longest = seating.iter().map(life).max();
        standings.extend(seating.iter().zip(0..).map(|(entry, seat)| SeatRow {
            seed: game,
            seat,
            seats: seats as u8,
            entry: *entry,
            entries: entries as u8,
            end: if Some(life(entry)) == longest { Finish::Won } else { Finish::Out(Cause::Body) },
            by: None,
            score: 0,
            length: 3,
            steps: life(entry),
            replies: Replies::default(),
        }));
    }
    standings.close_board();
    standings
}

fn share_of_runs(runs: u64, holds: impl FnMut(&u64) -> bool) -> f64 {
    (0..runs).filter(holds).count() as f64 / runs as f64
}

#[test]
fn equal_bots_get_a_verdict_at_most_one_time_in_twenty() {
    let verdict = |strengths: &[f64], seats, boards, echo, seed| {
        simulate(strengths, seats, boards, echo, seed).bots[1].lead.verdict().0
    };
    let cases = [(2, 9, 1.0), (2, 12, 1.0), (2, 50, 0.0), (3, 12, 1.0), (4, 12, 1.0), (4, 25, 0.5)];
    let wrong = cases.map(|(seats, boards, echo)| {
        let strengths = &[1.0, 1.0, 0.5, 2.0][..seats];
        share_of_runs(2000, |&seed| {
            verdict(strengths, seats, boards, echo, seed) != Verdict::Unclear
        })
    });
    println!("{wrong:?}");
    assert!(wrong.iter().all(|&share| share <= RISK), "{wrong:?}");
    assert!(
        share_of_runs(200, |&seed| verdict(&[1.0, 3.0], 2, 50, 0.0, seed) == Verdict::Better)
            > 0.95
    );
}

#[test]
fn intervals_cover_the_truth_though_the_games_of_a_board_are_alike() {
    let covers = |[low, high]: [f64; 2], truth: f64| low <= truth && truth <= high;
    // The first bot outlasts another 2 times in 3, and all three others 16 times in 35.
    let (strengths, lead) = ([2.0, 1.0, 1.0, 1.0], 400.0 * 2_f64.log10());
    for (seats, boards, echo, share) in
        [(4, 25, 1.0, 16.0 / 35.0), (4, 25, 0.0, 16.0 / 35.0), (2, 60, 0.8, 2.0 / 3.0)]
    {
        let runs: Vec<_> =
            (0..600).map(|seed| simulate(&strengths, seats, boards, echo, seed)).collect();
        let found = [
            share_of_runs(600, |&run| {
                covers(runs[run as usize].bots[0].share.interval().unwrap(), share)
            }),
            share_of_runs(600, |&run| {
                covers(runs[run as usize].ratings()[0].unwrap().interval.unwrap(), 0.75 * lead)
            }),
        ];
        println!("{found:?}");
        assert!(found.iter().all(|share| (0.93..0.99).contains(share)), "{found:?}");
    }
}

#[test]
fn a_bot_that_wins_everything_has_a_finite_rating_and_some_doubt() {
    let standings = simulate(&[1e6, 1e-6], 2, 50, 0.0, 0);
    let Rating { elo, interval } = standings.ratings()[0].unwrap();
    // With the draw that each is given, the odds are 100.5 to 0.5.
    assert!((elo - 200.0 * 201_f64.log10()).abs() < 1e-6, "{elo}");
    assert!(interval.is_some_and(|[low, high]| 0.0 < low && elo + 100.0 < high), "{interval:?}");
    let [low, high] = standings.bots[0].share.interval().unwrap();
    assert!((low - 0.928_652).abs() < 1e-6 && high == 1.0, "{low}");
}

#[test]
fn no_interval_goes_past_what_is_possible() {
    for seats in 2..=4 {
        for seed in 0..200 {
            let boards = 2 + seed % 10;
            let standings = simulate(&[1.0, 9.0, 0.1, 2.0][..seats], seats, boards, 0.5, seed);
            let most = seats as f64;
            for bot in &standings.bots[1..] {
                let [low, high] = bot.share.interval().unwrap();
                assert!(0.0 <= low && high <= 1.0, "share: {low} to {high}");
                for (name, measure) in bot.lead.measures() {
                    let [low, high] = measure.interval().unwrap();
                    assert!(-most <= low && high <= most, "{name}: {low} to {high}");
                }
            }
        }
    }
}

#[test]
fn sixteen_wins_to_four_on_ten_boards_need_more_games() {
    let mut lead = Lead::new(2);
    for board in 0..10 {
        let [baseline, other] = if board < 6 { [0, 2] } else { [1, 1] };
        lead.wins.add(baseline, other);
        lead.order.add(baseline, other);
    }
    let (verdict, _) = lead.verdict();
    assert!(verdict.advice().is_some_and(|advice| advice.starts_with("More games are needed")));
}
