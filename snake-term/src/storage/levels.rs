//! The player's own levels.

use std::fs;
use std::path::{Path, PathBuf};

use snake_core::formats::{self, MAX_RULES_BYTES};

use super::{LEVELS, Store, read_bounded};
use crate::profile::OwnLevel;

impl Store {
    pub fn own_levels(&mut self) -> Vec<OwnLevel> {
        let folder = self.data.join(LEVELS);
        // The folder is there for the player to find, if it can be.
        let _ = fs::create_dir_all(&folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut paths: Vec<_> =
            visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        let read = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            anyhow::Ok(formats::read_rules(&name, &read_bounded(path, MAX_RULES_BYTES)?)?)
        };
        let level =
            |path: PathBuf| OwnLevel { rules: read(&path).map_err(|e| format!("{e:#}")), path };
        paths.into_iter().map(level).collect()
    }
}
