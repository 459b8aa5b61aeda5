//! Writes the page of `--html`, when a batch has ended.

use super::{Batch, Progress, again};
use crate::bots::reply_time_limit;
use crate::failure::Failure;
use crate::options::Entrant;
use crate::output::game_command::with_secrets_note;
use crate::output::html::BatchFacts;
use crate::results::stats::PageStats;

impl Batch<'_> {
    /// Writes the page that `make_page` returns, if one was asked for and any game was played.
    pub(in crate::commands) fn write_page(
        &self,
        subcommand: &str,
        progress: &Progress,
        make_page: impl FnOnce(&PageStats, &BatchFacts) -> String,
    ) -> Result<(), Failure> {
        let Some((file, stats)) = &progress.page else { return Ok(()) };
        if progress.games == 0 {
            return Ok(());
        }
        let options = self.options;
        let command = again::command_for_all(self, subcommand).to_string();
        let time_limit = |entrant: &Entrant| reply_time_limit(&entrant.bot, &options.outside);
        let facts = BatchFacts {
            games: stats.highlights.choose(),
            command: with_secrets_note(command, &options.entrants),
            timeouts: options.entrants.iter().map(time_limit).collect(),
            cut_short: self.why_cut_short(progress),
        };
        file.write(make_page(stats, &facts))
    }

    fn why_cut_short(&self, progress: &Progress) -> Option<String> {
        if let Some(why) = &progress.dead_bot {
            return Some(format!("The run ended early, because {why}."));
        }
        self.has_games_left(progress).then(|| "The run was interrupted.".into())
    }
}
