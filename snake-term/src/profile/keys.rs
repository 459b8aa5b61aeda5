//! Holds the key bindings, which say what each character does.
//!
//! A new control needs a row in `DEFINITIONS`. The screens in [`crate::app`] act on the controls.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use snake_core::Direction::{self, Down, Left, Right, Up};

/// An action that characters can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    /// This steers. When two people play, it steers the second one's snake.
    Steer(Direction),
    Pause,
    /// This hands the snake to a bot, or takes it back.
    Autopilot,
    /// This doubles the speed until the snake turns or eats.
    Hurry,
    Restart,
    /// This takes moves back after a crash.
    Rewind,
    /// This shows the replay of the game.
    Replay,
    /// This starts a race against the recorded game that is selected in a menu.
    Race,
    Menu,
    /// This closes the current screen.
    Leave,
    /// This closes the whole program.
    Quit,
    /// This acts as an arrow key. When two people play, it steers the first one's snake.
    Arrow(Direction),
}

struct Definition {
    control: Control,
    /// The control has this name in the settings.
    name: &'static str,
    /// Each of these characters works by itself, so `"wk"` binds both W and K.
    default_characters: &'static str,
    /// This key always works, whatever the bindings are.
    fixed_key: Option<&'static str>,
}

const fn define(
    control: Control,
    name: &'static str,
    default_characters: &'static str,
    fixed_key: Option<&'static str>,
) -> Definition {
    Definition { control, name, default_characters, fixed_key }
}

/// The settings list the controls in this order.
const DEFINITIONS: &[Definition] = &[
    define(Control::Steer(Up), "up", "wk", Some("Up")),
    define(Control::Steer(Down), "down", "sj", Some("Down")),
    define(Control::Steer(Left), "left", "ah", Some("Left")),
    define(Control::Steer(Right), "right", "dl", Some("Right")),
    define(Control::Pause, "pause", "p", None),
    define(Control::Autopilot, "autopilot", "o", Some("Tab")),
    define(Control::Hurry, "hurry", "f", None),
    define(Control::Restart, "restart", "r", None),
    define(Control::Rewind, "rewind", "b", Some("Backspace")),
    define(Control::Replay, "replay", "v", None),
    define(Control::Race, "race", "g", None),
    define(Control::Menu, "menu", "m", Some("Esc")),
    define(Control::Leave, "leave", "en", None),
    define(Control::Quit, "quit", "q", Some("Ctrl-C")),
    define(Control::Arrow(Up), "player1_up", "", Some("Up")),
    define(Control::Arrow(Down), "player1_down", "", Some("Down")),
    define(Control::Arrow(Left), "player1_left", "", Some("Left")),
    define(Control::Arrow(Right), "player1_right", "", Some("Right")),
];

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFINITIONS.iter().map(|definition| definition.control)
    }

    fn definition(self) -> &'static Definition {
        let found = DEFINITIONS.iter().find(|definition| definition.control == self);
        found.expect("every control has a definition")
    }

    /// Returns the name of the control in the settings.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Returns the name of the control as a player reads it, such as `player 1 up`.
    pub fn label(self) -> String {
        match self {
            Self::Arrow(direction) => format!("player 1 {direction}"),
            _ => self.name().into(),
        }
    }

    /// Returns the name of the key that always works for this control, if there is one.
    pub fn fixed_key(self) -> Option<&'static str> {
        self.definition().fixed_key
    }
}

/// The characters that are bound to each control. Case does not matter, and no two controls share
/// a character.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys(BTreeMap<Control, String>);

impl Default for Keys {
    fn default() -> Self {
        let mut bindings = BTreeMap::new();
        for definition in DEFINITIONS {
            bindings.insert(definition.control, definition.default_characters.into());
        }
        Self(bindings)
    }
}

impl Keys {
    /// Applies the player's bindings to the default ones. It also returns a note for each character
    /// that another control lost.
    pub fn from_bindings(bindings: &[(Control, String)]) -> (Self, Vec<String>) {
        let mut keys = Self::default();
        // These controls give up their default characters, which others may take without a note.
        for (control, _) in bindings {
            keys.unbind(*control);
        }
        // If two bindings ask for one character, the first gets it, so it is applied last.
        let mut notes = Vec::new();
        for (control, characters) in bindings.iter().rev() {
            notes.extend(keys.bind(*control, characters));
        }
        (keys, notes)
    }

    /// Returns the control that a character is bound to.
    pub fn control(&self, key: char) -> Option<Control> {
        for (control, characters) in &self.0 {
            if characters.chars().any(|bound| is_same_key(bound, key)) {
                return Some(*control);
            }
        }
        None
    }

    /// Lists the names of the characters that are bound to a control.
    pub fn of(&self, control: Control) -> impl Iterator<Item = String> {
        self.0[&control].chars().map(key_name)
    }

    /// Returns the key that a hint names for a control, if the control has any.
    pub fn hint(&self, control: Control) -> Option<String> {
        self.of(control).next().or(control.fixed_key().map(String::from))
    }

    /// Describes the steering keys of person 0 or 1, such as `WASD`. A direction without a key
    /// shows as `?`, except that person 0 then gets the word `arrows`, since those always work.
    pub fn of_person(&self, person: usize) -> String {
        let is_first = person == 0;
        let mut letters = String::new();
        for direction in [Up, Left, Down, Right] {
            let control =
                if is_first { Control::Arrow(direction) } else { Control::Steer(direction) };
            match self.0[&control].chars().next() {
                Some(key) => letters.push(key.to_ascii_uppercase()),
                None if is_first => return "arrows".into(),
                None => letters.push('?'),
            }
        }
        letters
    }

    /// Makes these the characters of a control. Returns a note for each that another control lost.
    pub fn bind(&mut self, control: Control, characters: &str) -> Vec<String> {
        self.unbind(control);
        let mut notes = Vec::new();
        for key in characters.chars() {
            if let Some(owner) = self.control(key) {
                self.0.entry(owner).or_default().retain(|bound| !is_same_key(bound, key));
                notes.push(self.note_on_lost_key(key, owner, control));
            }
        }
        self.0.insert(control, characters.into());
        notes
    }

    fn unbind(&mut self, control: Control) {
        self.0.insert(control, String::new());
    }

    fn note_on_lost_key(&self, key: char, from: Control, to: Control) -> String {
        let outcome = match self.hint(from) {
            Some(other_key) => format!("is on {other_key}"),
            None => "has no key".into(),
        };
        format!("{} is taken for {}, so {} {outcome}", key_name(key), to.label(), from.label())
    }
}

fn is_same_key(one: char, other: char) -> bool {
    one.to_lowercase().eq(other.to_lowercase())
}

fn key_name(key: char) -> String {
    if key == ' ' { "Space".into() } else { key.into() }
}

/// Only changed bindings are written, and a few others as examples for the player to follow.
impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut written = Vec::new();
        for definition in DEFINITIONS {
            let control = definition.control;
            let characters = &self.0[&control];
            let is_example =
                matches!(control, Control::Steer(_) | Control::Pause | Control::Autopilot);
            if is_example || characters != definition.default_characters {
                written.push((definition.name, characters));
            }
        }
        serializer.collect_map(written)
    }
}
