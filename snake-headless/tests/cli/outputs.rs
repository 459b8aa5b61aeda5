//! Tests that no output overwrites an input, another kind of file, or an earlier result.

use crate::support::{Sandbox, assert_contains};

const RUN: &str = "run --size 4x4 --bot random";

#[test]
fn earlier_rows_are_moved_aside_unless_they_are_replaced_by_force() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{RUN} --games 40 --out rows.csv"));
    let outcome = sandbox.run(&format!("{RUN} --games 6 --out rows.csv"));
    assert_eq!(outcome.stderr, "Moved the earlier rows.csv to rows.csv.1.\n");
    sandbox.stdout(&format!("{RUN} --games 2 --out rows.csv"));
    let outcome = sandbox.run(&format!("{RUN} --games 3 --out rows.csv --force"));
    assert_eq!(outcome.stderr, "");
    assert_eq!(sandbox.list("."), "rows.csv rows.csv.1 rows.csv.2");
    for (file, games) in [("rows.csv", 3), ("rows.csv.1", 40), ("rows.csv.2", 6)] {
        assert_eq!(sandbox.json(&format!("summary {file}"))["games"], games);
    }
}

#[test]
fn an_empty_file_is_simply_written() {
    let sandbox = Sandbox::new();
    sandbox.write("rows.csv", "");
    sandbox.write_rows("rows.csv");
    assert_eq!(sandbox.list("."), "rows.csv");
}

#[test]
fn an_input_or_another_kind_of_file_is_refused_even_by_force() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{RUN} --games 2 --replays games --out lost.csv"));
    sandbox.write("log.jsonl", r#"{"id": "a", "ruleset": {"name": "standard"}, "timeout": 500}"#);
    sandbox.write("level", "width = 5");
    sandbox.write("0.json", r#"{"name": "a package"}"#);
    let files = ["games/0.json", "games/1.json", "lost.csv", "log.jsonl", "level", "0.json"];
    let before = files.map(|file| sandbox.read(file));
    for (line, why) in [
        ("replay games/0.json --svg ./games/0.json", "is read by this command"),
        ("replay games/0.json --svg games/1.json", "does not hold a picture"),
        ("replay games/0.json --svg games", "does not hold a picture"),
        ("run --lost-in lost.csv --size 4x4 --out lost.csv", "is read by this command"),
        ("run --bot-cmd 'bot lost.csv' --out lost.csv", "is read by this command"),
        ("run --rules level --out level", "is read by this command"),
        ("run --from games/0.json --at 0 --replays games", "is read by this command"),
        ("arena --bot greedy --out log.jsonl", "does not hold rows"),
        ("run --replays level", "does not hold a folder"),
        ("run --replays .", "does not hold a replay"),
    ] {
        sandbox.assert_fails(&format!("{line} --force"), 2, why);
    }
    assert_eq!(files.map(|file| sandbox.read(file)), before);
}

#[test]
fn an_earlier_picture_is_moved_aside() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{RUN} --games 1 --replays games"));
    sandbox.stdout("replay games/0.json --svg a.svg --at 0");
    let earlier = sandbox.read("a.svg");
    sandbox.stdout("replay games/0.json --svg a.svg");
    sandbox.stdout("replay games/0.json --svg a.svg --force");
    assert_eq!(sandbox.list("."), "a.svg a.svg.1 games");
    assert_eq!(sandbox.read("a.svg.1"), earlier);
}

#[test]
fn the_same_rules_and_bots_share_a_folder_and_only_repeated_numbers_move() {
    for command in [RUN, "arena --bot greedy --bot random --bot random --set snakes=2"] {
        let sandbox = Sandbox::new();
        sandbox.stdout(&format!("{command} --games 3 --replays games"));
        sandbox.stdout(&format!("{command} --seed 3 --games 2 --replays games"));
        assert_eq!(sandbox.list("."), "games");
        sandbox.write("games/1.log", "older");
        sandbox.stdout(&format!("{command} --seeds 1,7 --replays games/"));
        assert_eq!(sandbox.list("games"), "0.json 1.json 2.json 3.json 4.json 7.json");
        assert_eq!(sandbox.list("games.1"), "1.json 1.log");
    }
}

