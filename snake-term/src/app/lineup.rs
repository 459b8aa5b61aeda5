//! Describes which match to play, and who has each seat. A seat is the number of a snake, from 0.

use snake_core::arena::ArenaRules;
use snake_core::bots::ArenaBotKind;

use super::context::DEFAULT_PLAYER_NAME;
use crate::profile::MatchChoice;

/// All that is needed to start a match, or to restart it.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub rules: ArenaRules,
    /// The first round has this seed, and later rounds count up from it. Without a seed, each round
    /// gets a random one.
    pub seed: Option<u64>,
    /// This many people play. They have the first seats.
    pub people: usize,
    /// These bots fill the other seats. The list repeats if it is too short.
    pub bots: Vec<ArenaBotKind>,
}

impl Lineup {
    /// Sets up the match that is chosen in the menu.
    pub(super) fn chosen(choice: &MatchChoice) -> Self {
        Self {
            rules: choice.preset().rules(),
            seed: None,
            people: choice.players,
            bots: vec![choice.bot],
        }
    }

    pub(super) fn is_person(&self, seat: usize) -> bool {
        seat < self.people
    }

    /// Returns the bot in a seat, or `None` if a person has it.
    pub(super) fn bot(&self, seat: usize) -> Option<ArenaBotKind> {
        let index = seat.checked_sub(self.people)?;
        self.bots.iter().cycle().nth(index).copied()
    }

    /// Returns the name of each seat's player. The first person is called `player_name`.
    pub(super) fn names(&self, player_name: &str) -> Vec<String> {
        // Two people without names are "Player 1" and "Player 2".
        let keeps_name = self.people == 1 || player_name != DEFAULT_PLAYER_NAME;
        let name_of = |seat: usize| match self.bot(seat) {
            Some(bot) => bot.to_string(),
            None if seat == 0 && keeps_name => player_name.into(),
            None => format!("{DEFAULT_PLAYER_NAME} {}", seat + 1),
        };
        (0..self.rules.snakes()).map(name_of).collect()
    }
}
