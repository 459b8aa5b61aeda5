//! Runs the program in a temporary folder, and reads and writes the files there.
//!
//! A `line` is the program's arguments, quoted as in a shell.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};

use serde_json::Value;
use signal_hook::consts::SIGINT;
use signal_hook::flag::register_conditional_default;
use tempfile::TempDir;

use super::text::{assert_contains, json_lines};

const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-headless");

/// A folder that begins empty, and is deleted when the test ends.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let_children_receive_ctrl_c();
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn read_json(&self, file: &str) -> Value {
        serde_json::from_str(&self.read(file)).unwrap()
    }

    pub fn read_json_lines(&self, file: &str) -> Vec<Value> {
        json_lines(&self.read(file))
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(file), content).unwrap();
    }

    /// Leaves the rows of an earlier run in a file.
    pub fn write_rows(&self, file: &str) {
        self.stdout(&format!("run --bot random --size 4x4 --games 3 --out {file}"));
    }

    /// Lists the names in a folder, sorted and with spaces between.
    pub fn list(&self, folder: &str) -> String {
        let mut names = Vec::new();
        for entry in self.path(folder).read_dir().unwrap() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
        names.sort();
        names.join(" ")
    }

    pub fn count_files(&self, folder: &str) -> usize {
        self.path(folder).read_dir().unwrap().count()
    }

    /// Prepares a run of the program, for a test that starts it by itself.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.prepare(PROGRAM);
        command.args(shlex::split(line).unwrap());
        command
    }

    /// Prepares a shell script, in which `$0` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.prepare("sh");
        command.args(["-c", script, PROGRAM]);
        command
    }

    fn prepare(&self, executable: &str) -> Command {
        let mut command = Command::new(executable);
        command.current_dir(self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // The bot `misbehave.sh` notes its process ids and the messages it gets in these files.
        command.env("PIDS", self.path("pids")).env("LOG", self.path("log"));
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.command(line).output().unwrap().into()
    }

    /// Runs a line that must succeed, and returns what it printed.
    #[track_caller]
    pub fn stdout(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.status, Some(0), "{line}: {}", outcome.stderr);
        outcome.stdout
    }

    /// Runs a line that must succeed, with `--json` added, and returns its report.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{line} --json"))).unwrap()
    }

    /// Runs a line that must succeed, and parses each line that it printed.
    #[track_caller]
    pub fn stdout_json_lines(&self, line: &str) -> Vec<Value> {
        json_lines(&self.stdout(line))
    }

    /// Asserts that a line exits with this status, and has these words on stderr.
    #[track_caller]
    pub fn assert_fails(&self, line: &str, status: i32, words: &str) {
        let outcome = self.run(line);
        assert_eq!(outcome.status, Some(status), "{line}: {}", outcome.stderr);
        assert_contains(&outcome.stderr, words);
    }

    /// Asserts that a line succeeds, and has these words on stderr.
    #[track_caller]
    pub fn assert_warns(&self, line: &str, words: &str) {
        self.assert_fails(line, 0, words);
    }
}

/// Tests that run as a background job ignore Ctrl-C, and their children would inherit that. A
/// handler is not inherited, so this installs one that does what Ctrl-C usually does.
fn let_children_receive_ctrl_c() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let always = Arc::new(AtomicBool::new(true));
        register_conditional_default(SIGINT, always).unwrap();
    });
}

/// What a finished run has left.
pub struct Outcome {
    /// A run that was killed by a signal has no status.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn assert_status(&self, status: i32) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
    }

    /// Parses the report of a run with `--json`.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect(&self.stderr)
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
