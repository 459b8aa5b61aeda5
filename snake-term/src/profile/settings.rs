use std::collections::BTreeSet;

use anyhow::anyhow;
use ratatui::layout::Size;
use serde::Serialize;
use snake_core::arena::ArenaPreset;
use snake_core::bots::ArenaBotKind;
use snake_core::formats::RuleLayers;
use snake_core::formats::frontend::printable;
use snake_core::{Preset, Rules, Twist, Wrap};

use super::Keys;
use crate::layout::resolve_size;

const LONGEST_NAME: usize = 16;

/// A name as it is shown and stored.
pub fn tidy_name(name: &str) -> String {
    printable(name.trim_start()).chars().take(LONGEST_NAME).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Settings {
    pub name: String,
    /// Without one, each preset has its own look.
    pub theme: Option<String>,
    pub bell: Bell,
    #[serde(
        rename = "motion",
        serialize_with = "as_off",
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub is_still: bool,
    pub keys: Keys,
    pub play: Choice,
    #[serde(skip_serializing_if = "MatchChoice::is_usual")]
    pub versus: MatchChoice,
}

fn as_off<S: serde::Serializer>(is_still: &bool, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(!is_still)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bell {
    /// As the theme has it.
    #[default]
    Auto,
    On,
    Off,
}

/// What Play starts: a preset, and what the menu changes in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Choice {
    pub preset: Option<String>,
    pub speed_ms: Option<u32>,
    pub size: Option<String>,
    pub wrap: Option<Wrap>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub twists: BTreeSet<Twist>,
}

impl Choice {
    pub fn preset(&self) -> &'static Preset {
        self.preset.as_deref().and_then(Preset::find).unwrap_or(&Preset::variants()[0])
    }

    pub fn rules(&self, screen: Size) -> anyhow::Result<Rules> {
        let mut config = self.preset().config();
        config.speed.ms = self.speed_ms.unwrap_or(config.speed.ms);
        config.wrap = self.wrap.unwrap_or(config.wrap);
        let mut layers = RuleLayers::new(config);
        self.size.iter().try_for_each(|size| layers.size(&resolve_size(size, screen)))?;
        self.twists.iter().try_fold(layers.build()?, |rules, twist| {
            let mut config = rules.config().clone();
            // A preset keeps its own measure of a twist.
            if !twist.is_in(&config) {
                twist.apply(&mut config);
            }
            let size = format!("{}x{}", config.width, config.height);
            config.validate().map_err(|error| {
                anyhow!("Switch {twist} off, or choose another size: it cannot be played on {size}. ({error})")
            })
        })
    }
}

/// What Versus starts.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MatchChoice {
    pub game: &'static str,
    /// How many are people, from 0 to 2.
    pub players: usize,
    pub bot: ArenaBotKind,
}

impl Default for MatchChoice {
    fn default() -> Self {
        Self { game: "duel", players: 1, bot: ArenaBotKind::HunterEasy }
    }
}

impl MatchChoice {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn preset(&self) -> &'static ArenaPreset {
        ArenaPreset::find(self.game).unwrap_or(&ArenaPreset::all()[0])
    }
}
