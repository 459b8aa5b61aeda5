//! Results as text for people.

mod comparison;
mod loss;
mod standings;
mod summary;
mod table;

use std::io::{self, Write};

use snake_core::formats::frontend::printable;

pub use loss::{write_crash, write_loop};

use super::game_command::GameCommand;
use super::trace::write_json_line;
use crate::options::Format;
use crate::results::rows::{Origin, Row};
use crate::results::stats::{Comparison, Seeds, Standings, Summary};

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
            let json =
                serde_json::json!({"games": games, "bots": summaries, "comparisons": comparisons});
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

/// With commas between the thousands.
fn grouped(digits: &str) -> String {
    let start = digits.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let mut text = digits.to_owned();
    let end = digits.find('.').unwrap_or(digits.len());
    (start + 1..end).rev().skip(2).step_by(3).for_each(|place| text.insert(place, ','));
    text
}

fn count(value: u64) -> String {
    grouped(&value.to_string())
}

pub fn counted(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

fn seeds_of(seeds: &Seeds, are_picked: bool) -> String {
    match seeds.span() {
        (first, last) if first == last => format!("seed {first}"),
        (first, last) if are_picked => format!("chosen seeds from {first} to {last}"),
        (first, last) => format!("seeds {first} to {last}"),
    }
}

fn decimal(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| {
        grouped(&format!("{value:.*}", if value.abs() < 100.0 { 2 } else { 1 }))
    })
}

/// Never rounded to none or all, unless it is.
fn percent(share: f64) -> String {
    let is_extreme = |digits: &usize| {
        let shown = format!("{:.digits$}", share * 100.0).parse();
        share > 0.0 && share < 1.0 && (shown == Ok(0.0) || shown == Ok(100.0))
    };
    format!("{:.*}%", (1..9).find(|digits| !is_extreme(digits)).unwrap_or(9), share * 100.0)
}

fn describe(row: &Row) -> String {
    format!("{}, score {}, {} steps", row.end.name(), count(row.score), count(row.steps))
}

fn heading(origin: &Origin) -> String {
    let rules = if origin.setup.is_empty() { "rules" } else { &origin.setup };
    printable(&format!("{rules} [{}]", origin.rules))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_easy_to_read() {
        assert_eq!(
            ["999", "1000", "-123456.78", "+1234567"].map(grouped),
            ["999", "1,000", "-123,456.78", "+1,234,567"]
        );
        assert_eq!(
            [0.0, 0.000_02, 0.5, 0.9999, 1.0].map(percent),
            ["0.0%", "0.002%", "50.0%", "99.99%", "100.0%"]
        );
    }
}
