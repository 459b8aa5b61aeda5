use alloc::{format, string::String, vec::Vec};
use core::{cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::named::quote;

/// The longest `food.script` has a little over three million.
const MOST_VALUES: usize = 3_200_000;
const DEEPEST: u32 = 16;

/// A value as TOML or JSON gives it, before any key has judged it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Bool(bool),
    Integer(i64),
    /// A number that no key takes, as it was written.
    OtherNumber(String),
    Text(String),
    List(Vec<Value>),
    Table(Vec<(String, Value)>),
}

impl Value {
    pub(crate) fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Text(text) if text.trim().eq_ignore_ascii_case(word))
    }
}

/// Short enough for a message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::OtherNumber(text) => f.write_str(text),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::List(items) => {
                let shown: Vec<_> = items.iter().take(3).map(|item| format!("{item}")).collect();
                write!(f, "[{}{}]", shown.join(", "), if items.len() > 3 { ", ..." } else { "" })
            }
            Self::Table(_) => f.write_str("a table"),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => value.serialize(serializer),
            Self::Integer(value) => value.serialize(serializer),
            Self::OtherNumber(text) | Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Table(entries) => serializer.collect_map(entries.iter().map(|(k, v)| (k, v))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Bounded { values: &Cell::new(0), depth: 0 }.deserialize(deserializer)
    }
}

/// Reads a value, and stops early at one that would only exhaust memory or the stack.
#[derive(Clone, Copy)]
struct Bounded<'a> {
    values: &'a Cell<usize>,
    depth: u32,
}

impl<'de> DeserializeSeed<'de> for Bounded<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > MOST_VALUES {
            return Err(de::Error::custom(format!("the rules have over {MOST_VALUES} values")));
        }
        if self.depth > DEEPEST {
            return Err(de::Error::custom(format!("the rules nest over {DEEPEST} levels deep")));
        }
        deserializer.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> Visitor<'de> for Bounded<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value of a rule")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Text("none".into()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Integer(value))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        self.visit_i128(value.into())
    }

    fn visit_i128<E>(self, value: i128) -> Result<Value, E> {
        Ok(value.try_into().map_or_else(|_| Value::OtherNumber(format!("{value}")), Value::Integer))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        // Many JSON writers spell 3 as 3.0.
        let whole = value as i32;
        Ok(if f64::from(whole) == value {
            Value::Integer(whole.into())
        } else {
            Value::OtherNumber(format!("{value:?}"))
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::with_capacity(2);
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = table.next_key()? {
            entries.push((key, table.next_value_seed(self)?));
        }
        Ok(Value::Table(entries))
    }
}
