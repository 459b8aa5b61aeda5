//! Rows from files, of one bot or of several, summed up as the run that wrote them did.

use std::collections::BTreeMap;

use super::{Comparison, Summary};
use crate::results::rows::{Origin, Row};
use crate::secrets::mask_command;

const MOST_BOTS: usize = 256;
/// A row is paired with the others of its seed if they are among this many.
const ROWS_IN_MIND: usize = 50_000;

#[derive(Debug, Default)]
pub struct Tally {
    summaries: Vec<Summary>,
    /// One for each bot after the first.
    comparisons: Vec<Comparison>,
    /// The last rows, by seed and bot.
    recent: BTreeMap<(u64, usize), Row>,
    /// The seed of the last row of this file, and the bots of the rows in a row that had it.
    streak: (u64, Vec<String>),
    /// The first seed that a bot had twice in a row.
    pub doubled_seed: Option<u64>,
    conditions: Conditions,
}

impl Tally {
    pub fn begin_file(&mut self) {
        self.streak.1.clear();
    }

    pub fn add(&mut self, row: Row, mut origin: Origin) -> Result<(), String> {
        self.conditions.check(&origin)?;
        self.tell_twins_apart(row.seed, &mut origin);
        let bot = self.place_of(origin)?;
        if !self.summaries[bot].add(row) {
            return Err(duplicate(row.seed));
        }
        for (&(_, other), &its) in self.recent.range((row.seed, 0)..=(row.seed, usize::MAX)) {
            match (bot, other) {
                (0, _) => self.comparisons[other - 1].add(row, its),
                (_, 0) => self.comparisons[bot - 1].add(its, row),
                _ => {}
            }
        }
        if self.recent.len() == ROWS_IN_MIND {
            // Seeds mostly rise, and after a jump back the highest are the oldest.
            let has_jumped = self.recent.range(..=(row.seed, usize::MAX)).nth(MOST_BOTS).is_none();
            _ = if has_jumped { self.recent.pop_last() } else { self.recent.pop_first() };
        }
        self.recent.insert((row.seed, bot), row);
        Ok(())
    }

    /// A summary for each bot, and a comparison for each after the first.
    pub fn finish(self) -> Result<(Vec<Summary>, Vec<Comparison>), String> {
        for (other, comparison) in self.summaries.iter().skip(1).zip(&self.comparisons) {
            let (first, pairs) = (&self.summaries[0], comparison.score.moments.count);
            if pairs != first.games() || pairs != other.games() {
                let [first, other] =
                    [first, other].map(|summary| mask_command(&summary.origin.bot));
                return Err(self.doubled_seed.map(duplicate).unwrap_or(format!(
                    "mixed bots: {first:.80} and {other:.80} have not played the same seeds, or \
                     the rows of a seed are over {ROWS_IN_MIND} apart; sum each bot up alone"
                )));
            }
        }
        Ok((self.summaries, self.comparisons))
    }

    /// The first release gave two equal commands the same name, and only their order tells.
    fn tell_twins_apart(&mut self, seed: u64, origin: &mut Origin) {
        if self.streak.0 != seed {
            self.streak = (seed, Vec::new());
        }
        let earlier = self.streak.1.iter().filter(|&bot| *bot == origin.bot).count();
        self.streak.1.push(origin.bot.clone());
        if earlier > 0 {
            self.doubled_seed.get_or_insert(seed);
            origin.rename(format!("{} #{}", origin.bot, earlier + 1));
        }
    }

    fn place_of(&mut self, origin: Origin) -> Result<usize, String> {
        if let Some(place) = self.summaries.iter().position(|known| known.origin.bot == origin.bot)
        {
            return Ok(place);
        } else if self.summaries.len() == MOST_BOTS {
            return Err(format!("mixed bots: there are over {MOST_BOTS}"));
        }
        self.comparisons.resize(self.summaries.len(), Comparison::default());
        self.summaries.push(Summary::new(origin));
        Ok(self.comparisons.len())
    }
}

/// What all rows must have in common.
#[derive(Debug, Default)]
pub(super) struct Conditions {
    rules: Option<String>,
    /// That of the first row that states any.
    setup: String,
}

impl Conditions {
    pub fn check(&mut self, origin: &Origin) -> Result<(), String> {
        let mixed = |what: &str, here: &str, before: &str| {
            Err(format!(
                "mixed {what}: this row has {here:.80}, and earlier ones {before:.80}; sum each up alone"
            ))
        };
        let rules = self.rules.get_or_insert_with(|| origin.rules.clone());
        if *rules != origin.rules {
            return mixed("rules", &origin.rules, rules);
        }
        if self.setup.is_empty() {
            self.setup.clone_from(&origin.setup);
        } else if !origin.setup.is_empty() && origin.setup != self.setup {
            let [here, before] = [&origin.setup, &self.setup].map(|setup| limits_in(setup));
            if here != before {
                return mixed("limits", &here, &before);
            }
        }
        Ok(())
    }
}

pub(super) fn duplicate(seed: u64) -> String {
    format!("duplicate seed {seed}; give each file once, with ranges that do not overlap")
}

/// The options of a setup that are no rules. The fingerprint has settled those.
fn limits_in(setup: &str) -> String {
    let words = shlex::split(setup).unwrap_or_default();
    let options = words.get(1..).unwrap_or_default().chunks(2);
    // A bot's timeout may suit each machine of a cluster, and older rows do not state it.
    let ignored = ["--size", "--set", "--bot-timeout"];
    let limits = options.filter(|pair| !ignored.contains(&pair[0].as_str()));
    let limits = limits.map(|pair| pair.join(" ")).reduce(|all, next| format!("{all} {next}"));
    limits.unwrap_or("the default limits".into())
}
