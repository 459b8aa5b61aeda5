//! A seed as serde stores it. Replays, saved games and rows all write their seeds this way.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// JavaScript reads every JSON number as a float, which may round integers from this one on.
const FIRST_UNSAFE_INTEGER: u64 = 1 << 53;

/// A seed as JSON stores it.
///
/// It is written as a number, or from 2^53 on as a decimal string, which JavaScript cannot round.
/// Either form is read.
///
/// ```
/// use snake_core::formats::Seed;
///
/// assert_eq!(serde_json::to_string(&Seed(7))?, "7");
/// assert_eq!(serde_json::to_string(&Seed(1 << 53))?, r#""9007199254740992""#);
/// assert_eq!(serde_json::from_str::<Seed>(r#""7""#)?, Seed(7));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u64);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 < FIRST_UNSAFE_INTEGER {
            serializer.serialize_u64(self.0)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SeedVisitor)
    }
}

/// Reads a seed from a number or from a string of digits.
struct SeedVisitor;

impl de::Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a seed: a whole number from 0 to {}, or a string of it", u64::MAX)
    }

    fn visit_u64<E>(self, seed: u64) -> Result<Seed, E> {
        Ok(Seed(seed))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Seed, E> {
        match u64::try_from(number) {
            Ok(seed) => Ok(Seed(seed)),
            Err(_) => Err(E::invalid_value(de::Unexpected::Signed(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<Seed, E> {
        match digits.trim().parse() {
            Ok(seed) => Ok(Seed(seed)),
            Err(_) => Err(E::invalid_value(de::Unexpected::Str(digits), &self)),
        }
    }
}
