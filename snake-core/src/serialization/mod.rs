//! The one set of keys that rule files, `--set` and replays share, and serde for what uses them.

pub(crate) mod arena_replay;
pub(crate) mod read;
pub(crate) mod replay;
pub(crate) mod suggest;
mod value;
pub(crate) mod write;

use serde::{Deserialize, Deserializer, de};

pub(crate) use read::Layer;
pub(crate) use value::Value;

use crate::arena::ArenaRules;
use crate::{Config, Rules, RulesError};

/// One layer of keys on top of the defaults.
fn rules_from<R: TryFrom<Config, Error = RulesError>>(table: Value) -> Result<R, RulesError> {
    let mut config = Config::default();
    Layer::new(table)?.apply(&mut config)?;
    config.try_into()
}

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
