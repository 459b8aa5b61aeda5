//! Lists the values of each choice in the menu, and steps through them.

use snake_core::arena::ArenaPreset;
use snake_core::bots::ArenaBotKind;
use snake_core::{Preset, Wrap};

use super::Menu;
use super::row::Choice;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::profile::Bell;
use crate::theme::THEMES;

const SPEEDS_MS: [u32; 6] = [250, 180, 120, 90, 65, 45];
const SIZES: [&str; 7] = ["fit", "12x12", "20x14", "30x20", "38x20", "60x30", "96x54"];
const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];
const PEOPLE: [usize; 3] = [1, 2, 0];
const BELLS: [Bell; 3] = [Bell::Auto, Bell::On, Bell::Off];
/// These presets are for measuring bots, so only the command line offers them.
const HIDDEN_PRESETS: [&str; 2] = ["benchmark", "jumanji"];

impl Menu {
    /// Steps a choice to its next or its previous value, and saves it if it is a setting.
    pub(super) fn change(&mut self, choice: Choice, is_forward: bool, context: &mut Context) {
        let profile = &mut context.profile;
        let settings = &mut profile.settings;
        let play = &mut settings.play;
        let versus = &mut settings.versus;
        match choice {
            Choice::Preset => {
                let mut name = play.preset().name();
                let names = Preset::variants().iter().map(Preset::name);
                cycle(&mut name, names.filter(|name| !HIDDEN_PRESETS.contains(name)), is_forward);
                play.preset = Some(name.into());
            }
            Choice::Speed => cycle(&mut play.speed_ms, none_then(SPEEDS_MS), is_forward),
            Choice::Size => cycle(&mut play.size, none_then(SIZES.map(String::from)), is_forward),
            Choice::Wrap => cycle(&mut play.wrap, none_then(WRAPS), is_forward),
            Choice::Twist(twist) => {
                let was_on = play.twists.remove(&twist);
                if !was_on {
                    play.twists.insert(twist);
                }
            }
            Choice::MatchPreset => {
                let names = ArenaPreset::all().iter().map(ArenaPreset::name);
                cycle(&mut versus.game, names, is_forward);
            }
            Choice::MatchPeople => cycle(&mut versus.players, PEOPLE, is_forward),
            Choice::MatchBot => {
                let bots = ArenaBotKind::NAMES.iter().filter_map(|name| name.parse().ok());
                cycle(&mut versus.bot, bots, is_forward);
            }
            Choice::Theme => {
                // A theme from the command line would otherwise hide the new one.
                context.options.theme = None;
                let names = THEMES.map(|theme| theme.name.to_owned());
                cycle(&mut settings.theme, none_then(names), is_forward);
            }
            Choice::Bell => cycle(&mut settings.bell, BELLS, is_forward),
            Choice::Motion => settings.is_motion_off = !settings.is_motion_off,
            Choice::SavedGame => cycle(&mut self.offered_save, 0..profile.saved.len(), is_forward),
            Choice::ScoreTable => {
                self.selected = 0;
                cycle(&mut self.shown_table, 0..profile.scores.tables().len(), is_forward);
            }
        }
        let is_setting = !matches!(choice, Choice::SavedGame | Choice::ScoreTable);
        if is_setting {
            context.effects.push(Effect::SaveSettings);
        }
    }
}

/// Replaces a value with its neighbour in `options`, which wrap around. A value that is not among
/// them is treated as the first.
fn cycle<T: PartialEq>(value: &mut T, options: impl IntoIterator<Item = T>, is_forward: bool) {
    let mut options: Vec<T> = options.into_iter().collect();
    let count = options.len();
    if count == 0 {
        return;
    }
    let current = options.iter().position(|option| option == value).unwrap_or(0);
    let next = if is_forward { (current + 1) % count } else { (current + count - 1) % count };
    *value = options.swap_remove(next);
}

/// Returns the options of a setting that may also be left unset, which comes first.
fn none_then<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    let mut options = vec![None];
    options.extend(values.into_iter().map(Some));
    options
}
