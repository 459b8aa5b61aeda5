//! Tests the library's entry point. Without the variable `BE_THE_SIMULATOR` this program is the
//! test, and with it the program is the simulator, with bots of its own.

use std::env;
use std::process::{Command, ExitCode, Output};

use serde_json::Value;
use snake_core::arena::ArenaView;
use snake_core::bots::{ArenaBot, Bot};
use snake_core::{Direction, View};
use snake_headless::Simulator;

const BE_THE_SIMULATOR: &str = "BE_THE_SIMULATOR";

/// Goes up in every game. It panics when it has begun `games_until_panic` games.
struct GoesUp {
    games_until_panic: u32,
}

impl Bot for GoesUp {
    fn start(&mut self, _: View<'_>, _: u64) {
        assert!(self.games_until_panic > 0, "the bot has a bug");
        self.games_until_panic -= 1;
    }

    fn choose(&mut self, _: View<'_>) -> Direction {
        Direction::Up
    }
}

impl ArenaBot for GoesUp {
    fn choose(&mut self, _: ArenaView<'_>, _: usize) -> Direction {
        Direction::Up
    }
}

fn main() -> ExitCode {
    if env::var_os(BE_THE_SIMULATOR).is_some() {
        return Simulator::new()
            .bot("up", || GoesUp { games_until_panic: u32::MAX })
            .bot("buggy", || GoesUp { games_until_panic: 3 })
            .arena_bot("up", || GoesUp { games_until_panic: u32::MAX })
            .run();
    }
    added_bots_play_beside_the_built_in_ones();
    printed_commands_call_the_program_that_has_the_bot();
    a_panic_ends_the_run_and_the_games_before_are_kept();
    ExitCode::SUCCESS
}

fn simulate(arguments: &str) -> Output {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(BE_THE_SIMULATOR, "1").args(arguments.split(' ')).output().unwrap()
}

fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

fn added_bots_play_beside_the_built_in_ones() {
    let comparison = json(&simulate("compare --bot UP --bot cycle --size 6x6 --games 9 --json"));
    assert_eq!(comparison["bots"][0]["bot"], "up");
    assert_eq!(comparison["bots"][0]["endings"]["edge"], 9);
    assert_eq!(comparison["bots"][1]["won"], 9);

    let arena = json(&simulate("arena --rules duel --bot up --bot greedy --games 8 --json"));
    assert_eq!(arena["bots"][0]["endings"]["edge"], 8);

    let help = String::from_utf8(simulate("run --help").stdout).unwrap();
    assert!(help.contains("up, buggy, random"), "{help}");
}

fn printed_commands_call_the_program_that_has_the_bot() {
    let report = String::from_utf8(simulate("run --bot up --games 2").stdout).unwrap();
    assert!(report.lines().last().unwrap().contains("own_program"), "{report}");
}

fn a_panic_ends_the_run_and_the_games_before_are_kept() {
    let output = simulate("run --bot buggy --jobs 1 --json");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(json(&output)["games"], 3);
    assert!(String::from_utf8_lossy(&output.stderr).contains("a bot panicked on seed 3"));
}
