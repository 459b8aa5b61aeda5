//! Words what a process did wrong, and how its author can put that right.

use std::process::ExitStatus;
use std::time::Duration;

use crate::bots::reply::BotError;

/// A message quotes this many characters of a bad line.
const LONGEST_QUOTE: usize = 60;

const DEBUGGING_ADVICE: &str = "print debugging output on stderr";

pub(super) fn late(allowed: Duration) -> BotError {
    let detail = format!(
        "gave no reply within {} ms; end each reply with a newline and flush stdout, or raise \
         --bot-timeout",
        allowed.as_millis()
    );
    BotError { missed_timeout: Some(allowed), ..killed_for(detail) }
}

pub(super) fn exited(status: ExitStatus) -> BotError {
    BotError { consequence: None, ..killed_for(format!("ended ({status}) instead of replying")) }
}

pub(super) fn closed_stdout() -> BotError {
    killed_for("closed its stdout instead of replying".into())
}

pub(super) fn not_a_move(line: &str) -> BotError {
    killed_for(format!(
        "replied {:?}; reply with up, down, left, right or a path such as RRUUL, and \
         {DEBUGGING_ADVICE}",
        start_of(line)
    ))
}

pub(super) fn unasked(line: &str) -> BotError {
    killed_for(format!(
        "sent {:?} unasked; reply once to each move and never to start or end, and \
         {DEBUGGING_ADVICE}",
        start_of(line)
    ))
}

pub(super) fn endless_line() -> BotError {
    killed_for(format!("sent a line that does not end; {DEBUGGING_ADVICE}"))
}

pub(super) fn not_reading() -> BotError {
    killed_for("does not read its stdin; read one line for each message".into())
}

fn killed_for(detail: String) -> BotError {
    BotError { detail, consequence: Some("It was killed"), missed_timeout: None, latency: None }
}

fn start_of(line: &str) -> String {
    line.trim_end().chars().take(LONGEST_QUOTE).collect()
}
