//! Describes the text around a board. A screen chooses the text, and the drawing code fits it to
//! the window.

pub mod priority;

use crate::profile::{Control, Keys};
use crate::theme::Tone;
use priority::Priority;

/// All the text that is shown with a board.
#[derive(Default)]
pub struct Status {
    /// This line is above the board. In a lone game, it begins with the player's name.
    pub above: Line,
    /// An arena has one card for each seat.
    pub cards: Vec<Card>,
    /// This line is below the board.
    pub below: Line,
    /// These paragraphs go in a box over the board. If there are none, no box is drawn.
    pub panel: Vec<Text>,
}

/// A piece of text, and the tone in which it is drawn.
pub type Text = (String, Tone);

/// A summary of how one snake of an arena is doing.
pub struct Card {
    pub name: String,
    /// The pair holds the rounds that the snake has won, and the rounds that win the match.
    pub wins: Option<(u32, u32)>,
    /// The length is `None` once the snake is out.
    pub length: Option<u32>,
    /// The pair holds the snake's health, and full health.
    pub health: Option<(u32, u32)>,
}

/// One row of phrases, from left to right.
#[derive(Default)]
pub struct Line(pub Vec<Phrase>);

/// A few words that are shown or dropped together, such as `Score 12` or `q quit`.
pub struct Phrase {
    pub words: Vec<Text>,
    pub priority: Priority,
}

impl Line {
    /// Adds a phrase of several words. Empty words are left out.
    pub fn add(&mut self, priority: Priority, words: &[(&str, Tone)]) {
        let mut phrase = Phrase { words: Vec::new(), priority };
        for &(word, tone) in words {
            if !word.is_empty() {
                phrase.words.push((word.into(), tone));
            }
        }
        self.0.push(phrase);
    }

    /// Adds a phrase that is all in one tone.
    pub fn add_text(&mut self, priority: Priority, text: &str, tone: Tone) {
        self.add(priority, &[(text, tone)]);
    }

    /// Adds a value with its label, such as `Score 12`.
    pub fn add_field(&mut self, priority: Priority, label: &str, value: &str) {
        self.add(priority, &[(label, Tone::Faint), (value, Tone::Text)]);
    }

    /// Adds the name of a key and what it does, such as `q quit`.
    pub fn add_hint(&mut self, priority: Priority, key: &str, effect: &str) {
        self.add(priority, &[(key, Tone::Text), (effect, Tone::Faint)]);
    }

    /// Adds a hint for the key that is bound to a control. A control without a key gets no hint.
    pub fn add_control(&mut self, priority: Priority, keys: &Keys, control: Control, effect: &str) {
        if let Some(key) = keys.hint(control) {
            self.add_hint(priority, &key, effect);
        }
    }
}
