//! Which character does what.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use snake_core::Direction;

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Steer(Direction),
    Pause,
    Autopilot,
    Hurry,
    Restart,
    Rewind,
    Replay,
    Race,
    Menu,
    Leave,
    Quit,
    /// Stands in for an arrow key, and so steers for the first of two people.
    Arrow(Direction),
}

/// Each control, its name in the settings, its usual characters, and a key that always works.
const CONTROLS: [(Control, &str, &str, Option<&str>); 18] = [
    (Control::Steer(Direction::Up), "up", "wk", Some("Up")),
    (Control::Steer(Direction::Down), "down", "sj", Some("Down")),
    (Control::Steer(Direction::Left), "left", "ah", Some("Left")),
    (Control::Steer(Direction::Right), "right", "dl", Some("Right")),
    (Control::Pause, "pause", "p", Some("Esc")),
    (Control::Autopilot, "autopilot", "o", Some("Tab")),
    (Control::Hurry, "hurry", "f", None),
    (Control::Restart, "restart", "r", None),
    (Control::Rewind, "rewind", "b", Some("Backspace")),
    (Control::Replay, "replay", "v", None),
    (Control::Race, "race", "g", None),
    (Control::Menu, "menu", "m", None),
    (Control::Leave, "leave", "en", None),
    (Control::Quit, "quit", "q", Some("Ctrl-C")),
    (Control::Arrow(Direction::Up), "player1_up", "", Some("Up")),
    (Control::Arrow(Direction::Down), "player1_down", "", Some("Down")),
    (Control::Arrow(Direction::Left), "player1_left", "", Some("Left")),
    (Control::Arrow(Direction::Right), "player1_right", "", Some("Right")),
];

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        CONTROLS.into_iter().map(|(control, ..)| control)
    }

    fn entry(self) -> (Self, &'static str, &'static str, Option<&'static str>) {
        CONTROLS.into_iter().find(|&(control, ..)| control == self).expect("all are listed")
    }

    pub fn name(self) -> &'static str {
        self.entry().1
    }

    pub fn fixed_key(self) -> Option<&'static str> {
        self.entry().3
    }
}

/// The characters of each control, in either case. No two controls share one.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys(BTreeMap<Control, String>);

impl Default for Keys {
    fn default() -> Self {
        Self(CONTROLS.map(|(control, _, usual, _)| (control, usual.into())).into())
    }
}

fn has_key(keys: &str, key: char) -> bool {
    keys.chars().any(|bound| bound.to_lowercase().eq(key.to_lowercase()))
}

fn spell(key: char) -> String {
    if key == ' ' { "Space".into() } else { key.into() }
}

impl Keys {
    pub fn control(&self, key: char) -> Option<Control> {
        self.0.iter().find(|(_, keys)| has_key(keys, key)).map(|(&control, _)| control)
    }

    /// The characters of a control, as they are shown.
    pub fn of(&self, control: Control) -> impl Iterator<Item = String> {
        self.0[&control].chars().map(spell)
    }

    /// The key that a hint names for a control, if it has any.
    pub fn hint(&self, control: Control) -> Option<String> {
        self.of(control).next().or(control.fixed_key().map(String::from))
    }

    /// The keys of one of two people, such as `WASD`. A `?` is a direction that has none.
    pub fn of_person(&self, person: usize) -> String {
        let control = if person == 0 { Control::Arrow } else { Control::Steer };
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let first = ways.map(|way| self.0[&control(way)].chars().next());
        match person == 0 && first.contains(&None) {
            true => "arrows".into(),
            false => first.iter().map(|key| key.unwrap_or('?').to_ascii_uppercase()).collect(),
        }
    }

    /// Makes `keys` the characters of a control, and tells of each that another one lost.
    pub fn bind(&mut self, wanted: Control, keys: &str) -> Vec<String> {
        let mut notes = Vec::new();
        self.0.insert(wanted, String::new());
        for key in keys.chars() {
            let Some(loser) = self.control(key) else { continue };
            self.0.entry(loser).or_default().retain(|bound| !has_key(&bound.to_string(), key));
            let left = self.hint(loser).map_or("has no key".into(), |key| format!("is on {key}"));
            let (key, wanted, loser) = (spell(key), wanted.name(), loser.name());
            notes.push(format!("{key} is taken for {wanted}, so {loser} {left}"));
        }
        self.0.insert(wanted, keys.into());
        notes
    }

    /// The usual keys, less those that the player's own take.
    pub fn from_bindings(own: &[(Control, String)]) -> (Self, Vec<String>) {
        let mut keys = Self::default();
        own.iter().for_each(|(control, _)| _ = keys.bind(*control, ""));
        // Of two that ask for one key, the first has it.
        let notes = own.iter().rev().flat_map(|(control, own)| keys.bind(*control, own)).collect();
        (keys, notes)
    }
}

/// Steering, pause and autopilot are always written, as a pattern to follow.
impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = CONTROLS.iter().filter(|(control, _, usual, _)| {
            *control <= Control::Autopilot || self.0[control] != *usual
        });
        serializer.collect_map(written.map(|(control, name, ..)| (name, &self.0[control])))
    }
}
