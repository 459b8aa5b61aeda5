//! Tests `arena --against`, and the head-to-head table of more than two bots.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains};

const GAUNTLET: &str = "arena --against greedy --bot hunter-easy --bot greedy --against random";

#[test]
fn equal_candidates_play_the_very_same_games() {
    let sandbox = Sandbox::new();
    for (options, seats, boards) in [("", 3, 17), ("--set snakes=2", 2, 25)] {
        let bots = "--bot greedy --bot greedy --against greedy --against random";
        let report = sandbox.json(&format!("arena {bots} {options}"));
        assert_eq!(report["seats"], seats);
        assert_eq!(report["opponents"], 2);
        assert_eq!(report["comparisons"].as_array().unwrap().len(), 1);
        assert_eq!(report["comparisons"][0]["wins"]["tied"], boards);
        assert_eq!(report["comparisons"][0]["finishing_order"]["tied"], boards);
        assert_eq!(report["head_to_head"][0][1], Value::Null);
        assert_eq!(report["head_to_head"][0], report["head_to_head"][1]);
    }
}

#[test]
fn the_verdict_follows_from_the_games_against_the_opponents() {
    let report = Sandbox::new().json(&format!("{GAUNTLET} --set snakes=2 --games 200"));
    let wins = |bot: usize| report["bots"][bot]["wins"].as_f64().unwrap();
    let comparison = &report["comparisons"][0];
    assert_eq!(comparison["verdict"], "better");
    assert_eq!(comparison["wins"]["seeds"], 50);
    assert_eq!(comparison["wins"]["mean"], (wins(1) - wins(0)) / 50.0);
    assert_eq!(comparison["finishing_order"]["verdict"], "better");
}

#[test]
fn rows_give_the_same_report_wherever_they_were_cut() {
    for options in ["", "--set snakes=2"] {
        let sandbox = Sandbox::new();
        let command = format!("{GAUNTLET} {options}");
        let whole = sandbox.stdout(&format!("{command} --games 50 --jobs 3"));
        sandbox.stdout(&format!("{command} --games 23 --out head.csv"));
        sandbox.stdout(&format!("{command} --seed 23 --games 27 --out tail.jsonl"));
        assert_eq!(sandbox.stdout("summary tail.jsonl head.csv"), whole);

        sandbox.stdout(&format!("{command} --games 50 --replays all"));
        let (again, _) = whole.lines().last().unwrap().split_once(" && ").unwrap();
        sandbox.stdout(again.trim().strip_prefix("snake-headless ").unwrap());
        let name = sandbox.list("worst");
        assert_eq!(sandbox.read(&format!("worst/{name}")), sandbox.read(&format!("all/{name}")));
    }
}

#[test]
fn the_head_to_head_table_counts_every_game() {
    let sandbox = Sandbox::new();
    let command = "arena --bot greedy --bot random --bot greedy --set snakes=2 --games 61";
    let report = sandbox.json(&format!("{command} --out rows.jsonl"));
    let mut ahead = 0;
    let mut behind = 0;
    let mut tied = 0;
    for game in sandbox.read_json_lines("rows.jsonl").chunks(2) {
        if game.iter().all(|row| row["entry"] != 1) {
            match game.iter().find(|row| row["end"] == "won") {
                Some(winner) if winner["entry"] == 0 => ahead += 1,
                Some(_) => behind += 1,
                None => tied += 1,
            }
        }
    }
    let table = &report["head_to_head"];
    assert_eq!(table[0][2], json!({"ahead": ahead, "behind": behind, "tied": tied}));
    assert_eq!(table[2][0], json!({"ahead": behind, "behind": ahead, "tied": tied}));

    let text = sandbox.stdout(command);
    assert_contains(&text, &format!("{ahead}-{behind}-{tied}"));
    assert_contains(&text, "give those with --against");
}

#[test]
fn a_gauntlet_that_cannot_be_played_is_refused() {
    let sandbox = Sandbox::new();
    for (options, why) in [
        ("--against greedy --against random", "add a bot to meet them"),
        ("--bot greedy --against huntr", "--against: \"huntr\" is not one of: "),
        ("--bot greedy --against random --set snakes=1", "meets no opponent"),
        ("--bot greedy --bot greedy --against random --set snakes=3", "1 opponent cannot fill"),
    ] {
        sandbox.assert_fails(&format!("arena {options}"), 2, why);
    }
}

#[test]
fn rows_of_a_gauntlet_do_not_mix_with_others() {
    let sandbox = Sandbox::new();
    let bots = "arena --bot greedy --bot random --set snakes=2 --games 4";
    sandbox.stdout(&format!("{bots} --against hunter-easy --out gauntlet.jsonl"));
    sandbox.stdout(&format!("{bots} --bot hunter-easy --seed 4 --out plain.jsonl"));
    assert!(!sandbox.read("plain.jsonl").contains("opponents"));
    sandbox.assert_fails("summary plain.jsonl gauntlet.jsonl", 2, "has 1 after --against");

    let rows = sandbox.read("gauntlet.jsonl");
    sandbox.write("all.jsonl", rows.replace(r#"opponents":1"#, r#"opponents":3"#));
    sandbox.assert_fails("summary all.jsonl", 2, "gauntlet_opponents is 3; use 1 to 2");
}
