//! Lists the games that a report shows, and embeds as many of them as fit.

use maud::{Markup, html};
use rayon::prelude::*;
use snake_core::loss::LossKind;

use super::BYTES_FOR_GAMES;
use super::charts::{BotLabel, card};
use super::game::{Focus, GameData, PackedGame, Presentation};
use crate::output::report::numbers::{counted, whole};
use crate::results::rows::{Finish, Row, SeatRow};
use crate::results::stats::{GameRows, Highlight, Reason};

/// No one game may take more of the page than this.
const BYTES_PER_GAME: usize = BYTES_FOR_GAMES / 4;
/// A bot's charts take up to this much, which the games must leave free.
const BYTES_PER_BOT: usize = 16_000;

/// The games of a page.
pub(super) struct GameList {
    games: Vec<ListedGame>,
    bots: Vec<BotLabel>,
    /// The batch had this many games.
    played: u64,
}

struct ListedGame {
    reason: Reason,
    rows: GameRows,
    /// Without this, the game is listed but cannot be opened.
    packed: Option<PackedGame>,
}

impl GameList {
    pub fn new(chosen: &[(Reason, Highlight)], bots: Vec<BotLabel>, played: u64) -> Self {
        let pack = |(reason, game): &(Reason, Highlight)| {
            let presentation = Presentation {
                focus: Focus { step: None, seat: seat_to_watch(*reason, &game.rows) },
                games_on_page: chosen.len() as u64,
                bots: outcomes(&game.rows).into_iter().map(|(bot, _)| bot).collect(),
            };
            GameData::pack(game.recording.as_ref()?, &presentation, BYTES_PER_GAME)
        };
        let all_packed: Vec<_> = chosen.par_iter().map(pack).collect();

        let mut games = Vec::new();
        let mut bytes_left = BYTES_FOR_GAMES.saturating_sub(bots.len() * BYTES_PER_BOT);
        for ((reason, game), packed) in chosen.iter().zip(all_packed) {
            let size = packed.as_ref().map_or(0, PackedGame::size);
            if size <= bytes_left {
                bytes_left -= size;
                games.push(ListedGame { reason: *reason, rows: game.rows.clone(), packed });
            }
        }
        Self { games, bots, played }
    }

    /// Lists the bot and the kind of each loss in the listed games of an arena.
    pub fn losses(&self) -> Vec<(usize, LossKind)> {
        let mut losses = Vec::new();
        for game in &self.games {
            let (GameRows::Arena(rows), Some(packed)) = (&game.rows, &game.packed) else {
                continue;
            };
            for (row, kind) in rows.iter().zip(&packed.loss_kinds) {
                losses.extend(kind.map(|kind| (usize::from(row.place.entry), kind)));
            }
        }
        losses
    }

    /// Returns the data of all games, for the script.
    pub fn embed(&self) -> Markup {
        html! {
            @for game in &self.games {
                @if let Some(packed) = &game.packed { (packed.embed(&self.id(game))) }
            }
        }
    }

    /// Names a game in the page's address: by its seed, and in a comparison also by its bot.
    fn id(&self, game: &ListedGame) -> String {
        match game.rows.id() {
            (seed, bot) if self.is_comparison() => format!("{seed}-{}", bot + 1),
            (seed, _) => seed.to_string(),
        }
    }

    fn is_arena(&self) -> bool {
        self.games.iter().any(|game| matches!(game.rows, GameRows::Arena(_)))
    }

    fn is_comparison(&self) -> bool {
        !self.is_arena() && self.bots.len() > 1
    }

