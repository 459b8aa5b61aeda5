//! Describes the games of an arena's batch: the rules, the bots, and how each game begins.

use std::path::PathBuf;

use snake_core::arena::{Arena, ArenaPosition, ArenaReplay, ArenaRules};
use snake_core::formats::battlesnake::RequestWriter;

use crate::bots::{BotFactory, RustArenaBot};
use crate::schedule::{Schedule, Seating};

/// What every game of a batch has in common.
pub struct ArenaConfig {
    pub rules: ArenaRules,
    pub schedule: Schedule,
    /// With this, every game begins alike, and the schedule is not used.
    pub fixed_start: Option<FixedStart>,
    pub max_turns: u64,
    /// There is one factory for each bot, and one of each kind of name.
    pub factories: Vec<BotFactory<RustArenaBot>>,
    pub names: Vec<String>,
    /// Servers are told these names.
    pub snake_names: Vec<String>,
    /// This is there if any bot is a server.
    pub requests: Option<RequestWriter>,
    pub replay_folder: Option<PathBuf>,
    /// A game that the first bot won, or sat out, gets a replay too.
    pub keeps_wins: bool,
    /// A report page is wanted, so each result comes with its game.
    pub has_page: bool,
}

/// A position from which every game is played on, with each bot always in the same seat.
pub struct FixedStart {
    pub position: ArenaPosition,
    seating: Seating,
}

impl FixedStart {
    /// Gives the first bot this seat. The others fill the remaining seats in their order.
    pub fn new(position: ArenaPosition, seat_of_first_bot: usize) -> Self {
        let mut seating: Seating = std::array::from_fn(|seat| seat as u8);
        seating[..=seat_of_first_bot].rotate_left(1);
        Self { position, seating }
    }
}

impl ArenaConfig {
    pub fn seating(&self, game: u64) -> Seating {
        match &self.fixed_start {
            Some(start) => start.seating,
            None => self.schedule.seating(game),
        }
    }

    /// Names the bot in each seat of a game.
    pub fn players(&self, game: u64) -> Vec<String> {
        let seated = &self.seating(game)[..self.rules.snakes()];
        seated.iter().map(|&bot| self.names[usize::from(bot)].clone()).collect()
    }

    /// Brings an arena to the start of a game. From a position, the game's number is its seed.
    pub(super) fn begin_game(&self, game: u64, arena: &mut Arena) {
        match &self.fixed_start {
            Some(start) => {
                let begun = Arena::from_position(&self.rules, &start.position, game);
                *arena = begun.expect("the position was checked when it was read");
            }
            None => arena.restart(self.schedule.board(game)),
        }
    }

    /// Makes the replay of a game that has just begun.
    pub(super) fn new_replay(&self, arena: &Arena) -> ArenaReplay {
        let mut replay = ArenaReplay::new(self.rules.clone(), arena.seed());
        replay.position = self.fixed_start.as_ref().map(|start| start.position.clone());
        replay
    }
}
