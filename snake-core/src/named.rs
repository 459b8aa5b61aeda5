//! Enums whose variants have a name in files and on command lines.

use alloc::string::String;
use core::fmt;

/// A word that names no variant of the enum it was parsed as.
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

/// A user's text as it may stand in a message: short, quoted and free of control codes.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    alloc::format!("{start:?}{more}")
}

/// Declares an enum with `name`, `Display`, a `FromStr` that ignores case, and serde by name.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        pub enum $type { $($(#[$variant_meta])* $variant,)+ }

        impl $type {
            /// The name of every variant.
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            #[allow(dead_code, reason = "few enums are ever listed")]
            pub(crate) const VARIANTS: &'static [Self] = &[$(Self::$variant),+];

            /// The name that files and command lines use.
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
                $(if text.trim().eq_ignore_ascii_case($name) { return Ok(Self::$variant); })+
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
