//! Writes what a user reads or keeps: reports, pages, pictures, traces and folders of replays.

pub mod board;
pub mod game_command;
pub mod game_words;
pub mod html;
pub mod post_mortem;
pub mod replay_folder;
pub mod report;
pub mod svg;
pub mod trace;
