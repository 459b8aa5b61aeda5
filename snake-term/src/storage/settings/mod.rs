//! Stores the settings. A bad setting is skipped with a warning, and the others are kept.

mod file;
#[cfg(test)]
mod tests;
mod values;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::format::FileFormat;
use super::names::{DAMAGED, SETTINGS};
use super::{Store, files};
use crate::profile::{Keys, Settings};
use file::{MOST_PROBLEMS, SettingsFile};

impl Store {
    pub(super) fn read_settings(&mut self) -> Result<Settings> {
        let path = self.config_folder.join(SETTINGS);
        let file: SettingsFile = self.read(&path)?.unwrap_or_default();
        for problem in file.problems {
            self.warn(format!("{problem}. The other settings are kept"));
        }
        let (keys, notes) = Keys::from_bindings(&file.bindings);
        for note in notes.iter().take(MOST_PROBLEMS) {
            self.warn(format!("{SETTINGS}: {note}"));
        }
        Ok(Settings { keys, ..file.settings })
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.try_or_warn(|store| store.write_settings(settings));
    }

    fn write_settings(&mut self, settings: &Settings) -> Result<()> {
        let path = self.config_folder.join(SETTINGS);
        if let Some(old) = self.read::<SettingsFile>(&path)?
            && !old.problems.is_empty()
        {
            self.keep_a_copy(&path)?;
        }
        let text = SettingsFile::new(settings.clone()).to_text()?;
        files::write_atomically(&path, &text)
    }

    /// Copies a file that has bad settings, because writing it again would drop those lines.
    fn keep_a_copy(&mut self, path: &Path) -> Result<()> {
        let copy = files::first_free_name(path, DAMAGED);
        fs::copy(path, &copy).with_context(|| format!("cannot write {}", copy.display()))?;
        self.warn(format!("The settings as you typed them are kept as {}", copy.display()));
        Ok(())
    }
}
