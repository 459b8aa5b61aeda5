//! Checks every key of a `Config`, and builds the board that it describes.
//!
//! Each check stops at the first error, and may rely on the checks before it. The ranges here are
//! repeated in words in `key.rs`, for the messages.

mod arena;
mod lone;
mod shared;

pub(super) use arena::check_arena;
pub(super) use lone::check_lone;
