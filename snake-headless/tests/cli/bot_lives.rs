//! How a bot's process starts, is timed and ends.

use crate::processes::{assert_no_process_is_left, bot};
use crate::{Lab, json_lines};

#[test]
fn a_bot_that_cannot_start_fails_the_run_and_touches_no_output() {
    let lab = Lab::new();
    lab.write_rows("rows.csv");
    let earlier = lab.read("rows.csv");
    for (command, why) in [
        ("./no-such-bot", "cannot start the bot `./no-such-bot`"),
        ("sh typo.sh", "typo.sh"),
        ("sh -c 'read a; read b; echo oops >&2'", "oops"),
        ("sh -c 'sleep 600 & exit 4'", "(exit status: 4) before it wrote anything"),
    ] {
        for verb in ["run", "compare --bot random"] {
            let outputs = "--out rows.csv --replays r --logs --bot-timeout 0";
            let done = lab.run(&format!("{verb} --bot-cmd \"{command}\" {outputs}"));
            assert_eq!((done.status, &*done.stdout), (Some(1), ""), "{command}");
            assert!(done.stderr.contains(why), "{}", done.stderr);
            assert!(lab.read("rows.csv") == earlier && !lab.path("r").exists());
        }
    }
    lab.assert_fails("run --bot-cmd \"python3 'bot.py\"", 2, "open quote");
}

#[test]
fn a_bot_that_has_once_written_only_loses_games_by_exiting() {
    let lab = Lab::new();
    lab.write("once.sh", "mkdir been && printf u");
    let summary = lab.json("run --bot-cmd 'sh once.sh' --games 5 --jobs 3 --bot-timeout 0");
    assert_eq!(summary["endings"]["bot-error"], 5);
}

#[test]
fn a_bot_has_time_to_save_and_is_not_killed_in_silence() {
    let lab = Lab::new();
    let done = lab.run(&format!("run {} --games 1 --bot-timeout 0", bot("saves")));
    assert_eq!((&*lab.read("saved"), &*done.stderr), ("all\n", ""));
    let line = format!("run {} --games 1 --bot-timeout 0 --bot-grace 30", bot("lingers"));
    lab.assert_fails(&line, 0, "was killed 30 ms after its stdin closed");
    lab.assert_fails(&format!("run {} --games 1", bot("nonsense")), 0, "It was killed");
    assert_no_process_is_left(&lab);
}

#[test]
fn a_bot_that_exits_while_its_child_holds_stdout_is_an_error_without_any_timeout() {
    let lab = Lab::new();
    let done = lab.run(&format!("run {} --games 2 --bot-timeout 0 --json", bot("orphans")));
    assert_eq!(json_lines(&done.stdout)[0]["endings"]["bot-error"], 2);
    assert_eq!(done.stderr.matches("exit status: 3").count(), 2);
    assert_no_process_is_left(&lab);
}

#[test]
fn a_crowd_of_jobs_does_not_count_against_a_bot() {
    let options = "--games 64 --jobs 64 --bot-timeout 500";
    let summary = Lab::new().json(&format!("run {} {options}", bot("toils")));
    assert_eq!(summary["endings"]["edge"], 64);
}

#[cfg(target_os = "linux")]
#[test]
fn a_crowd_is_no_excuse_for_a_bot_that_sleeps() {
    let options = "--games 32 --jobs 32 --bot-timeout 500";
    let summary = Lab::new().json(&format!("run {} {options}", bot("naps")));
    assert_eq!(summary["endings"]["bot-timeout"], 32);
}
