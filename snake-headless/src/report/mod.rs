//! Results as text for people.

mod comparison;
mod loss;
mod standings;
mod summary;
mod table;

use std::fmt::Display;
use std::str::FromStr;

use snake_core::bots::BotKind;
use snake_core::formats::{printable, shell_line};

pub use comparison::write_comparison;
pub use loss::{write_crash, write_loop};
pub use standings::write_standings;
pub use summary::write_summary;

use crate::contestant::Contestant;
use crate::outputs::replay_path;
use crate::rows::{Origin, Row};
use crate::stats::Seeds;

/// This line goes above a printed command from which secrets were left out.
pub const PUT_BACK_SECRETS: &str = "  (First put back the secrets that are left out here.)";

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

/// Gives a command that shows how one game of a lone snake ended.
fn command_for(origin: &Origin, seed: u64) -> String {
    command_with::<BotKind>("run", &[origin], seed)
}

/// Gives a command that opens the game's replay. If none was kept, it first plays the game again.
fn command_with<K: Display + FromStr>(subcommand: &str, bots: &[&Origin], seed: u64) -> String {
    let kept = bots[0].replay_folder.as_ref().map(|folder| replay_path(folder, seed));
    if let Some(replay) = kept.filter(|replay| replay.is_file()) {
        return printable(&shell_line(["snake-headless", "replay", &replay.to_string_lossy()]));
    }
    let setup = if bots[0].setup.is_empty() { "RULES" } else { &bots[0].setup };
    // The setup comes from a file, and what is printed here gets pasted into a shell.
    let setup = shlex::split(setup).map_or("RULES".into(), shell_line);
    let bot_options = shell_line(bots.iter().flat_map(|bot| bot_words::<K>(bot)));
    let command = printable(&format!(
        "snake-headless {subcommand} --rules {setup} {bot_options} --seed {seed} --games 1 \
         --replays worst && snake-headless replay worst/{seed}.json"
    ));
    if bots.iter().any(|bot| bot.is_masked) {
        return format!("{}\n  {command}", PUT_BACK_SECRETS.trim_start());
    }
    command
}

/// Gives the options that name a bot again. A server is told its `--name`, so that affects play.
fn bot_words<K: Display + FromStr>(origin: &Origin) -> Vec<String> {
    let label = origin.command.as_ref().unwrap_or(&origin.bot);
    let mut words = Vec::from(Contestant::<K>::from_label(label).words());
    // The number that tells equal names apart was not given by the user.
    let name = match origin.bot.rsplit_once(" #") {
        Some((name, number)) if number.parse::<u32>().is_ok() => name,
        _ => &origin.bot,
    };
    if name != label && origin.command.is_some() {
        words.extend(["--name".into(), name.into()]);
    }
    words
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
