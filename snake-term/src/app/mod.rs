//! Holds the state of the program, which changes only through input and the passing of time.
//!
//! The app does no I/O and reads no clock. It asks for I/O with [`Effect`]s, which the runtime
//! carries out. Its state is a stack of [`Screen`]s and the [`Context`] that they share. There are
//! five kinds of screen, each in its own folder:
//!
//! - `menu` is one page of the menu.
//! - `session` is a lone game, which has one snake.
//! - `versus` is a match, which is several rounds between several snakes.
//! - `viewer` shows a replay.
//! - `editor` edits a level.

mod animation;
mod bots;
mod clock;
mod confirmation;
mod context;
mod cycle;
pub mod editor;
mod effect;
mod input;
mod keys;
mod lineup;
pub mod menu;
mod pacer;
mod page;
mod paste;
mod playback;
mod round;
mod screen;
mod session;
mod setup;
#[cfg(test)]
pub mod tests;
mod text;
mod transition;
mod versus;
mod viewer;

use std::mem;
use std::time::Duration;

use snake_core::{Game, Replay};

use crate::profile::LevelFile;
use crate::theme::Theme;
pub use bots::{Answer, Question, SeatedBots};
use confirmation::Confirmation;
pub use context::{Context, Options};
use editor::SavedLevel;
pub use effect::Effect;
pub use input::{Input, Key, Mouse};
pub use lineup::Lineup;
pub use playback::Playback;
pub use round::Round;
pub use screen::Screen;
pub use setup::Setup;
use transition::{Destination, Transition};

/// The whole state of the program.
#[derive(Debug)]
pub struct App {
    pub context: Context,
    /// This is the top of the stack. Only this screen is drawn, and gets keys and time.
    pub screen: Screen,
    /// These screens wait below the top one, with the oldest first.
    below: Vec<Screen>,
    /// While this question is open, the screen is paused.
    pub confirmation: Option<Confirmation>,
    /// This much of a paste has arrived.
    pasted: Option<String>,
}

impl App {
    /// Creates an app that shows the main menu.
    pub fn new(context: Context) -> Self {
        Self {
            context,
            screen: Screen::main_menu(),
            below: Vec::new(),
            confirmation: None,
            pasted: None,
        }
    }

    /// Makes a lone game the first screen, in place of the menu.
    pub fn launch_game(&mut self, setup: Setup) {
        self.follow(Transition::Replace(Destination::game(setup)));
    }

    /// Makes a match the first screen, in place of the menu.
    pub fn launch_match(&mut self, lineup: Lineup) {
        self.follow(Transition::Replace(Destination::Match(lineup)));
    }

    /// Makes a replay the first screen, in place of the menu.
    pub fn launch_replay(&mut self, playback: impl Into<Playback>) {
        self.follow(Transition::Replace(Destination::replay(playback)));
    }

    /// Makes the editor the first screen, in place of the menu.
    pub fn launch_editor(&mut self, file: LevelFile) {
        self.follow(Transition::Replace(Destination::Editor(file.into())));
    }

    /// Edits the level that [`Effect::EditLevel`] asked for.
    pub fn open_editor(&mut self, file: LevelFile) {
        self.follow(Transition::Open(Destination::Editor(file.into())));
    }

    /// Takes the outcome of an [`Effect::SaveLevel`].
    pub fn finish_saving_level(&mut self, outcome: Result<SavedLevel, String>) {
        if let Screen::Editor(editor) = &mut self.screen {
            let transition = editor.finish_saving(outcome, &mut self.context);
            self.follow(transition);
        }
    }

    /// Tells whether the screen uses the mouse, which otherwise selects text in the terminal.
    pub fn takes_mouse(&self) -> bool {
        matches!(&self.screen, Screen::Editor(editor) if editor.takes_mouse())
    }

    /// Shows the replay that [`Effect::OpenScore`] asked for, or starts a race against it.
    pub fn open_replay(&mut self, replay: Replay, races: bool, now: Duration) {
        self.context.now = now;
        let destination = if races {
            Destination::game(Setup::race(replay))
        } else {
            Destination::replay(replay)
        };
        self.follow(Transition::Open(destination));
    }

