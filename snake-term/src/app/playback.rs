//! Plays a recording back. The viewer treats a lone game and a round of an arena alike through it.

use std::time::Duration;

use snake_core::arena::Arena;
use snake_core::{Events, Game, Replay, StopReason};

use super::animation::Changes;
use super::context::BoardDisplay;
use super::round::Round;
use crate::scene::Scene;

/// A recorded game of either kind, and its state at the step that is shown.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Playback {
    Lone { replay: Replay, game: Game },
    Arena(Round),
}

/// The state of a playback at one step, without the recording.
#[derive(Clone, Debug)]
pub(super) enum Snapshot {
    Lone(Box<Game>),
    Arena(Box<Arena>),
}

impl From<Replay> for Playback {
    fn from(replay: Replay) -> Self {
        Self::Lone { game: replay.start(), replay }
    }
}

impl From<Round> for Playback {
    fn from(round: Round) -> Self {
        Self::Arena(round)
    }
}

impl Playback {
    pub(super) fn display(&self) -> BoardDisplay<'_> {
        match self {
            Self::Lone { game, .. } => BoardDisplay::of(game),
            Self::Arena(round) => {
                BoardDisplay { board: round.arena.board(), game: None, scrolls: true }
            }
        }
    }

    /// Returns the time between steps at the game's own speed.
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

    /// Returns why the recording ends before its game does.
    pub(super) fn stop_reason(&self) -> Option<&StopReason> {
        match self {
            Self::Lone { replay, .. } => replay.stopped.as_ref(),
            Self::Arena(round) => round.replay.stopped.as_ref(),
        }
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        match self {
            Self::Lone { game, .. } => Snapshot::Lone(game.clone().into()),
            Self::Arena(round) => Snapshot::Arena(round.arena.clone().into()),
        }
    }

    /// Returns to a state that this playback has had.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        match (self, snapshot) {
            (Self::Lone { game, .. }, Snapshot::Lone(saved)) => game.clone_from(saved),
            (Self::Arena(round), Snapshot::Arena(saved)) => round.arena.clone_from(saved),
            _ => unreachable!("a playback never changes its kind"),
        }
    }

    /// Goes back to the start.
    pub(super) fn rewind(&mut self) {
        match self {
            Self::Lone { replay, game } => *game = replay.start(),
            Self::Arena(round) => round.rewind(),
        }
    }

    /// Plays to the end, and returns how many steps there are in all. Moves that are recorded after
    /// the end of the game do not count.
    pub(super) fn play_to_end(&mut self) -> usize {
        match self {
            Self::Lone { replay, game } => {
                for (index, &input) in replay.moves.iter().enumerate() {
                    game.step(input);
                    if game.is_over() {
                        return index + 1;
                    }
                }
                replay.moves.len()
            }
            Self::Arena(round) => {
                round.replay_turns(usize::MAX);
                (round.arena.turn() - round.replay.first_turn()) as usize
            }
        }
    }

    /// Plays from the current step, `from`, up to step `to`. Returns the changes of the last step.
    pub(super) fn play_forward(&mut self, from: usize, to: usize) -> Changes {
        if from == to {
            return Changes::default();
        }
        match self {
            Self::Lone { replay, game } => {
                let mut last_events = Events::default();
                for &input in &replay.moves[from..to] {
                    last_events = game.step(input);
                }
                Changes::of_game(game, &last_events)
            }
            Self::Arena(round) => {
                round.replay_turns(to - from);
                round.changes()
            }
        }
    }
}
