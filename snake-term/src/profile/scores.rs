use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use snake_core::{Preset, Rules, Twist, formats};
use time::Date;

use super::daily;

const PLACES: usize = 10;
/// A day's table has this and the date in place of a fingerprint.
const DAILY: &str = "daily-";

/// High scores and won levels, by the fingerprint of their rules: easier settings are other rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    won: BTreeSet<String>,
    /// Of any win. A table may lose it, since that ranks by score first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fewest_steps: BTreeMap<String, u64>,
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
    match formats::frontend::options(rules) {
        _ if Preset::find(rules.name()).is_none() => rules.name().into(),
        Some(words) => {
            let words = words.into_iter().skip(1).step_by(2);
            words.map(|word| as_twist(&word, rules).unwrap_or(word)).collect::<Vec<_>>().join(" ")
        }
        None => format!("own rules {}x{}", rules.board().width(), rules.board().height()),
    }
}

/// The short name of an assignment that switches a twist on as the menu does.
fn as_twist(assignment: &str, rules: &Rules) -> Option<String> {
    let twist = match assignment.split_once('=')?.0 {
        "harmless" => Twist::Zen,
        "bricks.every" => Twist::Bricks,
        "portals" => Twist::Portals,
        "poison.count" => Twist::Poison,
        "food.moves_every" => Twist::Chase,
        "time_limit" => Twist::Sprint,
        _ => return None,
    };
    let mut config = rules.config().clone();
    twist.apply(&mut config);
    (config == *rules.config()).then(|| format!("+{twist}"))
}

fn key(rules: &Rules) -> String {
    format!("{:016x}", rules.fingerprint())
}

fn daily_key(day: Date) -> String {
    format!("{DAILY}{day}")
}

/// Who a game is ranked with.
#[derive(Clone, Copy)]
pub enum Contest<'a> {
    Rules(&'a Rules),
    Daily(Date),
}

impl<'a> Contest<'a> {
    pub fn of(rules: &'a Rules, seed: u64, today: Date) -> Self {
        daily::day_of(rules, seed, today).map_or(Self::Rules(rules), Self::Daily)
    }

    fn key(self) -> String {
        match self {
            Self::Rules(rules) => key(rules),
            Self::Daily(day) => daily_key(day),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Rules(rules) => title_of(rules),
            Self::Daily(day) => format!("daily {day}"),
        }
    }
}

impl Scores {
    pub fn entries(&self, contest: Contest) -> &[Entry] {
        self.tables.get(&contest.key()).map_or(&[], |table| &table.entries)
    }

    pub fn best(&self, contest: Contest) -> u64 {
        self.entries(contest).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// The place, from 0, that a game would take. Of equal scores, the quicker is better.
    pub fn place(&self, contest: Contest, score: u64, steps: u64) -> Option<usize> {
        let is_ahead =
            |entry: &&Entry| (entry.score, Reverse(entry.steps)) >= (score, Reverse(steps));
        let place = self.entries(contest).iter().filter(is_ahead).count();
        // Any daily game counts toward the streak.
        ((score > 0 || matches!(contest, Contest::Daily(_))) && place < PLACES).then_some(place)
    }

    pub fn add(&mut self, contest: Contest, entry: Entry) {
        if let Some(place) = self.place(contest, entry.score, entry.steps) {
            let empty = || Table { title: contest.title(), entries: Vec::new() };
            let table = self.tables.entry(contest.key()).or_insert_with(empty);
            table.entries.insert(place, entry);
            table.entries.truncate(PLACES);
        }
    }

    /// For how many days in a row the daily game was played, up to today or yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let was_played = |day: &Date| self.tables.contains_key(&daily_key(*day));
        let days = std::iter::successors(Some(today), |day| day.previous_day());
        days.skip(usize::from(!was_played(&today))).take_while(was_played).count()
    }

    /// The best game of a day, in a line to pass on.
    pub fn line_to_share(&self, day: Date) -> Option<String> {
        let Entry { score, steps, .. } = self.entries(Contest::Daily(day)).first()?;
        let (rules, streak) = (daily::rules(day), self.streak(day));
        Some(format!(
            "Snake daily {day} ({}): score {score} in {steps} steps, streak {streak}",
            rules.name()
        ))
    }

    /// Takes in a finished game that counts.
    pub fn enter(&mut self, contest: Contest, rules: &Rules, entry: Entry, is_won: bool) {
        // First, since the entry may displace a win that only the table knows.
        let wins = self.fewest_steps(rules).into_iter().chain(is_won.then_some(entry.steps));
        self.fewest_steps.extend(wins.min().map(|steps| (key(rules), steps)));
        self.won.extend(is_won.then(|| key(rules)));
        self.add(contest, entry);
    }

    /// Of all wins. The first release kept those of its own only as entries that meet the goal.
    pub fn fewest_steps(&self, rules: &Rules) -> Option<u64> {
        let goal = &rules.config().goal;
        let wins = self.entries(Contest::Rules(rules)).iter().filter(|entry| {
            goal.score.is_some_and(|goal| entry.score >= goal)
                || goal.length.is_some_and(|goal| entry.length >= goal)
        });
        wins.map(|entry| entry.steps).chain(self.fewest_steps.get(&key(rules)).copied()).min()
    }

    pub fn has_won(&self, rules: &Rules) -> bool {
        self.won.contains(&key(rules))
    }

    /// The files that the entries name.
    pub fn replays(&self) -> impl Iterator<Item = &String> {
        self.tables.values().flat_map(|table| &table.entries).map(|entry| &entry.replay)
    }

    /// Those of rules by title, then those of days, the latest first.
    pub fn tables(&self) -> Vec<&Table> {
        let (days, mut rules): (Vec<_>, Vec<_>) =
            self.tables.iter().partition(|(key, _)| key.starts_with(DAILY));
        rules.sort_by_key(|(_, table)| &table.title);
        rules.into_iter().chain(days.into_iter().rev()).map(|(_, table)| table).collect()
    }
}