#[test]
fn games_of_other_rules_or_bots_all_leave_the_folder_and_other_files_stay() {
    let arena = "arena --bot greedy --bot random";
    let compare = "compare --size 4x4 --bot random --bot cycle";
    for (first, second, moved, left) in [
        (RUN, "run --size 4x4 --bot cycle", "0.json 1.json", "9.json"),
        (RUN, "run --size 6x6 --bot random", "0.json 1.json", "9.json"),
        (RUN, arena, "0.json 1.json", "9.json"),
        (arena, "arena --bot random --bot greedy", "0.json 1.json", "9.json"),
        (RUN, compare, "0.json 1.json", "1 2"),
        (compare, RUN, "1 2", "9.json"),
    ] {
        for force in ["", "--force"] {
            let sandbox = Sandbox::new();
            sandbox.stdout(&format!("{first} --games 2 --replays games"));
            sandbox.write("games/99.json", "[]");
            sandbox.write("games/notes.txt", "mine");
            sandbox.stdout(&format!("{second} --seeds 9 --replays games {force}"));
            assert_eq!(sandbox.list("games"), format!("{left} 99.json notes.txt"), "{second}");
            if force.is_empty() {
                assert_eq!(sandbox.list("games.1"), moved, "{second}");
            } else {
                assert_eq!(sandbox.list("."), "games");
            }
        }
    }
}

#[test]
fn an_older_replay_does_not_stay_under_the_number_of_a_game_that_is_not_kept() {
    let sandbox = Sandbox::new();
    let run = "run --size 4x4 --bot cycle --games 2 --replays .";
    sandbox.stdout(run);
    sandbox.stdout(&format!("{run} --keep lost"));
    assert_eq!(sandbox.list("."), "earlier.1");
}

#[cfg(unix)]
#[test]
fn a_failed_rewrite_leaves_the_good_picture_and_no_part_of_a_replay() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --bot cycle --games 1 --max-steps 9 --replays games");
    sandbox.stdout("replay games/0.json --svg a.svg");
    let good = sandbox.read("a.svg");
    for line in ["replay games/0.json --svg a.svg --force", "run --bot cycle --replays new"] {
        // The shell forbids any file to grow, which acts like a full disk.
        let script = format!("ulimit -f 0; trap '' XFSZ; exec \"$0\" {line}");
        let output = sandbox.shell(&script).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
    }
    assert_eq!(sandbox.read("a.svg"), good);
    assert_eq!(sandbox.list("."), "a.svg games new");
    assert_eq!(sandbox.list("new"), "");
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_folder_holds_exactly_the_games_that_have_rows() {
    use crate::support::processes::{interrupt, wait_until};

    let sandbox = Sandbox::new();
    let line = format!("{RUN} --games 900000000 --jobs 4 --out rows.jsonl --replays games");
    let child = sandbox.command(&line).spawn().unwrap();
    wait_until(|| sandbox.path("games/300.json").exists());
    interrupt(child);
    let replays = sandbox.count_files("games");
    assert_eq!(replays, sandbox.read("rows.jsonl").lines().count());
}

#[test]
fn the_command_for_the_worst_game_opens_the_replay_that_was_kept() {
    for command in [RUN, "arena --bot random --bot greedy", "compare --bot random --bot greedy"] {
        let sandbox = Sandbox::new();
        let report =
            sandbox.stdout(&format!("{command} --games 4 --max-steps 99 --replays 'my games'"));
        let last_line = report.lines().last().unwrap();
        let arguments = last_line.strip_prefix("  snake-headless replay 'my games/").unwrap();
        sandbox.stdout(&format!("replay 'my games/{arguments}"));
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_plays_a_game_again_keeps_every_option_that_affects_play() {
    let sandbox = Sandbox::new();
    let bot = crate::support::processes::bot("");
    let options = "--games 2 --max-steps 77 --bot-timeout 20000 --out rows.csv";
    for command in
        [format!("run {bot} --name mine"), format!("arena {bot} --name mine --bot greedy")]
    {
        let of_the_run = sandbox.stdout(&format!("{command} {options}"));
        let of_its_rows = sandbox.stdout("summary rows.csv");
        for report in [of_the_run, of_its_rows] {
            let last_line = report.lines().last().unwrap();
            for option in ["--name mine", "--max-steps 77", "--bot-timeout 20000"] {
                assert_contains(last_line, option);
            }
        }
    }
}
