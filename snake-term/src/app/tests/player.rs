//! Provides [`Player`], which drives an app as a person would: it presses keys and waits.

use std::time::Duration;

use ratatui::layout::Size;
use snake_core::bots::{ArenaBotKind, Bot, BotKind};
use snake_core::formats::RuleLayers;
use snake_core::{Direction, Game, Replay, Rules};
use time::{Date, Month};

use crate::app::clock::Phase;
use crate::app::menu::Menu;
use crate::app::session::Session;
use crate::app::{App, Context, Effect, Input, Key, Lineup, Options, Screen, Setup};
use crate::layout::Cells;
use crate::profile::{Entry, Profile};
use crate::theme::{Abilities, Colours};

/// A step of the `classic` preset takes this many milliseconds.
pub const STEP: u64 = 120;
/// Within this many milliseconds, a snake that nobody steers has crashed, and keys work again.
pub const UNTIL_CRASH: u64 = 9000;

/// An app in a window of 80x24, and the simulated time. Games and matches have seed 1.
pub struct Player {
    pub app: App,
    now: Duration,
}

fn layers(preset: &str, changes: &[&str]) -> RuleLayers {
    let mut layers = RuleLayers::from_preset(preset).unwrap();
    for change in changes {
        layers.set(change).unwrap();
    }
    layers
}

/// Returns the rules of a preset, with changes that are written as for `--set`.
pub fn rules(preset: &str, changes: &[&str]) -> Rules {
    layers(preset, changes).build().unwrap()
}

/// Returns every printable ASCII character and every special key, except the arrows and Ctrl-C.
pub fn every_key() -> impl Iterator<Item = Key> {
    let special_keys = [Key::Enter, Key::Esc, Key::Tab, Key::Backspace, Key::Home, Key::End];
    (' '..='~').map(Key::Char).chain(special_keys)
}

pub fn score_entry(score: u64, steps: u64) -> Entry {
    Entry {
        player: String::new(),
        score,
        length: 3,
        steps,
        date: String::new(),
        replay: String::new(),
    }
}

/// Returns the replay of a `classic` game in which the snake goes up until it crashes.
pub fn short_replay() -> Replay {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Direction::Up]).wait(UNTIL_CRASH);
    player.take_finished().unwrap().replay
}

/// The contents of an [`Effect::Finish`].
pub struct Finished {
    pub replay: Replay,
    pub is_ranked: bool,
}

impl Player {
    pub fn at_menu() -> Self {
        let abilities =
            Abilities { colours: Colours::Indexed, is_no_color_set: false, unicode: true };
        let options = Options {
            theme: None,
            cells: Cells::Auto,
            // With a name, a first record raises no question.
            name: Some("Player".into()),
            second_name: None,
            login: None,
            is_muted: false,
            abilities,
        };
        let today = Date::from_calendar_date(2030, Month::January, 2).unwrap();
        let context = Context::new(Profile::default(), options, Size::new(80, 24), today, 1);
        Self { app: App::new(context), now: Duration::ZERO }
    }

    pub fn with(setup: Setup) -> Self {
        let mut player = Self::at_menu();
        player.app.launch_game(setup);
        player
    }

    pub fn playing(preset: &str, changes: &[&str]) -> Self {
        Self::with(Setup { seed: Some(1), ..Setup::new(rules(preset, changes)) })
    }

    /// Starts a match in which people have the first seats, and `greedy` has the others.
    pub fn in_match(preset: &str, changes: &[&str], people: usize) -> Self {
        let rules = layers(preset, changes).build_arena(None).unwrap();
        let lineup = Lineup {
            rules,
            seed: Some(1),
            people,
            bots: vec![ArenaBotKind::Greedy],
            names_bots_by_strength: false,
        };
        let mut player = Self::at_menu();
        player.app.launch_match(lineup);
        player
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    /// Presses arrow keys.
    pub fn steer(&mut self, directions: &[Direction]) -> &mut Self {
        for &direction in directions {
            self.press(Key::Arrow(direction));
        }
        self
    }

    /// Presses the key of each character. A newline stands for Enter.
    pub fn types(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            let key = if symbol == '\n' { Key::Enter } else { Key::Char(symbol) };
            self.press(key);
        }
        self
    }

    /// Lets time pass, and ticks the app at each of its deadlines.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(deadline) = self.app.deadline()
            && deadline <= end
        {
            self.app.tick(deadline);
        }
        self.now = end;
        self
    }

    /// Selects the row with this label, on the current page.
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        let rows = self.menu().rows(&self.app.context);
        let index = rows.iter().position(|row| row.label.trim() == label).unwrap();
        self.press(Key::Home).steer(&vec![Direction::Down; index])
    }

    /// Steers as `solver` would, key by key, until the game is over and takes keys again.
    pub fn plays_well(&mut self) -> &mut Self {
        let mut bot = BotKind::Solver.build(self.game().rules()).unwrap();
        bot.start(self.game().view(), self.game().bot_seed());
        while !self.game().is_over() {
            let direction = bot.choose(self.game().view());
            let interval = self.session().interval().as_micros().div_ceil(1000) as u64;
            self.steer(&[direction]).wait(interval);
        }
        self.wait(2000)
    }

    pub fn game(&self) -> &Game {
        self.app.game().unwrap()
    }

    /// Takes the effects so far, and tells whether one of them ends the program.
    pub fn has_quit(&mut self) -> bool {
        self.app.take_effects().contains(&Effect::Quit)
    }

    pub(super) fn menu(&self) -> &Menu {
        let Screen::Menu(menu) = &self.app.screen else { panic!("not at the menu") };
        menu
    }

    pub(super) fn selected_label(&self) -> String {
        let rows = self.menu().rows(&self.app.context);
        rows[self.menu().selected].label.trim().into()
    }

    pub(super) fn session(&self) -> &Session {
        let Screen::Session(session) = &self.app.screen else { panic!("not in a game") };
        session
    }

    /// Returns the words above, below and over the board of a lone game.
    pub(super) fn status_text(&self) -> String {
        let status = self.session().status(&self.app.context);
        let phrases = status.above.0.into_iter().chain(status.below.0);
        let words = phrases.flat_map(|phrase| phrase.words).chain(status.panel);
        words.map(|(word, _)| word).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub(super) fn reads(&mut self, text: &str) -> &mut Self {
        let status = self.status_text();
        assert!(status.contains(text), "{text:?} is missing from {status:?}");
        self
    }

    pub(super) fn phase(&self) -> Phase {
        self.session().clock.phase
    }

    /// Takes the effects so far, and returns the first game that they report as finished.
    pub(super) fn take_finished(&mut self) -> Option<Finished> {
        self.app.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Finish { replay, is_ranked } => Some(Finished { replay, is_ranked }),
            _ => None,
        })
    }
}
