//! Makes the picture beside the menu, which shows the game that the selected row would start.

use snake_core::bots::{ArenaBot, ArenaBotKind, BotKind};
use snake_core::{Game, Limits, play};

use super::Menu;
use super::row::{Action, Choice};
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::round::Round;
use crate::profile::{Level, Playable, daily};
use crate::scene::Scene;
use crate::theme::Theme;

/// A bot plays this many steps of the chosen lone game, so that the snake has some length.
const STEPS_PLAYED: u64 = 90;
/// Bots play this many turns of the chosen match.
const TURNS_PLAYED: u64 = 24;
/// A board with more cells than this is shown at its start, so that the menu stays quick.
const MAX_CELLS_PLAYED: usize = 5000;
// The seeds are fixed, so that a picture stays the same from one redraw to the next.
const PLAYED_SEED: u64 = 1;
const LEVEL_SEED: u64 = 0;

pub enum Picture {
    Lone(Box<Game>),
    Arena(Box<Round>),
}

impl Picture {
    /// Returns the scene, and the theme in which its game would be played.
    pub fn scene(&self, context: &Context) -> (Scene<'_>, Theme) {
        match self {
            Self::Lone(game) => (Scene::of(game, None), context.theme(Some(game))),
            Self::Arena(round) => (round.scene(), context.theme(None)),
        }
    }
}

impl Menu {
    /// Returns the picture for the row that has this action, if there is one.
    pub fn pictured(&self, action: &Action, context: &Context) -> Option<Picture> {
        if self.page == Page::Versus || *action == Action::Open(Page::Versus) {
            return Some(Picture::Arena(chosen_round(context).into()));
        }
        let profile = &context.profile;
        let game = match *action {
            Action::Continue(index) => {
                let replay = &profile.saved[index].replay;
                replay.game_after(replay.moves.len())
            }
            Action::Daily => Game::new(&daily::rules(context.today), daily::seed(context.today)),
            Action::Level(index) => Game::new(&Level::all()[index].rules, LEVEL_SEED),
            Action::OwnLevel(index) => match profile.own_levels[index].rules.as_ref().ok()? {
                Playable::Lone(rules) => Game::new(rules, LEVEL_SEED),
                Playable::Versus(rules) => {
                    return Some(Picture::Arena(Round::new(rules, LEVEL_SEED).into()));
                }
            },
            _ if self.is_about_chosen_game(action) => chosen_game(context)?,
            _ => return None,
        };
        Some(Picture::Lone(game.into()))
    }

    /// Tells whether a row starts or changes the game that is chosen under Play.
    fn is_about_chosen_game(&self, action: &Action) -> bool {
        match action {
            Action::Play | Action::Watch | Action::Open(Page::Twists) => true,
            Action::Change(Choice::Theme) => true,
            Action::Change(_) if self.page == Page::Main => true,
            _ => self.page == Page::Twists,
        }
    }
}

/// Returns the chosen lone game after a bot has played its beginning.
fn chosen_game(context: &Context) -> Option<Game> {
    let rules = context.profile.settings.play.rules(context.size).ok()?;
    let mut game = Game::new(&rules, PLAYED_SEED);
    let mut bot = BotKind::Greedy.build(&rules).ok()?;
    let steps = if rules.board().area() <= MAX_CELLS_PLAYED { STEPS_PLAYED } else { 0 };
    let mut limits = Limits::NONE;
    limits.max_steps = Some(steps);
    play(&mut game, &mut bot, limits);
    Some(game)
}

/// Returns a round of the chosen match after bots have played its beginning.
fn chosen_round(context: &Context) -> Round {
    let rules = context.profile.settings.versus.rules();
    let mut round = Round::new(&rules, PLAYED_SEED);
    let mut bot = ArenaBotKind::Greedy.build();
    while round.arena.turn() < TURNS_PLAYED && !round.arena.is_over() {
        let mut inputs = Vec::new();
        for seat in 0..rules.snakes() {
            inputs.push(Some(bot.choose(round.arena.view(), seat)));
        }
        round.step(&inputs);
    }
    round
}
