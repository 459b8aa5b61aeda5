//! Plays an arena's replay up to the turn that is shown, and answers the views' questions about it.

use snake_core::arena::{Arena, ArenaReplay, BotFault};
use snake_core::formats::battlesnake::Log;
use snake_core::formats::{Coordinates, Recording};

use super::faults;
use crate::commands::replay::common::{in_file, step_to_show};
use crate::failure::Failure;
use crate::options::ReplayOptions;
use crate::output::game_words::seat_name;

/// A game as far as it is shown, which is to its end or to the turn of `--at`.
pub(super) struct ShownGame<'a> {
    pub recording: &'a Recording,
    /// This is the replay that the recording holds.
    pub replay: &'a ArenaReplay,
    /// This is the game before its first turn.
    pub start: Arena,
    /// This is the game one turn before `arena`, or the start if no turn is shown.
    pub previous: Arena,
    /// This is the game after the last turn that is shown.
    pub arena: Arena,
    /// The whole game ends with this turn.
    pub final_turn: u64,
}

impl<'a> ShownGame<'a> {
    /// Refuses a replay that cannot be played to its end, even if less of it is shown.
    pub fn new(
        recording: &'a Recording,
        replay: &'a ArenaReplay,
        options: &ReplayOptions,
    ) -> Result<Self, Failure> {
        let refuse = |error| Failure::refused(in_file(options, error));
        let start = replay.start().map_err(refuse)?;
        let mut end = start.clone();
        while replay.advance(&mut end).map_err(refuse)? {}
        let final_turn = end.turn();
        let shown_turn = step_to_show(options, start.turn(), final_turn)?;

        let mut previous = start.clone();
        while advance_up_to(shown_turn.saturating_sub(1), replay, &mut previous) {}
        let mut arena = previous.clone();
        advance_up_to(shown_turn, replay, &mut arena);
        Ok(Self { recording, replay, start, previous, arena, final_turn })
    }

    /// Plays the next turn on a copy of `start`, and tells whether there was another to show.
    pub fn advance(&self, arena: &mut Arena) -> bool {
        advance_up_to(self.arena.turn(), self.replay, arena)
    }

    /// Returns the game after an earlier turn.
    pub fn after_turn(&self, turn: u64) -> Arena {
        let mut arena = self.start.clone();
        while advance_up_to(turn, self.replay, &mut arena) {}
        arena
    }

    /// Returns the log or the request, if the file is one.
    pub fn log(&self) -> Option<&'a Log> {
        match self.recording {
            Recording::Battlesnake(log) => Some(log),
            Recording::Lone(_) | Recording::Arena(_) => None,
        }
    }

    /// Returns the seat of `you`, if the file is a single request.
    pub fn asked_seat(&self) -> Option<usize> {
        self.log()?.you
    }

    /// Tells whether `--at` stops the game before its end.
    pub fn is_cut(&self) -> bool {
        self.arena.turn() < self.final_turn
    }

    /// Tells whether a snake is out at this point of the game, for a cause that is only a guess.
    pub fn is_out_by_a_guess(&self, arena: &Arena, seat: usize) -> bool {
        let is_a_guess = self.log().is_some_and(|log| log.guessed[seat]);
        is_a_guess && arena.snake(seat).fate().is_some()
    }

    /// Returns the faults so far, or all of them if the game is shown to its end.
    pub fn faults(&self) -> &[BotFault] {
        if self.is_cut() {
            faults::up_to_turn(&self.replay.faults, self.arena.turn())
        } else {
            &self.replay.faults
        }
    }

    pub fn coordinates(&self) -> Coordinates {
        Coordinates::of(&self.replay.rules)
    }

    /// Names a seat by its letter, and by its player if the replay has one.
    pub fn seat_name(&self, seat: usize) -> String {
        seat_name(self.replay, seat)
    }
}

/// Plays one turn unless the arena has reached `last_turn`, and tells whether it did.
fn advance_up_to(last_turn: u64, replay: &ArenaReplay, arena: &mut Arena) -> bool {
    arena.turn() < last_turn && replay.advance(arena) == Ok(true)
}
