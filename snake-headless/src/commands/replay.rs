use std::io::Write;

use snake_core::Outcome;

use crate::cli::ReplayArgs;
use crate::failure::Failure;
use crate::input;
use crate::trace::{State, write_json_line};

pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    let replay = input::replay(&args.file)?;
    if args.trace {
        let mut game = replay.start();
        write_json_line(out, &State::of(game.view()))?;
        for &input in &replay.moves {
            game.step(input);
            write_json_line(out, &State::of(game.view()))?;
        }
    }
    let game = replay.verify().map_err(Failure::failed)?;
    if !args.trace {
        writeln!(out, "{game}{}", Outcome::of(&game))?;
    }
    Ok(())
}
