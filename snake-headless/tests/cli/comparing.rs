use crate::{Lab, json_lines};

#[test]
fn a_bot_does_not_clearly_differ_from_itself() {
    let report = Lab::new().stdout("compare --size 6x6 --bot random --bot random");
    assert!(report.contains("no clear difference"), "{report}");
}

#[test]
fn a_few_seeds_prove_nothing_however_they_fall() {
    let comparison =
        &Lab::new().json("compare --size 6x6 --bot random --bot cycle --games 4")["comparisons"][0];
    assert_eq!(
        (&comparison["win_rate"]["better"], &comparison["verdict"]),
        (&4.into(), &"no clear difference".into())
    );
}

#[test]
fn the_paired_figures_follow_from_the_rows() {
    let lab = Lab::new();
    let found = lab.json("compare --rules benchmark --size 4x4 --bot greedy --bot cycle --games 200 --out rows.jsonl");
    let rows = json_lines(&lab.read("rows.jsonl"));
    let both_won = rows.chunks(2).filter(|pair| pair.iter().all(|row| row["end"] == "won"));
    let gaps: Vec<_> = both_won
        .map(|p| p[1]["steps"].as_f64().unwrap() - p[0]["steps"].as_f64().unwrap())
        .collect();
    let (count, steps) = (gaps.len() as f64, &found["comparisons"][0]["steps_to_win"]);
    assert!(count > 30.0 && count < 200.0, "{count}");
    assert_eq!(steps["seeds"], gaps.len());
    assert_eq!(steps["better"], gaps.iter().filter(|&&gap| gap < 0.0).count());
    assert_eq!(steps["tied"], gaps.iter().filter(|&&gap| gap == 0.0).count());
    let mean = gaps.iter().sum::<f64>() / count;
    let error =
        (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    assert!((steps["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
    assert!((1.96..2.05).contains(&((steps["interval"][1].as_f64().unwrap() - mean) / error)));
    assert_eq!(found["comparisons"][0]["verdict"], "better");
}

#[test]
fn fewer_steps_decide_between_bots_that_always_win() {
    let report = Lab::new().stdout("compare --size 6x6 --bot solver --bot cycle --games 30");
    assert!(report.contains("cycle is worse than solver, by steps to win"), "{report}");
}

#[test]
fn one_bot_is_no_comparison() {
    Lab::new().assert_fails("compare --bot solver", 2, "two or more");
}

#[test]
fn ten_wins_against_none_are_not_certain() {
    let report = Lab::new().stdout("compare --size 6x6 --bot random --bot cycle --games 10");
    assert!(report.contains("+44.5% to +100.0%"), "{report}");
}

#[test]
fn only_an_unclear_result_asks_for_more_games() {
    let lab = Lab::new();
    for (number, (command, is_unclear)) in [
        ("compare --size 6x6 --bot random --bot cycle --games 4", true),
        ("compare --size 6x6 --bot random --bot cycle --games 20", false),
        ("arena --bot random --bot hunter-easy --games 8", true),
        ("arena --bot random --bot hunter-easy --games 60", false),
    ]
    .into_iter()
    .enumerate()
    {
        let report = lab.stdout(&format!("{command} --out {number}.csv"));
        assert_eq!(report.contains("More games are needed"), is_unclear, "{report}");
        let summary = lab.stdout(&format!("summary {number}.csv"));
        assert_eq!(summary.contains("More games are needed"), is_unclear, "{summary}");
        assert_eq!(lab.json(command)["comparisons"][0]["advice"].is_string(), is_unclear);
    }
}

#[test]
fn the_interval_of_a_score_fits_on_the_board() {
    const CELLS: f64 = 16.0;
    let lab = Lab::new();
    let mut ends = Vec::new();
    for games in 2..12 {
        let command = format!("compare --size 4x4 --bot random --bot greedy --games {games}");
        if let Some(interval) = lab.json(&command)["comparisons"][0]["score"]["interval"].as_array()
        {
            ends.extend(interval.iter().map(|end| end.as_f64().unwrap()));
        }
    }
    assert!(!ends.is_empty() && ends.iter().all(|end| end.abs() < CELLS), "{ends:?}");
}
