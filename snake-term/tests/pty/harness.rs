use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle, sleep};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use snake_core::{Replay, formats};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-term");
pub const RIGHT: &str = "\x1b[C";
/// One food straight ahead, then the edge.
pub const SHORT_GAME: &str = "--seed 1 --set speed.ms=5 --set food.script=[[16,10],[0,0]]";
/// One food straight ahead, and no end.
pub const ENDLESS: &str = "--set speed.ms=10 --set wrap=both --set food.script=[[16,10],[0,0]]";

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(30) {
        if holds() {
            return true;
        }
        sleep(Duration::from_millis(10));
    }
    false
}

fn side(cells: u16) -> std::num::NonZero<u16> {
    cells.try_into().unwrap()
}

pub fn replay_in(path: &Path) -> Replay {
    let replay = formats::read_replay("test", &fs::read(path).unwrap()).unwrap();
    replay.verify().unwrap();
    replay
}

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

/// Has `sh` run a script, in which `$0` is the game.
pub fn script(home: &Path, script: &str) -> CommandBuilder {
    let mut command = command(home, "");
    *command.get_argv_mut() = ["/bin/sh", "-c", script, PROGRAM].map(Into::into).into();
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command
}

/// A process that is ended with its test, however that goes.
pub struct Process(pub Box<dyn Child + Send + Sync>);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.0.process_id().unwrap() as i32).unwrap(), signal).unwrap();
    }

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

pub struct Session {
    pub process: Process,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    reader: Option<JoinHandle<()>>,
    modes_before: String,
}

impl Session {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::run(command(home, arguments))
    }

    pub fn run(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let process = Process(pty.slave.spawn_command(command).unwrap());
        let seen = Arc::new(Mutex::new((vt100::Parser::new(side(24), side(80), 0), Vec::new())));
        let (mut screen, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        let reader = thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut chunk) {
                let mut shared = shared.lock().unwrap();
                shared.0.process(&chunk[..count]);
                shared.1.extend(&chunk[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { process, master: pty.master, keyboard, seen, reader: Some(reader), modes_before }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        let rows: Vec<_> = self.seen.lock().unwrap().0.screen().rows(0, 999).collect();
        rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| self.screen().contains(text)), "no {text:?} in:\n{}", self.screen());
        self
    }

    pub fn begins(&mut self) -> &mut Self {
        self.sees("Press an arrow").types(RIGHT)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.seen.lock().unwrap().0.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    /// The leader of the job that has the terminal.
    pub fn foreground(&self) -> Pid {
        Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let seen = self.seen.lock().unwrap();
        format!("{:?}", self.master.get_termios()) == self.modes_before
            && !seen.0.screen().alternate_screen()
            && !seen.0.screen().hide_cursor()
    }

    /// Waits for the end and all output, checks the terminal, and gives the exit status.
    pub fn ends(&mut self) -> u32 {
        let status = self.process.status();
        self.reader.take().unwrap().join().unwrap();
        assert!(self.is_restored());
        status
    }

    pub fn quits(&mut self) -> &mut Self {
        assert_eq!(self.types("q").ends(), 0, "{}", self.screen());
        self
    }
}
