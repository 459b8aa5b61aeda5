//! Selects and describes the faults of bots, which are the timeouts and errors that a replay
//! records. Every list of faults is in the order of their turns.

use snake_core::arena::{BotFault, FaultKind};
use snake_core::formats::frontend::printable;

use crate::output::report::counted;

/// A bot may fail in every turn, so a report lists only this many of the latest faults.
const MOST_LISTED: usize = 10;
/// A fault's detail is cut to this many characters.
const LONGEST_DETAIL: usize = 200;

pub(super) fn up_to_turn(faults: &[BotFault], turn: u64) -> &[BotFault] {
    &faults[..faults.partition_point(|fault| fault.turn <= turn)]
}

pub(super) fn in_turn(faults: &[BotFault], turn: u64) -> &[BotFault] {
    let so_far = up_to_turn(faults, turn);
    &so_far[so_far.partition_point(|fault| fault.turn < turn)..]
}

/// Returns a sentence that counts the faults of a seat, if it has any.
pub(super) fn count_for_seat(faults: &[BotFault], seat: usize) -> Option<String> {
    let mut counts = Vec::new();
    for kind in [FaultKind::Timeout, FaultKind::Error] {
        let count = faults.iter().filter(|fault| fault.seat == seat && fault.kind == kind).count();
        if count > 0 {
            counts.push(counted(count as u64, noun(kind)));
        }
    }
    if counts.is_empty() { None } else { Some(format!("It had {}.", counts.join(" and "))) }
}

/// Returns a heading, and a line for each of the latest faults. `name` gives the name of a seat.
pub(super) fn list(faults: &[BotFault], name: impl Fn(usize) -> String) -> Vec<String> {
    let skipped = faults.len().saturating_sub(MOST_LISTED);
    let mut heading = String::from("Timeouts and errors");
    if skipped > 0 {
        heading += &format!(" (the last {MOST_LISTED} of {}; --trace has all)", faults.len());
    }
    let mut lines = vec![heading + ":"];
    for BotFault { turn, seat, kind, detail, .. } in &faults[skipped..] {
        let mut line = format!("  Turn {turn}, {}: {}", name(*seat), noun(*kind));
        if !detail.is_empty() {
            line += &format!(": {detail:.LONGEST_DETAIL$}");
        }
        lines.push(printable(&line));
    }
    lines
}

fn noun(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Timeout => "timeout",
        FaultKind::Error => "error",
    }
}
