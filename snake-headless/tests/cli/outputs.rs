//! No output costs an input, another kind of file, or an earlier result.

use crate::Lab;

const RUN: &str = "run --size 4x4 --bot random";

#[test]
fn earlier_rows_are_moved_aside_unless_they_are_replaced_by_force() {
    let lab = Lab::new();
    lab.stdout(&format!("{RUN} --games 40 --out rows.csv"));
    let done = lab.run(&format!("{RUN} --games 6 --out rows.csv"));
    assert_eq!(done.stderr, "Moved the earlier rows.csv to rows.csv.1.\n");
    lab.stdout(&format!("{RUN} --games 2 --out rows.csv"));
    let done = lab.run(&format!("{RUN} --games 3 --out rows.csv --force"));
    assert_eq!(done.stderr, "");
    assert_eq!(lab.list("."), "rows.csv rows.csv.1 rows.csv.2");
    for (file, games) in [("rows.csv", 3), ("rows.csv.1", 40), ("rows.csv.2", 6)] {
        assert_eq!(lab.json(&format!("summary {file}"))["games"], games);
    }
}

#[test]
fn an_empty_file_is_simply_written() {
    let lab = Lab::new();
    lab.write("rows.csv", "");
    lab.write_rows("rows.csv");
    assert_eq!(lab.list("."), "rows.csv");
}

#[test]
fn an_input_or_another_kind_of_file_is_refused_even_by_force() {
    let lab = Lab::new();
    lab.stdout(&format!("{RUN} --games 2 --replays games --out lost.csv"));
    lab.write("log.jsonl", r#"{"id": "a", "ruleset": {"name": "standard"}, "timeout": 500}"#);
    lab.write("level", "width = 5");
    lab.write("0.json", r#"{"name": "a package"}"#);
    let files = ["games/0.json", "games/1.json", "lost.csv", "log.jsonl", "level", "0.json"];
    let before = files.map(|file| lab.read(file));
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
        lab.assert_fails(&format!("{line} --force"), 2, why);
    }
    assert_eq!(files.map(|file| lab.read(file)), before);
}

#[test]
fn an_earlier_picture_is_moved_aside() {
    let lab = Lab::new();
    lab.stdout(&format!("{RUN} --games 1 --replays games"));
    lab.stdout("replay games/0.json --svg a.svg --at 0");
    let earlier = lab.read("a.svg");
    lab.stdout("replay games/0.json --svg a.svg");
    lab.stdout("replay games/0.json --svg a.svg --force");
    assert_eq!(lab.list("."), "a.svg a.svg.1 games");
    assert_eq!(lab.read("a.svg.1"), earlier);
}

#[test]
fn the_same_rules_and_bots_share_a_folder_and_only_repeated_numbers_move() {
    for command in [RUN, "arena --bot greedy --bot random --bot random --set snakes=2"] {
        let lab = Lab::new();
        lab.stdout(&format!("{command} --games 3 --replays games"));
        lab.stdout(&format!("{command} --seed 3 --games 2 --replays games"));
        assert_eq!(lab.list("."), "games");
        lab.write("games/1.log", "older");
        lab.stdout(&format!("{command} --seeds 1,7 --replays games/"));
        assert_eq!(lab.list("games"), "0.json 1.json 2.json 3.json 4.json 7.json");
        assert_eq!(lab.list("games.1"), "1.json 1.log");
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
            let lab = Lab::new();
            lab.stdout(&format!("{first} --games 2 --replays games"));
            lab.write("games/99.json", "[]");
            lab.write("games/notes.txt", "mine");
            lab.stdout(&format!("{second} --seeds 9 --replays games {force}"));
            assert_eq!(lab.list("games"), format!("{left} 99.json notes.txt"), "{second}");
            if force.is_empty() {
                assert_eq!(lab.list("games.1"), moved, "{second}");
            } else {
                assert_eq!(lab.list("."), "games");
            }
        }
    }
}

#[test]
fn an_older_replay_does_not_stay_under_the_number_of_a_game_that_is_not_kept() {
    let lab = Lab::new();
    let run = "run --size 4x4 --bot cycle --games 2 --replays .";
    lab.stdout(run);
    lab.stdout(&format!("{run} --keep lost"));
    assert_eq!(lab.list("."), "earlier.1");
}

#[cfg(unix)]
#[test]
fn a_failed_rewrite_leaves_the_good_picture_and_no_part_of_a_replay() {
    let lab = Lab::new();
    lab.stdout("run --bot cycle --games 1 --max-steps 9 --replays games");
    lab.stdout("replay games/0.json --svg a.svg");
    let good = lab.read("a.svg");
    for line in ["replay games/0.json --svg a.svg --force", "run --bot cycle --replays new"] {
        let script = format!("ulimit -f 0; trap '' XFSZ; exec \"$0\" {line}");
        let output = lab.program("sh").args(["-c", &script, crate::PROGRAM]).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
    }
    assert_eq!(lab.read("a.svg"), good);
    assert_eq!(lab.list("."), "a.svg games new");
    assert_eq!(lab.list("new"), "");
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_folder_holds_exactly_the_games_that_have_rows() {
    let lab = Lab::new();
    let line = format!("{RUN} --games 900000000 --jobs 4 --out rows.jsonl --replays games");
    let child = lab.command(&line).spawn().unwrap();
    crate::processes::wait_until(|| lab.path("games/300.json").exists());
    crate::processes::interrupt(child);
    let replays = lab.path("games").read_dir().unwrap().count();
    assert_eq!(replays, lab.read("rows.jsonl").lines().count());
}

#[test]
fn the_command_for_the_worst_game_opens_the_replay_that_was_kept() {
    for command in [RUN, "arena --bot random --bot greedy", "compare --bot random --bot greedy"] {
        let lab = Lab::new();
        let report =
            lab.stdout(&format!("{command} --games 4 --max-steps 99 --replays 'my games'"));
        let last_line = report.lines().last().unwrap();
        let arguments = last_line.strip_prefix("  snake-headless replay 'my games/").unwrap();
        lab.stdout(&format!("replay 'my games/{arguments}"));
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_plays_a_game_again_keeps_every_option_that_affects_play() {
    let lab = Lab::new();
    let bot = crate::processes::bot("");
    let options = "--games 2 --max-steps 77 --bot-timeout 20000 --out rows.csv";
    for command in
        [format!("run {bot} --name mine"), format!("arena {bot} --name mine --bot greedy")]
    {
        let report = lab.stdout(&format!("{command} {options}"));
        for report in [report, lab.stdout("summary rows.csv")] {
            let last_line = report.lines().last().unwrap();
            for option in ["--name mine", "--max-steps 77", "--bot-timeout 20000"] {
                assert!(last_line.contains(option), "{report}");
            }
        }
    }
}
