//! The one set of keys that rule files, `--set` and replays share, and serde for what uses them.

pub(crate) mod arena_replay;
pub(crate) mod header;
mod moves;
pub(crate) mod read;
pub(crate) mod replay;
pub(crate) mod suggest;
mod value;
pub(crate) mod write;

use serde::{Deserialize, Deserializer, de};

pub(crate) use read::Layer;
use read::rules_from;
pub(crate) use value::Value;
#[cfg(feature = "formats")]
pub(crate) use {read::preset_config, write::value_of};

use crate::Rules;
use crate::arena::ArenaRules;

impl<'de> Deserialize<'de> for ArenaRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rules_from(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Reads the keys of a rule file, `preset` included, from any self-describing format.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rules_from(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
