//! Chooses the text around the board of a match.

use super::{ROUNDS_TO_WIN, Versus};
use crate::app::clock::Phase;
use crate::app::context::Context;
use crate::app::text::{hints, shorten_rules_name};
use crate::profile::{Control, Keys, Speed};
use crate::status::priority::{arena, playing, round_over};
use crate::status::{Card, Line, Status, Text};
use crate::theme::Tone;

impl Versus {
    pub fn status(&self, context: &Context) -> Status {
        let mut status =
            Status { above: self.line_above(), cards: self.cards(), ..Status::default() };
        if self.clock.is_over() {
            status.below = self.line_after_round(context.keys());
            status.panel = self.end_panel();
        } else {
            status.below = self.line_in_round(context.keys());
        }
        status
    }

    /// Tells whether there is more than one snake. Otherwise the rounds won are not shown.
    fn has_opponents(&self) -> bool {
        self.wins.len() > 1
    }

    fn cards(&self) -> Vec<Card> {
        let mut cards = self.round.cards();
        if self.has_opponents() {
            for (card, &wins) in cards.iter_mut().zip(&self.wins) {
                card.wins = Some((wins, ROUNDS_TO_WIN));
            }
        }
        cards
    }

    fn line_above(&self) -> Line {
        let mut line = Line::default();
        line.add_field(arena::ROUND_NUMBER, "Round", &self.round_number.to_string());
        line.add_text(arena::RULES_NAME, &shorten_rules_name(self.lineup.rules.name()), Tone::Text);
        let step_time = self.round.arena.interval();
        line.add_field(arena::SPEED, "Speed", Speed::of_step(step_time).name);
        line.add_field(arena::SEED, "Seed", &self.round.arena.seed().to_string());
        line
    }

    fn line_in_round(&self, keys: &Keys) -> Line {
        let mut line = Line::default();
        if self.clock.phase == Phase::Waiting {
            line.add_text(playing::PHASE, &self.how_to_start(keys), Tone::Accent);
            line.add_text(playing::MATCH_LENGTH, &format!("First to {ROUNDS_TO_WIN}"), Tone::Faint);
        } else if self.is_playing_out() {
            let state = if self.clock.is_running() { "Bots play on" } else { "Paused" };
            line.add_text(playing::PHASE, state, Tone::Accent);
            line.add_hint(playing::SKIP_KEY, hints::space_or(keys, "Enter"), "skip");
        } else {
            hints::add_phase(&mut line, &self.clock);
        }
        self.round.add_news(&mut line);
        hints::add_clock_keys(&mut line, &self.clock, keys, self.is_watched());
        if self.offers_menu() {
            hints::add_back_key(&mut line, playing::BACK_KEY);
        }
        line.add_control(playing::QUIT_KEY, keys, Control::Quit, "quit");
        line
    }

    fn how_to_start(&self, keys: &Keys) -> String {
        match self.people_without_direction()[..] {
            [] => format!("Press {} to start", hints::space_or(keys, "Enter")),
            [_] if self.lineup.people == 1 => "Press an arrow to start".into(),
            [seat] => format!("{}: steer to start", self.round.name(seat)),
            _ => "Both players: steer to start".into(),
        }
    }

    fn line_after_round(&self, keys: &Keys) -> Line {
        let mut line = Line::default();
        let what_follows = if self.is_decided() { "new match" } else { "next round" };
        line.add_hint(round_over::CONTINUE_KEY, hints::space_or(keys, "Enter"), what_follows);
        line.add_control(round_over::REPLAY_KEY, keys, Control::Replay, "replay");
        hints::add_back_key(&mut line, round_over::BACK_KEY);
        line.add_control(round_over::QUIT_KEY, keys, Control::Quit, "quit");
        line
    }

    fn end_panel(&self) -> Vec<Text> {
        let winner = self.round_winner();
        let mut panel = self.round.end_panel(self.end_title(winner), winner);
        if !self.round.arena.is_over() {
            let why_stopped = if self.is_watched() {
                "The round ran out of turns."
            } else {
                "The bots could not finish, so length decides."
            };
            panel.push((why_stopped.into(), Tone::Faint));
        }
        if self.has_opponents() {
            let wins: Vec<_> = self.wins.iter().map(u32::to_string).collect();
            panel.push((format!("Rounds won: {}", wins.join(" - ")), Tone::Faint));
        }
        panel
    }

    fn end_title(&self, winner: Option<usize>) -> String {
        let Some(seat) = winner else { return self.round.title_without_winner() };
        let name = self.round.name(seat);
        if self.is_decided() {
            format!("{name} wins the match!")
        } else {
            format!("{name} wins round {}", self.round_number)
        }
    }
}
