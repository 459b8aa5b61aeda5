use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use snake_core::{Preset, Rules, formats};

const PLACES: usize = 10;

/// High scores and won levels, by the fingerprint of their rules: easier settings are other rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    won: BTreeSet<String>,
    tables: BTreeMap<String, Table>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    /// Best first.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: String,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
    pub date: String,
    /// A file in the replays folder.
    pub replay: String,
}

/// What to call rules in a list: their name, and how they differ from the preset of that name.
pub fn title_of(rules: &Rules) -> String {
    match formats::options(rules) {
        _ if Preset::find(rules.name()).is_none() => rules.name().into(),
        Some(words) => words.into_iter().skip(1).step_by(2).collect::<Vec<_>>().join(" "),
        None => format!("own rules {}x{}", rules.board().width(), rules.board().height()),
    }
}

fn key(rules: &Rules) -> String {
    format!("{:016x}", rules.fingerprint())
}

impl Scores {
    fn entries(&self, rules: &Rules) -> &[Entry] {
        self.tables.get(&key(rules)).map_or(&[], |table| &table.entries)
    }

    pub fn best(&self, rules: &Rules) -> u64 {
        self.entries(rules).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// The place, from 0, that a game would take. Of equal scores, the quicker is better.
    pub fn place(&self, rules: &Rules, score: u64, steps: u64) -> Option<usize> {
        let is_ahead =
            |entry: &&Entry| (entry.score, Reverse(entry.steps)) >= (score, Reverse(steps));
        let place = self.entries(rules).iter().filter(is_ahead).count();
        (score > 0 && place < PLACES).then_some(place)
    }

    pub fn add(&mut self, rules: &Rules, entry: Entry) {
        if let Some(place) = self.place(rules, entry.score, entry.steps) {
            let empty = || Table { title: title_of(rules), entries: Vec::new() };
            let table = self.tables.entry(key(rules)).or_insert_with(empty);
            table.entries.insert(place, entry);
            table.entries.truncate(PLACES);
        }
    }

    pub fn mark_won(&mut self, rules: &Rules) {
        self.won.insert(key(rules));
    }

    pub fn has_won(&self, rules: &Rules) -> bool {
        self.won.contains(&key(rules))
    }

    pub fn has_table(&self, fingerprint: &str) -> bool {
        self.tables.contains_key(fingerprint)
    }

    /// By title.
    pub fn tables(&self) -> Vec<&Table> {
        let mut tables: Vec<_> = self.tables.values().collect();
        tables.sort_by_key(|table| &table.title);
        tables
    }
}
