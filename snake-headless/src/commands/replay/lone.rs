//! Shows the replay of a game of one snake.

use std::io::{self, Write};

use serde::Serialize;
use snake_core::formats::Recording;
use snake_core::formats::battlesnake::RequestError;
use snake_core::formats::frontend::printable;
use snake_core::{Direction, Event, Game, Replay, StopReason};

use super::common::{in_file, save_page, save_svg, step_to_show};
use crate::bots::process::protocol::{PublicRules, end_line, move_line, start_line};
use crate::failure::Failure;
use crate::input;
use crate::options::{ReplayOptions, ReplayView};
use crate::output::game_words::{lone_ending, lone_title};
use crate::output::report::{write_crash, write_loop};
use crate::output::svg::draw_game;
use crate::output::trace::{State, write_json_line};

pub(super) fn show(
    replay: Replay,
    options: &ReplayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if options.seat.is_some_and(|seat| seat > 0) {
        return Err(Failure::refused("--seat: this game has one snake"));
    }
    let mut disagreement = None;
    let final_game = match replay.verify() {
        Ok(game) => game,
        Err(error) => {
            disagreement = Some(Failure::failed(in_file(options, error)));
            replay.game_after(usize::MAX)
        }
    };
    let shown = ShownGame::new(replay.clone(), final_game, options)?;
    match &options.view {
        ReplayView::Report => shown.write_report(out)?,
        ReplayView::Trace => shown.write_trace(out)?,
        ReplayView::Messages => shown.write_messages(out)?,
        ReplayView::Request => {
            return Err(Failure::refused(format!("--request: {}", RequestError::LoneGame)));
        }
        ReplayView::Test(_) => {
            return Err(Failure::refused(format!("--save-test: {}", RequestError::LoneGame)));
        }
        ReplayView::Position => writeln!(out, "{}", shown.game.position())?,
        ReplayView::Page(path) => save_page(path, &Recording::Lone(replay), options)?,
        ReplayView::Picture(path) => {
            let caption = [lone_title(&shown.replay), shown.status()];
            save_svg(path, draw_game(&shown.game, &caption), options)?;
        }
    }
    match disagreement {
        Some(failure) => Err(failure),
        None => Ok(()),
    }
}

/// A game as far as it is shown, which is to its end or to the step of `--at`.
struct ShownGame {
    /// The moves after the last step that is shown have been cut off.
    replay: Replay,
    /// This is the game after the last step that is shown.
    game: Game,
    /// The whole game ends with this step.
    final_step: u64,
    /// The option `--at` stops the game before that step.
    is_cut: bool,
}

/// One line of `--trace`.
#[derive(Serialize)]
struct TraceLine<'a> {
    #[serde(flatten)]
    state: State<'a>,
    events: &'a [Event],
}

impl ShownGame {
    fn new(mut replay: Replay, final_game: Game, options: &ReplayOptions) -> Result<Self, Failure> {
        let final_step = final_game.steps();
        let step = step_to_show(options, replay.start().steps(), final_step)?;
        let game =
            if options.at.is_some() { input::cut_after(&mut replay, step) } else { final_game };
        Ok(Self { replay, game, final_step, is_cut: step < final_step })
    }

    /// Writes a line for the start, and one after each move.
    fn write_trace(&self, out: &mut impl Write) -> io::Result<()> {
        let mut game = self.replay.start();
        write_json_line(out, &TraceLine { state: State::of(game.view()), events: &[] })?;
        for &input in &self.replay.moves {
            let events = game.step(input);
            write_json_line(out, &TraceLine { state: State::of(game.view()), events: &events })?;
        }
        Ok(())
    }

    /// Writes the lines that a bot's process would receive.
    fn write_messages(&self, out: &mut impl Write) -> io::Result<()> {
        let mut game = self.replay.start();
        let rules = PublicRules::new(&self.replay.rules);
        out.write_all(&start_line(&rules, &game))?;
        for &input in &self.replay.moves {
            if !game.is_over() {
                out.write_all(&move_line(&rules, game.view()))?;
            }
            game.step(input);
        }
        // If the bot failed, its author wants to see the message that it did not answer.
        let failed_to_answer = self.bot_fault().is_some() && !game.is_over();
        if self.is_cut || failed_to_answer {
            return out.write_all(&move_line(&rules, game.view()));
        }
        let end = match game.end() {
            Some(end) => Some(end.name()),
            None => self.replay.stopped.as_ref().map(StopReason::name),
        };
        out.write_all(&end_line(&game, end))
    }

    /// Writes the board, and explains how the game stands or why it was lost.
    fn write_report(&self, out: &mut impl Write) -> io::Result<()> {
        let game = &self.game;
        writeln!(out, "{}\n\n{game}\n{}", lone_title(&self.replay), self.status())?;
        if game.is_over()
            && let Some(fault) = self.bot_fault()
        {
            writeln!(out, "The bot failed as the game ended, so it counts as {fault}.")?;
        }
        if game.collision().is_some() {
            return write_crash(out, &self.replay, game);
        }
        if !game.is_over() {
            let names: Vec<_> = game.safe_moves().iter().map(Direction::name).collect();
            let safe_moves = if names.is_empty() { "none".into() } else { names.join(", ") };
            writeln!(out, "The tail is at {}. Safe moves: {safe_moves}.", game.tail())?;
        }
        write_loop(out, &self.replay, game)
    }

    /// Returns the timeout or the error of the bot, if that stopped the game.
    fn bot_fault(&self) -> Option<&StopReason> {
        self.replay.stopped.as_ref().filter(|reason| reason.is_bot_fault())
    }

    /// Says how the game stands.
    fn status(&self) -> String {
        let game = &self.game;
        let step = if self.is_cut {
            format!("Step {} of {}", game.steps(), self.final_step)
        } else {
            format!("Step {}: {}", game.steps(), lone_ending(&self.replay, game))
        };
        printable(&format!("{step}. Score {}, length {}.", game.score(), game.length()))
    }
}
