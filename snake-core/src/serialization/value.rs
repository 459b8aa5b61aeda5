//! [`Value`] holds whatever TOML or JSON gives for the rules, so that one reader serves both.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::{cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::named::quote;

/// Rules hold at most this many values. The longest `food.script` has a little over three million.
const MAX_VALUES: usize = 3_200_000;
/// Lists and tables nest at most this deep.
const MAX_DEPTH: u32 = 16;
/// A message shows this many items of a list.
const SHOWN_ITEMS: usize = 3;

/// A value as a file gives it, before it is checked against any key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Bool(bool),
    Integer(i64),
    /// This is a fraction or a huge number. No key takes one, so it is kept as text for the error.
    OtherNumber(String),
    Text(String),
    List(Vec<Value>),
    /// The entries keep their order, and a name may appear twice.
    Table(Vec<(String, Value)>),
}

impl Value {
    /// Tells whether this is the given word, in any letter case and with any spaces around it.
    pub(crate) fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Text(text) if text.trim().eq_ignore_ascii_case(word))
    }

    /// Returns an integer, or a string of digits, as a `T` if it fits.
    pub(super) fn to_integer<T: TryFrom<i64>>(&self) -> Option<T> {
        let number = match self {
            Self::Integer(number) => *number,
            Self::Text(digits) => digits.trim().parse().ok()?,
            _ => return None,
        };
        T::try_from(number).ok()
    }
}

/// The text is short enough for an error message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::OtherNumber(text) => f.write_str(text),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::List(items) => {
                let shown: Vec<_> = items.iter().take(SHOWN_ITEMS).map(Self::to_string).collect();
                let more = if items.len() > SHOWN_ITEMS { ", ..." } else { "" };
                write!(f, "[{}{more}]", shown.join(", "))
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
            Self::Table(entries) => {
                serializer.collect_map(entries.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values_read = Cell::new(0);
        BoundedReader { values_read: &values_read, depth: 0 }.deserialize(deserializer)
    }
}

/// Reads a value, and stops early at one that would exhaust the memory or the stack.
#[derive(Clone, Copy)]
struct BoundedReader<'a> {
    /// The readers of all nested values share this count.
    values_read: &'a Cell<usize>,
    depth: u32,
}

impl<'de> DeserializeSeed<'de> for BoundedReader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.values_read.set(self.values_read.get() + 1);
        if self.values_read.get() > MAX_VALUES {
            return Err(de::Error::custom(format!("the rules have over {MAX_VALUES} values")));
        }
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom(format!("the rules nest over {MAX_DEPTH} levels deep")));
        }
        deserializer.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> Visitor<'de> for BoundedReader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value of a rule")
    }

    /// JSON's `null` means the same as the word `none`.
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
        match i64::try_from(value) {
            Ok(integer) => Ok(Value::Integer(integer)),
            Err(_) => Ok(Value::OtherNumber(value.to_string())),
        }
    }

    /// Many JSON writers spell 3 as 3.0, so a small whole float counts as an integer.
    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        let whole = value as i32;
        if f64::from(whole) == value {
            Ok(Value::Integer(whole.into()))
        } else {
            Ok(Value::OtherNumber(format!("{value:?}")))
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        // Nearly every list is a pair, and a long script has a million of them.
        let mut items = Vec::with_capacity(2);
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(name) = table.next_key()? {
            let value = table.next_value_seed(self)?;
            entries.push((name, value));
        }
        Ok(Value::Table(entries))
    }
}
