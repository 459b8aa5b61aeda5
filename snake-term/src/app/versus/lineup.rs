//! Which match to play, and who sits where.

use snake_core::arena::ArenaRules;
use snake_core::bots::ArenaBotKind;

use crate::profile::MatchChoice;

#[derive(Clone, Debug)]
pub struct Lineup {
    pub rules: ArenaRules,
    /// That of the first round. Without one, each round has a new seed.
    pub seed: Option<u64>,
    /// They have the first seats.
    pub people: usize,
    /// They fill the other seats in turn.
    pub bots: Vec<ArenaBotKind>,
}

impl Lineup {
    pub fn chosen(choice: &MatchChoice) -> Self {
        Self {
            rules: choice.preset().rules(),
            seed: None,
            people: choice.players,
            bots: vec![choice.bot],
        }
    }

    pub fn bot(&self, seat: usize) -> Option<ArenaBotKind> {
        self.bots.iter().cycle().nth(seat.checked_sub(self.people)?).copied()
    }

    /// By seat. `player` is the first person's.
    pub(super) fn names(&self, player: &str) -> Vec<String> {
        let name = |seat: usize| match self.bot(seat) {
            Some(bot) => bot.to_string(),
            None if seat == 0 && (self.people == 1 || player != "Player") => player.into(),
            None => format!("Player {}", seat + 1),
        };
        (0..self.rules.snakes()).map(name).collect()
    }
}
