//! The words around a board. A screen chooses them, and drawing fits them to the window.

use crate::profile::{Control, Keys};
use crate::theme::Tone;

#[derive(Default)]
pub struct Status {
    /// In a lone game, it begins with the player's name.
    pub above: Line,
    /// One for each seat of an arena.
    pub cards: Vec<Card>,
    pub below: Line,
    /// Paragraphs for a box over the board. Without any, there is no box.
    pub panel: Vec<(String, Tone)>,
}

/// How one of several snakes is doing.
pub struct Card {
    pub name: String,
    /// The rounds that it has won, and that it must.
    pub wins: Option<(u32, u32)>,
    /// `None` once it is out.
    pub length: Option<u32>,
    /// What it has, and the most that it can.
    pub health: Option<(u32, u32)>,
}

#[derive(Default)]
pub struct Line(pub Vec<Phrase>);

/// One word or two, such as `Score 12` or `q quit`.
pub struct Phrase {
    pub words: Vec<(String, Tone)>,
    /// On a narrow screen, the lowest goes first.
    pub rank: u8,
}

impl Line {
    pub fn add(&mut self, rank: u8, words: &[(&str, Tone)]) {
        let words = words.iter().filter(|(word, _)| !word.is_empty());
        self.0
            .push(Phrase { words: words.map(|&(word, tone)| (word.into(), tone)).collect(), rank });
    }

    pub fn word(&mut self, rank: u8, word: &str, tone: Tone) {
        self.add(rank, &[(word, tone)]);
    }

    pub fn field(&mut self, rank: u8, label: &str, value: &str) {
        self.add(rank, &[(label, Tone::Faint), (value, Tone::Text)]);
    }

    /// A hint for a control, unless it has no key.
    pub fn key(&mut self, rank: u8, keys: &Keys, control: Control, effect: &str) {
        keys.hint(control).into_iter().for_each(|key| self.hint(rank, &key, effect));
    }

    pub fn hint(&mut self, rank: u8, key: &str, effect: &str) {
        self.add(rank, &[(key, Tone::Text), (effect, Tone::Faint)]);
    }
}
