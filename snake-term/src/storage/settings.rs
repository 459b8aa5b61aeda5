//! The settings file, read one value at a time so that a bad one costs no other.

use std::fs;

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use snake_core::Preset;
use snake_core::arena::ArenaPreset;
use snake_core::formats::{self, RuleLayers};
use toml::Value;
use toml::de::{DeTable, ValueDeserializer};

use super::stored::{Fault, Stored, VERSION, check_version};
use super::{DAMAGED, SETTINGS, Store, files};
use crate::layout::SMALLEST;
use crate::profile::{Bell, Choice, Control, Keys, Settings};
use crate::theme::Theme;

const FAULTS_NAMED: usize = 10;

#[derive(Debug, Default)]
pub(super) struct SettingsFile {
    settings: Settings,
    bindings: Vec<(Control, String)>,
    /// What could not be read, each with its line.
    faults: Vec<String>,
}

impl Store {
    pub(super) fn settings(&mut self) -> Result<Settings> {
        let file: SettingsFile = self.read(&self.config.join(SETTINGS))?.unwrap_or_default();
        for fault in file.faults {
            self.warn(format!("{fault}. The other settings are kept"));
        }
        let (keys, notes) = Keys::from_bindings(&file.bindings);
        notes.iter().take(FAULTS_NAMED).for_each(|note| self.warn(format!("{SETTINGS}: {note}")));
        Ok(Settings { keys, ..file.settings })
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.attempt(|store| {
            let path = store.config.join(SETTINGS);
            if store.read::<SettingsFile>(&path)?.is_some_and(|old| !old.faults.is_empty()) {
                let copy = files::name_aside(&path, DAMAGED);
                fs::copy(&path, &copy)
                    .with_context(|| format!("cannot write {}", copy.display()))?;
                store
                    .warn(format!("The settings as you typed them are kept as {}", copy.display()));
            }
            let file = SettingsFile { settings: settings.clone(), ..SettingsFile::default() };
            files::write_atomically(&path, &file.to_text()?)
        });
    }
}

impl Stored for SettingsFile {
    const MAX_BYTES: usize = 1 << 20;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let text = formats::frontend::decode_toml(name, bytes)?;
        let (document, errors) = DeTable::parse_recoverable(&text);
        let mut faults: Vec<_> = errors
            .iter()
            .map(|error| (error.span().map_or(0, |span| span.start), error.message().to_owned()))
            .collect();
        let mut file = Self::default();
        for (outer, value) in document.get_ref() {
            let entries: Vec<_> = match value.get_ref().as_table() {
                Some(table) => table.iter().map(|(key, v)| (format!("{outer}.{key}"), v)).collect(),
                None => vec![(outer.to_string(), value)],
            };
            for (key, spanned) in entries {
                let (key, offset) = (key.to_ascii_lowercase(), spanned.span().start);
                let value = Value::deserialize(ValueDeserializer::from(spanned.clone()));
                if let ("version", Ok(Value::Integer(found @ 0..))) = (key.as_str(), &value) {
                    check_version(name, found.unsigned_abs())?;
                } else if let Err(why) = value.map_err(Into::into).and_then(|v| file.set(&key, v)) {
                    faults.push((offset, format!("{key:.40}: {why}")));
                }
            }
        }
        faults.sort_by_key(|&(offset, _)| offset);
        let line = |offset| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let mut faults: Vec<_> =
            faults.into_iter().take(FAULTS_NAMED).map(|(at, why)| (line(at), why)).collect();
        faults.dedup_by_key(|&mut (line, _)| line);
        file.faults =
            faults.iter().map(|(line, why)| format!("{name}, line {line}: {why}")).collect();
        file.bindings.sort();
        Ok(file)
    }

    fn to_text(&self) -> Result<String> {
        Ok(format!("version = {VERSION}\n{}", toml::to_string(&self.settings)?))
    }
}

