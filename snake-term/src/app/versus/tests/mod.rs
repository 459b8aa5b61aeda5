//! Tests a match through its keys. This file teaches [`Player`] what those tests share.

mod confirming;
mod playing;

use snake_core::arena::{Arena, ArenaReplay};

use super::Versus;
use crate::app::tests::Player;
use crate::app::{Answer, Effect, Screen, SeatedBots};

/// The countdown before a round takes this many milliseconds.
const COUNTDOWN: u64 = 2100;
/// A turn of `duel` or `melee` takes this many milliseconds.
const TURN: u64 = 130;
/// Within this many milliseconds, a round in which no person steers is over, and keys work again.
const UNTIL_ROUND_END: u64 = 9000;

impl Player {
    fn versus(&self) -> &Versus {
        let Screen::Versus(versus) = &self.app.screen else { panic!("not in a match") };
        versus
    }

    fn arena(&self) -> &Arena {
        &self.versus().round.arena
    }

    /// Starts or resumes a round, and waits for its countdown.
    fn begin(&mut self) -> &mut Self {
        self.types(" ").wait(COUNTDOWN)
    }

    fn panel(&self) -> Vec<String> {
        let panel = self.versus().status(&self.app.context).panel;
        panel.into_iter().map(|(paragraph, _)| paragraph).collect()
    }

    /// Takes the effects so far, and returns the last round that they record.
    fn take_recorded(&mut self) -> Option<ArenaReplay> {
        self.app.take_effects().into_iter().rev().find_map(|effect| match effect {
            Effect::RecordRound(replay) => Some(*replay),
            _ => None,
        })
    }

    /// Takes the effects so far, and returns the bots' answers to the questions among them.
    fn take_answers(&mut self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for effect in self.app.take_effects() {
            if let Effect::Ask(question) = effect {
                answers.extend(SeatedBots::default().answers(&question));
            }
        }
        answers
    }
}
