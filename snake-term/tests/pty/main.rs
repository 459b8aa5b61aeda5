//! The real program on a real pseudo-terminal.
#![cfg(unix)]

mod files;
mod harness;
mod jobs;
mod keyboard;
mod playing;
mod recording;
mod released;
mod signals;
mod versus;
