//! Holds the player's settings. They are written to `settings.toml` as they are declared here, and
//! `storage/settings` reads them back.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use ratatui::layout::Size;
use serde::{Serialize, Serializer};
use snake_core::arena::ArenaPreset;
use snake_core::bots::ArenaBotKind;
use snake_core::formats::RuleLayers;
use snake_core::formats::frontend::printable;
use snake_core::{Preset, Rules, Twist, Wrap};

use super::keys::Keys;
use crate::layout::resolve_size;

const LONGEST_NAME: usize = 16;

/// Returns a player's name as it is shown and stored: short, and without control codes.
pub fn tidy_name(name: &str) -> String {
    printable(name.trim_start()).chars().take(LONGEST_NAME).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Settings {
    pub name: String,
    /// If no theme is chosen, each preset has its own look.
    pub theme: Option<String>,
    pub bell: Bell,
    /// Gliding and effects are off. The file has this as `motion = false`, or not at all.
    #[serde(rename = "motion", serialize_with = "negated", skip_serializing_if = "is_false")]
    pub is_motion_off: bool,
    pub keys: Keys,
    pub play: PlayChoice,
    #[serde(skip_serializing_if = "MatchChoice::is_default")]
    pub versus: MatchChoice,
}

fn negated<S: Serializer>(value: &bool, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(!value)
}

fn is_false(value: &bool) -> bool {
    !value
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bell {
    /// The theme decides whether the bell rings.
    #[default]
    Auto,
    On,
    Off,
}

/// The game that Play starts in the menu: a preset, and the player's changes to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayChoice {
    pub preset: Option<String>,
    pub speed_ms: Option<u32>,
    pub size: Option<String>,
    pub wrap: Option<Wrap>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub twists: BTreeSet<Twist>,
}

impl PlayChoice {
    pub fn preset(&self) -> &'static Preset {
        self.preset.as_deref().and_then(Preset::find).unwrap_or(&Preset::variants()[0])
    }

    /// Builds the rules. The screen matters only if the size is `fit`.
    pub fn rules(&self, screen: Size) -> Result<Rules> {
        let mut config = self.preset().config();
        config.speed.ms = self.speed_ms.unwrap_or(config.speed.ms);
        config.wrap = self.wrap.unwrap_or(config.wrap);
        let mut layers = RuleLayers::new(config);
        if let Some(size) = &self.size {
            layers.size(&resolve_size(size, screen))?;
        }
        let mut rules = layers.build()?;
        // The twists are added one by one, so that an error can name the one that does not fit.
        for &twist in &self.twists {
            rules = with_twist(&rules, twist)?;
        }
        Ok(rules)
    }
}

fn with_twist(rules: &Rules, twist: Twist) -> Result<Rules> {
    let mut config = rules.config().clone();
    // A preset that already has the twist keeps its own numbers for it.
    if !twist.is_in(&config) {
        twist.apply(&mut config);
    }
    let size = format!("{}x{}", config.width, config.height);
    config.validate().map_err(|error| {
        anyhow!(
            "Switch {twist} off, or choose another size: it cannot be played on {size}. ({error})"
        )
    })
}

/// The match that Versus starts in the menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MatchChoice {
    /// This is the name of an arena preset.
    pub game: &'static str,
    /// This many people play, from 0 to 2.
    pub players: usize,
    pub bot: ArenaBotKind,
}

impl Default for MatchChoice {
    fn default() -> Self {
        Self { game: "duel", players: 1, bot: ArenaBotKind::HunterEasy }
    }
}

impl MatchChoice {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn preset(&self) -> &'static ArenaPreset {
        ArenaPreset::find(self.game).unwrap_or(&ArenaPreset::all()[0])
    }
}
