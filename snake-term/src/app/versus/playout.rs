//! Lets the bots finish a round quickly once the last person is out. This is called the *playout*.

use std::time::Duration;

use snake_core::bots::ArenaBotKind;

use super::Versus;
use crate::app::bots::SeatedBots;
use crate::app::context::Context;

/// The game stands still for this long first, so that the person sees their crash.
const CRASH_TIME: Duration = Duration::from_millis(800);
/// The speed is doubled this many times, which gives the presets about one turn a frame.
const DOUBLINGS: i32 = 4;
/// Under rules that let bots circle for ever, a playout stops after this many turns.
const MOST_TURNS: u64 = 1000;
/// These bots are quick enough to make their own moves when a playout is skipped.
const QUICK_BOTS: [ArenaBotKind; 3] =
    [ArenaBotKind::Random, ArenaBotKind::HunterEasy, ArenaBotKind::Greedy];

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

    /// Plays the rest of the round at once. The fallback bot moves for the bots that search, since
    /// they would take many seconds.
    pub(super) fn skip_playout(&mut self, context: &mut Context) {
        let mut bots = SeatedBots::default();
        loop {
            let mut question = self.question();
            question.bots.retain(|bot| QUICK_BOTS.contains(&bot.kind));
            for answer in bots.answers(&question) {
                self.receive_answer(answer);
            }
            let has_ended = self.step();
            if has_ended {
                break;
            }
        }
        // The pause ends the animation of the last turn that was shown.
        self.pause();
        self.finish_round(context);
    }
}
