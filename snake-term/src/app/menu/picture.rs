//! The game that the selected row would start, a little way in, for a picture of its board.

use snake_core::bots::{ArenaBot, ArenaBotKind, BotKind};
use snake_core::{Game, Limits, play};

use super::{Action, Choice, Menu, Page};
use crate::app::{Context, Round};
use crate::profile::{Level, daily};
use crate::scene::Scene;
use crate::theme::Theme;

const STEPS_PLAYED: u64 = 90;
/// A larger board is shown at its start, so that the menu stays quick.
const LARGEST_PLAYED: usize = 5000;

const TURNS_PLAYED: u64 = 24;

pub enum Picture {
    Lone(Box<Game>),
    Arena(Box<Round>),
}

impl Picture {
    pub fn scene(&self, context: &Context) -> (Scene<'_>, Theme) {
        match self {
            Self::Lone(game) => (Scene::of(game, None), context.theme(Some(game))),
            Self::Arena(round) => (round.scene(), context.theme(None)),
        }
    }
}

impl Menu {
    pub fn pictured(&self, action: &Action, context: &Context) -> Option<Picture> {
        if self.page != Page::Versus && *action != Action::Open(Page::Versus) {
            return self.pictured_game(action, context).map(|game| Picture::Lone(game.into()));
        }
        let mut round = Round::new(&context.profile.settings.versus.preset().rules(), 1);
        let mut bot = ArenaBotKind::Greedy.build();
        while round.arena.turn() < TURNS_PLAYED && !round.arena.is_over() {
            let seats = 0..round.arena.rules().snakes();
            let inputs: Vec<_> =
                seats.map(|seat| Some(bot.choose(round.arena.view(), seat))).collect();
            round.step(&inputs);
        }
        Some(Picture::Arena(round.into()))
    }

    fn pictured_game(&self, action: &Action, context: &Context) -> Option<Game> {
        let profile = &context.profile;
        let is_about_play = match *action {
            Action::Play | Action::Watch | Action::Open(Page::Twists) => true,
            Action::Change(choice) if choice == Choice::Theme || self.page == Page::Main => true,
            _ => self.page == Page::Twists,
        };
        let rules = match *action {
            Action::Continue(index) => {
                return Some(profile.saved[index].replay.game_after(usize::MAX));
            }
            Action::Daily => {
                return Some(Game::new(&daily::rules(context.today), daily::seed(context.today)));
            }
            Action::Level(index) => return Some(Game::new(&Level::all()[index].rules, 0)),
            Action::OwnLevel(index) => {
                return Some(Game::new(profile.own_levels[index].rules.as_ref().ok()?, 0));
            }
            _ if is_about_play => profile.settings.play.rules(context.size).ok()?,
            _ => return None,
        };
        let (mut game, mut limits) = (Game::new(&rules, 1), Limits::NONE);
        limits.max_steps =
            Some(if rules.board().area() <= LARGEST_PLAYED { STEPS_PLAYED } else { 0 });
        play(&mut game, &mut BotKind::Greedy.build(&rules).ok()?, limits);
        Some(game)
    }
}
