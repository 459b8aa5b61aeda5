//! Holds the high scores and the won levels. These structs are the format of `scores.json`.
//!
//! Results are filed under the fingerprint of their rules, a hash of everything but the name. A
//! game with easier settings therefore goes into another table.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use snake_core::{Replay, Rules};
use time::Date;

use super::daily;
use super::title::title_of;

const ENTRIES_PER_TABLE: usize = 10;
/// The key of a daily game's table is this prefix and the date, in place of a fingerprint.
const DAILY_PREFIX: &str = "daily-";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    won: BTreeSet<String>,
    /// The steps of the quickest win are kept apart, since a table ranks by score and may drop it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fewest_steps: BTreeMap<String, u64>,
    tables: BTreeMap<String, Table>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    /// The best entry comes first.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: String,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
    pub date: String,
    /// This is the name of a file in the replays folder.
    pub replay: String,
}

impl Entry {
    /// Of equal scores, the one with fewer steps is better. On a full tie, this entry stays ahead.
    pub fn is_ahead_of(&self, score: u64, steps: u64) -> bool {
        self.score > score || (self.score == score && self.steps <= steps)
    }

    fn meets_goal_of(&self, rules: &Rules) -> bool {
        let goal = &rules.config().goal;
        goal.score.is_some_and(|score| self.score >= score)
            || goal.length.is_some_and(|length| self.length >= length)
    }
}

/// Says which table a game is ranked in.
#[derive(Clone, Copy)]
pub enum Leaderboard<'a> {
    Rules(&'a Rules),
    Daily(Date),
}

impl<'a> Leaderboard<'a> {
    pub fn of(rules: &'a Rules, seed: u64, today: Date) -> Self {
        match daily::day_of(rules, seed, today) {
            Some(day) => Self::Daily(day),
            None => Self::Rules(rules),
        }
    }

    /// Returns the table of a recorded game. A daily game has its own, however old it is.
    pub fn of_past_game(replay: &'a Replay) -> Self {
        match daily::date_of(&replay.rules, replay.seed) {
            Some(day) => Self::Daily(day),
            None => Self::Rules(&replay.rules),
        }
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }

    pub fn title(self) -> String {
        match self {
            Self::Rules(rules) => title_of(rules),
            Self::Daily(day) => format!("daily {day}"),
        }
    }

    fn key(self) -> String {
        match self {
            Self::Rules(rules) => rules_key(rules),
            Self::Daily(day) => format!("{DAILY_PREFIX}{day}"),
        }
    }
}

fn rules_key(rules: &Rules) -> String {
    format!("{:016x}", rules.fingerprint())
}

impl Scores {
    pub fn entries(&self, leaderboard: Leaderboard) -> &[Entry] {
        match self.tables.get(&leaderboard.key()) {
            Some(table) => &table.entries,
            None => &[],
        }
    }

    pub fn best(&self, leaderboard: Leaderboard) -> u64 {
        self.entries(leaderboard).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Returns the place, from 0, that a game would take, or `None` if it would not be listed.
    pub fn place(&self, leaderboard: Leaderboard, score: u64, steps: u64) -> Option<usize> {
        // A daily game is listed even without a score, because it counts toward the streak.
        if score == 0 && !leaderboard.is_daily() {
            return None;
        }
        let entries = self.entries(leaderboard);
        let place = entries.iter().filter(|entry| entry.is_ahead_of(score, steps)).count();
        if place < ENTRIES_PER_TABLE { Some(place) } else { None }
    }

    /// Records a finished game that is ranked: its win, if it is one, and its place in the table.
    pub fn enter(&mut self, leaderboard: Leaderboard, rules: &Rules, entry: Entry, is_won: bool) {
        let mut fewest_steps = self.fewest_steps(rules);
        if is_won {
            self.won.insert(rules_key(rules));
            if fewest_steps.is_none_or(|steps| entry.steps < steps) {
                fewest_steps = Some(entry.steps);
            }
        }
        // The steps are stored even after a loss, since the new entry may push a win off the table.
        if let Some(steps) = fewest_steps {
            self.fewest_steps.insert(rules_key(rules), steps);
        }
        self.add(leaderboard, entry);
    }

    /// Puts an entry into its table, if it is good enough.
    pub fn add(&mut self, leaderboard: Leaderboard, entry: Entry) {
        let Some(place) = self.place(leaderboard, entry.score, entry.steps) else { return };
        let empty_table = || Table { title: leaderboard.title(), entries: Vec::new() };
        let table = self.tables.entry(leaderboard.key()).or_insert_with(empty_table);
        table.entries.insert(place, entry);
        table.entries.truncate(ENTRIES_PER_TABLE);
    }

    /// Takes an entry out of its table.
    pub fn remove(&mut self, leaderboard: Leaderboard, entry: &Entry) {
        if let Some(table) = self.tables.get_mut(&leaderboard.key()) {
            table.entries.retain(|listed| listed != entry);
        }
    }

    /// Tells whether any table has a score above 0.
    pub fn has_a_record(&self) -> bool {
        self.tables.values().flat_map(|table| &table.entries).any(|entry| entry.score > 0)
    }

    /// Returns the steps of the quickest win.
    pub fn fewest_steps(&self, rules: &Rules) -> Option<u64> {
        let stored = self.fewest_steps.get(&rules_key(rules)).copied();
        // A file of version 1 may lack `fewest_steps`, and have its wins only in the table.
        let entries = self.entries(Leaderboard::Rules(rules));
        let wins = entries.iter().filter(|entry| entry.meets_goal_of(rules));
        wins.map(|win| win.steps).chain(stored).min()
    }

    pub fn has_won(&self, rules: &Rules) -> bool {
        self.won.contains(&rules_key(rules))
    }

    /// Counts the days in a row on which the daily game was played, up to today or yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let was_played = |day: &Date| self.tables.contains_key(&Leaderboard::Daily(*day).key());
        let last_day = if was_played(&today) { Some(today) } else { today.previous_day() };
        let days_backward = std::iter::successors(last_day, |day| day.previous_day());
        days_backward.take_while(was_played).count()
    }

    /// Describes the best daily game of a day, in a line that the player can send to friends.
    pub fn line_to_share(&self, day: Date) -> Option<String> {
        let Entry { score, steps, .. } = self.entries(Leaderboard::Daily(day)).first()?;
        let rules = daily::rules(day);
        let preset = rules.name();
        let streak = self.streak(day);
        Some(format!(
            "Snake daily {day} ({preset}): score {score} in {steps} steps, streak {streak}"
        ))
    }

    /// Lists the replay files that the entries name.
    pub fn replays(&self) -> impl Iterator<Item = &String> {
        self.tables.values().flat_map(|table| &table.entries).map(|entry| &entry.replay)
    }

    /// Lists the tables of rules by title, and then the daily tables from the latest day back.
    pub fn tables(&self) -> Vec<&Table> {
        let mut tables = Vec::new();
        let mut daily_tables = Vec::new();
        for (key, table) in &self.tables {
            if key.starts_with(DAILY_PREFIX) {
                daily_tables.push(table);
            } else {
                tables.push(table);
            }
        }
        tables.sort_by_key(|table| &table.title);
        tables.extend(daily_tables.into_iter().rev());
        tables
    }
}
