//! Chooses the text around the board of a match.

use super::{ROUNDS_TO_WIN, Versus};
use crate::app::clock::Phase;
use crate::app::context::Context;
use crate::app::text::{hints, shorten_rules_name};
use crate::profile::{Control, Keys};
use crate::status::priority::{arena, playing, round_over};
use crate::status::{Card, Line, Status, Text};
use crate::theme::Tone;

impl Versus {
    /// Returns the text. `has_menu` tells whether leaving this screen returns to the menu.
    pub fn status(&self, context: &Context, has_menu: bool) -> Status {
        let mut status =
            Status { above: self.line_above(), cards: self.cards(), ..Status::default() };
        if self.clock.is_over() {
            status.below = self.line_after_round(context.keys(), has_menu);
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
        line.add_field(arena::SEED, "Seed", &self.round.arena.seed().to_string());
        line
    }

    fn line_in_round(&self, keys: &Keys) -> Line {
        let mut line = Line::default();
        if self.clock.phase == Phase::Waiting {
            let prompt = format!("Press {} to start", hints::space_or(keys, "Enter"));
            line.add_text(playing::PHASE, &prompt, Tone::Accent);
            line.add_text(playing::MATCH_LENGTH, &format!("First to {ROUNDS_TO_WIN}"), Tone::Faint);
        } else {
            hints::add_phase(&mut line, &self.clock);
        }
        self.round.add_news(&mut line);
        hints::add_clock_keys(&mut line, &self.clock, keys, self.is_watched());
        if self.offers_menu() {
            line.add_control(playing::MENU_KEY, keys, Control::Menu, "menu");
        }
        line.add_control(playing::QUIT_KEY, keys, Control::Quit, "quit");
        line
    }

    fn line_after_round(&self, keys: &Keys, has_menu: bool) -> Line {
        let mut line = Line::default();
        let what_follows = if self.is_decided() { "new match" } else { "next round" };
        line.add_hint(round_over::CONTINUE_KEY, hints::space_or(keys, "Enter"), what_follows);
        line.add_control(round_over::REPLAY_KEY, keys, Control::Replay, "replay");
        if self.is_decided() {
            let label = hints::leave_label(has_menu);
            line.add_control(round_over::LEAVE_KEY, keys, Control::Leave, label);
        } else {
            line.add_control(round_over::MENU_KEY, keys, Control::Menu, "menu");
        }
        line.add_control(round_over::QUIT_KEY, keys, Control::Quit, "quit");
        line
    }

    fn end_panel(&self) -> Vec<Text> {
        let mut winners = self.round_winners();
        if self.is_decided() {
            winners.retain(|&seat| self.wins[seat] == ROUNDS_TO_WIN);
        }
        let mut panel = self.round.end_panel(self.end_title(&winners), winners.first().copied());
        if !self.round.arena.is_over() {
            let why_stopped = if self.is_watched() {
                "The round ran out of turns."
            } else {
                "With no person left, the longest bot wins."
            };
            panel.push((why_stopped.into(), Tone::Faint));
        }
        if self.has_opponents() {
            let wins: Vec<_> = self.wins.iter().map(u32::to_string).collect();
            panel.push((format!("Rounds won: {}", wins.join(" - ")), Tone::Faint));
        }
        panel
    }

    fn end_title(&self, winners: &[usize]) -> String {
        let prize = if self.is_decided() {
            "the match!".into()
        } else {
            format!("round {}", self.round_number)
        };
        match *winners {
            [] => self.round.title_without_winner(),
            [seat] => format!("{} wins {prize}", self.round.name(seat)),
            [one, other] => {
                format!("{} and {} share {prize}", self.round.name(one), self.round.name(other))
            }
            _ => format!("{} bots share {prize}", winners.len()),
        }
    }
}
