//! Adds the results of a running batch to its statistics, and says where the bots stand so far.

use super::losses::note_losses;
use crate::output::report::{running_lone_score, running_wins};
use crate::play::GameResult;
use crate::results::rows::{Row, SeatRow};
use crate::results::stats::{
    Comparison, GameRows, Highlight, PageStats, Standings, Summary, Verdict,
};

/// The statistics that a command keeps while its games are played.
pub(in crate::commands) trait Tally<Row> {
    /// May add to the rows of one seed, before they are kept. It is called only in a batch that has
    /// an outside bot.
    fn examine(&self, _results: &mut [GameResult<Row>]) {}

    /// Takes the results of some whole seeds, in order.
    fn add(&mut self, results: &[GameResult<Row>]);

    /// Tells the report page of the games on one seed.
    fn add_to_page(&self, results: &[GameResult<Row>], page: &mut PageStats);

    /// Tells whether every comparison has a clear verdict, and no board is only partly played.
    fn is_clear(&self) -> bool;

    /// Gives a few words for the progress bar. They are empty if no bots are compared.
    fn running_score(&self) -> String;
}

impl Tally<SeatRow> for Standings {
    fn examine(&self, results: &mut [GameResult<SeatRow>]) {
        note_losses(results, self);
    }

    fn add(&mut self, results: &[GameResult<SeatRow>]) {
        self.extend(results.iter().map(|result| result.row));
    }

    fn add_to_page(&self, results: &[GameResult<SeatRow>], page: &mut PageStats) {
        let rows = GameRows::Arena(results.iter().map(|result| result.row).collect());
        page.add(&Highlight { rows, recording: results[0].recording.clone() });
    }

    fn is_clear(&self) -> bool {
        self.is_between_boards()
            && self.challengers().iter().all(|bot| bot.lead.verdict() != Verdict::Unclear)
    }

    fn running_score(&self) -> String {
        running_wins(self.candidates())
    }
}

/// The statistics of `run` and `compare`.
pub(in crate::commands) struct LoneResults {
    /// There is one summary for each bot.
    pub summaries: Vec<Summary>,
    /// There is one comparison for each bot after the first.
    pub comparisons: Vec<Comparison>,
}

impl Tally<Row> for LoneResults {
    fn add(&mut self, results: &[GameResult<Row>]) {
        for result in results {
            self.summaries[result.bot].add(result.row);
        }
        for game in results.chunks(self.summaries.len()) {
            for (comparison, other) in self.comparisons.iter_mut().zip(&game[1..]) {
                comparison.add(game[0].row, other.row);
            }
        }
    }

    fn add_to_page(&self, results: &[GameResult<Row>], page: &mut PageStats) {
        let highlight = |result: &GameResult<Row>| Highlight {
            rows: GameRows::Lone { bot: result.bot, row: result.row },
            recording: result.recording.clone(),
        };
        let baseline = highlight(&results[0]);
        page.add(&baseline);
        for other in results[1..].iter().map(highlight) {
            page.add(&other);
            page.highlights.add_pair(&baseline, &other);
        }
    }

    fn is_clear(&self) -> bool {
        self.comparisons.iter().all(|comparison| comparison.verdict() != Verdict::Unclear)
    }

    fn running_score(&self) -> String {
        running_lone_score(&self.summaries)
    }
}
