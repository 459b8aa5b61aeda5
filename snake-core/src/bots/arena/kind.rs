//! Names the arena's built-in bots. One name holds a number, so `named_enum!` cannot declare them.

use alloc::format;
use core::ops::RangeInclusive;
use core::{fmt, str::FromStr};

use crate::UnknownName;

/// At the largest budget, a move takes some seconds.
const BUDGETS: RangeInclusive<u32> = 1..=10_000_000;
const BUDGET_FORM: &str = "hunter:1 to hunter:10000000";

/// The built-in bots of the arena, by name. Their choice of moves may improve between releases.
///
/// ```
/// use snake_core::bots::ArenaBotKind;
///
/// assert_eq!("hunter-hard".parse(), Ok(ArenaBotKind::HunterHard));
/// assert_eq!("hunter:500".parse(), Ok(ArenaBotKind::HunterWith { nodes: 500 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ArenaBotKind {
    /// This bot picks any safe move, each with the same chance.
    Random,
    /// This bot takes the shortest way to food that leaves it room, and avoids longer heads.
    Greedy,
    /// This bot is for beginners. It gives way to other heads, and blunders as a game goes on.
    HunterEasy,
    /// This bot searches several turns ahead for territory, length and health.
    Hunter,
    /// This bot searches as `Hunter` does, with a larger budget.
    HunterHard,
    /// This bot searches as `Hunter` does, with any budget. It is written as `hunter:NODES`.
    HunterWith {
        /// A move may try this many positions of a duel on 11x11, and fewer of a larger game.
        nodes: u32,
    },
}

impl ArenaBotKind {
    /// This lists the name of every bot that takes no number.
    pub const NAMES: &'static [&'static str] =
        &["random", "greedy", "hunter-easy", "hunter", "hunter-hard"];
    const NAMED: [Self; 5] =
        [Self::Random, Self::Greedy, Self::HunterEasy, Self::Hunter, Self::HunterHard];

    /// Returns the name without any budget. `to_string` gives the whole name, which `parse` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::HunterEasy => "hunter-easy",
            Self::Hunter | Self::HunterWith { .. } => "hunter",
            Self::HunterHard => "hunter-hard",
        }
    }
}

impl fmt::Display for ArenaBotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HunterWith { nodes } => f.pad(&format!("{}:{nodes}", self.name())),
            _ => f.pad(self.name()),
        }
    }
}

/// This ignores letter case.
impl FromStr for ArenaBotKind {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_called = |kind: Self, name: &str| name.trim().eq_ignore_ascii_case(kind.name());
        if let Some((name, budget)) = text.split_once(':')
            && is_called(Self::Hunter, name)
        {
            return match budget.trim().parse() {
                Ok(nodes) if BUDGETS.contains(&nodes) => Ok(Self::HunterWith { nodes }),
                _ => Err(UnknownName::new(text, &[BUDGET_FORM])),
            };
        }
        let named = Self::NAMED.into_iter().find(|&kind| is_called(kind, text));
        named.ok_or_else(|| UnknownName::new(text, Self::NAMES))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for ArenaBotKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for ArenaBotKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = alloc::string::String::deserialize(deserializer)?;
        name.parse().map_err(serde::de::Error::custom)
    }
}
