//! Describes which match to play, and who has each seat. A seat is the number of a snake, from 0.

use snake_core::arena::ArenaRules;
use snake_core::bots::ArenaBotKind;

use super::context::Context;
use crate::profile::MatchChoice;

/// The menu offers these opponents, the weakest first.
pub const OPPONENTS: [(ArenaBotKind, &str); 4] = [
    (ArenaBotKind::HunterEasy, "Easy"),
    (ArenaBotKind::Greedy, "Normal"),
    (ArenaBotKind::Hunter, "Hard"),
    (ArenaBotKind::HunterHard, "Expert"),
];

/// Returns the menu's word for a bot, or else the bot's own name.
pub fn strength_of(bot: ArenaBotKind) -> String {
    let offered = OPPONENTS.iter().find(|(kind, _)| *kind == bot);
    offered.map_or(bot.to_string(), |(_, strength)| strength.to_string())
}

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
    /// The bots are named as in the menu, such as `Easy bot`, and not as on the command line.
    pub names_bots_by_strength: bool,
}

impl Lineup {
    /// Sets up the match that is chosen in the menu.
    pub(super) fn chosen(choice: &MatchChoice) -> Self {
        Self {
            rules: choice.rules(),
            seed: None,
            people: choice.players,
            bots: vec![choice.bot],
            names_bots_by_strength: true,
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

    /// Returns the name of each seat's player.
    pub(super) fn names(&self, context: &Context) -> Vec<String> {
        let name_of = |seat: usize| match self.bot(seat) {
            Some(bot) if self.names_bots_by_strength => format!("{} bot", strength_of(bot)),
            Some(bot) => bot.to_string(),
            None if self.people == 1 => context.player_name(),
            None => context.name_in_pair(seat),
        };
        (0..self.rules.snakes()).map(name_of).collect()
    }
}
