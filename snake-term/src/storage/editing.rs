//! Opens and saves the levels of the editor, and keeps work that was not saved.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use snake_core::formats::frontend::decode_toml;
use snake_core::formats::{self, MAX_RULES_BYTES, RuleLayers};
use snake_core::{Config, Rules};

use super::files::{first_free_name, follow_links, read_bounded, write_atomically};
use super::names::LEVELS;
use super::{Store, level_text};
use crate::app::editor::SavedLevel;
use crate::profile::{LevelFile, Playable};

/// A file gets at most this many characters from the name of its level.
const LONGEST_STEM: usize = 40;

/// Reads a level for the editor. One that is not TOML will be saved in a new file beside its own.
pub fn open_level(path: &Path) -> Result<LevelFile> {
    ensure!(path.is_file(), "{} is not a file", path.display());
    let name = path.to_string_lossy();
    let bytes = read_bounded(path, MAX_RULES_BYTES)?;
    let config = RuleLayers::from_file(&name, &bytes)?.config().clone();
    let text = decode_toml(&name, &bytes)?;
    let file = if level_text::has_keys(&text) {
        LevelFile { path: Some(path.into()), text, config }
    } else {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut file = LevelFile::unsaved(config);
        if file.config.name == Config::default().name {
            file.config.name = stem.to_string();
        }
        file.path = Some(free_toml_path(&path.with_file_name(&*stem)));
        file
    };
    file.check_size().map_err(|reason| anyhow!("{name}: {reason}"))?;
    Ok(file)
}

impl Store {
    /// Writes a level to its file. If something else has changed that file since it was read, that
    /// version is copied aside first.
    pub fn save_level(&mut self, level: LevelFile) -> Result<SavedLevel> {
        let text = level_text::rewrite(&level.text, &level.config)?;
        let path = level.path.unwrap_or_else(|| self.new_level_path(&level.config.name));
        let mut message = format!("Saved as {}.", path.display());
        if path.is_file() && text_in(&path).as_ref() != Some(&level.text) {
            let target = follow_links(&path)?;
            let aside = first_free_name(&target, ".");
            fs::copy(&target, &aside)
                .with_context(|| format!("cannot write {}", aside.display()))?;
            message += &format!(" It had changed meanwhile; that version is {}.", aside.display());
        }
        write_atomically(&path, &text)?;
        self.drop_unsaved_level();
        Ok(SavedLevel { file: LevelFile { path: Some(path), text, config: level.config }, message })
    }

    /// Adds a level to the player's own, unless it is there already or is built in.
    pub fn add_level(&mut self, level: &Playable) {
        let is_built_in =
            Rules::preset(&level.config().name).map(Playable::Lone).as_ref() == Some(level);
        let is_own = self.own_levels().iter().any(|own| own.rules.as_ref() == Ok(level));
        if !is_built_in && !is_own {
            self.try_or_warn(|store| store.save_level(LevelFile::unsaved(level.config().clone())));
        }
    }

    /// Says where an earlier run has kept changes to a level of this name, if one has.
    pub fn earlier_unsaved(&self, level: &LevelFile) -> Option<String> {
        let name = format!("{}.toml", unsaved_stem(level));
        let path = self.data_folder.join(LEVELS).join(name);
        path.exists().then(|| format!("Changes that you did not save are in {}.", path.display()))
    }

    /// Writes a level's changes to a file of their own among the player's levels.
    pub fn keep_unsaved_level(&mut self, level: &LevelFile) {
        let name = unsaved_stem(level);
        let path = self.unsaved_level.take().unwrap_or_else(|| self.new_level_path(&name));
        let text = level_text::rewrite(&level.text, &level.config);
        match text.and_then(|text| write_atomically(&path, &text)) {
            Ok(()) => self.unsaved_level = Some(path),
            Err(error) => {
                let code = formats::write_code(&level.config).unwrap_or_default();
                self.warn(format!("{error:#}. Get your changes with --edit FILE --rules {code}"));
            }
        }
    }

    /// Deletes the file of [`keep_unsaved_level`](Self::keep_unsaved_level), once the changes in it
    /// have been saved or discarded.
    pub fn drop_unsaved_level(&mut self) {
        if let Some(path) = self.unsaved_level.take() {
            let _ = fs::remove_file(path);
        }
    }

    /// Returns the file that holds the editor's unsaved changes, if this run has written one.
    pub fn unsaved_level(&self) -> Option<&Path> {
        self.unsaved_level.as_deref()
    }

    fn new_level_path(&self, name: &str) -> PathBuf {
        free_toml_path(&self.data_folder.join(LEVELS).join(file_stem_for(name)))
    }
}

fn unsaved_stem(level: &LevelFile) -> String {
    file_stem_for(&format!("{} unsaved", level.config.name))
}

fn text_in(path: &Path) -> Option<String> {
    decode_toml("", &read_bounded(path, MAX_RULES_BYTES).ok()?).ok()
}

/// Keeps the letters and digits of a name, which may come from a stranger's code.
fn file_stem_for(name: &str) -> String {
    let words: Vec<_> = name.split(|symbol: char| !symbol.is_alphanumeric()).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return "level".into();
    }
    words.join("-").chars().take(LONGEST_STEM).collect()
}

/// Returns `STEM.toml`, or else the first of `STEM-2.toml`, `STEM-3.toml` and so on that is free.
fn free_toml_path(stem: &Path) -> PathBuf {
    let candidate = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        if number > 1 {
            name.push(format!("-{number}"));
        }
        name.push(".toml");
        PathBuf::from(name)
    };
    (1..).map(candidate).find(|path| !path.exists() && !path.is_symlink()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use snake_core::Wrap;
    use tempfile::TempDir;

    use super::*;

    fn store_in(home: &TempDir) -> Store {
        Store::in_folders(home.path().into(), home.path().into())
    }

    #[test]
    fn saving_loses_neither_a_bare_map_nor_a_change_from_outside() {
        let home = TempDir::new().unwrap();
        let map_path = home.path().join("room.txt");
        fs::write(&map_path, "####\n#>.#\n#..#\n#..#").unwrap();
        let mut store = store_in(&home);
        let mut level = store.save_level(open_level(&map_path).unwrap()).unwrap().file;
        assert_eq!(fs::read_to_string(&map_path).unwrap(), "####\n#>.#\n#..#\n#..#");

        let path = home.path().join("room.toml");
        assert_eq!(open_level(&path).unwrap(), level);
        fs::write(&path, "width = 9").unwrap();
        level.config.wrap = Wrap::Both;
        let saved = store.save_level(level).unwrap();
        assert!(saved.message.contains("room.toml.1"));
        assert_eq!(fs::read_to_string(home.path().join("room.toml.1")).unwrap(), "width = 9");
        assert_eq!(open_level(&path).unwrap().config.wrap, Wrap::Both);
    }

    #[test]
    fn a_new_level_stays_in_the_levels_folder_and_replaces_nothing() {
        let home = TempDir::new().unwrap();
        let mut level = LevelFile::blank();
        level.config.name = "../../a b".into();
        for expected in ["a-b.toml", "a-b-2.toml"] {
            let saved = store_in(&home).save_level(level.clone()).unwrap();
            assert_eq!(saved.file.path, Some(home.path().join(LEVELS).join(expected)));
        }
    }
}