impl SettingsFile {
    fn set(&mut self, key: &str, value: Value) -> Result<()> {
        let text = match value {
            Value::String(text) => text,
            Value::Integer(_) | Value::Boolean(_) => value.to_string(),
            Value::Array(names) if key == "play.twists" => {
                let names: Option<Vec<_>> = names.iter().map(Value::as_str).collect();
                names.context("use names in quotes")?.join(" ")
            }
            _ => bail!("use a word in quotes, or a whole number"),
        };
        let (settings, word) = (&mut self.settings, text.trim().to_ascii_lowercase());
        let playable = |choice: Choice| choice.rules(SMALLEST).map(|_| choice);
        match key {
            "name" => settings.name = text,
            "theme" if word == "auto" => {}
            "theme" => {
                settings.theme = Some(Theme::named(&word).map_err(|why| anyhow!(why))?.name.into())
            }
            "bell" => {
                settings.bell = match word.as_str() {
                    "auto" => Bell::Auto,
                    "on" | "true" => Bell::On,
                    "off" | "false" => Bell::Off,
                    _ => bail!("use auto, on or off"),
                }
            }
            "motion" => {
                settings.is_still = match word.as_str() {
                    "on" | "true" => false,
                    "off" | "false" => true,
                    _ => bail!("use on or off"),
                }
            }
            "play.preset" => {
                RuleLayers::from_preset(&word)?;
                let preset = Preset::find(&word).context("that is a game for [versus]")?;
                settings.play.preset = Some(preset.name().into());
            }
            "play.speed_ms" => {
                let speed_ms = Some(word.parse().map_err(|_| anyhow!("use a whole number"))?);
                settings.play.speed_ms =
                    playable(Choice { speed_ms, ..Choice::default() })?.speed_ms;
            }
            "play.size" => {
                settings.play.size =
                    playable(Choice { size: Some(word), ..Choice::default() })?.size;
            }
            "play.wrap" => settings.play.wrap = Some(word.parse()?),
            "play.twists" => {
                let names = word.split([' ', ',']).filter(|name| !name.is_empty());
                settings.play.twists = names.map(str::parse).collect::<Result<_, _>>()?
            }
            "versus.game" => {
                let names: Vec<_> = ArenaPreset::all().iter().map(ArenaPreset::name).collect();
                let preset = ArenaPreset::find(&word);
                settings.versus.game =
                    preset.with_context(|| format!("use {}", names.join(", ")))?.name();
            }
            "versus.players" => {
                settings.versus.players =
                    word.parse().ok().filter(|&people| people <= 2).context("use 0, 1 or 2")?
            }
            "versus.bot" => settings.versus.bot = word.parse()?,
            _ => {
                let wanted = key.strip_prefix("keys.").context(
                    "no such setting; there are name, theme, bell, motion and [keys]; under [play], \
                     preset, speed_ms, size, wrap and twists; under [versus], game, players and bot",
                )?;
                let names = || Control::all().map(Control::name).collect::<Vec<_>>().join(", ");
                let control = Control::all().find(|control| control.name() == wanted);
                let control = control.with_context(|| format!("no such key; use {}", names()))?;
                self.bindings.push((control, text.chars().take(32).collect()));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use snake_core::Direction::{Left, Up};

    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> SettingsFile {
        SettingsFile::parse("settings.toml", bytes.as_ref()).ok().unwrap()
    }

    #[test]
    fn settings_read_alike_however_they_were_saved() {
        let text = "theme = 'plain'\nbell = 'off'\n[play]\npreset = 'trek'\nwrap = 'both'\ntwists = ['zen', 'chase']\n";
        let plain = read(text).settings;
        assert_eq!((plain.bell, plain.play.preset().name()), (Bell::Off, "trek"));
        let saved = SettingsFile { settings: plain.clone(), ..SettingsFile::default() };
        assert_eq!(
            (&read(saved.to_text().unwrap()).settings, plain.play.twists.len()),
            (&plain, 2)
        );
        let shouted = "Theme = 'Plain'\nbell = False\n[Play]\npreset = 'TREK'\nwrap = 'Both'\ntwists = 'Chase, ZEN'\n";
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [shouted.as_bytes(), marked.as_bytes(), &wide].map(read) {
            assert_eq!((&file.settings, file.faults.len()), (&plain, 0));
        }
    }

    #[test]
    fn a_bad_setting_is_named_with_its_line_and_costs_no_other() {
        for (bad, cause) in [
            ("play.preset = 'arcdae'", "did you mean arcade?"),
            ("play.preset = 'duel'", "[versus]"),
            ("versus.game = 'classic'", "melee"),
            ("versus.players = 3", "0, 1 or 2"),
            ("theme = 'plian'", "plain"),
            ("theme = no such", "quote"),
            ("bel = 'on'", "bel: no such setting"),
            ("play.size = '1x9'", "2 to 1024"),
            ("play.speed_ms = 0", "1 to 60000"),
            ("play.twists = ['zen', 'brick']", "bricks"),
            ("play.twists = [1]", "in quotes"),
            ("keys.jump = 'x'", "no such key"),
            ("keys.up = ['w']", "in quotes"),
        ] {
            let file = read(format!("name = 'me'\n{bad}\nbell = 'on'"));
            let [fault] = &file.faults[..] else { panic!("{bad}: {:?}", file.faults) };
            assert!(
                fault.starts_with("settings.toml, line 2: ") && fault.contains(cause),
                "{fault}"
            );
            let kept = Settings { name: "me".into(), bell: Bell::On, ..Settings::default() };
            assert_eq!(file.settings, kept);
        }
    }

    #[test]
    fn the_players_keys_win_over_the_usual_ones_and_that_is_said_until_they_are_saved() {
        let (keys, notes) = Keys::from_bindings(&read("[keys]\nleft = 'Q'\npause = 'w'").bindings);
        assert_eq!(
            [keys.control('q'), keys.control('w')],
            [Some(Control::Steer(Left)), Some(Control::Pause)]
        );
        assert_eq!(keys.control('k'), Some(Control::Steer(Up)));
        assert_eq!(
            notes,
            ["w is taken for pause, so up is on k", "Q is taken for left, so quit is on Ctrl-C"]
        );

        let settings = Settings { keys: keys.clone(), ..Settings::default() };
        let saved = SettingsFile { settings, ..SettingsFile::default() }.to_text().unwrap();
        assert_eq!(Keys::from_bindings(&read(saved).bindings), (keys, vec![]));
    }
}
