//! The real program, run as its users run it.

mod arena;
#[cfg(unix)]
mod arena_bots;
mod arena_replays;
mod batches;
#[cfg(unix)]
mod bot_lives;
mod comparing;
mod connections;
mod dead_bots;
mod mock_server;
mod outputs;
#[cfg(unix)]
mod outside_bots;
mod positions;
#[cfg(unix)]
mod processes;
mod proxies;
mod replays;
mod row_files;
mod rule_options;
mod secrets;
mod servers;
#[cfg(unix)]
mod signals;
mod studying;
mod twists;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, Once};

use serde_json::Value;
use signal_hook::{consts::SIGINT, flag::register_conditional_default};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-headless");

/// An empty folder to run the program in.
struct Lab(TempDir);

struct Done {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Lab {
    fn new() -> Self {
        // A background job ignores Ctrl-C, and so would its children, unless it has a handler.
        static HEED_CTRL_C: Once = Once::new();
        HEED_CTRL_C.call_once(|| {
            register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
        });
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(file), content).unwrap();
    }

    /// Leaves the rows of an earlier run in a file.
    fn write_rows(&self, file: &str) {
        self.stdout(&format!("run --bot random --size 4x4 --games 3 --out {file}"));
    }

    /// Lists the names in a folder, sorted and with spaces between.
    fn list(&self, folder: &str) -> String {
        let entries = self.path(folder).read_dir().unwrap().map(|entry| entry.unwrap());
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        names.sort();
        names.join(" ")
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("PIDS", self.path("pids")).env("LOG", self.path("log"));
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(shlex::split(line).unwrap());
        command
    }

    fn run(&self, line: &str) -> Done {
        self.command(line).output().unwrap().into()
    }

    fn stdout(&self, line: &str) -> String {
        let done = self.run(line);
        assert_eq!(done.status, Some(0), "{line}: {}", done.stderr);
        done.stdout
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, line: &str, status: i32, words: &str) {
        let done = self.run(line);
        assert!(
            done.status == Some(status) && done.stderr.contains(words),
            "{line}: {:?} {}",
            done.status,
            done.stderr
        );
    }
}

impl From<std::process::Output> for Done {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
