//! Declares enums whose variants have names in files and on command lines, and reports a name
//! that is not one of them.

use alloc::string::String;
use core::fmt;

/// The error of parsing a word that is not the name of any variant.
///
/// ```
/// use snake_core::Direction;
///
/// let error = "north".parse::<Direction>().unwrap_err();
/// assert_eq!(error.to_string(), r#""north" is not one of: up, right, down, left"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UnknownName {
    found: String,
    accepted: &'static [&'static str],
}

impl UnknownName {
    pub(crate) fn new(found: &str, accepted: &'static [&'static str]) -> Self {
        Self { found: quote(found), accepted }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not one of: {}", self.found, self.accepted.join(", "))
    }
}

impl core::error::Error for UnknownName {}

/// Prepares a user's text for a message: shortens it, quotes it and escapes its control codes.
pub(crate) fn quote(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let start: String = text.chars().take(MAX_CHARACTERS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    alloc::format!("{start:?}{ellipsis}")
}

/// Declares an enum with `name`, `Display`, a `FromStr` that ignores case, and serde by name.
///
/// Each variant is written as `Variant = "name",`.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        pub enum $type { $($(#[$variant_meta])* $variant,)+ }

        impl $type {
            /// This lists the name of every variant.
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            /// This lists every variant, in the order of `NAMES`.
            #[allow(dead_code, reason = "few enums are ever listed")]
            pub(crate) const VARIANTS: &'static [Self] = &[$(Self::$variant),+];

            /// Returns the name that files and command lines use.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(
                    if text.trim().eq_ignore_ascii_case($name) {
                        return Ok(Self::$variant);
                    }
                )+
                Err($crate::UnknownName::new(text, Self::NAMES))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = alloc::string::String::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
