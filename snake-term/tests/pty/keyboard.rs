//! Tests that keys are read correctly, however the terminal splits their bytes.

use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use crate::harness::*;

/// If the arrow were read as letters, the snake would stay on its row and never hit the top.
#[test]
fn an_arrow_turns_after_an_esc_and_in_pieces() {
    let cases: [&[&str]; 5] =
        [&["\x1b\x1b[A"], &["\x1b", "\x1b[A"], &["\x1b", "[A"], &["\x1b[", "A"], &["\x1bO", "A"]];
    for pieces in cases {
        for gap_ms in [5, 120] {
            let home = tempdir().unwrap();
            let mut session =
                Session::start(home.path(), &format!("{ENDLESS} --set wrap=horizontal --name ann"));
            session.begins().sees("Score 1");
            for piece in pieces {
                session.types(piece);
                sleep(Duration::from_millis(gap_ms));
            }
            session.sees("You ran into the edge").quits();
            let game = replay_in(&home.path().join("last.json")).game_after(usize::MAX);
            assert_eq!(game.collision().unwrap().at.y, -1);
        }
    }
}
