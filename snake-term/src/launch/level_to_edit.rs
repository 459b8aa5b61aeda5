//! Finds the level that `--edit` opens: that of its file, or a new one.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use snake_core::formats::RuleLayers;

use super::first_screen::DEFAULT_PRESET;
use super::rule_options;
use crate::cli::Cli;
use crate::profile::LevelFile;
use crate::storage::open_level;

pub(super) fn choose(cli: &Cli, path: &Path) -> Result<LevelFile> {
    // An empty file has no level yet, so it counts as new.
    if path.metadata().is_ok_and(|found| !found.is_file() || found.len() > 0) {
        ensure!(
            !cli.chooses_a_game(),
            "{} exists, and --rules, --size and --set are for beginning a new file",
            path.display()
        );
        return open_level(path);
    }
    let typed = path.to_string_lossy();
    ensure!(
        RuleLayers::from_preset(&typed).is_err() && RuleLayers::from_code(&typed).is_err(),
        "it takes a file; to begin from this level, use --edit mine.toml --rules {typed}"
    );
    let mut file = if cli.chooses_a_game() {
        LevelFile::copy_of(rule_options::layers(cli, DEFAULT_PRESET)?.config().clone())
    } else {
        LevelFile::blank()
    };
    file.check_size().map_err(|reason| anyhow!(reason))?;
    if let Some(stem) = path.file_stem() {
        file.config.name = stem.to_string_lossy().into();
    }
    file.path = Some(path.into());
    Ok(file)
}
