//! Tests that a bot's secrets reach the bot and nothing else, and that competing bots cannot guess
//! the seed.

use crate::support::mock_server::{Mock, reply};
use crate::support::{Sandbox, assert_contains, assert_lacks};

const OUTPUTS: &str = "--seed 0 --games 2 --bot-timeout 20000 --out rows.csv --replays games";

/// Runs a batch, and gives all that it and the commands that read its files print and write.
fn everything_written(sandbox: &Sandbox, command: &str) -> String {
    let outcome = sandbox.run(&format!("{command} {OUTPUTS} --force"));
    outcome.assert_status(0);
    sandbox.stdout("replay games/0.json --svg a.svg --force");
    let mut written = outcome.stdout + &outcome.stderr;
    for file in ["rows.csv", "games/0.json", "a.svg"] {
        written += &sandbox.read(file);
    }
    written += &sandbox.stdout("summary rows.csv");
    written += &sandbox.stdout("summary rows.csv --json");
    written
}

#[test]
fn a_login_and_a_query_go_to_their_server_and_nowhere_else() {
    let sandbox = Sandbox::new();
    let mock = Mock::circling();
    let url = format!("{}/snake?key=hidden", mock.url.replace("://", "://me:hid%2Fden@"));
    let written =
        everything_written(&sandbox, &format!("arena --bot-url {url} --bot-url {url} --name b"));
    assert_contains(&written, &format!("{}/snake", mock.url));
    assert_lacks(&written, "hid");
    for request in mock.requests("") {
        // That is `me:hid/den` in base 64, and the mock lowers its case.
        assert!(request.headers.contains(&"Basic bWU6aGlkL2Rlbg==".to_lowercase()));
        assert!(request.line.ends_with("?key=hidden"));
        assert_lacks(&request.body.to_string(), "hid");
    }
}

#[cfg(unix)]
#[test]
fn the_secrets_of_a_command_go_to_its_bot_and_nowhere_else() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", "echo $API_KEY $2 > got; while read line; do echo sideways; done");
    let bot = "--bot-cmd 'env API_KEY=hidden sh bot.sh --token hidden'";
    for command in [format!("run {bot}"), format!("arena {bot} --name mine --bot greedy")] {
        let written = everything_written(&sandbox, &command);
        assert_contains(&written, "env API_KEY=*** sh bot.sh --token ***");
        assert_contains(&written, "put back the secrets");
        assert_lacks(&written, "hidden");
        assert_eq!(sandbox.read("got"), "hidden hidden\n");
    }
}

#[test]
fn no_error_repeats_a_secret() {
    let sandbox = Sandbox::new();
    let locked = Mock::raw(|_, stream| reply(stream, "401 Unauthorized", ""));
    for line in [
        &format!("arena --bot-url {}/?key=hidden", locked.url),
        "arena --bot-url 'http://me:hidden word@localhost'",
        "arena --bot-url localhost/?key=hidden",
        "arena --bot http://localhost/?key=hidden",
        "run --bot-cmd './missing --password hidden'",
        "run --bot-cmd \"bot --password 'hidden\"",
        "run --bot-cmd env API_KEY=hidden bot",
        "run --bot 'env API_KEY=hidden bot'",
    ] {
        let outcome = sandbox.run(line);
        assert_ne!(outcome.status, Some(0), "{line}");
        assert_lacks(&outcome.stderr, "hidden");
    }
}

#[test]
fn secrets_in_the_files_of_an_earlier_release_are_not_shown() {
    let sandbox = Sandbox::new();
    sandbox
        .stdout("arena --bot random --name mine --bot greedy --games 2 --out rows.csv --replays .");
    for file in ["rows.csv", "0.json"] {
        let older = sandbox.read(file).replace("mine", "http://example.com/?key=hidden");
        sandbox.write(file, older);
    }
    for line in ["summary rows.csv", "summary rows.csv --json", "replay 0.json"] {
        let shown = sandbox.stdout(line);
        assert_contains(&shown, "http://example.com");
        assert_lacks(&shown, "hidden");
    }
}

/// Returns the first seed of an arena of these bots. A seed that was drawn must be told on stderr.
fn first_seed(sandbox: &Sandbox, bots: &str) -> u64 {
    let outcome = sandbox.run(&format!("arena {bots} --games 3 --max-steps 1 --json"));
    let seed = outcome.json()["first_seed"].as_u64().unwrap();
    assert_eq!(outcome.stderr.contains(&format!("--seed {seed}\n")), seed > 0);
    seed
}

#[test]
fn the_first_seed_is_random_only_where_outside_bots_compete() {
    let sandbox = Sandbox::new();
    let mock = Mock::circling();
    let server = format!("--bot-url {}", mock.url);
    let three_seats = format!("{server} {server} --bot greedy");
    let drawn = first_seed(&sandbox, &three_seats);
    let drawn_again = first_seed(&sandbox, &three_seats);
    assert_ne!(drawn, drawn_again);
    for seed in [drawn, drawn_again] {
        assert_eq!(seed % 3, 0, "the first board must be played in full");
        assert!(seed < 1 << 53, "a JSON reader must get the seed exactly");
    }
    assert_eq!(first_seed(&sandbox, &format!("{server} {server} --seed 0")), 0);
    assert_eq!(first_seed(&sandbox, &format!("{server} --bot greedy")), 0);
}

#[cfg(unix)]
#[test]
fn a_comparison_of_two_commands_begins_at_a_random_seed() {
    let bot = crate::support::processes::bot("");
    let report = Sandbox::new().json(&format!("compare {bot} {bot} --games 1 --bot-timeout 0"));
    assert!(report["bots"][0]["first_seed"].as_u64() > Some(0));
}
