//! Lets the bots finish a round quickly once the last person is out. This is called the *playout*.

use std::time::Duration;

use super::Versus;
use crate::app::context::Context;

/// The game stands still for this long first, so that the person sees their crash.
const CRASH_TIME: Duration = Duration::from_millis(800);
/// The speed is doubled this many times, which gives the presets about one turn a frame.
const DOUBLINGS: i32 = 4;
/// Under rules that let bots circle for ever, a playout stops after this many turns.
const MOST_TURNS: u64 = 1000;

impl Versus {
    pub(super) fn is_playing_out(&self) -> bool {
        self.people_out_at.is_some() && !self.clock.is_over()
    }

    /// Starts the playout if the last person has gone out in this turn.
    pub(super) fn start_playout_if_due(&mut self, now: Duration) {
        let arena = &self.round.arena;
        let is_a_person_left = arena.living().any(|seat| self.lineup.is_person(seat));
        if self.is_watched() || is_a_person_left || self.people_out_at.is_some() {
            return;
        }
        self.people_out_at = Some(arena.turn());
        self.clock.pacer.set_doublings(DOUBLINGS);
        self.clock.pacer.start(now + CRASH_TIME, arena.interval());
    }

    /// Tells whether a playout has nothing left to decide, or has gone on for too long.
    pub(super) fn must_stop_playout(&self) -> bool {
        let Some(first_turn) = self.people_out_at else { return false };
        let arena = &self.round.arena;
        arena.living().len() < 2 || arena.turn() - first_turn >= MOST_TURNS
    }

    /// Plays the rest of the round at once. The fallback bot makes the moves, since bots that
    /// search would take many seconds.
    pub(super) fn skip_playout(&mut self, context: &mut Context) {
        while !self.step() {}
        self.clock.pause(true);
        self.finish_round(context);
    }
}
