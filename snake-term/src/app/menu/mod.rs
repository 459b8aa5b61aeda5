//! The menu: where the player is in it, and what its keys do.

mod choices;
mod pages;

use std::time::Duration;

use snake_core::bots::BotKind;
use snake_core::{Direction, Preset, formats};

use super::{App, Effect, Key, Setup};
use crate::profile::{Control, Keys, tidy_name};
pub use choices::Choice;

/// The solver is watched at a speed that fills the board in about this long.
const WATCH_TIME: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Levels,
    Scores,
    Settings,
    Help,
}

/// What a row does when it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Continue,
    Play,
    Daily,
    Watch,
    Open(Page),
    Change(Choice),
    Level(usize),
    OwnLevel(usize),
    Score(String),
    Edit(Editing),
    ResetKeys,
    Quit,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Editing {
    Name,
    Key(Control),
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: Page,
    pub selected: usize,
    /// Which table of high scores is shown.
    table: usize,
    editing: Option<Editing>,
    typed_name: String,
}

impl Menu {
    pub fn is_editing(&self) -> bool {
        self.editing.is_some()
    }
}

impl App {
    pub(super) fn handle_menu_key(&mut self, key: Key, now: Duration) {
        if let Some(editing) = self.menu.editing {
            return self.edit(editing, key);
        }
        let rows = self.rows();
        let (last, selected) = (rows.len() - 1, self.menu.selected.min(rows.len() - 1));
        match (key.bound(&self.profile.settings.keys).lowercase(), rows[selected].action.clone()) {
            (Key::Arrow(Direction::Up), _) => {
                self.menu.selected = selected.checked_sub(1).unwrap_or(last)
            }
            (Key::Arrow(Direction::Down), _) => self.menu.selected = (selected + 1) % rows.len(),
            (Key::Home, _) => self.menu.selected = 0,
            (Key::End, _) => self.menu.selected = last,
            (Key::Arrow(way), Action::Change(choice)) => {
                self.change(choice, way == Direction::Right)
            }
            (Key::Arrow(way), Action::Play) => self.change(Choice::Preset, way == Direction::Right),
            (Key::Arrow(way), Action::Score(_)) => {
                self.change(Choice::Table, way == Direction::Right)
            }
            (Key::Char('g'), Action::Score(file)) => {
                self.effects.push(Effect::OpenScore { file, races: true })
            }
            (Key::Enter | Key::Char(' '), action) => self.act(action, now),
            (Key::Esc | Key::Backspace | Key::Char('e' | 'm'), _) => self.close_page(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, now: Duration) {
        match action {
            Action::Continue => self.continue_game(),
            Action::Play => self.play_choice(None, now),
            Action::Change(_) if self.menu.page == Page::Main => self.play_choice(None, now),
            Action::Change(choice) => self.change(choice, true),
            Action::Daily => self.start_game(Setup::daily(self.today), now),
            Action::Watch => self.watch_solver(now),
            Action::Open(page) => self.open_page(page),
            Action::Level(index) => {
                self.start_game(Setup::new(Preset::levels()[index].rules()), now)
            }
            Action::OwnLevel(index) => self.play_own_level(index, now),
            Action::Score(file) => self.effects.push(Effect::OpenScore { file, races: false }),
            Action::Edit(editing) => {
                (self.menu.editing, self.menu.typed_name) = (Some(editing), String::new())
            }
            Action::ResetKeys => {
                self.profile.settings.keys = Keys::default();
                self.effects.push(Effect::SaveSettings);
            }
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Nothing => self.close_page(),
        }
    }

    fn play_choice(&mut self, bot: Option<BotKind>, now: Duration) {
        match self.profile.settings.play.rules() {
            Ok(rules) => self.start_game(Setup { bot, ..Setup::new(rules) }, now),
            Err(error) => self.warn(&error.to_string()),
        }
    }

    fn watch_solver(&mut self, now: Duration) {
        self.play_choice(Some(BotKind::Solver), now);
        let Some(session) = &mut self.session else { return };
        let (game, cells) = (&session.game, f64::from(session.game.board().open_cells()));
        // The solver takes about this many steps to fill a board.
        let whole_game = game.interval().mul_f64(1.5 * cells.powf(1.5));
        let doublings = whole_game.div_duration_f64(WATCH_TIME).log2().ceil() as i32;
        let doublings = if game.rules().allows_a_win() { doublings.max(0) } else { 2 };
        session.pacer.change_speed(doublings, now, game.interval());
    }

    fn play_own_level(&mut self, index: usize, now: Duration) {
        let level = &self.profile.own_levels[index];
        if let Ok(rules) = level.rules.clone() {
            let arguments = Some(vec!["--rules".into(), level.path.to_string_lossy().into()]);
            self.warnings.extend(formats::warning(&rules));
            self.start_game(Setup { arguments, ..Setup::new(rules) }, now);
        }
    }

    fn open_page(&mut self, page: Page) {
        self.menu = Menu { page, ..Menu::default() };
        match page {
            Page::Levels => self.effects.push(Effect::LoadLevels),
            Page::Scores => self.effects.push(Effect::LoadScores),
            _ => {}
        }
        self.point_at_next_level();
    }

    fn close_page(&mut self) {
        let page = std::mem::take(&mut self.menu.page);
        let row = self.rows().iter().position(|row| row.action == Action::Open(page));
        self.menu.selected = row.unwrap_or(self.menu.selected);
    }

    /// After a game, the main menu offers to go on, and the list of levels the next one to beat.
    pub(super) fn point_at_next_level(&mut self) {
        let levels = Preset::levels();
        let is_open = |&index: &usize| !self.profile.scores.has_won(&levels[index].rules());
        self.menu.selected = match self.menu.page {
            Page::Main => 0,
            Page::Levels => {
                (self.menu.selected..levels.len()).find(is_open).unwrap_or(self.menu.selected)
            }
            _ => self.menu.selected,
        };
    }

    fn edit(&mut self, editing: Editing, key: Key) {
        let (settings, typed) = (&mut self.profile.settings, &mut self.menu.typed_name);
        match (editing, key) {
            (_, Key::Esc) => return self.menu.editing = None,
            (Editing::Name, Key::Char(symbol)) => {
                return *typed = tidy_name(&format!("{typed}{symbol}"));
            }
            (Editing::Name, Key::Backspace) => {
                typed.pop();
                return;
            }
            (Editing::Name, Key::Enter) if typed.is_empty() => return self.menu.editing = None,
            (Editing::Name, Key::Enter) => {
                (settings.name, self.options.name) = (typed.trim().into(), None)
            }
            (Editing::Key(control), Key::Char(symbol))
                if !" bmq".contains(symbol.to_ascii_lowercase()) =>
            {
                settings.keys.bind(control, symbol);
            }
            _ => return,
        }
        self.menu.editing = None;
        self.effects.push(Effect::SaveSettings);
    }
}
