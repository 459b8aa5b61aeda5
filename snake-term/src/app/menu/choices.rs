//! The values that left and right step through.

use snake_core::arena::ArenaPreset;
use snake_core::bots::ArenaBotKind;
use snake_core::{Preset, Twist, Wrap};

use super::Menu;
use crate::app::{Context, Effect};
use crate::profile::Bell;
use crate::theme::THEMES;

const SPEEDS_MS: [u32; 6] = [250, 180, 120, 90, 65, 45];
const SIZES: [&str; 7] = ["fit", "12x12", "20x14", "30x20", "38x20", "60x30", "96x54"];
/// These are for measuring bots. They are played by name.
const NOT_OFFERED: [&str; 2] = ["benchmark", "jumanji"];
const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Preset,
    Speed,
    Size,
    Wrap,
    Twist(Twist),
    Game,
    Players,
    Strength,
    Theme,
    Bell,
    Motion,
    Table,
    Saved,
}

fn step<T: Clone + PartialEq>(value: &mut T, all: impl IntoIterator<Item = T>, forward: bool) {
    let all: Vec<_> = all.into_iter().collect();
    let place = all.iter().position(|option| option == value).unwrap_or(0);
    if let Some(next) =
        (place + if forward { 1 } else { all.len().saturating_sub(1) }).checked_rem(all.len())
    {
        *value = all[next].clone();
    }
}

/// The values, after "as it comes".
fn optional<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

impl Menu {
    pub(super) fn change(&mut self, choice: Choice, forward: bool, context: &mut Context) {
        let settings = &mut context.profile.settings;
        let play = &mut settings.play;
        match choice {
            Choice::Preset => {
                let mut name = play.preset().name();
                let names = Preset::variants().iter().map(Preset::name);
                step(&mut name, names.filter(|name| !NOT_OFFERED.contains(name)), forward);
                play.preset = Some(name.into());
            }
            Choice::Speed => step(&mut play.speed_ms, optional(SPEEDS_MS), forward),
            Choice::Size => step(&mut play.size, optional(SIZES.map(String::from)), forward),
            Choice::Wrap => step(&mut play.wrap, optional(WRAPS), forward),
            Choice::Twist(twist) => play.twists = &play.twists ^ &[twist].into(),
            Choice::Game => step(
                &mut settings.versus.game,
                ArenaPreset::all().iter().map(ArenaPreset::name),
                forward,
            ),
            Choice::Players => step(&mut settings.versus.players, [1, 2, 0], forward),
            Choice::Strength => {
                let bots = ArenaBotKind::NAMES.iter().flat_map(|name| name.parse());
                step(&mut settings.versus.bot, bots, forward)
            }
            Choice::Theme => {
                context.options.theme = None;
                step(&mut settings.theme, optional(THEMES.map(|theme| theme.name.into())), forward);
            }
            Choice::Bell => step(&mut settings.bell, [Bell::Auto, Bell::On, Bell::Off], forward),
            Choice::Motion => settings.is_still ^= true,
            Choice::Saved => return step(&mut self.saved, 0..context.profile.saved.len(), forward),
            Choice::Table => {
                self.selected = 0;
                return step(&mut self.table, 0..context.profile.scores.tables().len(), forward);
            }
        }
        context.effects.push(Effect::SaveSettings);
    }
}
