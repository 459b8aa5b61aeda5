//! Lists the values of each choice in the menu, and steps through them.

use snake_core::Preset;
use snake_core::arena::ArenaPreset;

use super::Menu;
use super::row::Choice;
use crate::app::context::Context;
use crate::app::cycle::{WRAPS, cycle};
use crate::app::effect::Effect;
use crate::app::lineup::OPPONENTS;
use crate::profile::{Bell, MatchChoice, PlayChoice, Speed};
use crate::theme::THEMES;

const SIZES: [(u16, u16); 7] =
    [(12, 12), (20, 14), (24, 13), (30, 20), (38, 20), (60, 30), (96, 54)];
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
            Choice::Speed => {
                let own_ms = play.preset().config().speed.ms;
                Speed::change(&mut play.speed_ms, own_ms, is_forward);
            }
            Choice::Size => change_size(play, is_forward),
            Choice::Wrap => {
                let own = play.preset().config().wrap;
                let mut wrap = play.wrap.unwrap_or(own);
                cycle(&mut wrap, WRAPS, is_forward);
                play.wrap = if wrap == own { None } else { Some(wrap) };
            }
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
            Choice::MatchBot => cycle(&mut versus.bot, OPPONENTS.map(|(bot, _)| bot), is_forward),
            Choice::MatchSpeed => {
                let own_ms = versus.preset().config().speed.ms;
                Speed::change(&mut versus.speed_ms, own_ms, is_forward);
            }
            Choice::MatchMap => change_map(versus, is_forward),
            Choice::LevelSpeed => settings.change_level_speed(is_forward),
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

/// Steps through the sizes from small to large. The preset's own is among them, and `fit` is last.
fn change_size(play: &mut PlayChoice, is_forward: bool) {
    let spell = |(width, height): (u16, u16)| format!("{width}x{height}");
    let config = play.preset().config();
    let own = (config.width, config.height);
    let mut sizes = SIZES.to_vec();
    if !sizes.contains(&own) {
        sizes.push(own);
    }
    sizes.sort_by_key(|&(width, height)| u32::from(width) * u32::from(height));

    let mut size = play.changed_size().map_or(spell(own), String::from);
    cycle(&mut size, sizes.into_iter().map(spell).chain(["fit".into()]), is_forward);
    play.size = if size == spell(own) { None } else { Some(size) };
}

/// Steps through the maps that have room for the chosen game.
fn change_map(versus: &mut MatchChoice, is_forward: bool) {
    let names = Preset::levels().iter().map(Preset::name);
    let maps = none_then(names.filter(|name| versus.on_map(name).is_some()));
    cycle(&mut versus.map, maps, is_forward);
}

/// Returns the options of a setting that may also be left unset, which comes first.
fn none_then<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    let mut options = vec![None];
    options.extend(values.into_iter().map(Some));
    options
}
