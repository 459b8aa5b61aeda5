//! Reads the value of each setting. A new setting needs an arm in [`set`].

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, bail};
use snake_core::arena::ArenaPreset;
use snake_core::formats::RuleLayers;
use snake_core::{Preset, Twist};
use toml::Value;

use crate::layout::SMALLEST_SCREEN;
use crate::profile::{Bell, Control, PlayChoice, Settings};
use crate::theme::Theme;

/// Turns a TOML value into text, so that `3` and `"3"` mean the same.
pub(super) fn to_text(key: &str, value: Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Integer(_) | Value::Boolean(_) => Ok(value.to_string()),
        Value::Array(items) if key == "play.twists" => {
            let mut names = Vec::new();
            for item in &items {
                names.push(item.as_str().context("use names in quotes")?);
            }
            Ok(names.join(" "))
        }
        _ => bail!("use a word in quotes, or a whole number"),
    }
}

/// Changes one setting that is not a key binding. After an error, the settings are as they were.
pub(super) fn set(settings: &mut Settings, key: &str, text: String) -> Result<()> {
    let word = text.trim().to_ascii_lowercase();
    match key {
        "name" => settings.name = text,
        "theme" if word == "auto" => {}
        "theme" => settings.theme = Some(parse_theme(&word)?),
        "bell" => settings.bell = parse_bell(&word)?,
        "motion" => settings.is_motion_off = !parse_switch(&word).context("use on or off")?,
        "level_speed_ms" => settings.level_speed_ms = Some(parse_speed(&word)?),
        "play.preset" => settings.play.preset = Some(parse_preset(&word)?),
        "play.speed_ms" => settings.play.speed_ms = Some(parse_speed(&word)?),
        "play.size" => settings.play.size = Some(parse_size(&word)?),
        "play.wrap" => settings.play.wrap = Some(word.parse()?),
        "play.twists" => settings.play.twists = parse_twists(&word)?,
        "versus.game" => settings.versus.game = parse_arena_preset(&word)?,
        "versus.players" => settings.versus.players = parse_players(&word)?,
        "versus.bot" => settings.versus.bot = word.parse()?,
        "versus.speed_ms" => settings.versus.speed_ms = Some(parse_speed(&word)?),
        "versus.map" => settings.versus.map = Some(parse_level(&word)?),
        "versus.player2" => settings.versus.player2 = Some(text),
        _ => bail!(
            "no such setting; there are name, theme, bell, motion, level_speed_ms and [keys]; \
             under [play], preset, speed_ms, size, wrap and twists; under [versus], game, \
             players, bot, speed_ms, map and player2"
        ),
    }
    Ok(())
}

pub(super) fn parse_control(name: &str) -> Result<Control> {
    if let Some(control) = Control::all().find(|control| control.name() == name) {
        return Ok(control);
    }
    let names: Vec<_> = Control::all().map(Control::name).collect();
    bail!("no such key; use {}", names.join(", "))
}

fn parse_theme(word: &str) -> Result<String> {
    let theme = Theme::named(word).map_err(|reason| anyhow!(reason))?;
    Ok(theme.name.into())
}

fn parse_switch(word: &str) -> Option<bool> {
    match word {
        "on" | "true" => Some(true),
        "off" | "false" => Some(false),
        _ => None,
    }
}

fn parse_bell(word: &str) -> Result<Bell> {
    if word == "auto" {
        return Ok(Bell::Auto);
    }
    let is_on = parse_switch(word).context("use auto, on or off")?;
    Ok(if is_on { Bell::On } else { Bell::Off })
}

fn parse_preset(word: &str) -> Result<String> {
    // This refuses an unknown name, and suggests a similar one. It accepts arena presets too.
    RuleLayers::from_preset(word)?;
    let preset = Preset::find(word).context("that is a game for [versus]")?;
    Ok(preset.name().into())
}

fn parse_speed(word: &str) -> Result<u32> {
    let speed_ms = word.parse().context("use a whole number")?;
    check_playable(&PlayChoice { speed_ms: Some(speed_ms), ..PlayChoice::default() })?;
    Ok(speed_ms)
}

fn parse_size(word: &str) -> Result<String> {
    check_playable(&PlayChoice { size: Some(word.into()), ..PlayChoice::default() })?;
    Ok(word.into())
}

/// Lets the core check a value, by building rules that have it.
fn check_playable(choice: &PlayChoice) -> Result<()> {
    choice.rules(SMALLEST_SCREEN)?;
    Ok(())
}

fn parse_twists(words: &str) -> Result<BTreeSet<Twist>> {
    let mut twists = BTreeSet::new();
    for name in words.split([' ', ',']) {
        if !name.is_empty() {
            twists.insert(name.parse()?);
        }
    }
    Ok(twists)
}

fn parse_arena_preset(word: &str) -> Result<&'static str> {
    if let Some(preset) = ArenaPreset::find(word) {
        return Ok(preset.name());
    }
    let names: Vec<_> = ArenaPreset::all().iter().map(ArenaPreset::name).collect();
    bail!("use {}", names.join(", "))
}

fn parse_level(word: &str) -> Result<&'static str> {
    let level = Preset::levels().iter().find(|level| level.name() == word);
    Ok(level.context("use the name of a level, such as garden")?.name())
}

fn parse_players(word: &str) -> Result<usize> {
    match word.parse() {
        Ok(people @ 0..=2) => Ok(people),
        _ => bail!("use 0, 1 or 2"),
    }
}
