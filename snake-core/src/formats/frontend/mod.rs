//! The helpers that our own frontends share. They are not part of the documented API, and may
//! change in any release.
//!
//! This is the only part of the core that knows the options of a command line.

mod differences;
mod read_options;
mod shell;
mod write_options;

pub use differences::differing_keys;
pub use read_options::{layers_from_options, preset_or_file};
pub use shell::shell_line;
pub use write_options::{arena_options, options};

pub use super::error::printable;
pub use super::text::decode;
pub use super::toml_tokens::decode_toml;
