//! `replay`, for a game of one snake.

use std::io::{self, Write};
use std::iter;

use serde::Serialize;
use snake_core::formats::frontend::printable;
use snake_core::{Direction, End, Event, Events, Game, Replay, StopReason};

use super::{is_cut, save_svg};
use crate::bots::process::protocol::{PublicRules, end_line, move_line, start_line};
use crate::failure::Failure;
use crate::input;
use crate::options::{ReplayOptions, ReplayView};
use crate::output::report::{write_crash, write_loop};
use crate::output::svg;
use crate::output::trace::{State, write_json_line};

pub(super) fn replay(
    mut replay: Replay,
    options: &ReplayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if options.seat.is_some_and(|seat| seat > 0) {
        return Err(Failure::refused("--seat: this game has one snake"));
    }
    let (mut game, verified) = match replay.verify() {
        Ok(game) => (game, Ok(())),
        Err(why) => {
            let failure = Failure::failed(format!("{}: {why}", options.file.display()));
            (replay.game_after(usize::MAX), Err(failure))
        }
    };
    let whole = game.steps();
    let is_cut = is_cut(options.at, replay.start().steps(), whole)?;
    if let Some(step) = options.at {
        game = input::cut_after(&mut replay, step);
    }
    // A replay that disagrees is shown all the same, to help find out why.
    let caption = caption(&replay, &game, is_cut.then_some(whole));
    match &options.view {
        ReplayView::Report => write_report(out, &replay, &game, &caption)?,
        ReplayView::Trace => write_trace(out, &replay)?,
        ReplayView::Messages => write_messages(out, &replay, is_cut)?,
        ReplayView::Position => writeln!(out, "{}", game.position())?,
        ReplayView::Picture(path) => save_svg(path, svg::draw(&game, &caption), options)?,
    }
    verified
}

fn write_trace(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        state: State<'a>,
        events: &'a [Event],
    }

    let mut game = replay.start();
    iter::once(None).chain(replay.moves.iter().map(Some)).try_for_each(|input| {
        let events = input.map_or(Events::default(), |&input| game.step(input));
        write_json_line(out, &Line { state: State::of(game.view()), events: &events })
    })
}

fn write_messages(out: &mut impl Write, replay: &Replay, is_cut: bool) -> io::Result<()> {
    let mut game = replay.start();
    out.write_all(&start_line(&PublicRules::new(&replay.rules), &game))?;
    for &input in &replay.moves {
        if !game.is_over() {
            out.write_all(&move_line(game.view()))?;
        }
        game.step(input);
    }
    let stopped = replay.stopped.as_ref();
    // The message that a bot failed to answer is the one that its author wants.
    if is_cut || stopped.is_some_and(|why| why.is_bot_fault() && !game.is_over()) {
        return out.write_all(&move_line(game.view()));
    }
    out.write_all(&end_line(&game, game.end().map(End::name).or(stopped.map(StopReason::name))))
}

/// Who played what, and where the game stands. `whole` is its last step, if that is later.
fn caption(replay: &Replay, game: &Game, whole: Option<u64>) -> [String; 2] {
    let player = replay.player.as_deref().unwrap_or("A game");
    let (name, board) = (replay.rules.name(), game.board());
    let state = match (whole, game.collision(), &replay.stopped) {
        (Some(whole), ..) => format!(" of {whole}"),
        (_, Some(collision), _) => format!(": {collision}"),
        _ if game.end() == Some(End::TimeUp) => ": the time is up".into(),
        _ if game.is_over() => ": won".into(),
        (_, _, Some(why)) => format!(": stopped by {why:.40}"),
        _ => ": unfinished".into(),
    };
    let origin = if replay.position().is_some() { ", from a position" } else { "" };
    [
        format!(
            "{player:.80} on {name:.40} {}x{}, seed {}{origin}",
            board.width(),
            board.height(),
            replay.seed
        ),
        format!("Step {}{state}. Score {}, length {}.", game.steps(), game.score(), game.length()),
    ]
    .map(|line| printable(&line))
}

fn write_report(
    out: &mut impl Write,
    replay: &Replay,
    game: &Game,
    caption: &[String; 2],
) -> io::Result<()> {
    writeln!(out, "{}\n\n{game}\n{}", caption[0], caption[1])?;
    if let Some(why) = replay.stopped.as_ref().filter(|why| why.is_bot_fault() && game.is_over()) {
        writeln!(out, "The bot failed as the game ended, so it counts as {why}.")?;
    }
    if game.collision().is_some() {
        return write_crash(out, replay, game);
    } else if game.is_over() {
        return write_loop(out, replay, game);
    }
    let safe: Vec<_> = game.safe_moves().iter().map(Direction::name).collect();
    let safe = if safe.is_empty() { "none".into() } else { safe.join(", ") };
    writeln!(out, "The tail is at {}. Safe moves: {safe}.", game.tail())?;
    write_loop(out, replay, game)
}
