//! The folder of `--replays`, which holds the games of one set of rules and bots.
//!
//! Only files that are named as games are ever touched: `7.json`, `7.log` and `7.1.log`, in the
//! folder itself and in the subfolders `1`, `2` and so on that a comparison makes.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use snake_core::formats::Recording;

use crate::failure::Failure;
use crate::files::{OutputPolicy, follow_link, holds_something_else, numbered_names};
use crate::input;
use crate::output::report::counted;
use crate::schedule::SeedList;
use crate::system::tell;

const OPTION: &str = "--replays";

/// At most this many replays, evenly spread, are read to learn who played the games of a folder.
/// Reading them all would slow down every task of a cluster that shares the folder.
const SAMPLE_SIZE: usize = 200;

pub fn replay_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number}.json"))
}

/// A log has a seat in its name only in an arena.
pub fn log_path(folder: &Path, number: u64, seat: Option<usize>) -> PathBuf {
    match seat {
        Some(seat) => folder.join(format!("{number}.{seat}.log")),
        None => folder.join(format!("{number}.log")),
    }
}

/// Tells whether a stored game has the rules and bots that this run would give it. The arguments
/// are the index of its folder in [`ReplayFolder::game_folders`], its number and the game.
pub type SameSetup<'a> = &'a dyn Fn(usize, u64, &Recording) -> bool;

/// The folder into which a run writes its replays and logs.
pub struct ReplayFolder<'a> {
    pub root: &'a Path,
    /// The run writes into these: the root itself, or in a comparison a subfolder for each bot.
    pub game_folders: &'a [PathBuf],
    pub seeds: &'a SeedList,
    pub has_same_setup: SameSetup<'a>,
    pub policy: &'a OutputPolicy,
}

/// A file whose name is that of a replay or a log.
#[derive(Debug)]
struct GameFile {
    /// It is `None` in the root, and otherwise the name of the subfolder.
    subfolder: Option<usize>,
    number: u64,
    is_log: bool,
    path: PathBuf,
}

