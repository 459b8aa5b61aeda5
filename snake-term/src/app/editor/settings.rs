//! Defines the settings of a level: what each one shows, and how keys change it.

use snake_core::{Config, Twist, Wrap};

use super::drawing::Drawing;
use crate::app::cycle::{WRAPS, cycle};
use crate::app::text::{capitalise, describe_twist};
use crate::profile::{LARGEST_EDITED_SIDE, Speed};

const FIRST_GOAL: u32 = 10;
/// No goal or par can be set above this.
const LARGEST_NUMBER: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Name,
    Advice,
    Width,
    Height,
    Edges,
    Speed,
    Goal,
    /// This is the score or the length that wins.
    Target,
    Par,
    Twist(Twist),
}

impl Setting {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Name, Self::Advice, Self::Width, Self::Height, Self::Edges];
        all.extend([Self::Speed, Self::Goal, Self::Target, Self::Par]);
        all.extend(Twist::ALL.iter().copied().map(Self::Twist));
        all
    }

    pub fn label(self) -> String {
        match self {
            Self::Name => "Name".into(),
            Self::Advice => "Advice".into(),
            Self::Width => "Width".into(),
            Self::Height => "Height".into(),
            Self::Edges => "Edges".into(),
            Self::Speed => "Speed".into(),
            Self::Goal => "Goal".into(),
            Self::Target => "  to reach".into(),
            Self::Par => "Par".into(),
            Self::Twist(Twist::Portals) => "More portals".into(),
            Self::Twist(twist) => capitalise(twist.name()),
        }
    }

    pub fn note(self) -> &'static str {
        match self {
            Self::Name => "Scores, and friends who get the code, show this name.",
            Self::Advice => "The player reads this line before the start.",
            Self::Width | Self::Height => {
                "The board grows and shrinks at the right and the bottom."
            }
            Self::Edges => "The snake leaves by an open edge, and comes back on the other side.",
            Self::Speed => "If the level gets faster as it goes on, its later speeds change too.",
            Self::Goal | Self::Target => "Reaching the goal wins. So does filling the board.",
            Self::Par => "A win in this many steps earns three stars. On the board, p finds a par.",
            Self::Twist(Twist::Portals) => {
                "Each game adds portals at random to those that you paint."
            }
            Self::Twist(twist) => describe_twist(twist),
        }
    }

    /// Tells whether the setting holds words.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::Advice)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Width | Self::Height | Self::Target | Self::Par)
    }

    pub fn value(self, config: &Config) -> String {
        match self {
            Self::Name => config.name.clone(),
            Self::Advice => config.advice.clone(),
            Self::Edges => describe_edges(config.wrap).into(),
            Self::Speed => Speed::nearest(config.speed.ms).name.into(),
            Self::Goal => GoalKind::of(config).name().into(),
            Self::Twist(twist) if is_on(twist, config) => "On".into(),
            Self::Twist(_) => "Off".into(),
            Self::Width | Self::Height | Self::Target | Self::Par => match self.number(config) {
                0 => "None".into(),
                number => number.to_string(),
            },
        }
    }

    /// Returns the value of a setting that is a number. It is 0 if there is none.
    fn number(self, config: &Config) -> u64 {
        match self {
            Self::Width => config.width.into(),
            Self::Height => config.height.into(),
            Self::Target => config.goal.score.or(config.goal.length.map(u64::from)).unwrap_or(0),
            Self::Par => config.par.unwrap_or(0),
            _ => 0,
        }
    }

    /// Does what Right does, or else what Left does.
    pub fn step(self, config: &mut Config, is_forward: bool) {
        match self {
            Self::Name | Self::Advice => {}
            Self::Edges => cycle(&mut config.wrap, WRAPS, is_forward),
            Self::Speed => change_speed(config, is_forward),
            Self::Goal => change_goal(config, is_forward),
            Self::Twist(twist) if is_on(twist, config) => twist.remove(config),
            Self::Twist(twist) => twist.apply(config),
            Self::Width | Self::Height | Self::Target | Self::Par => {
                let change = if is_forward { 1 } else { -1 };
                self.set_number(config, self.number(config).saturating_add_signed(change));
            }
        }
    }

    /// Takes the words or the digits that were typed. Empty digits change nothing.
    pub fn enter(self, config: &mut Config, typed: &str) {
        match self {
            Self::Name if !typed.trim().is_empty() => config.name = typed.trim().into(),
            Self::Advice => config.advice = typed.trim().into(),
            _ if self.is_number() && !typed.is_empty() => {
                self.set_number(config, typed.parse().unwrap_or(u64::MAX));
            }
            _ => {}
        }
    }

    /// Sets a number to the nearest value that it can have.
    fn set_number(self, config: &mut Config, number: u64) {
        let side = number.clamp(2, LARGEST_EDITED_SIDE.into()) as u16;
        let amount = number.min(LARGEST_NUMBER.into()) as u32;
        let is_by_length = GoalKind::of(config) == GoalKind::Length;
        match self {
            Self::Width => Drawing::of(config).resized(side, config.height).apply(config),
            Self::Height => Drawing::of(config).resized(config.width, side).apply(config),
            Self::Target if is_by_length => config.goal.length = Some(amount.max(1)),
            Self::Target => config.goal.score = Some(amount.max(1).into()),
            Self::Par => config.par = (amount > 0).then_some(amount.into()),
            _ => {}
        }
    }
}

fn describe_edges(wrap: Wrap) -> &'static str {
    match wrap {
        Wrap::Horizontal => "Open at the sides",
        Wrap::Vertical => "Open at top and bottom",
        Wrap::Both => "Open all round",
        _ => "Solid",
    }
}

/// Portals that are painted on the map do not count as the twist here.
fn is_on(twist: Twist, config: &Config) -> bool {
    if twist == Twist::Portals { config.portals > 0 } else { twist.is_in(config) }
}

/// Moves to the next named speed. The later speeds of a level that gets faster change in step.
fn change_speed(config: &mut Config, is_faster: bool) {
    let old_ms = config.speed.ms.max(1);
    let mut chosen_ms = None;
    Speed::change(&mut chosen_ms, old_ms, is_faster);
    let Some(new_ms) = chosen_ms else { return };
    config.speed.ms = new_ms;
    config.speed.min_ms = config.speed.min_ms.min(new_ms);
    for (_, ms) in &mut config.speed.at_score {
        *ms = ms.saturating_mul(new_ms) / old_ms;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum GoalKind {
    Score,
    Length,
    None,
}

impl GoalKind {
    /// Rules that have both a score and a length count as having a score.
    fn of(config: &Config) -> Self {
        match (config.goal.score, config.goal.length) {
            (Some(_), _) => Self::Score,
            (None, Some(_)) => Self::Length,
            (None, None) => Self::None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Score => "A score",
            Self::Length => "A length",
            Self::None => "None",
        }
    }
}

/// Moves to the next or the previous kind of goal, with a small amount to reach.
fn change_goal(config: &mut Config, is_forward: bool) {
    let mut kind = GoalKind::of(config);
    cycle(&mut kind, [GoalKind::Score, GoalKind::Length, GoalKind::None], is_forward);
    config.goal.score = None;
    config.goal.length = None;
    match kind {
        GoalKind::Score => config.goal.score = Some(FIRST_GOAL.into()),
        GoalKind::Length => {
            config.goal.length = Some(config.start.length.saturating_add(FIRST_GOAL))
        }
        GoalKind::None => {}
    }
}
