//! Prints results, as text for people or as one line of JSON.
//!
//! `summary`, `comparison` and `standings` write the text of `run`, `compare` and `arena`. The
//! JSON is defined beside the statistics, in `results::stats`.

mod comparison;
mod head_to_head;
mod loss;
mod loss_kinds;
pub(super) mod numbers;
pub(super) mod phrases;
mod running_score;
mod standings;
mod summary;
mod table;
pub(super) mod verdict;

use std::io::{self, Write};

use serde_json::json;

pub use loss::{write_crash, write_loop};
pub use numbers::counted;
pub use running_score::{running_lone_score, running_wins};

use super::game_command::GameCommand;
use super::trace::write_json_line;
use crate::options::Format;
use crate::results::stats::{Comparison, Standings, Summary};

/// Prints the summary of one bot, or the comparison of several. There is one command for each bot.
/// Nothing is printed if no game was played.
pub fn print_summaries(
    out: &mut impl Write,
    summaries: &[Summary],
    comparisons: &[Comparison],
    commands: &[GameCommand],
    format: Format,
) -> io::Result<()> {
    let games = summaries[0].games();
    if games == 0 {
        return Ok(());
    }
    match (summaries, format) {
        ([only], Format::Json) => write_json_line(out, only)?,
        ([only], Format::Text) => summary::write_summary(out, only, &commands[0])?,
        (_, Format::Json) => {
            let mut json = json!({"games": games, "bots": summaries, "comparisons": comparisons});
            if summaries[0].is_sequential {
                json["until_clear"] = true.into();
            }
            write_json_line(out, &json)?;
        }
        (_, Format::Text) => comparison::write_comparison(out, summaries, comparisons, commands)?,
    }
    out.flush()
}

/// Prints the results of an arena. Nothing is printed if no game was played.
pub fn print_standings(
    out: &mut impl Write,
    standings: &Standings,
    command: Option<&GameCommand>,
    format: Format,
) -> io::Result<()> {
    if standings.games == 0 {
        return Ok(());
    }
    match format {
        Format::Json => write_json_line(out, standings)?,
        Format::Text => standings::write_standings(out, standings, command)?,
    }
    out.flush()
}
