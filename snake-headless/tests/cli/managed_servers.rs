//! Servers that the simulator starts and ends itself, with `--bot-server`.

use std::io::Write;
use std::{env, fs, process, thread};

use crate::support::Sandbox;
use crate::support::mock_server::{Mock, circle, reply};
use crate::support::processes::{assert_no_process_is_left, interrupt, start_until_bot_waits};

const BATCH: &str = "--bot greedy --max-steps 4 --bot-timeout 20000";

/// Gives the option for a server with this fault. The server is this test program itself.
fn server(fault: &str) -> String {
    let program = env::current_exe().unwrap();
    let arguments = "--exact managed_servers::be_a_server --ignored --nocapture";
    format!("--bot-server 'env FAULT={fault} TOLD={{port}} \"{}\" {arguments}'", program.display())
}

#[test]
#[ignore = "this is the server that the other tests start"]
fn be_a_server() {
    let Ok(fault) = env::var("FAULT") else { return };
    let port = env::var("PORT").unwrap();
    assert_eq!(env::var("TOLD").unwrap(), port);
    let pids = fs::File::options().create(true).append(true).open(env::var("PIDS").unwrap());
    pids.unwrap().write_all(format!("{}\n", process::id()).as_bytes()).unwrap();
    assert_ne!(fault, "cannot-start", "a module is missing");

    let _mock = Mock::on_port(port.parse().unwrap(), move |request, stream| {
        println!("{} in turn {}", request.line, request.turn());
        let is_third_move = request.is("/move") && request.turn() == 2;
        if (fault == "crashes" && is_third_move)
            || (fault == "crashes-at-end" && request.is("/end"))
        {
            eprintln!("last words");
            process::exit(3);
        }
        if fault == "hangs" && is_third_move {
            fs::write("waiting", "").unwrap();
            return true;
        }
        reply(stream, "200 OK", &circle(request))
    });
    loop {
        thread::park();
    }
}

#[test]
fn each_job_has_a_server_whose_output_is_kept_by_game_and_which_ends_with_the_run() {
    let sandbox = Sandbox::new();
    let outputs = "--games 6 --jobs 2 --strict --replays games --logs --out rows.csv --json";
    let outcome = sandbox.run(&format!("arena {} {BATCH} {outputs}", server("none")));
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.json()["total_turns"], 24);
    assert!((1..=2).contains(&sandbox.read("pids").lines().count()));
    assert_no_process_is_left(&sandbox);
    for (game, seat) in [(4, 0), (5, 1)] {
        let log = sandbox.read(&format!("games/{game}.{seat}.log"));
        assert_eq!(log.matches("POST /move").count(), 4, "{log}");
        assert!(log.ends_with("POST /end in turn 4\n"), "{log}");
    }
    assert!(sandbox.stdout("summary rows.csv").contains("--bot-server 'env FAULT=none"));
}

#[test]
fn a_crash_counts_as_one_error_and_the_server_is_started_again() {
    for (fault, processes) in [("crashes", 3), ("crashes-at-end", 2)] {
        let sandbox = Sandbox::new();
        let outputs = "--games 2 --jobs 1 --replays games --logs --json";
        let outcome = sandbox.run(&format!("arena {} {BATCH} {outputs}", server(fault)));
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("crashed (exit status: 3)"), "{}", outcome.stderr);
        assert_eq!(outcome.json()["bots"][0]["errors"], 2);
        assert_eq!(sandbox.read("pids").lines().count(), processes);
        assert!(sandbox.read("games/0.0.log").contains("last words"));
        assert_no_process_is_left(&sandbox);
    }
}

#[test]
fn a_server_that_cannot_start_fails_the_run_with_its_last_output() {
    let sandbox = Sandbox::new();
    let line = format!("arena {} {BATCH} --out rows.csv", server("cannot-start"));
    sandbox.assert_fails(&line, 1, "a module is missing");
    sandbox.assert_fails("arena --bot-server ./no-such-server", 1, "cannot start");
    assert!(!sandbox.path("rows.csv").exists());
}

#[test]
fn ctrl_c_ends_a_server_that_hangs_and_one_that_never_listens() {
    let never_listens = "--bot-server \"sh -c 'echo $$ >> pids; : > waiting; exec sleep 600'\"";
    for bot in [server("hangs"), never_listens.into()] {
        let sandbox = Sandbox::new();
        let run = start_until_bot_waits(
            &sandbox,
            sandbox.command(&format!("arena {bot} {BATCH} --jobs 1")),
        );
        let outcome = interrupt(run);
        assert_eq!(outcome.status, Some(130));
        assert!(outcome.stderr.contains("--bot-server"), "{}", outcome.stderr);
        assert_no_process_is_left(&sandbox);
    }
}