    /// Returns the effects that were asked for since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.context.effects)
    }

    /// Returns the lone game that is on screen, whether it is being played or replayed.
    pub fn game(&self) -> Option<&Game> {
        self.screen.display()?.game
    }

    pub fn theme(&self) -> Theme {
        self.context.theme(self.game())
    }

    /// Returns the title of the terminal's window.
    pub fn title(&self) -> String {
        match self.game() {
            Some(game) => format!("Snake: score {}", game.score()),
            None => "Snake".into(),
        }
    }

    /// Returns when [`tick`](Self::tick) next has work to do, or `None` while nothing moves.
    pub fn deadline(&self) -> Option<Duration> {
        self.screen.deadline(self.context.now)
    }

    /// Advances the time, and takes the steps that are due.
    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        self.screen.tick(&mut self.context);
    }

    /// Takes a bot's answer to an [`Effect::Ask`].
    pub fn receive_answer(&mut self, answer: Answer) {
        if let Screen::Versus(versus) = &mut self.screen {
            versus.receive_answer(answer);
        }
    }

    /// Asks for the game on screen to be stored, unless it is over.
    pub fn keep_game(&mut self) {
        self.screen.keep_unfinished(&mut self.context);
    }

    /// Asks for all that the end of the program would lose to be stored: the game on screen, and the
    /// changes in an editor, which may be waiting below a game.
    pub fn keep_all_work(&mut self) {
        self.keep_game();
        for screen in self.below.iter_mut().chain([&mut self.screen]) {
            if let Screen::Editor(editor) = screen {
                editor.keep_unsaved(&mut self.context);
            }
        }
    }

    /// Reacts to a key, the mouse, a resize or a loss of focus.
    pub fn handle(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        match input {
            Input::Key(key) if self.pasted.is_some() => self.handle_pasted_key(key),
            Input::Key(key) => self.handle_key(key),
            Input::PasteBegins => self.pasted = Some(String::new()),
            Input::PasteEnds => self.finish_paste(),
            Input::Mouse(mouse) => {
                if let Screen::Editor(editor) = &mut self.screen {
                    let transition = editor.handle_mouse(mouse, &mut self.context);
                    self.follow(transition);
                }
            }
            Input::Resize(size) => {
                self.context.size = size;
                self.pause_for_interruption();
            }
            Input::LookedAway => self.pause_for_interruption(),
        }
    }

    /// Pauses a person's game, so that they do not crash while they cannot see it. A bot's game or
    /// a replay plays on as long as there is room to show it.
    fn pause_for_interruption(&mut self) {
        if self.is_window_too_small() || self.screen.is_played_by_a_person() {
            self.screen.pause();
        }
    }

    fn is_window_too_small(&self) -> bool {
        self.screen.display().is_some_and(|display| !self.context.can_show(display))
    }

    /// Changes the stack of screens.
    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Open(destination) => {
                let opened = Screen::open(destination, &mut self.context);
                let covered = mem::replace(&mut self.screen, opened);
                self.below.push(covered);
            }
            Transition::Replace(destination) => {
                self.screen = Screen::open(destination, &mut self.context);
            }
            Transition::Back => {
                if let Some(screen) = self.below.pop() {
                    self.return_to(screen);
                }
            }
            Transition::BackOrMainMenu => {
                let screen = self.below.pop().unwrap_or_else(Screen::main_menu);
                self.return_to(screen);
            }
            Transition::BackOrQuit => match self.below.pop() {
                Some(screen) => self.return_to(screen),
                None => self.context.effects.push(Effect::Quit),
            },
        }
    }

    /// Closes the top screen, and shows `screen` instead.
    fn return_to(&mut self, screen: Screen) {
        self.keep_game();
        let closed = mem::replace(&mut self.screen, screen);
        self.screen.return_from(&closed, &mut self.context);
    }
}
