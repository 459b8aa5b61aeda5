//! Sums up the rows of lone games from files, as the run that wrote them did.
//!
//! The rows may be of one bot or of several. The first bot that is seen is the baseline, and each
//! row of another bot is paired with the baseline's row of the same seed.

use std::collections::BTreeMap;

use super::comparison::Comparison;
use super::conditions::{Conditions, duplicate_seed};
use super::highlights::{GameRows, Highlight};
use super::page_stats::PageStats;
use super::summary::Summary;
use crate::results::rows::{Origin, Row};
use crate::secrets::mask_command;

const MOST_BOTS: usize = 256;
/// This many rows are remembered for pairing, so the rows of a seed may be this far apart.
const MOST_RECENT_ROWS: usize = 50_000;
const BASELINE: usize = 0;

/// The statistics of the rows that have been read so far.
#[derive(Debug, Default)]
pub struct LoneTally {
    /// There is one summary for each bot.
    summaries: Vec<Summary>,
    /// There is one comparison for each bot after the baseline.
    comparisons: Vec<Comparison>,
    /// The latest rows are kept by their seed and their bot.
    recent_rows: BTreeMap<(u64, usize), Row>,
    /// The latest row has this seed.
    current_seed: u64,
    /// These are the bots of the latest adjacent rows of this file that all have that seed.
    bots_on_current_seed: Vec<String>,
    /// This is the first seed that adjacent rows have twice under one name.
    pub doubled_seed: Option<u64>,
    conditions: Conditions,
    /// This is there if a report page is wanted.
    pub page: Option<PageStats>,
}

impl LoneTally {
    pub fn new(page: Option<PageStats>) -> Self {
        Self { page, ..Self::default() }
    }

    /// Notes that the next row is not adjacent to the last one.
    pub fn begin_file(&mut self) {
        self.bots_on_current_seed.clear();
    }

    pub fn add(&mut self, row: Row, mut origin: Origin) -> Result<(), String> {
        self.conditions.check(&origin)?;
        self.number_equal_names(row.seed, &mut origin);
        let bot = self.find_or_add_bot(origin)?;
        if !self.summaries[bot].add(row) {
            return Err(duplicate_seed(row.seed));
        }
        if let Some(page) = &mut self.page {
            page.add(&highlight(bot, row));
        }
        self.pair_with_recent_rows(row, bot);
        self.remember(row, bot);
        Ok(())
    }

    /// Returns a summary for each bot, and a comparison for each after the baseline. It fails
    /// unless all bots have played the same seeds.
    pub fn finish(mut self) -> Result<(Vec<Summary>, Vec<Comparison>), String> {
        for (other, comparison) in self.summaries.iter().skip(1).zip(&self.comparisons) {
            let baseline = &self.summaries[BASELINE];
            let pairs = comparison.score.pairs();
            if pairs != baseline.games() || pairs != other.games() {
                return Err(self.explain_unpaired_rows(baseline, other));
            }
        }
        if self.conditions.sequential_comparisons > 0 {
            let comparisons = self.conditions.sequential_comparisons.max(self.comparisons.len());
            for comparison in &mut self.comparisons {
                comparison.make_sequential(comparisons);
            }
            for summary in &mut self.summaries {
                summary.is_sequential = true;
            }
        }
        Ok((self.summaries, self.comparisons))
    }

    /// Renames the second bot of one name on a seed to `name #2`, and so on. Rows of version 1 may
    /// give two equal commands the same name, and then only their order tells them apart.
    fn number_equal_names(&mut self, seed: u64, origin: &mut Origin) {
        if self.current_seed != seed {
            self.current_seed = seed;
            self.bots_on_current_seed.clear();
        }
        let earlier = self.bots_on_current_seed.iter().filter(|&bot| *bot == origin.bot).count();
        self.bots_on_current_seed.push(origin.bot.clone());
        if earlier > 0 {
            self.doubled_seed.get_or_insert(seed);
            origin.rename(format!("{} #{}", origin.bot, earlier + 1));
        }
    }

    /// Returns the index of the bot's summary.
    fn find_or_add_bot(&mut self, origin: Origin) -> Result<usize, String> {
        if let Some(bot) = self.summaries.iter().position(|known| known.origin.bot == origin.bot) {
            return Ok(bot);
        }
        let bot = self.summaries.len();
        if bot == MOST_BOTS {
            return Err(format!("mixed bots: there are over {MOST_BOTS}"));
        }
        self.summaries.push(Summary::new(origin));
        if bot != BASELINE {
            self.comparisons.push(Comparison::default());
        }
        Ok(bot)
    }

    fn pair_with_recent_rows(&mut self, row: Row, bot: usize) {
        let same_seed = (row.seed, 0)..=(row.seed, usize::MAX);
        for (&(_, earlier_bot), &earlier_row) in self.recent_rows.range(same_seed) {
            let (baseline, other_bot, other) = if bot == BASELINE {
                (row, earlier_bot, earlier_row)
            } else if earlier_bot == BASELINE {
                (earlier_row, bot, row)
            } else {
                continue;
            };
            self.comparisons[other_bot - 1].add(baseline, other);
            if let Some(page) = &mut self.page {
                page.highlights
                    .add_pair(&highlight(BASELINE, baseline), &highlight(other_bot, other));
            }
        }
    }

    /// Keeps a row for pairing, and forgets an old one if there is no room.
    fn remember(&mut self, row: Row, bot: usize) {
        if self.recent_rows.len() == MOST_RECENT_ROWS {
            // Seeds mostly rise, so the lowest is the oldest. If hardly any row has a lower seed
            // than this one, the seeds have jumped back, and the highest is older.
            let mut rows_up_to_this_seed = self.recent_rows.range(..=(row.seed, usize::MAX));
            let has_jumped_back = rows_up_to_this_seed.nth(MOST_BOTS).is_none();
            if has_jumped_back {
                self.recent_rows.pop_last();
            } else {
                self.recent_rows.pop_first();
            }
        }
        self.recent_rows.insert((row.seed, bot), row);
    }

    fn explain_unpaired_rows(&self, baseline: &Summary, other: &Summary) -> String {
        // A doubled seed was taken for a second bot, which now turns out to be wrong.
        if let Some(seed) = self.doubled_seed {
            return duplicate_seed(seed);
        }
        let baseline = mask_command(&baseline.origin.bot);
        let other = mask_command(&other.origin.bot);
        format!(
            "mixed bots: {baseline:.80} and {other:.80} have not played the same seeds, or the \
             rows of a seed are over {MOST_RECENT_ROWS} apart; sum each bot up alone"
        )
    }
}

fn highlight(bot: usize, row: Row) -> Highlight {
    Highlight { rows: GameRows::Lone { bot, row }, recording: None }
}