impl ReplayFolder<'_> {
    /// Refuses a folder in which the run would replace an input or another kind of file. It changes
    /// nothing.
    pub fn check(&self) -> Result<(), Failure> {
        for folder in self.game_folders.iter().map(PathBuf::as_path).chain([self.root]) {
            if folder.exists() && !folder.is_dir() {
                return Err(holds_something_else(OPTION, folder, "a folder of replays"));
            }
        }
        self.files_in_the_way()?;
        Ok(())
    }

    /// Moves aside the earlier games that may not stay, or with `--force` deletes them.
    pub fn make_room(&self) -> Result<(), Failure> {
        // The tasks of a cluster take turns, so that none moves another's new games. Where folders
        // cannot be locked, the run goes on without.
        let _lock = File::open(self.root).inspect(|folder| drop(folder.lock()));
        let files = self.files_in_the_way()?;
        if files.is_empty() {
            return Ok(());
        }
        if self.policy.replaces_earlier {
            for file in &files {
                fs::remove_file(&file.path)
                    .map_err(|error| Failure::cannot_write(&file.path, error))?;
            }
        } else {
            self.move_aside(&files)?;
        }
        self.remove_emptied_subfolders(&files);
        Ok(())
    }

    /// Deletes this run's files from game `first_unused` on. Other threads had finished those games
    /// when the run was interrupted, but they have no rows and will be played again.
    pub fn remove_games_from(&self, first_unused: u64) {
        let first_number = self.seeds.of_game(first_unused);
        for file in self.list().unwrap_or_default() {
            if self.is_written_by_this_run(&file) && file.number >= first_number {
                // A file that stays is moved aside by the run that plays the rest.
                let _ = fs::remove_file(&file.path);
            }
        }
    }

    /// Lists all earlier games if any has other rules or bots, and otherwise only those that have
    /// one of this run's numbers.
    fn files_in_the_way(&self) -> Result<Vec<GameFile>, Failure> {
        let files = self.list().map_err(|error| Failure::cannot_read(self.root, error))?;
        let must_all_go = self.has_another_setup(&files);
        let mut in_the_way = Vec::new();
        let mut replays_in_the_way = HashSet::new();
        for file in files {
            let game = (file.subfolder, file.number);
            let has_our_number = self.is_written_by_this_run(&file);
            let must_go = if file.is_log {
                has_our_number || replays_in_the_way.contains(&game)
            } else {
                has_our_number || (must_all_go && is_replay(&file.path))
            };
            if !must_go {
                continue;
            }
            if !file.path.is_file() || !(file.is_log || is_replay(&file.path)) {
                return Err(holds_something_else(OPTION, &file.path, "a replay or its log"));
            }
            self.policy.spare_inputs(OPTION, &file.path)?;
            if !file.is_log {
                replays_in_the_way.insert(game);
            }
            in_the_way.push(file);
        }
        Ok(in_the_way)
    }

    fn has_another_setup(&self, files: &[GameFile]) -> bool {
        let replays: Vec<&GameFile> = files.iter().filter(|file| !file.is_log).collect();
        let groups = replays.chunk_by(|one, next| one.subfolder == next.subfolder);
        let mut sample = groups.flat_map(|group| {
            let stride = group.len().div_ceil(SAMPLE_SIZE);
            group.iter().step_by(stride).chain(group.last())
        });
        sample.any(|file| self.is_of_another_setup(file))
    }

    fn is_of_another_setup(&self, file: &GameFile) -> bool {
        if !is_replay(&file.path) {
            return false;
        }
        let Some(folder) = self.index_of_folder(file) else { return true };
        // A damaged replay tells nothing of who played it.
        let recording = input::read_recording(&file.path);
        recording.is_ok_and(|game| !(self.has_same_setup)(folder, file.number, &game))
    }

    fn index_of_folder(&self, file: &GameFile) -> Option<usize> {
        self.game_folders.iter().position(|folder| Some(folder.as_path()) == file.path.parent())
    }

    fn is_written_by_this_run(&self, file: &GameFile) -> bool {
        self.seeds.contains(file.number) && self.index_of_folder(file).is_some()
    }

    /// Lists the files by subfolder and number, with each replay before its logs.
    fn list(&self) -> io::Result<Vec<GameFile>> {
        let mut files = Vec::new();
        if self.root.is_dir() {
            add_game_files(self.root, None, &mut files)?;
        }
        for subfolder in 1.. {
            let folder = self.root.join(subfolder.to_string());
            if folder.is_dir() {
                add_game_files(&folder, Some(subfolder), &mut files)?;
            } else if subfolder > self.game_folders.len() {
                break;
            }
        }
        files.sort_by_key(|file| (file.subfolder, file.number, file.is_log));
        Ok(files)
    }

    fn move_aside(&self, files: &[GameFile]) -> Result<(), Failure> {
        let cannot_move = |error: io::Error| {
            Failure::failed(format!(
                "cannot move the earlier games out of {}: {error}; choose another {OPTION}, or \
                 replace them with --force",
                self.root.display()
            ))
        };
        let aside = self.create_folder_aside().map_err(cannot_move)?;
        for file in files {
            let target = aside.join(file.path.strip_prefix(self.root).unwrap_or(&file.path));
            if let (Some(_), Some(subfolder)) = (file.subfolder, target.parent()) {
                fs::create_dir_all(subfolder).map_err(cannot_move)?;
            }
            fs::rename(&file.path, target).map_err(cannot_move)?;
        }
        let moved = counted(files.len() as u64, "earlier file");
        tell(format_args!("Moved {moved} from {} to {}.", self.root.display(), aside.display()));
        Ok(())
    }

    /// Creates `games.1` beside `games`. A path such as `.` has no name to number, and gets a
    /// subfolder `earlier.1` instead.
    fn create_folder_aside(&self) -> io::Result<PathBuf> {
        let base = match self.root.file_name() {
            Some(name) => follow_link(&self.root.with_file_name(name)),
            None => self.root.join("earlier"),
        };
        for name in numbered_names(&base) {
            match fs::create_dir(&name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(|()| name),
            }
        }
        unreachable!("the names never end")
    }

    fn remove_emptied_subfolders(&self, removed: &[GameFile]) {
        for group in removed.chunk_by(|one, next| one.subfolder == next.subfolder) {
            let file = &group[0];
            if let (Some(subfolder), None) = (file.subfolder, self.index_of_folder(file)) {
                // This fails if the subfolder holds anything else, and then it should stay.
                let _ = fs::remove_dir(self.root.join(subfolder.to_string()));
            }
        }
    }
}

fn add_game_files(
    folder: &Path,
    subfolder: Option<usize>,
    files: &mut Vec<GameFile>,
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let parts: Vec<&str> = name.to_str().unwrap_or_default().split('.').collect();
        let (number, is_log) = match parts[..] {
            [number, "json"] => (number, false),
            [number, "log"] => (number, true),
            [number, seat, "log"] if plain_number(seat).is_some() => (number, true),
            _ => continue,
        };
        if let Some(number) = plain_number(number) {
            files.push(GameFile { subfolder, number, is_log, path: entry.path() });
        }
    }
    Ok(())
}

/// Reads a number only as we write it, so that `007.json` is not taken for game 7.
fn plain_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number: &u64| number.to_string() == text)
}

/// Looks only at the start of the file, so that a damaged or an empty replay counts as one too.
fn is_replay(path: &Path) -> bool {
    const START_LENGTH: u64 = 100;

    if !path.is_file() {
        return false;
    }
    let mut start = Vec::new();
    if File::open(path).and_then(|file| file.take(START_LENGTH).read_to_end(&mut start)).is_err() {
        return false;
    }
    let start = String::from_utf8_lossy(&start);
    let formats = ["\"snake-replay\"", "\"snake-arena-replay\""];
    if start.is_empty() || formats.iter().any(|format| start.contains(format)) {
        return true;
    }
    // An editor may have put the keys in another order.
    matches!(input::read_recording(path), Ok(Recording::Lone(_) | Recording::Arena(_)))
}
