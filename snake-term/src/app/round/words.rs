//! Who is in a round, and what became of them.

use snake_core::arena::{Cause, Fate};

use super::Round;
use crate::profile::tidy_name;
use crate::scene::seat_mark;
use crate::status::{Card, Line};
use crate::theme::Tone;

/// For so many turns, the line below the board tells of what has happened or is about to.
const NEWS_TURNS: u64 = 30;
const FATES_TOLD: usize = 3;

impl Round {
    fn given_name(&self, seat: usize) -> String {
        let name = self.replay.players.get(seat).map(|name| tidy_name(name).trim_end().to_owned());
        name.filter(|name| !name.is_empty()).unwrap_or("Snake".into())
    }

    /// With its seat's mark, if another has the same.
    pub fn name(&self, seat: usize) -> String {
        let name = self.given_name(seat);
        let mut others = (0..self.arena.rules().snakes()).filter(|&other| other != seat);
        match others.any(|other| self.given_name(other) == name) {
            true => format!("{name} {}", seat_mark(seat)),
            false => name,
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        let full = self.arena.rules().config().health;
        let cards = self.arena.snakes().enumerate().map(|(seat, snake)| Card {
            name: self.given_name(seat),
            wins: None,
            length: snake.fate().is_none().then_some(snake.due_length()),
            health: snake.health().zip(full).filter(|_| snake.fate().is_none()),
        });
        cards.collect()
    }

    /// Whether two heads met, and neither lived.
    fn is_mutual(&self, seat: usize, fate: Fate) -> bool {
        let other = fate.by.and_then(|by| self.arena.snake(by).fate());
        fate.cause == Cause::Head
            && other.is_some_and(|other| (other.cause, other.by) == (Cause::Head, Some(seat)))
    }

    fn sentence(&self, seat: usize, fate: Fate) -> String {
        let (name, other) = (self.name(seat), fate.by.map(|by| self.name(by)).unwrap_or_default());
        let doubt = if self.guessed.get(seat) == Some(&true) { " (a guess)" } else { "" };
        let what = match fate.cause {
            Cause::Edge => "ran into the edge".into(),
            Cause::Wall => "ran into a wall".into(),
            Cause::Body => "ran into their own body".into(),
            Cause::Snake => format!("ran into {other}"),
            Cause::Head if self.is_mutual(seat, fate) => format!("and {other} met head-on"),
            Cause::Head => format!("lost a head-on with {other}"),
            Cause::Starved => "starved".into(),
            Cause::Hazard => "ran out of health in the hazard".into(),
            Cause::BotTimeout => "did not answer in time".into(),
            cause => format!("is out: {cause}"),
        };
        format!("{name} {what}{doubt}.")
    }

    /// Who hit what, with the turn, the earliest first.
    fn sentences(&self) -> Vec<(u64, String)> {
        let fates = self.fates().into_iter();
        let told =
            fates.filter(|&(seat, fate)| !self.is_mutual(seat, fate) || Some(seat) < fate.by);
        told.map(|(seat, fate)| (fate.turn, self.sentence(seat, fate))).collect()
    }

    /// A title, and how the last snakes went out.
    pub fn ending(&self, title: String, winner: Option<usize>) -> Vec<(String, Tone)> {
        let told = self.sentences().into_iter().rev().take(FATES_TOLD).rev();
        let title = (title, winner.map_or(Tone::Alarm, Tone::Seat));
        [title].into_iter().chain(told.map(|(_, sentence)| (sentence, Tone::Text))).collect()
    }

    /// For a round that nobody has won.
    pub fn verdict_without_winner(&self) -> String {
        if self.arena.rules().snakes() == 1 { "Game over" } else { "A draw" }.into()
    }

    /// Who has just gone out, and when the tails stop.
    pub fn add_news(&self, line: &mut Line) {
        let turn = self.arena.turn();
        if let Some((_, sentence)) =
            self.sentences().pop().filter(|(when, _)| turn < when + NEWS_TURNS)
        {
            line.word(7, &sentence, Tone::Alarm);
        }
        match self.arena.rules().config().trails_after.map(u64::from) {
            Some(0) if turn == 0 => line.word(4, "Tails never move", Tone::Faint),
            None | Some(0) => {}
            Some(last) if turn == 0 => {
                line.word(4, &format!("Tails stop after {last} turns"), Tone::Faint)
            }
            Some(last) if turn >= last => line.word(8, "Tails have stopped", Tone::Alarm),
            Some(last) if turn + NEWS_TURNS >= last => {
                line.word(8, &format!("Tails stop in {}", last - turn), Tone::Alarm)
            }
            Some(_) => {}
        }
    }
}
