//! The replay of either kind of game, as Recent games and `--record` keep it.

use snake_core::Replay;
use snake_core::arena::ArenaReplay;

use super::leads_to;

#[derive(Clone, Debug, PartialEq)]
pub enum RecordedGame {
    Lone(Box<Replay>),
    /// One round of a match.
    Round(Box<ArenaReplay>),
}

impl RecordedGame {
    pub fn as_lone(&self) -> Option<&Replay> {
        match self {
            Self::Lone(replay) => Some(replay),
            Self::Round(_) => None,
        }
    }

    pub fn has_moves(&self) -> bool {
        match self {
            Self::Lone(replay) => !replay.moves.is_empty(),
            Self::Round(replay) => replay.moves.iter().any(|moves| !moves.is_empty()),
        }
    }

    /// Tells whether `later` is this game with the same players, perhaps played on.
    pub fn leads_to(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Lone(earlier), Self::Lone(later)) => {
                earlier.player == later.player && leads_to(earlier, later)
            }
            (Self::Round(earlier), Self::Round(later)) => {
                let mut seats = earlier.moves.iter().zip(&later.moves);
                earlier.seed == later.seed
                    && earlier.rules == later.rules
                    && earlier.players == later.players
                    && seats.all(|(first_moves, all_moves)| all_moves.starts_with(first_moves))
            }
            _ => false,
        }
    }
}

impl From<Replay> for RecordedGame {
    fn from(replay: Replay) -> Self {
        Self::Lone(Box::new(replay))
    }
}
