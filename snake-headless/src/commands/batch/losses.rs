//! Finds out why each bot lost its first few games, for the rows and the report of an arena.

use snake_core::formats::Recording;
use snake_core::loss::Loss;

use crate::play::GameResult;
use crate::results::rows::{Finish, SeatRow};
use crate::results::stats::Standings;
use crate::system::clock::Load;
use crate::system::signals;

/// Each bot has at most this many of its losses searched.
const MOST_LOSSES_PER_BOT: u64 = 20;
/// All bots together have at most this many, so that a run gains a few seconds at most.
const MOST_LOSSES_PER_RUN: u64 = 80;
/// A search of this many nodes takes some hundredths of a second.
const NODES_PER_LOSS: u64 = 500_000;

/// Notes the kind of each loss in one game, unless the bot's sample is full. Only a game that comes
/// with its replay is searched.
pub(super) fn note_losses(game: &mut [GameResult<SeatRow>], standings: &Standings) {
    let share = MOST_LOSSES_PER_RUN / standings.bots.len() as u64;
    let sample_size = share.min(MOST_LOSSES_PER_BOT);
    for result in game {
        let Some(Recording::Arena(replay)) = result.recording.as_deref() else { continue };
        let is_out = matches!(result.row.end, Finish::Out(_));
        let has_room = standings.bots[result.bot].losses.sample_size() < sample_size;
        if is_out && has_room && !signals::is_raised() {
            // The search competes with the bots for the cores, which their clocks allow for.
            let _load = Load::add();
            let loss = Loss::find(replay, result.row.place.seat.into(), NODES_PER_LOSS);
            result.row.loss = loss.map(|loss| loss.kind);
        }
    }
}
