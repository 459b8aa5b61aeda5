//! Tests how `run` plays a batch: its seeds, its jobs, its limits, and how it ends early.

use crate::support::{Outcome, Sandbox, assert_contains};

#[test]
fn the_bytes_are_the_same_for_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    for bot in ["random", "greedy", "cycle", "solver"] {
        let run = format!("run --size 6x6 --bot {bot} --games 150");
        let with_one_job = sandbox.stdout(&format!("{run} --jobs 1 --out one.csv"));
        let with_seven_jobs = sandbox.stdout(&format!("{run} --jobs 7 --out seven.csv"));
        assert_eq!(with_one_job, with_seven_jobs);
        assert_eq!(sandbox.read("one.csv"), sandbox.read("seven.csv"));
    }
}

#[test]
fn every_seed_is_played_to_its_end_and_can_be_played_alone() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --rules jumanji --bot random --seed 40 --games 300 --out all.jsonl");
    let rows = sandbox.read_json_lines("all.jsonl");
    assert!(rows.iter().map(|row| row["seed"].as_u64().unwrap()).eq(40..340));
    let longest = rows.iter().max_by_key(|row| row["steps"].as_u64()).unwrap();
    sandbox.stdout(&format!(
        "run --rules jumanji --bot random --seed {} --games 1 --out one.jsonl",
        longest["seed"]
    ));
    assert_eq!(&sandbox.read_json_lines("one.jsonl")[0], longest);
}

#[test]
fn a_bot_that_circles_is_stopped_by_hunger_by_default() {
    let sandbox = Sandbox::new();
    // Greedy will not enter the dead end where the food lies.
    sandbox.write("trap.toml", "map = \"..>..\\n....#\"\nfood.script = [[4, 0]]");
    let summary = sandbox.json("run --rules trap.toml --bot greedy --games 1");
    assert_eq!(summary["endings"]["hunger"], 1);
    assert_eq!(summary["total_steps"], 1000);
}

#[test]
fn a_limit_is_reported_as_a_limit_and_not_as_a_death() {
    let sandbox = Sandbox::new();
    let with_a_given_limit = sandbox.json("run --bot cycle --games 3 --max-steps 50 --replays r");
    assert_eq!(with_a_given_limit["endings"]["max-steps"], 3);
    assert!(sandbox.read_json("r/2.json")["result"]["end"].is_null());
    let with_the_default_limit = sandbox.json("run --rules feast --bot cycle --games 2");
    assert_eq!(with_the_default_limit["endings"]["max-steps"], 2);
}

#[test]
fn the_cycle_bot_takes_the_steps_that_theory_says() {
    let summary =
        Sandbox::new().json("run --rules benchmark --size 10x10 --bot cycle --games 2000");
    let mean = summary["steps_to_win"]["mean"].as_f64().unwrap();
    let error = summary["steps_to_win"]["standard_error"].as_f64().unwrap();
    // Among n free cells, a food is (n + 1) / 2 steps away on average. This sums n from 1 to 99.
    let expected = 99.0 * 102.0 / 4.0;
    assert!((mean - expected).abs() < 3.0 * error, "{mean}");
    assert!(error < 5.0, "{error}");
}

#[test]
fn seeds_reach_to_the_end_of_u64_and_no_further() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --bot random --seed 18446744073709551614 --games 2 --out rows.jsonl");
    assert_eq!(sandbox.json("summary rows.jsonl")["last_seed"], "18446744073709551615");
    sandbox.assert_fails("run --seed 18446744073709551614 --games 3", 2, "past the last seed");
}

#[test]
fn only_lost_replays_are_kept_if_asked() {
    let sandbox = Sandbox::new();
    let summary = sandbox
        .json("run --rules jumanji --size 3x2 --bot random --games 60 --replays r --keep lost");
    let won = summary["won"].as_u64().unwrap();
    assert!((1..60).contains(&won), "{won}");
    assert_eq!(sandbox.count_files("r") as u64, 60 - won);
}

#[test]
fn the_command_for_the_worst_seed_shows_that_game() {
    let sandbox = Sandbox::new();
    let options =
        "run --rules arcade --size 8x8 --set 'start.at=[2,2]' --bot random --max-hunger 30";
    let report = sandbox.stdout(options);
    let mut shown = String::new();
    for command in report.lines().last().unwrap().split("&&") {
        shown += &sandbox.stdout(command.trim().strip_prefix("snake-headless ").unwrap());
    }
    let worst = &sandbox.json(options)["worst"][0];
    assert_contains(&shown, &format!("Step {}:", worst["steps"]));
}

#[test]
fn a_refused_bot_leaves_an_earlier_file_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("rows.csv", "precious");
    sandbox.assert_fails("run --bot cycle --size 5x5 --out rows.csv", 2, "5x5 board has none");
    assert_eq!(sandbox.read("rows.csv"), "precious");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --bot cycle --games 1 --replays .");
    let mut child = sandbox.command("replay 0.json --trace").spawn().unwrap();
    drop(child.stdout.take());
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    outcome.assert_status(0);
    assert_eq!(outcome.stderr, "");
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_an_error_and_leaves_whole_rows() {
    let sandbox = Sandbox::new();
    sandbox.assert_fails("run --games 1 --out missing/rows.csv", 1, "cannot write");
    // The shell limits the size of files, which acts like a full disk.
    let script =
        "ulimit -f 8; exec \"$0\" run --bot random --size 4x4 --games 9999 --out rows.jsonl";
    let outcome = Outcome::from(sandbox.shell(script).output().unwrap());
    outcome.assert_status(1);
    assert_contains(&outcome.stderr, "cannot write rows.jsonl");
    assert!(!sandbox.read_json_lines("rows.jsonl").is_empty());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_rows_a_summary_and_the_command_for_the_rest() {
    use crate::support::processes::{INTERRUPTED, interrupt, wait_until};

    const GAMES: usize = 900_000_000;

    let sandbox = Sandbox::new();
    let line =
        format!("run --bot random --size 6x6 --seed 5 --games {GAMES} --out rows.jsonl --json");
    let child = sandbox.command(&line).spawn().unwrap();
    wait_until(|| sandbox.path("rows.jsonl").metadata().is_ok_and(|file| file.len() > 10_000));
    let outcome = interrupt(child);
    outcome.assert_status(INTERRUPTED);
    assert_eq!(outcome.stdout, sandbox.stdout("summary rows.jsonl --json"));

    let played = sandbox.read_json_lines("rows.jsonl").len();
    let next_seed = 5 + played;
    let games_left = GAMES - played;
    let rest = format!("--seed {next_seed} --games {games_left} --out rows-from-{next_seed}.jsonl");
    assert_contains(&outcome.stderr, &rest);
}
