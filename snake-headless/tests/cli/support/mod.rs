//! Holds what the tests share: a folder to run the program in, checks on text, and bots to play.

pub mod mock_server;
#[cfg(unix)]
pub mod processes;
mod sandbox;
mod text;

pub use sandbox::{Outcome, Sandbox};
pub use text::{assert_contains, assert_lacks, json_lines};
