//! The one set of keys that rule files, `--set` and replays share, and serde for what uses them.

mod read;
mod replay;
pub(crate) mod suggest;
mod value;
mod write;

use serde::{Deserialize, Deserializer, de};

pub(crate) use read::Layer;
#[cfg(feature = "formats")]
pub(crate) use read::find_preset;
#[cfg(feature = "formats")]
pub use replay::Seed;
#[cfg(feature = "formats")]
pub(crate) use replay::{Header, StoredReplay};
pub(crate) use value::Value;
#[cfg(feature = "formats")]
pub(crate) use write::value_of;

use crate::{Config, Rules, RulesError};

/// One layer of keys on top of the defaults.
fn rules_from(table: Value) -> Result<Rules, RulesError> {
    let mut config = Config::default();
    Layer::new(table)?.apply(&mut config)?;
    config.validate()
}

/// Reads the keys of a rule file, `preset` included, from any self-describing format.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rules_from(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
