//! Writes what a user reads or keeps: reports, pictures, traces and folders of replays.

pub mod board;
pub mod game_command;
pub mod post_mortem;
pub mod replay_folder;
pub mod report;
pub mod svg;
pub mod trace;
