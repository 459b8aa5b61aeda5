//! Holds the player's settings. They are written to `settings.toml` as they are declared here, and
//! `storage/settings` reads them back.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use ratatui::layout::Size;
use serde::{Serialize, Serializer};
use snake_core::arena::{ArenaPreset, ArenaRules};
use snake_core::bots::ArenaBotKind;
use snake_core::formats::RuleLayers;
use snake_core::formats::frontend::printable;
use snake_core::{Preset, Rules, Twist, Wrap};

use super::keys::Keys;
use super::speed::Speed;
use crate::layout::resolve_size;

const LONGEST_NAME: usize = 16;
/// A new player has this size. It is [`FIRST_SIZE`] for `classic`, and any other preset's own.
pub const AUTO_SIZE: &str = "auto";
/// This board has large cells in a window of 80x24, and leaves the status its own rows.
const FIRST_SIZE: &str = "24x13";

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
    /// Every level starts with steps of this length. If it is not set, each has its own.
    pub level_speed_ms: Option<u32>,
    pub keys: Keys,
    pub play: PlayChoice,
    #[serde(skip_serializing_if = "MatchChoice::is_default")]
    pub versus: MatchChoice,
}

impl Settings {
    pub fn level_speed_name(&self) -> &'static str {
        self.level_speed_ms.map_or("Usual", |ms| Speed::nearest(ms).name)
    }

    /// Makes the levels faster or slower. Their own speeds lie between Slow and Fast.
    pub fn change_level_speed(&mut self, is_faster: bool) {
        Speed::change(&mut self.level_speed_ms, Speed::NORMAL.ms, is_faster);
    }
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

    /// Returns the size that takes the place of the preset's, if there is one.
    pub fn changed_size(&self) -> Option<&str> {
        match self.size.as_deref()? {
            AUTO_SIZE if self.preset().name() == "classic" => Some(FIRST_SIZE),
            AUTO_SIZE => None,
            size => Some(size),
        }
    }

    /// Builds the rules. The screen matters only if the size is `fit`.
    pub fn rules(&self, screen: Size) -> Result<Rules> {
        let mut config = self.preset().config();
        config.speed.ms = self.speed_ms.unwrap_or(config.speed.ms);
        config.wrap = self.wrap.unwrap_or(config.wrap);
        let mut layers = RuleLayers::new(config);
        if let Some(size) = self.changed_size() {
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
    pub speed_ms: Option<u32>,
    /// The match is played on the map of the level with this name, if that has room.
    pub map: Option<&'static str>,
    /// The second person has this name.
    pub player2: Option<String>,
}

impl Default for MatchChoice {
    fn default() -> Self {
        Self {
            game: "duel",
            players: 1,
            bot: ArenaBotKind::HunterEasy,
            speed_ms: None,
            map: None,
            player2: None,
        }
    }
}

impl MatchChoice {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn preset(&self) -> &'static ArenaPreset {
        ArenaPreset::find(self.game).unwrap_or(&ArenaPreset::all()[0])
    }

    /// Returns the chosen game on the map of a level, unless that has no room for it.
    pub fn on_map(&self, level_name: &str) -> Option<ArenaRules> {
        self.preset().on_map_of(&Rules::preset(level_name)?)
    }

    pub fn rules(&self) -> ArenaRules {
        let on_map = self.map.and_then(|name| self.on_map(name));
        let rules = on_map.unwrap_or_else(|| self.preset().rules());
        let mut config = rules.config().clone();
        config.speed.ms = self.speed_ms.unwrap_or(config.speed.ms);
        config.try_into().unwrap_or(rules)
    }
}
