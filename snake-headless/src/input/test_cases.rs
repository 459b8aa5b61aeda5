//! Finds and reads the cases of `test`. A *case* is the file of one Battlesnake request.

use std::path::{Path, PathBuf};
use std::time::Duration;

use snake_core::Direction;
use snake_core::arena::ArenaReplay;
use snake_core::formats::Recording;
use snake_core::formats::battlesnake::{Log, MAX_REQUEST_BYTES, RequestError};
use walkdir::WalkDir;

use super::read_bounded;
use crate::failure::Failure;
use crate::secrets::mask_command;

/// A file that should hold a case.
#[derive(Debug)]
pub struct CaseFile {
    /// This is the file's path, as it is shown.
    pub name: String,
    /// An error names the file.
    pub case: Result<TestCase, Failure>,
}

/// A position in which a living snake is asked for its move.
#[derive(Debug)]
pub struct TestCase {
    /// This begins from the position, and has no turns.
    pub replay: ArenaReplay,
    pub seat: usize,
    /// A server is sent this request.
    pub body: String,
    /// The bot passes with any of these moves. Without them, its move is only shown.
    pub accept: Option<Vec<Direction>>,
}

/// Reads each of these files, and the JSON files in each of these folders and below. The requests
/// state `timeout` as the time for a move.
pub fn read_test_cases(paths: &[PathBuf], timeout: Duration) -> Vec<CaseFile> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            read_folder(path, timeout, &mut files);
        } else if let Err(error) = path.metadata() {
            // The argument may be a bot's URL or command, in the wrong place.
            let name = mask_command(&path.to_string_lossy());
            let failure = Failure::cannot_read(Path::new(&name), error);
            files.push(CaseFile { name, case: Err(failure) });
        } else {
            files.push(read_file(path, timeout));
        }
    }
    files
}

fn read_folder(folder: &Path, timeout: Duration, files: &mut Vec<CaseFile>) {
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_json(entry.path()) => {
                files.push(read_file(entry.path(), timeout));
            }
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(folder).display().to_string();
                files.push(CaseFile { name, case: Err(Failure::refused(error)) });
            }
        }
    }
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

fn read_file(path: &Path, timeout: Duration) -> CaseFile {
    let name = path.display().to_string();
    let case = read_case(path, &name, timeout);
    CaseFile { name, case }
}

fn read_case(path: &Path, name: &str, timeout: Duration) -> Result<TestCase, Failure> {
    let mut log = Log::from_request(name, &read_bounded(path, MAX_REQUEST_BYTES)?)?;
    log.set_timeout(timeout);
    let replay = log.replay.clone();
    let seat = log.you.expect("a request asks one snake");
    let accept = log.accept.take();
    match Recording::Battlesnake(log).request(replay.first_turn(), seat) {
        Ok(body) => Ok(TestCase { replay, seat, body, accept }),
        Err(error @ RequestError::SnakeIsOut) => {
            Err(Failure::refused(format!("{name}: you: {error}")))
        }
        Err(error) => Err(Failure::refused(format!("{name}: {error}"))),
    }
}
