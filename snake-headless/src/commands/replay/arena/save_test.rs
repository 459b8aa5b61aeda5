//! Does the work of `--save-test`: writes the request of a snake's last chance, with the moves that
//! a bot may make there.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use snake_core::Direction;
use snake_core::formats::Recording;

use super::losses::describe_no_chance;
use super::shown::ShownGame;
use crate::commands::replay::common::{in_file, output_policy};
use crate::failure::Failure;
use crate::files::{FileKind, OutputFile};
use crate::input;
use crate::options::ReplayOptions;
use crate::output::game_words::any_of;
use crate::output::post_mortem::find_loss;

const TEST: FileKind =
    FileKind { option: "--save-test", description: "a test of a position", is_held_by: is_test };

fn is_test(path: &Path) -> bool {
    matches!(input::read_recording(path), Ok(Recording::Battlesnake(log)) if log.accept.is_some())
}

pub(super) fn save_test(
    out: &mut impl Write,
    path: &Path,
    shown: &ShownGame<'_>,
    options: &ReplayOptions,
) -> Result<(), Failure> {
    let output = OutputFile::check(path, TEST, &output_policy(options))?;
    let seat = choose_loser(shown, options.seat)?;
    let request_after = |turn| {
        let request = shown.recording.request(turn, seat);
        request
            .map_err(|error| Failure::refused(format!("--save-test: {}", in_file(options, error))))
    };
    // Rules that have no requests are refused before the search.
    request_after(shown.start.turn())?;

    let loss = find_loss(shown.replay, seat).expect("the snake goes out during the replay");
    let Some(chance) = loss.last_chance else {
        return Err(Failure::failed(format!(
            "--save-test: seat {seat} has no last chance to save. {} With --at and --request you \
             can save any turn",
            describe_no_chance(&loss)
        )));
    };
    // A test must not fail a move that may be sound.
    let accepted = chance.good | chance.undecided;
    let mut test: Value =
        serde_json::from_str(&request_after(chance.turn)?).expect("a request is JSON");
    test["accept"] = json!(accepted.iter().map(Direction::name).collect::<Vec<_>>());
    output.write(format!("{test}\n"))?;

    let moves = any_of(accepted);
    writeln!(out, "Saved the board after turn {}. The test accepts {moves}.", chance.turn)?;
    if !chance.undecided.is_empty() {
        let undecided = any_of(chance.undecided);
        writeln!(out, "Going {undecided} is accepted only because it was too deep to search.")?;
    }
    Ok(())
}

/// Returns the seat that was asked for, or else the only one whose snake went out.
fn choose_loser(shown: &ShownGame<'_>, seat: Option<usize>) -> Result<usize, Failure> {
    let has_gone_out = |seat: &usize| shown.arena.snake(*seat).fate().is_some();
    let losers: Vec<usize> = shown.start.living().filter(has_gone_out).collect();
    let names: Vec<String> =
        losers.iter().map(|&seat| format!("{seat} for {}", shown.seat_name(seat))).collect();
    let choices = names.join(", or ");
    let problem = match (seat, losers.as_slice()) {
        (_, []) => "no snake goes out in this game".into(),
        (None, &[only]) => return Ok(only),
        (None, _) => format!("several snakes go out; add --seat {choices}"),
        (Some(seat), _) if losers.contains(&seat) => return Ok(seat),
        (Some(seat), _) => {
            format!("the snake of seat {seat} does not go out; use --seat {choices}")
        }
    };
    Err(Failure::refused(format!("--save-test: {problem}")))
}
