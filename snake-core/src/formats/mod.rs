//! Reads and writes rule files, maps, positions and replays. The caller does the I/O.
//!
//! Each reader takes a name to use in its messages, and the bytes of the file. The file may be
//! UTF-8, or UTF-16 with a byte order mark, and may have any line endings.
//!
//! ```
//! use snake_core::formats::{self, RuleLayers};
//!
//! let mut layers = RuleLayers::from_file("mine.toml", b"preset = 'arcade'\nfood.min = 3")?;
//! layers.size("20x10")?;
//! layers.set("bonus.every=2")?;
//! let rules = layers.build()?;
//! assert_eq!(rules.config().width, 20);
//! assert_eq!(rules.config().food.min, 3);
//!
//! let written = formats::write_rules(&rules);
//! assert_eq!(formats::read_rules("copy.toml", written.as_bytes())?, rules);
//! # Ok::<(), formats::FormatError>(())
//! ```

pub mod arena;
pub mod battlesnake;
mod code;
mod error;
#[doc(hidden)]
pub mod frontend;
mod layers;
mod message;
mod position_file;
mod replay_file;
mod rule_file;
mod text;
mod toml_tokens;
mod unused_chance;
mod warning;

pub use battlesnake::coordinates::Coordinates;
pub use code::write_code;
pub use error::FormatError;
pub use layers::{RuleLayers, read_rules};
pub use message::{MessageState, read_message};
pub use position_file::read_position;
pub use replay_file::{MAX_REPLAY_BYTES, Recording, read_recording, read_replay, write_replay};
pub use rule_file::{MAX_RULES_BYTES, write_rules};
pub use warning::warning;

pub use crate::seed::Seed;
