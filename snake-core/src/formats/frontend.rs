//! Holds the helpers that our own frontends share. They are not part of the documented API, and may
//! change in any release.

pub use super::options::{arena_options, options, shell_line};
pub use super::text::{decode, printable};
pub use super::toml_tokens::decode_toml;
