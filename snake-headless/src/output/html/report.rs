//! Lays out the page of a batch: the verdict, the charts, the list of games and the command.

use std::time::Duration;

use maud::{Markup, html};

use super::charts::{BotLabel, card};
use super::colors::palette_color;
use super::document::document;
use super::game_list::GameList;
use super::verdicts::Matchup;
use super::viewer::viewer;
use crate::output::report::phrases::bot_name;
use crate::results::rows::Origin;
use crate::results::stats::{Highlight, Reason};

/// A longer name is cut, so that many bots with long commands cannot make a page too large.
const LONGEST_NAME: usize = 80;

/// What a page says of a batch, beside its statistics.
#[derive(Debug)]
pub struct BatchFacts {
    /// These games are listed, in this order.
    pub games: Vec<(Reason, Highlight)>,
    /// These lines give the command that plays the batch again. The command is the last.
    pub command: Vec<String>,
    /// Each bot has its time for a reply here, if it is an outside bot and has a limit.
    pub timeouts: Vec<Option<Duration>>,
    /// This says why the batch stopped before its end, if it did.
    pub cut_short: Option<String>,
}

impl BatchFacts {
    pub(super) fn timeout(&self, bot: usize) -> Option<Duration> {
        self.timeouts.get(bot).copied().flatten()
    }
}

/// The parts of a report.
pub(super) struct Report<'a> {
    pub matchups: Vec<Matchup<'a>>,
    /// This sentence comes first if there are no matchups.
    pub headline: String,
    /// This line says what was played.
    pub subtitle: String,
    pub cards: Markup,
    pub games: GameList,
}

pub(super) fn bot_label(index: usize, origin: &Origin) -> BotLabel {
    BotLabel { name: format!("{:.LONGEST_NAME$}", bot_name(origin)), color: palette_color(index) }
}

impl Report<'_> {
    pub fn into_page(self, facts: &BatchFacts) -> String {
        let mut sentences: Vec<String> = self.matchups.iter().map(Matchup::sentence).collect();
        if sentences.is_empty() {
            sentences.push(self.headline);
        }
        let mut advice: Vec<&str> = self.matchups.iter().flat_map(Matchup::advice).collect();
        advice.sort_unstable();
        advice.dedup();
        let body = html! {
            main #report {
                header {
                    h1 { @for sentence in &sentences { span { (sentence) " " } } }
                    p { (self.subtitle) }
                    @if let Some(why) = &facts.cut_short { p.warning { (why) } }
                    @for sentence in advice { p.warning { (sentence) } }
                }
                div.panels { (self.cards) }
                (self.games.table())
                (command_card(&facts.command))
            }
            (viewer(true))
            (self.games.embed())
        };
        document(&sentences[0], &body)
    }
}

fn command_card(lines: &[String]) -> Markup {
    let Some((command, notes)) = lines.split_last() else { return html! {} };
    let content = html! {
        div.command {
            pre #command { (command) }
            button #copy-command type="button" { "Copy" }
        }
    };
    card("Play this batch again", &notes.join(" "), &content)
}
