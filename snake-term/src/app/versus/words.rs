//! The picture and the status of a match.

use super::{ROUNDS_TO_WIN, Versus};
use crate::app::words::{add_hints, add_phase, space_or};
use crate::app::{Context, Phase};
use crate::profile::{Control, Keys};
use crate::scene::{Role, Scene};
use crate::status::{Line, Status};
use crate::theme::Tone;

impl Versus {
    /// While the snakes stand still, each head is named, and faces the way that it will go.
    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene { scrolls: self.stage().scrolls, ..self.round.scene() };
        self.clock.motion.apply(&mut scene, context.now);
        let is_still = self.clock.phase != Phase::Running && !self.clock.is_over();
        for snake in &mut scene.snakes {
            let Role::Seat(seat) = snake.role else { continue };
            let turns = self.turns.get(seat);
            if is_still && self.round.arena.snake(seat).fate().is_none() {
                snake.heading = turns.and_then(|turns| turns.clone().pop()).or(snake.heading);
                snake.callout = Some(self.callout(seat, &context.profile.settings.keys));
            }
            if self.lineup.people == 1 && turns.is_some() {
                scene.focus = snake.body[0];
            }
        }
        scene
    }

    fn callout(&self, seat: usize, keys: &Keys) -> String {
        let who = match self.lineup.people {
            people if seat >= people => return self.round.name(seat),
            1 => "You".into(),
            _ => format!("{}: {}", self.round.name(seat), keys.of_person(seat)),
        };
        match self.clock.phase {
            Phase::Counting { beats, .. } => format!("{who} {}", ".".repeat(beats.into())),
            _ => who,
        }
    }

    pub fn status(&self, context: &Context, has_menu: bool) -> Status {
        let mut status = Status { cards: self.round.cards(), ..Status::default() };
        for (card, &wins) in status.cards.iter_mut().zip(&self.wins) {
            card.wins = (self.wins.len() > 1).then_some((wins, ROUNDS_TO_WIN));
        }
        status.above.field(3, "Round", &self.number.to_string());
        status.above.word(2, &format!("{:.24}", self.lineup.rules.name()), Tone::Text);
        status.above.field(1, "Seed", &self.round.arena.seed().to_string());
        let (line, keys) = (&mut status.below, &context.profile.settings.keys);
        if self.clock.is_over() {
            self.add_ways_on(line, keys, has_menu);
            status.panel = self.ending();
        } else {
            match self.clock.phase {
                Phase::Waiting => {
                    line.word(
                        9,
                        &format!("Press {} to start", space_or(keys, "Enter")),
                        Tone::Accent,
                    );
                    line.word(3, &format!("First to {ROUNDS_TO_WIN}"), Tone::Faint);
                }
                _ => add_phase(line, &self.clock),
            }
            self.round.add_news(line);
            add_hints(line, &self.clock, keys, self.is_watched());
        }
        if self.offers_menu() && !self.is_decided() {
            line.key(2, keys, Control::Menu, "menu");
        }
        line.key(5, keys, Control::Quit, "quit");
        status
    }

    fn add_ways_on(&self, line: &mut Line, keys: &Keys, has_menu: bool) {
        let next = if self.is_decided() { "new match" } else { "next round" };
        line.hint(9, &space_or(keys, "Enter"), next);
        line.key(3, keys, Control::Replay, "replay");
        if self.is_decided() {
            line.key(4, keys, Control::Leave, if has_menu { "menu" } else { "leave" });
        }
    }

    fn ending(&self) -> Vec<(String, Tone)> {
        let mut winners = self.winners();
        winners.retain(|&seat| !self.is_decided() || self.wins[seat] == ROUNDS_TO_WIN);
        let prize =
            if self.is_decided() { "the match!".into() } else { format!("round {}", self.number) };
        let title = match winners[..] {
            [] => self.round.verdict_without_winner(),
            [seat] => format!("{} wins {prize}", self.round.name(seat)),
            [one, other] => {
                format!("{} and {} share {prize}", self.round.name(one), self.round.name(other))
            }
            _ => format!("{} bots share {prize}", winners.len()),
        };
        let mut panel = self.round.ending(title, winners.first().copied());
        if !self.round.arena.is_over() {
            let why = match self.is_watched() {
                true => "The round ran out of turns.",
                false => "With no person left, the longest bot wins.",
            };
            panel.push((why.into(), Tone::Faint));
        }
        if self.wins.len() > 1 {
            let wins: Vec<_> = self.wins.iter().map(u32::to_string).collect();
            panel.push((format!("Rounds won: {}", wins.join(" - ")), Tone::Faint));
        }
        panel
    }
}
