//! A page of the menu: where the player is in it, and what its keys do.

mod choices;
mod levels;
mod pages;
mod picture;
mod recent;

use snake_core::bots::BotKind;
use snake_core::{Direction, End, formats};

use super::{Context, Effect, Key, Lineup, Next, Screen, Session, Setup};
use crate::profile::{Control, Keys, Level, SavedGame, tidy_name, total_of_stars};
pub use choices::Choice;
pub use pages::Row;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Twists,
    Versus,
    Levels,
    /// After the last level.
    Ending,
    Scores,
    Recent,
    Settings,
    Help,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "S N A K E",
            Self::Twists => "Twists",
            Self::Ending => "The journey ends",
            Self::Versus => "Versus",
            Self::Levels => "Levels",
            Self::Scores => "High scores",
            Self::Recent => "Recent games",
            Self::Settings => "Settings",
            Self::Help => "Help",
        }
    }
}

/// What a row does when it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Continue(usize),
    Recent(usize),
    Play,
    Match,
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
    Back,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Editing {
    /// With what is typed so far.
    Name(String),
    Key(Control),
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: Page,
    pub selected: usize,
    /// Which table of high scores is shown.
    table: usize,
    /// Which saved game is offered.
    saved: usize,
    editing: Option<Editing>,
}

impl Menu {
    pub fn is_editing(&self) -> bool {
        self.editing.is_some()
    }

    /// What stands beside the title.
    pub fn subtitle(&self, context: &Context) -> Option<String> {
        let has_stars = matches!(self.page, Page::Levels | Page::Ending);
        has_stars.then(|| total_of_stars(Level::all(), &context.profile.scores))
    }

    pub fn hints(&self, context: &Context) -> String {
        let quit = context.key_for(Control::Quit);
        match self.page {
            _ if self.is_editing() => "Esc cancel".into(),
            Page::Main => format!("Arrows choose  Enter select  {quit} quit"),
            Page::Levels => "Left/Right chapter  Enter play  Esc back".into(),
            Page::Help => format!("Esc back  {quit} quit"),
            _ => "Arrows choose  Enter select  Esc back".into(),
        }
    }

    pub(super) fn handle(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(editing) = self.editing.take() {
            self.editing = edit(editing, key, context);
            return Next::Stay;
        }
        let rows = self.rows(context);
        let (last, selected) = (rows.len() - 1, self.selected.min(rows.len() - 1));
        let key = key.bound(&context.profile.settings.keys);
        let forward = key == Key::Arrow(Direction::Right);
        match (key, rows[selected].action.clone()) {
            (Key::Arrow(Direction::Up), _) => self.selected = (selected + last) % rows.len(),
            (Key::Arrow(Direction::Down), _) => self.selected = (selected + 1) % rows.len(),
            (Key::Home, _) => self.selected = 0,
            (Key::End, _) => self.selected = last,
            (Key::Arrow(_), _) if self.page == Page::Levels => {
                let mut starts = (0..=last).filter(|&index| rows[index].heading.is_some());
                let start = match forward {
                    true => starts.find(|&index| index > selected),
                    false => starts.rfind(|&index| index < selected),
                };
                self.selected = start.unwrap_or(selected);
            }
            (Key::Arrow(_), Action::Change(choice)) => self.change(choice, forward, context),
            (Key::Arrow(_), Action::Play) => self.change(Choice::Preset, forward, context),
            (Key::Arrow(_), Action::Match) => self.change(Choice::Game, forward, context),
            (Key::Arrow(_), Action::Score(_)) => self.change(Choice::Table, forward, context),
            (Key::Arrow(_), Action::Continue(_)) => self.change(Choice::Saved, forward, context),
            (Key::Control(Control::Race), Action::Recent(index)) => {
                return recent::race(index, context);
            }
            (Key::Arrow(Direction::Right), Action::Recent(index)) => {
                return recent::resume(index, context);
            }
            (Key::Control(Control::Race), Action::Score(file)) => {
                context.effects.push(Effect::OpenScore { file, races: true })
            }
            (Key::Enter | Key::Char(' '), action) => return self.act(action, context),
            (Key::Esc | Key::Backspace | Key::Control(Control::Leave | Control::Menu), _) => {
                return self.back();
            }
            _ => {}
        }
        Next::Stay
    }

