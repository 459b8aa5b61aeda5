//! Tests the real program on a pseudo-terminal. `harness` starts it, types keys and reads its
//! screen.
#![cfg(unix)]

mod editor;
mod files;
mod harness;
mod jobs;
mod keyboard;
mod keys;
mod playing;
mod recording;
mod released;
mod signals;
mod versus;
