//! Holds valid rules of either kind, since a level may be for one snake or for Versus.

use snake_core::arena::ArenaRules;
use snake_core::formats::{FormatError, RuleLayers};
use snake_core::{Board, Config, Rules};

/// Two levels are equal if they have the same name and play alike.
#[derive(Clone, Debug, PartialEq)]
pub enum Playable {
    Lone(Rules),
    Versus(ArenaRules),
}

impl Playable {
    /// Validates the rules of a file or a code, as the kind that they are.
    pub fn build(layers: RuleLayers) -> Result<Self, FormatError> {
        if layers.is_for_arena() {
            layers.build_arena(None).map(Self::Versus)
        } else {
            layers.build().map(Self::Lone)
        }
    }

    pub fn config(&self) -> &Config {
        match self {
            Self::Lone(rules) => rules.config(),
            Self::Versus(rules) => rules.config(),
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Lone(rules) => rules.board(),
            Self::Versus(rules) => rules.board(),
        }
    }

    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Lone(rules) => rules.fingerprint(),
            Self::Versus(rules) => rules.fingerprint(),
        }
    }
}
