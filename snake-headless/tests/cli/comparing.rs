//! Tests the verdicts and the figures of `compare`, and the advice that `arena` shares with it.

use crate::support::{Sandbox, assert_contains};

#[test]
fn a_bot_does_not_clearly_differ_from_itself() {
    let report = Sandbox::new().stdout("compare --size 6x6 --bot random --bot random");
    assert_contains(&report, "no clear difference");
}

#[test]
fn a_few_seeds_prove_nothing_however_they_fall() {
    let report = Sandbox::new().json("compare --size 6x6 --bot random --bot cycle --games 4");
    let comparison = &report["comparisons"][0];
    assert_eq!(comparison["win_rate"]["better"], 4);
    assert_eq!(comparison["verdict"], "no clear difference");
}

#[test]
fn the_paired_figures_follow_from_the_rows() {
    let sandbox = Sandbox::new();
    let compare = "compare --rules benchmark --size 4x4 --bot greedy --bot cycle --games 200";
    let report = sandbox.json(&format!("{compare} --out rows.jsonl"));
    assert_eq!(report["comparisons"][0]["verdict"], "better");

    let mut gaps = Vec::new();
    for pair in sandbox.read_json_lines("rows.jsonl").chunks(2) {
        if pair.iter().all(|row| row["end"] == "won") {
            gaps.push(pair[1]["steps"].as_f64().unwrap() - pair[0]["steps"].as_f64().unwrap());
        }
    }
    assert!((31..200).contains(&gaps.len()), "{}", gaps.len());
    let steps = &report["comparisons"][0]["steps_to_win"];
    assert_eq!(steps["seeds"], gaps.len());
    assert_eq!(steps["better"], gaps.iter().filter(|&&gap| gap < 0.0).count());
    assert_eq!(steps["tied"], gaps.iter().filter(|&&gap| gap == 0.0).count());

    let count = gaps.len() as f64;
    let mean = gaps.iter().sum::<f64>() / count;
    assert!((steps["mean"].as_f64().unwrap() - mean).abs() < 1e-9);

    // With over 30 pairs, Student's t lies between 1.96 and 2.05.
    let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let standard_error = (variance / count).sqrt();
    let half_width = steps["interval"][1].as_f64().unwrap() - mean;
    assert!((1.96..2.05).contains(&(half_width / standard_error)));
}

#[test]
fn fewer_steps_decide_between_bots_that_always_win() {
    let report = Sandbox::new().stdout("compare --size 6x6 --bot solver --bot cycle --games 30");
    assert_contains(&report, "cycle is worse than solver, by steps to win");
}

#[test]
fn a_comparison_needs_two_bots() {
    Sandbox::new().assert_fails("compare --bot solver", 2, "two or more");
}

#[test]
fn ten_wins_against_none_are_not_certain() {
    let report = Sandbox::new().stdout("compare --size 6x6 --bot random --bot cycle --games 10");
    assert_contains(&report, "+44.5% to +100.0%");
}

#[test]
fn only_an_unclear_result_asks_for_more_games() {
    let sandbox = Sandbox::new();
    for (command, is_unclear) in [
        ("compare --size 6x6 --bot random --bot cycle --games 4", true),
        ("compare --size 6x6 --bot random --bot cycle --games 20", false),
        ("arena --bot hunter-easy --bot greedy --games 8", true),
        ("arena --bot hunter-easy --bot greedy --games 60", false),
    ] {
        let report = sandbox.stdout(&format!("{command} --out rows.csv"));
        assert_eq!(report.contains("More games are needed"), is_unclear, "{report}");
        let summary = sandbox.stdout("summary rows.csv");
        assert_eq!(summary.contains("More games are needed"), is_unclear, "{summary}");
        assert_eq!(sandbox.json(command)["comparisons"][0]["advice"].is_string(), is_unclear);
    }
}

#[test]
fn the_interval_of_a_score_fits_on_the_board() {
    const CELLS: f64 = 16.0;
    let sandbox = Sandbox::new();
    let mut ends = Vec::new();
    for games in 2..12 {
        let command = format!("compare --size 4x4 --bot random --bot greedy --games {games}");
        let report = sandbox.json(&command);
        if let Some(interval) = report["comparisons"][0]["score"]["interval"].as_array() {
            ends.extend(interval.iter().map(|end| end.as_f64().unwrap()));
        }
    }
    assert!(!ends.is_empty());
    assert!(ends.iter().all(|end| end.abs() < CELLS), "{ends:?}");
}
