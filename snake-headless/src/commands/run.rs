use std::io::Write;

use snake_core::{End, Game, Limits, Stop, play};

use crate::cli::RunArgs;
use crate::failure::Failure;
use crate::input;
use crate::trace::write_json_line;

pub fn run(args: &RunArgs, out: &mut impl Write) -> Result<(), Failure> {
    let rules = input::rules(&args.rules)?;
    let mut bot = args.bot.build(&rules).map_err(Failure::refused)?;
    let last = args.games.checked_sub(1).and_then(|more| args.seed.checked_add(more));
    let last =
        last.ok_or_else(|| Failure::refused("--games: use 1 or more, with seeds within u64"))?;
    let mut game = Game::new(&rules, args.seed);
    let (mut won, mut steps) = (0_u64, 0);
    for seed in args.seed..=last {
        game.restart(seed);
        won +=
            u64::from(play(&mut game, &mut bot, Limits::for_rules(&rules)) == Stop::Over(End::Won));
        steps += game.steps();
    }
    let games = args.games;
    if args.json {
        write_json_line(
            out,
            &serde_json::json!({"games": games, "won": won, "total_steps": steps}),
        )?;
    } else {
        writeln!(out, "won {won} of {games} games, mean {:.1} steps", steps as f64 / games as f64)?;
    }
    Ok(())
}
