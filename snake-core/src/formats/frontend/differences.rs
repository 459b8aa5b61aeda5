//! Compares two sets of keys, for an editor that changes only those lines of a file.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use toml::ser::ValueSerializer;

use crate::Config;
use crate::rules::Key;
use crate::serialization::value_of;

/// Returns the name of each key whose value differs, with its value in `new` as TOML. Neither set
/// of keys needs to be valid.
///
/// ```
/// use snake_core::{Config, Wrap, formats::frontend::differing_keys};
///
/// let mut config = Config::default();
/// config.wrap = Wrap::Both;
/// assert_eq!(differing_keys(&Config::default(), &config), [("wrap", "\"both\"".into())]);
/// ```
pub fn differing_keys(old: &Config, new: &Config) -> Vec<(&'static str, String)> {
    let mut keys = Vec::new();
    for &key in Key::ALL {
        let Some(value) = value_of(new, key) else { continue };
        if value_of(old, key).as_ref() != Some(&value) {
            let mut text = String::new();
            value.serialize(ValueSerializer::new(&mut text)).expect("every value can be TOML");
            keys.push((key.name(), text));
        }
    }
    keys
}
