//! Describes how a key changes the stack of screens. A screen returns a [`Transition`] and the app
//! carries it out, so no screen needs to know another.

use super::context::Context;
use super::lineup::Lineup;
use super::page::Page;
use super::playback::Playback;
use super::setup::Setup;
use crate::profile::{LevelFile, Playable, SavedGame};

/// A change to the stack of screens.
pub enum Transition {
    Stay,
    /// A new screen goes on top of the current one.
    Open(Destination),
    /// A new screen takes the place of the current one.
    Replace(Destination),
    /// The current screen closes if there is one below it.
    Back,
    /// The current screen closes. If there is none below it, the main menu opens.
    BackOrMainMenu,
    /// The current screen closes. If there is none below it, the program ends.
    BackOrQuit,
}

/// A screen that is to be opened.
pub enum Destination {
    Menu(Page),
    Game(Box<Setup>),
    SavedGame(Box<SavedGame>),
    Match(Lineup),
    Replay(Box<Playback>),
    Editor(Box<LevelFile>),
}

impl Destination {
    pub fn game(setup: Setup) -> Self {
        Self::Game(Box::new(setup))
    }

    /// Leads to a lone game, or to a match between the players that are chosen for Versus.
    pub fn playing(playable: Playable, context: &Context) -> Self {
        match playable {
            Playable::Lone(rules) => Self::game(Setup::new(rules)),
            Playable::Versus(rules) => {
                let chosen = Lineup::chosen(&context.profile.settings.versus);
                let people = chosen.people.min(rules.snakes());
                Self::Match(Lineup { rules, people, ..chosen })
            }
        }
    }

    pub fn replay(playback: impl Into<Playback>) -> Self {
        Self::Replay(Box::new(playback.into()))
    }
}
