use serde::{Deserialize, Deserializer, Serialize, de};
use snake_core::formats::{RuleLayers, printable};
use snake_core::{Direction, Preset, Rules, Wrap};

use crate::theme::Theme;

const LONGEST_NAME: usize = 16;

/// A name as it is shown and stored.
pub fn tidy_name(name: &str) -> String {
    printable(name.trim_start()).chars().take(LONGEST_NAME).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// Without one, each preset has its own look.
    #[serde(deserialize_with = "theme_name")]
    pub theme: Option<String>,
    #[serde(deserialize_with = "bell")]
    pub bell: Bell,
    pub keys: Keys,
    pub play: Choice,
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

fn bell<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bell, D::Error> {
    let value = toml::Value::deserialize(deserializer)?;
    match value.as_str().map_or_else(|| value.to_string(), str::to_ascii_lowercase).trim() {
        "auto" => Ok(Bell::Auto),
        "on" | "true" => Ok(Bell::On),
        "off" | "false" => Ok(Bell::Off),
        _ => Err(de::Error::custom("bell takes auto, on or off")),
    }
}

fn theme_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let name = String::deserialize(deserializer)?;
    if name.trim().eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    Theme::named(&name).map(|theme| Some(theme.name.into())).map_err(de::Error::custom)
}

fn preset_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let name = String::deserialize(deserializer)?;
    RuleLayers::from_preset(&name).map_err(de::Error::custom)?;
    Ok(Preset::find(&name).map(|preset| preset.name().into()))
}

/// What Play starts: a preset, and what the menu changes in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    #[serde(deserialize_with = "preset_name")]
    pub preset: Option<String>,
    pub speed_ms: Option<u32>,
    pub size: Option<String>,
    pub wrap: Option<Wrap>,
}

impl Choice {
    pub fn preset(&self) -> &'static Preset {
        self.preset.as_deref().and_then(Preset::find).unwrap_or(&Preset::variants()[0])
    }

    pub fn rules(&self) -> anyhow::Result<Rules> {
        let mut config = self.preset().config();
        config.speed.ms = self.speed_ms.unwrap_or(config.speed.ms);
        config.wrap = self.wrap.unwrap_or(config.wrap);
        let mut layers = RuleLayers::new(config);
        self.size.iter().try_for_each(|size| layers.size(size))?;
        Ok(layers.build()?)
    }
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Steer(Direction),
    Pause,
    Autopilot,
}

impl Control {
    pub const ALL: [Self; 6] = [
        Self::Steer(Direction::Up),
        Self::Steer(Direction::Down),
        Self::Steer(Direction::Left),
        Self::Steer(Direction::Right),
        Self::Pause,
        Self::Autopilot,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::Pause => "pause",
            Self::Autopilot => "autopilot",
        }
    }
}

/// The characters of each control, in either case. The arrows, Esc and Tab always work too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Keys {
    up: String,
    down: String,
    left: String,
    right: String,
    pause: String,
    autopilot: String,
}

impl Default for Keys {
    fn default() -> Self {
        let [up, down, left, right, pause, autopilot] =
            ["wk", "sj", "ah", "dl", "p", "o"].map(String::from);
        Self { up, down, left, right, pause, autopilot }
    }
}

fn is_same_key(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}

impl Keys {
    /// In the order of [`Control::ALL`].
    pub fn all(&self) -> impl Iterator<Item = (Control, &String)> {
        let Self { up, down, left, right, pause, autopilot } = self;
        Control::ALL.into_iter().zip([up, down, left, right, pause, autopilot])
    }

    pub fn control(&self, key: char) -> Option<Control> {
        let has_key = |keys: &String| keys.chars().any(|bound| is_same_key(bound, key));
        self.all().find(|(_, keys)| has_key(keys)).map(|(control, _)| control)
    }

    /// The first character of a control, for hints.
    pub fn first(&self, wanted: Control) -> Option<char> {
        self.all().find(|&(control, _)| control == wanted)?.1.chars().next()
    }

    /// Makes `key` the only character of a control, and of no other.
    pub fn bind(&mut self, wanted: Control, key: char) {
        let Self { up, down, left, right, pause, autopilot } = self;
        for (control, keys) in
            Control::ALL.into_iter().zip([up, down, left, right, pause, autopilot])
        {
            keys.retain(|bound| control != wanted && !is_same_key(bound, key));
            if control == wanted {
                keys.push(key);
            }
        }
    }
}
