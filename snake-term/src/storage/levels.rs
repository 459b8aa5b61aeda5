//! Reads the levels that the player has put in the levels folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use snake_core::formats::{MAX_RULES_BYTES, RuleLayers};

use super::Store;
use super::files::read_bounded;
use super::names::LEVELS;
use crate::profile::{OwnLevel, Playable};

impl Store {
    /// Reads the levels in the order of their names.
    pub fn own_levels(&self) -> Vec<OwnLevel> {
        let folder = self.data_folder.join(LEVELS);
        // The folder is made so that the player can find it. Without it, the list is just empty.
        let _ = fs::create_dir_all(&folder);
        let mut levels = Vec::new();
        for path in visible_files(&folder) {
            let rules = read_level(&path).map_err(|error| format!("{error:#}"));
            levels.push(OwnLevel { path, rules });
        }
        levels
    }
}

fn visible_files(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if !is_hidden && entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort_by_key(|path| (path.with_extension(""), path.clone()));
    paths
}

fn read_level(path: &Path) -> Result<Playable> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes = read_bounded(path, MAX_RULES_BYTES)?;
    Ok(Playable::build(RuleLayers::from_file(&name, &bytes)?)?)
}
