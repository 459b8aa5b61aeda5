//! Tests the real program, by running it as its users do.
//!
//! Each test runs command lines in a temporary folder of its own, which `support` provides. Bots
//! that are processes are shell scripts, so their tests need Unix.

mod arena;
#[cfg(unix)]
mod arena_bots;
mod arena_replays;
mod batches;
#[cfg(unix)]
mod bot_processes;
mod comparing;
mod connections;
mod dead_bots;
mod gauntlets;
mod losses;
#[cfg(unix)]
mod managed_servers;
mod outputs;
#[cfg(unix)]
mod outside_bots;
mod pages;
mod playing_on;
mod positions;
mod proxies;
mod released_files;
mod replays;
mod requests;
mod row_files;
mod rule_options;
mod secrets;
mod servers;
#[cfg(unix)]
mod signals;
mod studying;
mod support;
mod testing_bots;
mod twists;
mod until_clear;
