//! Carries out the action of a row, which usually opens another screen.

use snake_core::bots::BotKind;
use snake_core::formats;

use super::Menu;
use super::pages::recent::can_be_continued;
use super::row::Action;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::lineup::Lineup;
use crate::app::page::Page;
use crate::app::round::Round;
use crate::app::setup::Setup;
use crate::app::transition::{Destination, Transition};
use crate::profile::{Keys, Level, LevelFile, Playable, RecordedGame, SavedGame};

impl Menu {
    /// Does what Enter does on a row.
    pub(super) fn activate(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue(index) => continue_saved(context.profile.saved[index].clone()),
            Action::Recent(index) => watch_recent(index, context),
            Action::Play => start_chosen_game(None, context),
            Action::Watch => start_chosen_game(Some(BotKind::Solver), context),
            Action::Match => start_chosen_match(context),
            Action::Daily => start_game(Setup::daily(context.today)),
            Action::Level(index) => start_game(Setup::new(Level::all()[index].rules.clone())),
            Action::OwnLevel(index) => start_own_level(index, context),
            Action::NewLevel => open_editor(LevelFile::blank()),
            Action::Open(page) => Transition::Open(Destination::Menu(page)),
            Action::Back => self.back(),
            // On these two pages, Enter on a choice starts the game that the choices describe.
            Action::Change(_) if self.page == Page::Main => start_chosen_game(None, context),
            Action::Change(_) if self.page == Page::Versus => start_chosen_match(context),
            Action::Change(choice) => {
                self.change(choice, true, context);
                Transition::Stay
            }
            Action::Edit(editing) => {
                self.editing = Some(editing);
                Transition::Stay
            }
            Action::ResetKeys => {
                context.profile.settings.keys = Keys::default();
                request(Effect::SaveSettings, context)
            }
            Action::Score(file) => request(Effect::OpenScore { file, races: false }, context),
            Action::Quit => request(Effect::Quit, context),
            Action::None => Transition::Stay,
        }
    }

    pub(super) fn back(&self) -> Transition {
        // The ending has no menu below it if its level was started from the command line.
        if self.page == Page::Ending { Transition::BackOrMainMenu } else { Transition::Back }
    }
}

/// Starts a race against the game of a row, if it is a high score or a recent lone game.
pub fn race(action: Action, context: &mut Context) -> Transition {
    match action {
        Action::Score(file) => request(Effect::OpenScore { file, races: true }, context),
        Action::Recent(index) => match context.profile.recent[index].game.as_lone() {
            Some(replay) => start_game(Setup::race(replay.clone())),
            None => Transition::Stay,
        },
        _ => Transition::Stay,
    }
}

/// Edits the player's own level, or a copy of a built-in one, if the row has a level.
pub fn edit_level(action: Action, context: &mut Context) -> Transition {
    match action {
        Action::Level(index) => {
            open_editor(LevelFile::copy_of(Level::all()[index].preset.config()))
        }
        Action::OwnLevel(index) => {
            let path = context.profile.own_levels[index].path.clone();
            request(Effect::EditLevel(path), context)
        }
        _ => Transition::Stay,
    }
}

fn open_editor(file: LevelFile) -> Transition {
    Transition::Open(Destination::Editor(file.into()))
}

/// Continues a recent game, if it is a person's unfinished lone game.
pub fn continue_recent(index: usize, context: &Context) -> Transition {
    match context.profile.recent[index].game.as_lone() {
        Some(replay) if can_be_continued(replay) => {
            continue_saved(SavedGame { replay: replay.clone(), ghost: None })
        }
        _ => Transition::Stay,
    }
}

fn continue_saved(saved: SavedGame) -> Transition {
    Transition::Open(Destination::SavedGame(Box::new(saved)))
}

fn watch_recent(index: usize, context: &mut Context) -> Transition {
    match context.profile.recent[index].game.clone() {
        RecordedGame::Lone(replay) => Transition::Open(Destination::replay(*replay)),
        RecordedGame::Round(replay) => match Round::recorded(*replay, Vec::new()) {
            Ok(round) => Transition::Open(Destination::replay(round)),
            Err(error) => warn(error.to_string(), context),
        },
    }
}

fn start_game(setup: Setup) -> Transition {
    Transition::Open(Destination::game(setup))
}

fn start_chosen_game(bot: Option<BotKind>, context: &mut Context) -> Transition {
    match context.profile.settings.play.rules(context.size) {
        Ok(rules) => start_game(Setup { bot, ..Setup::new(rules) }),
        Err(error) => warn(error.to_string(), context),
    }
}

fn start_chosen_match(context: &Context) -> Transition {
    let lineup = Lineup::chosen(&context.profile.settings.versus);
    Transition::Open(Destination::Match(lineup))
}

fn start_own_level(index: usize, context: &mut Context) -> Transition {
    let level = &context.profile.own_levels[index];
    // The row's note already says why a level cannot be read.
    let Ok(playable) = level.rules.clone() else { return Transition::Stay };
    if let Playable::Lone(rules) = &playable {
        context.warnings.extend(formats::warning(rules));
    }
    Transition::Open(Destination::playing(playable, context))
}

/// Asks for an effect, and stays on the page.
fn request(effect: Effect, context: &mut Context) -> Transition {
    context.effects.push(effect);
    Transition::Stay
}

/// Shows a warning, and stays on the page.
fn warn(warning: String, context: &mut Context) -> Transition {
    context.warnings.push(warning);
    Transition::Stay
}
