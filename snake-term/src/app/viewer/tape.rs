//! A recorded game of either kind, at some step.

use std::time::Duration;

use snake_core::{Events, Game, Replay};

use crate::app::motion::Changes;
use crate::app::{Round, Stage};
use crate::scene::Scene;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Tape {
    Lone { replay: Replay, game: Game },
    Arena(Round),
}

impl From<Replay> for Tape {
    fn from(replay: Replay) -> Self {
        Self::Lone { game: replay.start(), replay }
    }
}

impl From<Round> for Tape {
    fn from(round: Round) -> Self {
        Self::Arena(round)
    }
}

impl Tape {
    pub(in crate::app) fn stage(&self) -> Stage<'_> {
        match self {
            Self::Lone { game, .. } => Stage::of(game),
            Self::Arena(round) => Stage { board: round.arena.board(), game: None, scrolls: true },
        }
    }

    pub(super) fn interval(&self) -> Duration {
        match self {
            Self::Lone { game, .. } => game.interval(),
            Self::Arena(round) => round.arena.interval(),
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        match self {
            Self::Lone { game, .. } => Scene::of(game, None),
            Self::Arena(round) => round.scene(),
        }
    }

    /// Why the recording ends before its game does.
    pub fn stopped(&self) -> Option<&str> {
        match self {
            Self::Lone { replay, .. } => replay.stopped.as_ref().map(snake_core::StopReason::name),
            Self::Arena(round) => round.replay.stopped.as_ref().map(snake_core::StopReason::name),
        }
    }

    /// Goes back to the start.
    pub(super) fn rewind(&mut self) {
        match self {
            Self::Lone { replay, game } => *game = replay.start(),
            Self::Arena(round) => round.rewind(),
        }
    }

    /// Plays to the end, and tells how many steps there are in all.
    pub(super) fn measure(&mut self) -> usize {
        match self {
            Self::Lone { replay, game } => {
                let ends = |&input| (game.step(input), game.is_over()).1;
                replay.moves.iter().position(ends).map_or(replay.moves.len(), |last| last + 1)
            }
            Self::Arena(round) => {
                round.replay_turns(usize::MAX);
                round.arena.turn() as usize
            }
        }
    }

    /// Plays on from one position to a later one, and tells of the last step on the way.
    pub(super) fn wind(&mut self, from: usize, to: usize) -> Changes {
        match self {
            Self::Lone { replay, game } => {
                let moves = replay.moves[from..to].iter();
                let events = moves.fold(Events::default(), |_, &input| game.step(input));
                Changes::of_game(game, &events)
            }
            Self::Arena(_) if from == to => Changes::default(),
            Self::Arena(round) => {
                round.replay_turns(to - from);
                round.changes()
            }
        }
    }
}
