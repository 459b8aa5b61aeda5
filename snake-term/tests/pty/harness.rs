//! Runs the game on a pseudo-terminal of 80x24, and emulates the screen that a player would see.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle, sleep};
use std::time::{Duration, Instant};
use std::{env, fs};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use snake_core::arena::ArenaReplay;
use snake_core::formats::Recording;
use snake_core::{Replay, formats};

pub use crate::keys::*;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-term");
/// With these options, the snake eats one food straight ahead and hits the edge in step 15.
pub const NAMELESS_GAME: &str = "--seed 1 --set speed.ms=5 --set food.script=[[16,10],[0,0]]";
/// This is the same game by a player who has a name, and so is not asked for one.
pub const SHORT_GAME: &str =
    "--seed 1 --set speed.ms=5 --set food.script=[[16,10],[0,0]] --name Player";
/// With these options, the snake eats one food straight ahead and then circles the board for ever.
pub const ENDLESS: &str = "--set speed.ms=10 --set wrap=both --set food.script=[[16,10],[0,0]]";
/// With these options, two bots play a round that is soon over.
pub const SHORT_ROUND: &str = "--bot random --bot random --set speed.ms=5 --set trails_after=0";

const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Waits for a condition, and tells whether it came true in time.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if holds() {
            return true;
        }
        sleep(POLL_INTERVAL);
    }
    false
}

/// Reads the replay of a lone game, and checks that it plays as recorded.
pub fn replay_in(path: &Path) -> Replay {
    let replay = formats::read_replay("test", &fs::read(path).unwrap()).unwrap();
    replay.verify().unwrap();
    replay
}

/// Reads the replay of a round, and checks that it plays as recorded.
pub fn round_in(path: &Path) -> ArenaReplay {
    let recording = formats::read_recording("test", &fs::read(path).unwrap()).unwrap();
    let Recording::Arena(replay) = recording else { panic!("not a round") };
    replay.verify().unwrap();
    replay
}

pub fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

/// Prepares the game to keep its files in `home`, and to run in the folder above that.
pub fn command(home: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.env_clear();
    command.env("SNAKE_HOME", home);
    command.env("LANG", "C.UTF-8");
    command.env("TERM", "xterm-256color");
    command.cwd(home.parent().unwrap());
    command
}

/// Prepares `sh` to run a script, in which `$0` is the game.
pub fn script(home: &Path, script: &str) -> CommandBuilder {
    let mut command = command(home, "");
    *command.get_argv_mut() = vec!["/bin/sh".into(), "-c".into(), script.into(), PROGRAM.into()];
    command.env("PATH", env::var_os("PATH").unwrap());
    command
}

/// Prepares the game to run as if the disk were full.
pub fn command_with_full_disk(home: &Path, arguments: &str) -> CommandBuilder {
    script(home, &format!("ulimit -f 0; set -f; exec \"$0\" {arguments}"))
}

/// A process that is ended with its test, even if the test fails.
pub struct Process(pub Box<dyn Child + Send + Sync>);

impl Process {
    pub fn signal(&self, signal: Signal) {
        let id = self.0.process_id().unwrap();
        kill_process(Pid::from_raw(id as i32).unwrap(), signal).unwrap();
    }

    /// Waits for the process to end, and returns its exit status.
    pub fn status(&mut self) -> u32 {
        assert!(eventually(|| self.0.try_wait().unwrap().is_some()), "the program never ended");
        self.0.wait().unwrap().exit_code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}

/// All that the program has written, as bytes and as the screen that they make.
struct Display {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

fn non_zero(number: u16) -> NonZero<u16> {
    number.try_into().unwrap()
}

/// Copies the program's output to the display until the terminal closes.
fn copy_output(mut output: impl Read, display: &Mutex<Display>) {
    let mut chunk = [0; 4096];
    while let Ok(count @ 1..) = output.read(&mut chunk) {
        let mut display = display.lock().unwrap();
        display.emulator.process(&chunk[..count]);
        display.bytes.extend(&chunk[..count]);
    }
}

/// One run of the program. The methods say what the player does, and can be chained.
pub struct Session {
    pub process: Process,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    display: Arc<Mutex<Display>>,
    reader: Option<JoinHandle<()>>,
    /// The terminal had these modes before the program started.
    modes_before: String,
}

impl Session {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::run(command(home, arguments))
    }

    pub fn run(command: CommandBuilder) -> Self {
        let size = PtySize::default();
        let pty = native_pty_system().openpty(size).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let process = Process(pty.slave.spawn_command(command).unwrap());

        let emulator = vt100::Parser::new(non_zero(size.rows), non_zero(size.cols), 0);
        let display = Arc::new(Mutex::new(Display { emulator, bytes: Vec::new() }));
        let output = pty.master.try_clone_reader().unwrap();
        let shared_display = Arc::clone(&display);
        let reader = thread::spawn(move || copy_output(output, &shared_display));

        let keyboard = pty.master.take_writer().unwrap();
        Self { process, master: pty.master, keyboard, display, reader: Some(reader), modes_before }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Returns the text that is on the screen now.
    pub fn screen(&self) -> String {
        const MORE_THAN_ANY_WIDTH: u16 = 999;

        let display = self.display.lock().unwrap();
        let rows = display.emulator.screen().rows(0, MORE_THAN_ANY_WIDTH);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// Returns the first line of the screen that contains a text.
    pub fn line_with(&self, text: &str) -> String {
        let screen = self.screen();
        screen.lines().find(|line| line.contains(text)).unwrap().to_owned()
    }

    /// Returns all that the program has written, with its escape sequences.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.display.lock().unwrap().bytes).into()
    }

    /// Waits until a text is on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| self.screen().contains(text)), "no {text:?} in:\n{}", self.screen());
        self
    }

    /// Waits for a lone game to be ready, and starts it to the right.
    pub fn begins(&mut self) -> &mut Self {
        self.sees("Press an arrow").types(RIGHT)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let mut display = self.display.lock().unwrap();
        display.emulator.screen_mut().set_size(non_zero(rows), non_zero(columns));
        drop(display);
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    /// Returns the leader of the job that has the terminal.
    pub fn foreground(&self) -> Pid {
        Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap()
    }

    /// Tells whether the terminal has its modes, its main screen and its cursor back.
    pub fn is_restored(&self) -> bool {
        let display = self.display.lock().unwrap();
        let screen = display.emulator.screen();
        let modes = format!("{:?}", self.master.get_termios());
        modes == self.modes_before && !screen.alternate_screen() && !screen.hide_cursor()
    }

    /// Waits for the end and for all output, checks the terminal, and returns the exit status.
    pub fn ends(&mut self) -> u32 {
        let status = self.process.status();
        self.reader.take().unwrap().join().unwrap();
        assert!(self.is_restored());
        status
    }

    /// Presses `q`, and checks that the program ends well.
    pub fn quits(&mut self) -> &mut Self {
        assert_eq!(self.types("q").ends(), 0, "{}", self.screen());
        self
    }
}
