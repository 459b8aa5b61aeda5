//! Tests that a panic leaves the terminal usable.

use std::env;
use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::Terminal;

const PANIC_VARIABLE: &str = "SNAKE_TEST_PANIC";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

/// The test runs itself again on a pseudo-terminal, and that copy panics in raw mode.
#[test]
fn a_panic_restores_the_terminal_before_it_prints() {
    if env::var_os(PANIC_VARIABLE).is_some() {
        let _terminal = Terminal::open(crate::abilities::detect()).unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--no-capture", "a_panic_restores_the_terminal"]);
    command.env(PANIC_VARIABLE, "1");
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes_before = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    // On some systems, the read ends with an error when the child closes the terminal.
    let _ = pty.master.try_clone_reader().unwrap().read_to_string(&mut output);

    assert!(!child.wait().unwrap().success());
    let restored_at = output.find(LEAVE_ALTERNATE_SCREEN).unwrap();
    let printed_at = output.find("on purpose").unwrap();
    assert!(restored_at < printed_at);
    assert_eq!(pty.master.get_termios(), modes_before);
}