    pub fn table(&self) -> Markup {
        let headings: &[&str] = if self.is_arena() {
            &["Game", "Turns", "Winner", "Others", "Shown for"]
        } else {
            &["Seed", "Bot", "Ending", "Score", "Length", "Steps", "Shown for"]
        };
        let content = html! {
            (self.filters())
            div.scrolls { table #games {
                thead { tr { @for heading in headings {
                    th scope="col" { button type="button" { (heading) } }
                } } }
                tbody { @for (rank, game) in self.games.iter().enumerate() { (self.row(rank, game)) } }
            } }
        };
        card("Games", &self.note(), &content)
    }

    fn note(&self) -> String {
        let listed = self.games.len() as u64;
        let mut note = if listed == self.played {
            "Every game is here, the most telling first.".to_owned()
        } else {
            format!(
                "Here are {} of {}, the most telling first; {} left out.",
                whole(listed),
                counted(self.played, "game"),
                whole(self.played - listed)
            )
        };
        let closed = self.games.iter().filter(|game| game.packed.is_none()).count() as u64;
        if closed == listed {
            note += " To step through them, give summary the folder of their replays as --replays.";
        } else if closed > 0 {
            note += " A game without a link had no replay, or was too large.";
        }
        note
    }

    fn filters(&self) -> Markup {
        let outcomes = self.games.iter().flat_map(|game| outcomes(&game.rows));
        let mut endings: Vec<&str> = outcomes.map(|(_, ending)| ending).collect();
        endings.sort_unstable();
        endings.dedup();
        html! {
            div.filters {
                label { "Bot " select #filter-bot {
                    option value="" { "any" }
                    @for (index, bot) in self.bots.iter().enumerate() { option value=(index) { (bot.name) } }
                } }
                label { "Ending " select #filter-ending {
                    option value="" { "any" }
                    @for ending in endings { option { (ending) } }
                } }
                span.note #filter-count role="status" {}
            }
        }
    }

    /// Returns a game's row. The script sorts by each cell's `data-number`, or else by its text.
    fn row(&self, rank: usize, game: &ListedGame) -> Markup {
        let words = outcomes(&game.rows).into_iter().map(|(bot, end)| format!("{bot}:{end}"));
        let (seed, _) = game.rows.id();
        html! {
            tr data-outcomes=(words.collect::<Vec<_>>().join(" ")) {
                th scope="row" data-number=(seed) {
                    @if game.packed.is_some() {
                        a href={ "#game=" (self.id(game)) } { (seed) }
                    } @else {
                        (seed)
                    }
                }
                @match &game.rows {
                    GameRows::Lone { bot, row } => (self.lone_cells(*bot, row)),
                    GameRows::Arena(rows) => (self.arena_cells(rows)),
                }
                td.reason data-number=(rank) { (self.describe_reason(game.reason)) }
            }
        }
    }

    fn lone_cells(&self, bot: usize, row: &Row) -> Markup {
        html! {
            td { (self.bots[bot]) }
            td { (row.end.name()) }
            @for number in [row.score, row.length.into(), row.steps] { (number_cell(number)) }
        }
    }

    fn arena_cells(&self, rows: &[SeatRow]) -> Markup {
        let bot = |row: &SeatRow| &self.bots[usize::from(row.place.entry)];
        html! {
            (number_cell(rows.iter().map(|row| row.steps).max().unwrap_or(0)))
            td {
                @match rows.iter().find(|row| row.end == Finish::Won) {
                    Some(winner) => (bot(winner)),
                    None => "none",
                }
            }
            td.others {
                @for row in rows.iter().filter(|row| row.end != Finish::Won) {
                    span { (bot(row)) " " small { (row.end.name()) ", turn " (whole(row.steps)) } } " "
                }
            }
        }
    }

    fn describe_reason(&self, reason: Reason) -> String {
        match reason {
            Reason::Fault => "a timeout or an error".into(),
            Reason::Gap => "a wide gap between bots".into(),
            Reason::Worst(bot) if self.is_arena() => {
                format!("an early loss of {:.30}", self.bots[bot].name)
            }
            Reason::Worst(_) => "one of its worst".into(),
            Reason::Draw => "a draw".into(),
            Reason::Best if self.is_arena() => "a long game".into(),
            Reason::Best => "one of the best".into(),
            Reason::First => String::new(),
        }
    }
}

fn number_cell(number: u64) -> Markup {
    html! { td.number data-number=(number) { (whole(number)) } }
}

/// Lists each bot of a game, with the name of its ending.
fn outcomes(rows: &GameRows) -> Vec<(usize, &'static str)> {
    match rows {
        GameRows::Lone { bot, row } => vec![(*bot, row.end.name())],
        GameRows::Arena(rows) => {
            rows.iter().map(|row| (row.place.entry.into(), row.end.name())).collect()
        }
    }
}

/// Returns the seat for whose sake an arena's game is shown, if there is one.
fn seat_to_watch(reason: Reason, rows: &GameRows) -> Option<usize> {
    let GameRows::Arena(rows) = rows else { return None };
    rows.iter().position(|row| match reason {
        Reason::Fault => row.replies.faults() > 0,
        Reason::Worst(bot) => usize::from(row.place.entry) == bot,
        _ => row.is_lost(),
    })
}
