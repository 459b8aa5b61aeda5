//! Tests how a bot's process starts, is timed and ends.

use crate::support::processes::{assert_no_process_is_left, bot};
use crate::support::{Sandbox, assert_contains};

#[test]
fn a_bot_that_cannot_start_fails_the_run_and_touches_no_output() {
    let sandbox = Sandbox::new();
    sandbox.write_rows("rows.csv");
    let earlier = sandbox.read("rows.csv");
    for (command, why) in [
        ("./no-such-bot", "cannot start the bot `./no-such-bot`"),
        ("sh typo.sh", "typo.sh"),
        ("sh -c 'read a; read b; echo oops >&2'", "oops"),
        ("sh -c 'sleep 600 & exit 4'", "(exit status: 4) before it wrote anything"),
    ] {
        for subcommand in ["run", "compare --bot random"] {
            let outputs = "--out rows.csv --replays r --logs --bot-timeout 0";
            let outcome = sandbox.run(&format!("{subcommand} --bot-cmd \"{command}\" {outputs}"));
            outcome.assert_status(1);
            assert_eq!(outcome.stdout, "", "{command}");
            assert_contains(&outcome.stderr, why);
            assert_eq!(sandbox.read("rows.csv"), earlier);
            assert!(!sandbox.path("r").exists());
        }
    }
    sandbox.assert_fails("run --bot-cmd \"python3 'bot.py\"", 2, "open quote");
}

#[test]
fn a_bot_that_has_once_written_only_loses_games_by_exiting() {
    let sandbox = Sandbox::new();
    sandbox.write("once.sh", "mkdir been && printf u");
    let summary = sandbox.json("run --bot-cmd 'sh once.sh' --games 5 --jobs 3 --bot-timeout 0");
    assert_eq!(summary["endings"]["bot-error"], 5);
}

#[test]
fn a_bot_has_time_to_save_and_is_not_killed_in_silence() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run(&format!("run {} --games 1 --bot-timeout 0", bot("saves")));
    assert_eq!(sandbox.read("saved"), "all\n");
    assert_eq!(outcome.stderr, "");
    let line = format!("run {} --games 1 --bot-timeout 0 --bot-grace 30", bot("lingers"));
    sandbox.assert_warns(&line, "was killed 30 ms after its stdin closed");
    sandbox.assert_warns(&format!("run {} --games 1", bot("nonsense")), "It was killed");
    assert_no_process_is_left(&sandbox);
}

#[test]
fn a_bot_that_exits_while_its_child_holds_stdout_is_an_error_without_any_timeout() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run(&format!("run {} --games 2 --bot-timeout 0 --json", bot("orphans")));
    assert_eq!(outcome.json()["endings"]["bot-error"], 2);
    assert_eq!(outcome.stderr.matches("exit status: 3").count(), 2);
    assert_no_process_is_left(&sandbox);
}

#[test]
fn more_jobs_than_cores_do_not_count_against_a_bot() {
    let options = "--games 64 --jobs 64 --bot-timeout 500";
    let summary = Sandbox::new().json(&format!("run {} {options}", bot("computes")));
    assert_eq!(summary["endings"]["edge"], 64);
}

#[cfg(target_os = "linux")]
#[test]
fn more_jobs_than_cores_do_not_excuse_a_bot_that_sleeps() {
    let options = "--games 32 --jobs 32 --bot-timeout 500";
    let summary = Sandbox::new().json(&format!("run {} {options}", bot("sleeps")));
    assert_eq!(summary["endings"]["bot-timeout"], 32);
}
