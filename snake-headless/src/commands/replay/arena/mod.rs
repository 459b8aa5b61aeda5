//! `replay`, for a game of several snakes.

mod board;
mod faults;

use std::io::{self, Write};

use serde::Serialize;
use snake_core::Food;
use snake_core::arena::{Arena, ArenaEvent, ArenaReplay, BotFault, Cause, Fate};
use snake_core::formats::Coordinates;
use snake_core::formats::frontend::printable;

use super::{is_cut, save_svg};
use crate::bots::process::protocol::{PublicRules, seat_end_line, seat_move_line, seat_start_line};
use crate::failure::Failure;
use crate::options::{ReplayOptions, ReplayView};
use crate::output::svg::{self, letter};
use crate::output::trace::{ArenaState, write_json_line};
use crate::results::rows::Finish;

/// A replay, as far as it is shown.
struct Showing<'a> {
    replay: &'a ArenaReplay,
    /// For each seat, whether the cause of its end is a guess. It is empty if none can be.
    guessed: &'a [bool],
    coordinates: Coordinates,
    start: Arena,
    last_turn: u64,
    /// The last turn of all, if that is later.
    whole: Option<u64>,
}

pub(super) fn replay(
    replay: &ArenaReplay,
    guessed: &[bool],
    options: &ReplayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let blame = |why| format!("{}: {why}", options.file.display());
    let start = replay.start().map_err(|why| Failure::refused(blame(why)))?;
    let mut end = start.clone();
    while replay.advance(&mut end).map_err(|why| Failure::refused(blame(why)))? {}
    let whole = is_cut(options.at, 0, end.turn())?.then_some(end.turn());
    let last_turn = options.at.unwrap_or(end.turn());
    let coordinates = Coordinates::of(&replay.rules);
    let showing = Showing { replay, guessed, coordinates, start, last_turn, whole };
    let (seat, seats) = (options.seat.unwrap_or(0), replay.rules.snakes());
    if seat >= seats {
        return Err(Failure::refused(format!("--seat: use 0 to {}", seats - 1)));
    }
    // A replay that disagrees is shown all the same, to help find out why.
    let [before, arena] = showing.last_boards();
    let caption = showing.caption(&arena);
    match &options.view {
        ReplayView::Report => showing.write_report(out, &before, &arena, &caption)?,
        ReplayView::Trace => showing.write_trace(out)?,
        ReplayView::Messages => showing.write_messages(out, seat)?,
        ReplayView::Position => {
            let why = "--position: only a lone snake's has a line; use --trace";
            return Err(Failure::refused(why));
        }
        ReplayView::Picture(path) => {
            save_svg(path, svg::draw_arena(&arena, &before, &caption), options)?;
        }
    }
    replay.verify().map(drop).map_err(|why| Failure::failed(blame(why)))
}

