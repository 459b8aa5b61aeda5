//! A bot's secrets reach the bot and nothing else, and competing bots cannot guess the seed.

use std::fs;

use crate::Lab;
use crate::mock_server::{Mock, reply};

const OUTPUTS: &str = "--seed 0 --games 2 --bot-timeout 20000 --out rows.csv --replays games";

/// Runs a batch, and gives all that it and the commands that read its files print and write.
fn everything_written(lab: &Lab, command: &str) -> String {
    let done = lab.run(&format!("{command} {OUTPUTS} --force"));
    assert_eq!(done.status, Some(0), "{}", done.stderr);
    lab.stdout("replay games/0.json --svg a.svg --force");
    let files = ["rows.csv", "games/0.json", "a.svg"].map(|file| lab.read(file)).concat();
    let summaries = ["summary rows.csv", "summary rows.csv --json"].map(|line| lab.stdout(line));
    [done.stdout, done.stderr, files, summaries.concat()].concat()
}

#[test]
fn a_login_and_a_query_go_to_their_server_and_nowhere_else() {
    let lab = Lab::new();
    let mock = Mock::circling();
    let url = format!("{}/snake?key=hidden", mock.url.replace("://", "://me:hid%2Fden@"));
    let written =
        everything_written(&lab, &format!("arena --bot-url {url} --bot-url {url} --name b"));
    assert!(written.contains(&format!("{}/snake", mock.url)), "{written}");
    assert!(!written.contains("hid"), "{written}");
    for request in mock.requests("") {
        // That is `me:hid/den` in base 64, and the mock lowers its case.
        assert!(request.headers.contains(&"Basic bWU6aGlkL2Rlbg==".to_lowercase()));
        assert!(request.line.ends_with("?key=hidden"));
        assert!(!request.body.to_string().contains("hid"));
    }
}

#[cfg(unix)]
#[test]
fn the_secrets_of_a_command_go_to_its_bot_and_nowhere_else() {
    let lab = Lab::new();
    lab.write("bot.sh", "echo $API_KEY $2 > got; while read line; do echo sideways; done");
    let bot = "--bot-cmd 'env API_KEY=hidden sh bot.sh --token hidden'";
    for command in [format!("run {bot}"), format!("arena {bot} --name mine --bot greedy")] {
        let written = everything_written(&lab, &command);
        assert!(written.contains("env API_KEY=*** sh bot.sh --token ***"), "{written}");
        assert!(written.contains("put back the secrets"), "{written}");
        assert!(!written.contains("hidden"), "{written}");
        assert_eq!(lab.read("got"), "hidden hidden\n");
    }
}

#[test]
fn no_error_repeats_a_secret() {
    let lab = Lab::new();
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
        let done = lab.run(line);
        assert_ne!(done.status, Some(0), "{line}");
        assert!(!done.stderr.contains("hidden"), "{}", done.stderr);
    }
}

#[test]
fn secrets_in_the_files_of_an_earlier_release_are_not_shown() {
    let lab = Lab::new();
    lab.stdout("arena --bot random --name mine --bot greedy --games 2 --out rows.csv --replays .");
    for file in ["rows.csv", "0.json"] {
        let older = lab.read(file).replace("mine", "http://example.com/?key=hidden");
        fs::write(lab.path(file), older).unwrap();
    }
    for line in ["summary rows.csv", "summary rows.csv --json", "replay 0.json"] {
        let shown = lab.stdout(line);
        assert!(shown.contains("http://example.com") && !shown.contains("hidden"), "{shown}");
    }
}

#[test]
fn the_first_seed_is_random_only_where_outside_bots_compete() {
    let lab = Lab::new();
    let mock = Mock::circling();
    let server = format!("--bot-url {}", mock.url);
    let first_seed = |bots: String| {
        let done = lab.run(&format!("arena {bots} --games 3 --max-steps 1 --json"));
        let seed = crate::json_lines(&done.stdout)[0]["first_seed"].as_u64().unwrap();
        assert_eq!(done.stderr.contains(&format!("--seed {seed}\n")), seed > 0);
        seed
    };
    let drawn = [0, 1].map(|_| first_seed(format!("{server} {server} --bot greedy")));
    assert_ne!(drawn[0], drawn[1]);
    assert!(drawn.iter().all(|seed| seed % 3 == 0 && *seed < 1 << 53));
    assert_eq!(first_seed(format!("{server} {server} --seed 0")), 0);
    assert_eq!(first_seed(format!("{server} --bot greedy")), 0);
}

#[cfg(unix)]
#[test]
fn a_comparison_of_two_commands_begins_at_a_random_seed() {
    let bot = crate::processes::bot("");
    let report = Lab::new().json(&format!("compare {bot} {bot} --games 1 --bot-timeout 0"));
    assert!(report["bots"][0]["first_seed"].as_u64() > Some(0));
}
