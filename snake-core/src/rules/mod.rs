//! Validated rules, and the rules that are built in.
//!
//! Anyone may change a [`Config`](crate::Config). `validate` checks one once, and the result is
//! [`Rules`] for one snake or [`ArenaRules`] for several. A game can then rely on every value.

mod arena_preset;
mod arena_rules;
mod error;
mod fingerprint;
mod key;
mod levels;
mod lone_rules;
mod on_map;
mod preset;
mod validate;
mod variants;

pub use arena_preset::ArenaPreset;
pub use arena_rules::ArenaRules;
pub use error::RulesError;
#[cfg(feature = "serde")]
pub(crate) use key::Key;
pub use lone_rules::Rules;
pub use preset::Preset;
