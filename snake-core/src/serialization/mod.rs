//! Serde for rules and replays.
//!
//! Rule files and replays spell rules with the same keys. Any format is first read into a
//! [`Value`], whose keys become a [`Layer`], which is then applied to a `Config`. `read` and
//! `write` hold the line for each key.

mod arena_replay;
mod header;
mod layer;
mod moves;
mod read;
mod replay;
mod rules;
mod suggest;
mod value;
mod write;

#[cfg(feature = "formats")]
pub(crate) use {
    arena_replay::StoredArenaReplay,
    header::{ARENA_FORMAT, Header, LONE_FORMAT},
    layer::Layer,
    read::{base_preset, preset_config},
    replay::StoredReplay,
    suggest::closest,
    value::Value,
    write::value_of,
};
