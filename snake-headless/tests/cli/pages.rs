//! Tests what `--html` writes. The tests in `tests/page` open such pages in a browser.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::Value;

use crate::support::{Sandbox, assert_contains};

const DUELS: &str = "arena --bot greedy --bot random";

/// Unpacks the games that a page embeds.
fn games_in(page: &str) -> Vec<Value> {
    let mut games = Vec::new();
    for rest in page.split("<script type=\"application/octet-stream\"").skip(1) {
        let (_, content) = rest.split_once('>').unwrap();
        let (text, _) = content.split_once('<').unwrap();
        let json = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64.decode(text).unwrap());
        games.push(serde_json::from_slice(&json.unwrap()).unwrap());
    }
    games
}

#[test]
fn a_page_changes_no_other_output_and_is_the_same_for_any_jobs() {
    let sandbox = Sandbox::new();
    for batch in [DUELS, "compare --bot random --bot greedy --size 6x6"] {
        let line = format!("{batch} --games 12 --force");
        let plain = sandbox.stdout(&format!("{line} --out plain.csv"));
        assert_eq!(sandbox.stdout(&format!("{line} --out rows.csv --html 1.html --jobs 1")), plain);
        assert_eq!(sandbox.read("rows.csv"), sandbox.read("plain.csv"));
        sandbox.stdout(&format!("{line} --html 3.html --jobs 3"));
        assert!(sandbox.read("1.html").replace("--jobs 1", "--jobs 3") == sandbox.read("3.html"));
    }
}

#[test]
fn a_large_batch_shows_its_worst_game_first_and_counts_those_left_out() {
    let sandbox = Sandbox::new();
    let line = "run --bot greedy --size 4x4 --games 1500 --max-steps 30 --html page.html";
    let worst_seed = &sandbox.json(line)["worst"][0]["seed"];
    let page = sandbox.read("page.html");
    assert_contains(&page, "Here are 100 of 1,500 games, the most telling first; 1,400 left out.");
    let games = games_in(&page);
    assert_eq!(games.len(), 100);
    assert_eq!(games[0]["title"], format!("greedy on classic 4x4, seed {worst_seed}"));
}

#[test]
fn of_a_very_long_game_the_end_is_shown_or_the_part_around_at() {
    let sandbox = Sandbox::new();
    let line = "run --bot cycle --size 100x100 --games 1 --max-steps 300000";
    sandbox.stdout(&format!("{line} --replays games --html batch.html"));
    sandbox.stdout("replay games/0.json --at 5 --html start.html");
    for (file, first_step) in [("batch.html", "100000"), ("start.html", "0")] {
        let game = &games_in(&sandbox.read(file))[0];
        assert_eq!(game["firstStep"], first_step);
        assert_eq!(game["isCut"], true);
    }
}

#[test]
fn the_command_of_a_page_plays_the_batch_again() {
    let sandbox = Sandbox::new();
    let batch = format!("{DUELS} --seed 40 --games 6 --size 7x7 --max-steps 9");
    let expected = sandbox.json(&format!("{batch} --out rows.csv --html run.html"));
    sandbox.stdout("summary rows.csv --html summary.html");
    for file in ["run.html", "summary.html"] {
        let page = sandbox.read(file);
        let (_, rest) = page.split_once("<pre id=\"command\">snake-headless ").unwrap();
        assert_eq!(sandbox.json(rest.split_once('<').unwrap().0), expected);
    }
}

#[test]
fn summary_embeds_the_replays_that_agree_with_its_rows() {
    let sandbox = Sandbox::new();
    for batch in [DUELS, "compare --bot random --bot greedy --size 6x6"] {
        sandbox.stdout(&format!(
            "{batch} --games 4 --force --out rows.csv --replays games --html a.html"
        ));
        sandbox.stdout("summary rows.csv --replays games --force --html b.html");
        assert!(games_in(&sandbox.read("a.html")) == games_in(&sandbox.read("b.html")));
    }
    sandbox.write("games/1/0.json", sandbox.read("games/2/0.json"));
    sandbox.stdout("summary rows.csv --replays games --html swapped.html");
    assert_eq!(games_in(&sandbox.read("swapped.html")).len(), 7);

    sandbox.stdout("summary rows.csv --html bare.html");
    assert!(games_in(&sandbox.read("bare.html")).is_empty());
    sandbox.assert_fails("summary rows.csv --replays none --html c.html", 2, "not a folder");
}

#[test]
fn a_page_follows_the_rule_for_outputs() {
    let sandbox = Sandbox::new();
    let line = format!("{DUELS} --games 2");
    sandbox.stdout(&format!("{line} --replays games --out rows.csv --html page.html"));
    sandbox.assert_warns("replay games/0.json --html page.html", "Moved the earlier page.html");
    sandbox.stdout("summary rows.csv --html page.html --force");

    sandbox.write("mine.html", "<!DOCTYPE html><p>My own page");
    sandbox.assert_fails(&format!("{line} --html mine.html --force"), 2, "does not hold a page");
    sandbox.assert_fails("summary rows.csv --html rows.csv", 2, "is read by this command");
    sandbox.assert_fails(&format!("{line} --out new.csv --html ./new.csv"), 2, "another output");
    sandbox.assert_fails(&format!("{line} --replays new --html new/1.json"), 2, "another output");
    sandbox.assert_fails(&format!("{line} --out new.csv --html none/a.html"), 1, "cannot write");
    assert_eq!(sandbox.list("."), "games mine.html page.html page.html.1 rows.csv");
}

#[cfg(unix)]
#[test]
fn a_page_and_its_games_hold_no_secrets() {
    let sandbox = Sandbox::new();
    let bot = "env API_KEY=SECRET sh -c 'while read m; do case $m in *move*) echo up;; esac; done'";
    let mut command = sandbox.command("arena --bot random --games 2 --html page.html --bot-cmd");
    assert!(command.arg(bot).output().unwrap().status.success());
    let page = sandbox.read("page.html");
    let games = Value::from(games_in(&page)).to_string();
    for text in [page, games] {
        assert!(text.contains("API_KEY=***") && !text.contains("SECRET"));
    }
}
