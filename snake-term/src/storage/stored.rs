//! The formats of the files that the game keeps, each with its version.

use serde::{Deserialize, Serialize};
use snake_core::Replay;
use snake_core::formats::{self, FormatError};

use crate::profile::{Scores, Settings};

const VERSION: u64 = 1;
const SCORES_FORMAT: &str = "snake-scores";

pub(super) enum Fault {
    /// From a later release, and so to be left alone.
    Newer(String),
    Damaged(String),
}

impl From<FormatError> for Fault {
    fn from(error: FormatError) -> Self {
        let kind = if error.is_newer_version() { Self::Newer } else { Self::Damaged };
        kind(error.to_string())
    }
}

pub(super) trait Stored: Sized {
    const MAX_BYTES: usize;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault>;

    fn to_text(&self) -> anyhow::Result<String>;
}

fn check_version(name: &str, found: u64) -> Result<(), Fault> {
    if found > VERSION {
        let why = format!("{name} has version {found}, and this release reads up to {VERSION}");
        return Err(Fault::Newer(why));
    }
    Ok(())
}

impl Stored for Replay {
    const MAX_BYTES: usize = formats::MAX_REPLAY_BYTES;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let replay = formats::read_replay(name, bytes)?;
        replay.verify().map_err(|mismatch| Fault::Damaged(format!("{name}: {mismatch}")))?;
        Ok(replay)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        Ok(formats::write_replay(self)?)
    }
}

impl Stored for Scores {
    const MAX_BYTES: usize = 64 << 20;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let text = formats::decode(name, bytes)?;
        let damaged = |error| Fault::Damaged(format!("{name}: {error}"));
        check_version(name, serde_json::from_str::<Header>(&text).map_err(damaged)?.version)?;
        serde_json::from_str(&text).map_err(damaged)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct Written<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            scores: &'a Scores,
        }

        let written = Written { format: SCORES_FORMAT, version: VERSION, scores: self };
        Ok(serde_json::to_string_pretty(&written)? + "\n")
    }
}

impl Stored for Settings {
    const MAX_BYTES: usize = 1 << 20;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let text = formats::decode_toml(name, bytes)?;
        let damaged = |error: toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            Fault::Damaged(format!("{name}, line {line}: {}", error.message()))
        };
        let mut document = toml::de::DeTable::parse(&text).map_err(damaged)?;
        if let Some(version) = document.get_mut().remove("version") {
            let version = u64::deserialize(toml::de::ValueDeserializer::from(version));
            check_version(name, version.map_err(damaged)?)?;
        }
        Self::deserialize(toml::Deserializer::from(document)).map_err(damaged)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        Ok(format!("version = {VERSION}\n{}", toml::to_string(self)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Bell;

    fn settings(bytes: impl AsRef<[u8]>) -> Result<Settings, String> {
        Settings::parse("settings.toml", bytes.as_ref())
            .map_err(|(Fault::Newer(why) | Fault::Damaged(why))| why)
    }

    #[test]
    fn settings_read_alike_however_they_were_saved() {
        let text = "theme = 'plain'\nbell = 'off'\n[play]\npreset = 'trek'\nwrap = 'both'\n";
        let plain = settings(text).unwrap();
        assert_eq!((plain.bell, plain.play.preset().name()), (Bell::Off, "trek"));
        let shouted = "theme = 'Plain'\nbell = False\n[play]\npreset = 'TREK'\nwrap = 'Both'\n";
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [shouted.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(settings(bytes).as_ref(), Ok(&plain));
        }
    }

    #[test]
    fn a_mistyped_setting_is_named_with_its_line() {
        for (text, line, fix) in [
            ("[play]\npreset = 'arcdae'", 2, "did you mean arcade?"),
            ("\n\ntheme = 'plian'", 3, "plain"),
            ("bel = 'on'", 1, "`bell`"),
        ] {
            let message = settings(text).unwrap_err();
            assert!(message.starts_with(&format!("settings.toml, line {line}: ")), "{message}");
            assert!(message.contains(fix), "{message}");
        }
    }
}
