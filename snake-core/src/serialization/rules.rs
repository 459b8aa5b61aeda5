//! Serde for [`Rules`] and [`ArenaRules`], which are stored as the table of their keys.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::layer::Layer;
use super::value::Value;
use super::write::table_of;
use crate::rules::ArenaRules;
use crate::{Config, Rules, RulesError};

/// Applies a table of keys to the defaults, and validates the result as `Rules` or `ArenaRules`.
pub(super) fn rules_from<R>(table: Value) -> Result<R, RulesError>
where
    R: TryFrom<Config, Error = RulesError>,
{
    let mut config = Config::default();
    Layer::new(table)?.apply(&mut config)?;
    config.try_into()
}

/// This reads the keys of a rule file, including `preset`, from any self-describing format.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rules_from(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for ArenaRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rules_from(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// This spells out the keys, so that what is written does not depend on any preset.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        table_of(self.config()).serialize(serializer)
    }
}

impl Serialize for ArenaRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        table_of(self.config()).serialize(serializer)
    }
}

/// Makes the error for a replay whose `position` cannot be read, or does not fit its rules.
pub(super) fn bad_position(problem: impl core::fmt::Display) -> RulesError {
    RulesError::new("position", problem, "mend it, or leave it out")
}
