//! Holds the replay of a lone game or of a round, as Recent games and `--record` keep it.

use snake_core::Replay;
use snake_core::arena::ArenaReplay;
use time::Date;

/// Tells whether two replays have the same seed and rules.
pub fn have_same_start(one: &Replay, other: &Replay) -> bool {
    one.seed == other.seed && one.rules == other.rules
}

/// Tells whether `later` is the same game as `earlier`, perhaps with more moves.
pub fn leads_to(earlier: &Replay, later: &Replay) -> bool {
    have_same_start(earlier, later) && later.moves.starts_with(&earlier.moves)
}

/// An entry of Recent games.
#[derive(Clone, Debug)]
pub struct RecentGame {
    pub game: RecordedGame,
    /// The game was last played on this day, if that is known.
    pub date: Option<Date>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordedGame {
    Lone(Box<Replay>),
    /// This is one round of a match.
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

    /// Tells whether `later` is this game with the same players, perhaps with more moves.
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