impl Showing<'_> {
    /// Tells whether there was another turn to show.
    fn advance(&self, arena: &mut Arena) -> bool {
        arena.turn() < self.last_turn && self.replay.advance(arena) == Ok(true)
    }

    /// Before the last turn, and after it.
    fn last_boards(&self) -> [Arena; 2] {
        let mut arena = self.start.clone();
        while arena.turn() + 1 < self.last_turn && self.advance(&mut arena) {}
        let before = arena.clone();
        self.advance(&mut arena);
        [before, arena]
    }

    fn write_trace(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            state: ArenaState<'a>,
            foods: &'a [Food],
            events: Vec<ArenaEvent>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            guessed: Vec<usize>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            faults: &'a [BotFault],
        }

        let mut arena = self.start.clone();
        loop {
            let (state, events) = (ArenaState::of(arena.view()), arena.events().collect());
            let is_guess = |&seat: &usize| self.guessed[seat] && arena.snake(seat).fate().is_some();
            let guessed = (0..self.guessed.len()).filter(is_guess).collect();
            let faults = faults::in_turn(&self.replay.faults, arena.turn());
            write_json_line(out, &Line { state, foods: arena.foods(), events, guessed, faults })?;
            if !self.advance(&mut arena) {
                return Ok(());
            }
        }
    }

    fn write_messages(&self, out: &mut impl Write, seat: usize) -> io::Result<()> {
        let mut arena = self.start.clone();
        out.write_all(&seat_start_line(&PublicRules::for_arena(&self.replay.rules), &arena, seat))?;
        let is_asked = |arena: &Arena| arena.snake(seat).fate().is_none();
        while arena.turn() < self.last_turn {
            if is_asked(&arena) {
                out.write_all(&seat_move_line(arena.view(), seat))?;
            }
            self.advance(&mut arena);
        }
        let end = Finish::of(&arena, seat);
        match (end, self.whole) {
            // The message that a bot failed to answer is the one that its author wants.
            (Finish::Out(cause), _) if cause.is_forfeit() => Ok(()),
            (Finish::Out(_), Some(_)) => Ok(()),
            (_, Some(_)) => out.write_all(&seat_move_line(arena.view(), seat)),
            _ => {
                let is_known = end != Finish::MaxSteps || self.replay.stopped.is_some();
                out.write_all(&seat_end_line(&arena, seat, is_known.then_some(end)))
            }
        }
    }

    fn name(&self, seat: usize) -> String {
        match self.replay.players.get(seat).filter(|name| !name.is_empty()) {
            Some(name) => format!("{} ({name:.60})", letter(seat)),
            None => letter(seat).into(),
        }
    }

    /// The faults so far, or all of them if the replay is shown to its end.
    fn faults(&self) -> &[BotFault] {
        match self.whole {
            Some(_) => faults::up_to_turn(&self.replay.faults, self.last_turn),
            None => &self.replay.faults,
        }
    }

    /// The game, where it stands, and a line for each snake.
    fn caption(&self, arena: &Arena) -> Vec<String> {
        let (rules, board) = (self.replay.rules.name(), arena.board());
        let number = self.replay.game.map(|number| format!(", game {number}")).unwrap_or_default();
        // The seed of another engine's game decides nothing here.
        let seed = match self.replay.placed {
            Some(_) => String::new(),
            None => format!(", board seed {}", self.replay.seed),
        };
        let state = match (self.whole, arena.winner(), &self.replay.stopped) {
            (Some(whole), ..) => format!(" of {whole}"),
            (_, Some(winner), _) => format!(": {} won", self.name(winner)),
            _ if arena.is_over() => ": no snake is left, so it is a draw".into(),
            (_, _, Some(why)) => format!(": stopped by {why:.40}"),
            _ => ": unfinished".into(),
        };
        let game = [
            format!("{rules:.40} {}x{}{number}{seed}", board.width(), board.height()),
            format!("Turn {}{state}.", arena.turn()),
        ];
        let snakes = arena.snakes().enumerate().map(|(seat, snake)| {
            let state = match (snake.fate(), snake.health()) {
                (Some(fate), _) => format!("{}, in turn {}", self.tell(fate), fate.turn),
                (None, Some(health)) => format!("has health {health}"),
                (None, None) => "is alive".into(),
            };
            let is_guess = snake.fate().is_some() && self.guessed.get(seat) == Some(&true);
            let doubt = if is_guess { " That is a guess: the log has no fatal moves." } else { "" };
            let line =
                format!("{} {state}. Length {}.{doubt}", self.name(seat), snake.due_length());
            match faults::tally(self.faults(), seat) {
                Some(tally) => format!("{line} {tally}"),
                None => line,
            }
        });
        game.into_iter().chain(snakes).map(|line| printable(&line)).collect()
    }

    fn tell(&self, Fate { cause, by, at, .. }: Fate) -> String {
        let other = by.map(|seat| self.name(seat)).unwrap_or_default();
        let at = self.coordinates.name(at);
        match cause {
            Cause::Hazard => format!("lost its health in a hazard at {at}"),
            Cause::Starved => format!("starved at {at}"),
            Cause::Edge => format!("hit the edge at {at}"),
            Cause::Wall => format!("hit a wall at {at}"),
            Cause::Body => format!("hit its own body at {at}"),
            Cause::Snake => format!("hit the body of {other} at {at}"),
            Cause::Head => format!("met the head of {other} at {at}"),
            _ => format!("is out by {cause}"),
        }
    }

    fn write_report(
        &self,
        out: &mut impl Write,
        before: &Arena,
        arena: &Arena,
        caption: &[String],
    ) -> io::Result<()> {
        let draw = |arena| board::with_axes(arena, self.coordinates);
        writeln!(out, "{}\n", caption[0])?;
        // A snake that is out has left the board.
        if arena.living().len() < before.living().len() {
            writeln!(out, "After turn {}:\n{}", before.turn(), draw(before))?;
            writeln!(out, "After turn {}:", arena.turn())?;
        }
        writeln!(out, "{}\n{}", draw(arena), caption[1..].join("\n"))?;
        if !self.faults().is_empty() {
            writeln!(out, "{}", faults::list(self.faults(), |seat| self.name(seat)).join("\n"))?;
        }
        let first_out = arena.snakes().filter_map(|snake| Some(snake.fate()?.turn)).min();
        if let Some(turn) = first_out.filter(|&turn| turn < arena.turn()) {
            writeln!(
                out,
                "To see how a snake went out, add --at and its turn, such as --at {turn}"
            )?;
        }
        Ok(())
    }
}
