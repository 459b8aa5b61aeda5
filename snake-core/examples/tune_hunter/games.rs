//! Lists the games on which each mode's networks are trained.

use std::error::Error;
use std::iter::repeat_n;

use snake_core::arena::{ArenaPreset, ArenaRules};
use snake_core::bots::tuning::hunter::Mode;

/// Some games that have the same rules.
struct Games {
    count: usize,
    preset: &'static str,
    snakes: u8,
    /// The board is a square of this side, or else the preset's.
    side: Option<u16>,
}

const fn games(count: usize, preset: &'static str, snakes: u8) -> Games {
    Games { count, preset, snakes, side: None }
}

const WALLED: &[Games] = &[
    games(1, "duel", 2),
    games(2, "melee", 4),
    Games { side: Some(15), ..games(1, "battlesnake", 6) },
    games(14, "battlesnake", 2),
    games(30, "battlesnake", 4),
    games(4, "battlesnake-royale", 2),
    games(3, "battlesnake-royale", 4),
    games(6, "battlesnake-snail", 2),
    games(2, "battlesnake-snail", 4),
    Games { side: Some(7), ..games(3, "battlesnake", 3) },
];

const WRAPPED: &[Games] = &[
    Games { side: Some(16), ..games(1, "battlesnake-wrapped", 4) },
    games(28, "battlesnake-wrapped", 2),
    games(10, "battlesnake-wrapped", 4),
];

const TRAILS: &[Games] = &[
    games(10, "trails", 2),
    games(5, "trails", 4),
    Games { side: Some(16), ..games(10, "battlesnake-constrictor", 2) },
    games(50, "battlesnake-constrictor", 2),
    games(40, "battlesnake-constrictor", 4),
];

/// Returns the rules of each game of one set.
pub fn set_for(mode: Mode) -> Result<Vec<ArenaRules>, Box<dyn Error>> {
    let all_games = match mode {
        Mode::Walled => WALLED,
        Mode::Wrapped => WRAPPED,
        Mode::Trails => TRAILS,
    };
    let mut set = Vec::new();
    for games in all_games {
        let mut config = ArenaPreset::find(games.preset).ok_or("no such preset")?.config();
        config.snakes = Some(games.snakes);
        config.width = games.side.unwrap_or(config.width);
        config.height = games.side.unwrap_or(config.height);
        set.extend(repeat_n(ArenaRules::try_from(config)?, games.count));
    }
    Ok(set)
}
