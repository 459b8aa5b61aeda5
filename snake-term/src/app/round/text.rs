//! Puts a round into words: who plays in it, and how each snake went out.
//!
//! A *round* is one game of an arena. A snake's *fate* says when and how it went out.

use snake_core::arena::{Cause, Fate};

use super::Round;
use crate::profile::tidy_name;
use crate::scene::seat_mark;
use crate::status::priority::playing;
use crate::status::{Card, Line, Text};
use crate::theme::Tone;

/// The line below the board tells of a snake that went out for this many turns. It also warns this
/// many turns before the tails stop.
const NEWS_TURNS: u64 = 30;
/// The panel at the end tells of at most this many snakes that went out.
const MAX_REPORTS: usize = 3;

/// A sentence that tells how a snake went out, and the turn in which it did.
struct Report {
    turn: u64,
    sentence: String,
}

impl Round {
    fn given_name(&self, seat: usize) -> String {
        let recorded = self.replay.players.get(seat).map_or("", String::as_str);
        let name = tidy_name(recorded).trim_end().to_owned();
        if name.is_empty() { "Snake".into() } else { name }
    }

    /// Returns the name of a seat's player. If another has the same name, the character that marks
    /// the seat's snake is added.
    pub fn name(&self, seat: usize) -> String {
        let name = self.given_name(seat);
        let mut seats = 0..self.arena.rules().snakes();
        let is_shared = seats.any(|other| other != seat && self.given_name(other) == name);
        if is_shared { format!("{name} {}", seat_mark(seat)) } else { name }
    }

    /// Returns each seat's name, length and health. The wins are left for a match to fill in.
    pub fn cards(&self) -> Vec<Card> {
        let full_health = self.arena.rules().config().health;
        let mut cards = Vec::new();
        for (seat, snake) in self.arena.snakes().enumerate() {
            let name = self.given_name(seat);
            let mut card = Card { name, wins: None, length: None, health: None };
            if snake.fate().is_none() {
                card.length = Some(snake.due_length());
                card.health = snake.health().zip(full_health);
            }
            cards.push(card);
        }
        cards
    }

    /// Returns the panel for the end of the round: a title in the colour of the winner, and how the
    /// last snakes went out.
    pub fn end_panel(&self, title: String, winner: Option<usize>) -> Vec<Text> {
        let mut panel = vec![(title, winner.map_or(Tone::Alarm, Tone::Seat))];
        let reports = self.reports();
        let skipped = reports.len().saturating_sub(MAX_REPORTS);
        for report in reports.into_iter().skip(skipped) {
            panel.push((report.sentence, Tone::Text));
        }
        panel
    }

    pub fn title_without_winner(&self) -> String {
        let title = if self.arena.rules().last_snake_wins() { "A draw" } else { "Game over" };
        title.into()
    }

    /// Adds who has just gone out, and when the tails stop.
    pub fn add_news(&self, line: &mut Line) {
        if let Some(latest) = self.reports().pop()
            && self.arena.turn() < latest.turn.saturating_add(NEWS_TURNS)
        {
            line.add_text(playing::SNAKE_OUT, &latest.sentence, Tone::Alarm);
        }
        self.add_tail_news(line);
    }

    /// Adds a notice for rules under which the tails stop moving, so that snakes leave trails.
    fn add_tail_news(&self, line: &mut Line) {
        let Some(stop_turn) = self.arena.rules().config().trails_after else { return };
        let stop_turn = u64::from(stop_turn);
        let turn = self.arena.turn();
        if stop_turn == 0 {
            if turn == 0 {
                line.add_text(playing::TAILS_RULE, "Tails never move", Tone::Faint);
            }
        } else if turn == 0 {
            let rule = format!("Tails stop after {stop_turn} turns");
            line.add_text(playing::TAILS_RULE, &rule, Tone::Faint);
        } else if turn >= stop_turn {
            line.add_text(playing::TAILS_STOP_NOW, "Tails have stopped", Tone::Alarm);
        } else if turn + NEWS_TURNS >= stop_turn {
            let warning = format!("Tails stop in {}", stop_turn - turn);
            line.add_text(playing::TAILS_STOP_NOW, &warning, Tone::Alarm);
        }
    }

    /// Returns a report for each snake that is out, the earliest first.
    fn reports(&self) -> Vec<Report> {
        let mut reports = Vec::new();
        for (seat, fate) in self.fates() {
            // One sentence tells of both snakes of a fatal head-on, so only the lower seat has one.
            let is_lower_seat = fate.by.is_some_and(|other| seat < other);
            if is_lower_seat || !self.is_head_on_fatal_to_both(seat, fate) {
                reports.push(Report { turn: fate.turn, sentence: self.describe(seat, fate) });
            }
        }
        reports
    }

    fn is_head_on_fatal_to_both(&self, seat: usize, fate: Fate) -> bool {
        let Some(other) = fate.by else { return false };
        let Some(other_fate) = self.arena.snake(other).fate() else { return false };
        fate.cause == Cause::Head && other_fate.cause == Cause::Head && other_fate.by == Some(seat)
    }

    fn describe(&self, seat: usize, fate: Fate) -> String {
        let other = fate.by.map(|by| self.name(by)).unwrap_or_default();
        let what_happened = match fate.cause {
            Cause::Edge => "ran into the edge".into(),
            Cause::Wall => "ran into a wall".into(),
            Cause::Body => "ran into their own body".into(),
            Cause::Snake => format!("ran into {other}"),
            Cause::Head if self.is_head_on_fatal_to_both(seat, fate) => {
                format!("and {other} met head-on")
            }
            Cause::Head => format!("lost a head-on with {other}"),
            Cause::Starved => "starved".into(),
            Cause::Hazard => "ran out of health in the hazard".into(),
            Cause::BotTimeout => "did not answer in time".into(),
            cause => format!("is out: {cause}"),
        };
        // A recording may not say how a snake went out.
        let is_guessed = self.is_fate_guessed.get(seat) == Some(&true);
        let doubt = if is_guessed { " (a guess)" } else { "" };
        format!("{} {what_happened}{doubt}.", self.name(seat))
    }
}