    /// The ending has no menu below it if its level was started by name.
    fn back(&self) -> Next {
        if self.page == Page::Ending { Next::Menu } else { Next::Back }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let mut setup = None;
        match action {
            Action::Continue(index) => return play_on(context.profile.saved[index].clone()),
            Action::Recent(index) => return recent::watch(index, context),
            Action::Play => setup = chosen_game(context),
            Action::Change(_) if self.page == Page::Main => setup = chosen_game(context),
            Action::Change(choice) if self.page != Page::Versus => {
                self.change(choice, true, context)
            }
            Action::Match | Action::Change(_) => {
                let lineup = Lineup::chosen(&context.profile.settings.versus);
                return Next::Open(Screen::versus(lineup, context));
            }
            Action::Daily => setup = Some(Setup::daily(context.today)),
            Action::Watch => {
                setup =
                    chosen_game(context).map(|setup| Setup { bot: Some(BotKind::Solver), ..setup })
            }
            Action::Open(page) => return Next::Open(Screen::Menu(Self::open(page, context))),
            Action::Level(index) => setup = Some(Setup::new(Level::all()[index].rules.clone())),
            Action::OwnLevel(index) => setup = own_level(index, context),
            Action::Score(file) => context.effects.push(Effect::OpenScore { file, races: false }),
            Action::Edit(editing) => self.editing = Some(editing),
            Action::ResetKeys => {
                context.profile.settings.keys = Keys::default();
                context.effects.push(Effect::SaveSettings);
            }
            Action::Quit => context.effects.push(Effect::Quit),
            Action::Back => return self.back(),
            Action::None => {}
        }
        setup.map_or(Next::Stay, |setup| Next::Open(Screen::game(setup, context)))
    }

    pub(super) fn open(page: Page, context: &mut Context) -> Self {
        let mut menu = Self { page, ..Self::default() };
        match page {
            Page::Levels => {
                context.effects.push(Effect::LoadLevels);
                menu.selected = Level::all()
                    .iter()
                    .position(|level| !context.profile.scores.has_won(&level.rules))
                    .unwrap_or(0);
            }
            Page::Scores => context.effects.push(Effect::LoadScores),
            Page::Recent => context.effects.push(Effect::LoadRecent),
            _ => {}
        }
        menu
    }

    /// After a game, the main menu offers to go on, and the list of levels the one that is due.
    pub(super) fn return_from(&mut self, closed: &Screen, context: &mut Context) {
        self.saved = 0;
        context.effects.extend((self.page == Page::Recent).then_some(Effect::LoadRecent));
        let row = match (closed, self.page) {
            (Screen::Menu(menu), Page::Levels) if menu.page == Page::Ending => {
                Some(Level::all().len() - 1)
            }
            // The row that opened it has moved if a game was saved meanwhile.
            (Screen::Menu(menu), _) => {
                self.rows(context).iter().position(|row| row.action == Action::Open(menu.page))
            }
            (_, Page::Main) => Some(0),
            (Screen::Session(session), Page::Levels) => session.level.map(|level| {
                let is_won = session.game.end() == Some(End::Won);
                level.next().filter(|_| is_won).unwrap_or(level).index
            }),
            _ => None,
        };
        self.selected = row.unwrap_or(self.selected);
    }
}

fn play_on(saved: SavedGame) -> Next {
    Next::Open(Screen::Session(Session::restore(saved).into()))
}

fn chosen_game(context: &mut Context) -> Option<Setup> {
    let rules = context.profile.settings.play.rules(context.size);
    rules.map(Setup::new).map_err(|error| context.warnings.push(error.to_string())).ok()
}

fn own_level(index: usize, context: &mut Context) -> Option<Setup> {
    let level = &context.profile.own_levels[index];
    let rules = level.rules.clone().ok()?;
    let arguments = Some(vec!["--rules".into(), level.path.to_string_lossy().into()]);
    context.warnings.extend(formats::warning(&rules));
    Some(Setup { arguments, ..Setup::new(rules) })
}

/// What is still being edited after this key.
fn edit(editing: Editing, key: Key, context: &mut Context) -> Option<Editing> {
    let settings = &mut context.profile.settings;
    match (editing, key) {
        (_, Key::Esc) => return None,
        (Editing::Name(typed), Key::Char(symbol)) => {
            return Some(Editing::Name(tidy_name(&format!("{typed}{symbol}"))));
        }
        (Editing::Name(mut typed), Key::Backspace) => {
            typed.pop();
            return Some(Editing::Name(typed));
        }
        (Editing::Name(typed), Key::Enter) if typed.is_empty() => return None,
        (Editing::Name(typed), Key::Enter) => {
            (settings.name, context.options.name) = (typed.trim().into(), None)
        }
        (Editing::Key(control), Key::Char(symbol)) if symbol != ' ' => {
            context.warnings.extend(settings.keys.bind(control, &symbol.to_string()));
        }
        (editing, _) => return Some(editing),
    }
    context.effects.push(Effect::SaveSettings);
    None
}
