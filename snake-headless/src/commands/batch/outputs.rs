//! Checks and opens the outputs of a batch: its file of rows, its folder of replays and its page.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::Batch;
use crate::failure::Failure;
use crate::files::OutputFile;
use crate::output::html::check_page_path;
use crate::output::replay_folder::{ReplayFolder, SameSetup};
use crate::results::rows::{Origin, RowFile, RowOutput};

/// The outputs of a batch, which have been checked and not yet touched.
pub(super) struct Outputs<'a> {
    rows: Option<RowOutput>,
    replays: Option<ReplayFolder<'a>>,
    /// The page is written only when the batch has ended.
    pub page: Option<OutputFile>,
}

impl<'a> Outputs<'a> {
    /// Refuses an output that would replace an input, or another kind of file.
    pub fn check(batch: &'a Batch<'_>, has_same_setup: SameSetup<'a>) -> Result<Self, Failure> {
        let mut outputs = Self { rows: None, replays: None, page: None };
        if let Some(path) = &batch.options.rows {
            outputs.rows = Some(RowOutput::check(path, &batch.policy)?);
        }
        if let Some(root) = &batch.options.replays {
            let folder = ReplayFolder {
                root,
                game_folders: &batch.replay_folders,
                seeds: &batch.seeds,
                has_same_setup,
                policy: &batch.policy,
            };
            folder.check()?;
            outputs.replays = Some(folder);
        }
        if let Some(path) = &batch.options.page {
            check_is_apart(path, batch)?;
            outputs.page = Some(check_page_path(path, &batch.policy)?);
        }
        Ok(outputs)
    }

    /// Moves earlier results aside, and creates the folders and the file of rows. If any of them
    /// cannot be written, no new folder is left behind.
    pub fn open(&self, origins: &[Origin]) -> Result<Option<RowFile>, Failure> {
        let folders = self.replays.iter().flat_map(|replays| replays.game_folders);
        let ancestors = folders.flat_map(|folder| folder.ancestors());
        let new_folders: Vec<&Path> = ancestors.filter(|folder| !folder.exists()).collect();
        let opened = self.try_to_open(origins);
        if opened.is_err() {
            for folder in new_folders {
                let _ = fs::remove_dir(folder);
            }
        }
        opened
    }

    fn try_to_open(&self, origins: &[Origin]) -> Result<Option<RowFile>, Failure> {
        for folder in self.replays.iter().flat_map(|replays| replays.game_folders) {
            // A trial file shows now, and not after the first game, whether the folder takes files.
            let trial = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            trial.map_err(|error| Failure::cannot_write(folder, error))?;
        }
        if let Some(page) = &self.page {
            page.check_its_folder()?;
        }
        let row_file = self.rows.as_ref().map(|rows| rows.create(origins)).transpose()?;
        if let Some(replays) = &self.replays {
            replays.make_room()?;
        }
        Ok(row_file)
    }

    /// Deletes the replays that an interrupted run wrote for games from this index on.
    pub fn remove_replays_from(&self, first_unused: u64) {
        if let Some(replays) = &self.replays {
            replays.remove_games_from(first_unused);
        }
    }
}

/// Refuses a page that would replace another output of the same batch.
fn check_is_apart(page: &Path, batch: &Batch<'_>) -> Result<(), Failure> {
    let is_page = |other: &Path| path::absolute(other).ok() == path::absolute(page).ok();
    let named_as_a_game = page.extension().is_some_and(|end| end == "json" || end == "log");
    let is_among_replays = |folder: &PathBuf| {
        named_as_a_game && page.file_name().is_some_and(|name| is_page(&folder.join(name)))
    };
    let mut others = batch.options.rows.iter().chain(&batch.options.replays);
    if others.any(|other| is_page(other)) || batch.replay_folders.iter().any(is_among_replays) {
        return Err(Failure::refused(format!(
            "--html: {} is another output of this command; choose another path",
            page.display()
        )));
    }
    Ok(())
}
