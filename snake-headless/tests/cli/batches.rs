use std::process::Stdio;

use crate::{Done, Lab, json_lines};

#[test]
fn the_bytes_are_the_same_for_any_number_of_jobs() {
    let lab = Lab::new();
    for bot in ["random", "greedy", "cycle", "solver"] {
        let play = |jobs| {
            let summary = lab.stdout(&format!(
                "run --size 6x6 --bot {bot} --games 150 --jobs {jobs} --out rows.csv"
            ));
            (summary, lab.read("rows.csv"))
        };
        assert_eq!(play(1), play(7));
    }
}

#[test]
fn every_seed_is_played_to_its_end_and_can_be_played_alone() {
    let lab = Lab::new();
    lab.stdout("run --rules jumanji --bot random --seed 40 --games 300 --out all.jsonl");
    let rows = json_lines(&lab.read("all.jsonl"));
    assert!(rows.iter().map(|row| row["seed"].as_u64().unwrap()).eq(40..340));
    let longest = rows.iter().max_by_key(|row| row["steps"].as_u64()).unwrap();
    lab.stdout(&format!(
        "run --rules jumanji --bot random --seed {} --games 1 --out one.jsonl",
        longest["seed"]
    ));
    assert_eq!(&json_lines(&lab.read("one.jsonl"))[0], longest);
}

#[test]
fn a_bot_that_circles_is_stopped_by_hunger_by_default() {
    let lab = Lab::new();
    // Greedy will not enter the dead end where the food lies.
    lab.write("trap.toml", "map = \"..>..\\n....#\"\nfood.script = [[4, 0]]");
    let summary = lab.json("run --rules trap.toml --bot greedy --games 1");
    assert_eq!((&summary["endings"]["hunger"], &summary["total_steps"]), (&1.into(), &1000.into()));
}

#[test]
fn a_limit_is_reported_as_a_limit_and_not_as_a_death() {
    let lab = Lab::new();
    assert_eq!(
        lab.json("run --bot cycle --games 3 --max-steps 50 --replays r")["endings"]["max-steps"],
        3
    );
    assert!(json_lines(&lab.read("r/2.json"))[0]["result"]["end"].is_null());
    assert_eq!(lab.json("run --rules feast --bot cycle --games 2")["endings"]["max-steps"], 2);
}

#[test]
fn the_cycle_bot_takes_the_steps_that_theory_says() {
    let steps = &Lab::new().json("run --rules benchmark --size 10x10 --bot cycle --games 2000")["steps_to_win"];
    let (mean, error) =
        (steps["mean"].as_f64().unwrap(), steps["standard_error"].as_f64().unwrap());
    assert!((mean - 99.0 * 102.0 / 4.0).abs() < 3.0 * error && error < 5.0);
}

#[test]
fn seeds_reach_to_the_end_of_u64_and_no_further() {
    let lab = Lab::new();
    lab.stdout("run --bot random --seed 18446744073709551614 --games 2 --out rows.jsonl");
    assert_eq!(lab.json("summary rows.jsonl")["last_seed"], "18446744073709551615");
    lab.assert_fails("run --seed 18446744073709551614 --games 3", 2, "past the last seed");
}

#[test]
fn only_lost_replays_are_kept_if_asked() {
    let lab = Lab::new();
    let summary =
        lab.json("run --rules jumanji --size 3x2 --bot random --games 60 --replays r --keep lost");
    let won = summary["won"].as_u64().unwrap();
    assert!(won > 0 && won < 60);
    assert_eq!(lab.path("r").read_dir().unwrap().count() as u64, 60 - won);
}

#[test]
fn the_command_for_the_worst_seed_shows_that_game() {
    let lab = Lab::new();
    let options =
        "run --rules arcade --size 8x8 --set 'start.at=[2,2]' --bot random --max-hunger 30";
    let (summary, worst) = (lab.stdout(options), &lab.json(options)["worst"][0]);
    let commands = summary.lines().last().unwrap().split("&&");
    let shown =
        commands.map(|line| lab.stdout(line.trim().strip_prefix("snake-headless ").unwrap()));
    assert!(shown.collect::<String>().contains(&format!("Step {}:", worst["steps"])));
}

#[test]
fn a_refused_bot_leaves_an_earlier_file_alone() {
    let lab = Lab::new();
    lab.write("rows.csv", "precious");
    lab.assert_fails("run --bot cycle --size 5x5 --out rows.csv", 2, "5x5 board has none");
    assert_eq!(lab.read("rows.csv"), "precious");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let lab = Lab::new();
    lab.stdout("run --bot cycle --games 1 --replays .");
    let mut child = lab
        .command("replay 0.json --trace")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let done = Done::from(child.wait_with_output().unwrap());
    assert_eq!((done.status, done.stderr.as_str()), (Some(0), ""));
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_an_error_and_leaves_whole_rows() {
    let lab = Lab::new();
    lab.assert_fails("run --games 1 --out missing/rows.csv", 1, "cannot write");
    let line = "ulimit -f 8; exec \"$0\" run --bot random --size 4x4 --games 9999 --out rows.jsonl";
    let mut limited = std::process::Command::new("sh");
    let done = Done::from(
        limited.args(["-c", line, crate::PROGRAM]).current_dir(lab.path("")).output().unwrap(),
    );
    assert!(done.status == Some(1) && done.stderr.contains("cannot write rows.jsonl"));
    assert!(!json_lines(&lab.read("rows.jsonl")).is_empty());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_rows_a_summary_and_the_command_for_the_rest() {
    let lab = Lab::new();
    let mut command = lab
        .command("run --bot random --size 6x6 --seed 5 --games 900000000 --out rows.jsonl --json");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    crate::processes::wait_until(|| {
        lab.path("rows.jsonl").metadata().is_ok_and(|file| file.len() > 10_000)
    });
    let done = crate::processes::interrupt(child);
    let played = json_lines(&lab.read("rows.jsonl")).len();
    assert_eq!((done.status, &done.stdout), (Some(130), &lab.stdout("summary rows.jsonl --json")));
    let rest = format!(
        "--seed {0} --games {1} --out rows-from-{0}.jsonl",
        5 + played,
        900_000_000 - played
    );
    assert!(done.stderr.contains(&rest), "{}", done.stderr);
}
