//! Makes the page of `arena`.

use maud::{Markup, Render, html};
use snake_core::loss::LossKind;

use super::charts::{self, BarRow, BotLabel, Scale, bars, card};
use super::game_list::GameList;
use super::report::{BatchFacts, Report, bot_label};
use super::verdicts::Matchup;
use crate::output::report::numbers::{counted, decimal, elo, interval, percent, whole};
use crate::output::report::phrases::{describe_rules, describe_seeds};
use crate::results::rows::Finish;
use crate::results::stats::{HeadToHead, PageStats, Standing, Standings};

/// A bot that has played, with its index among all bots.
struct Bot<'a> {
    index: usize,
    label: BotLabel,
    standing: &'a Standing,
}

/// Returns the page.
pub fn arena_page(standings: &Standings, stats: &PageStats, facts: &BatchFacts) -> String {
    let mut labels = Vec::new();
    let mut bots = Vec::new();
    for (index, standing) in standings.bots.iter().enumerate() {
        let label = bot_label(index, &standing.origin);
        if standing.share.games > 0 {
            bots.push(Bot { index, label: label.clone(), standing });
        }
        labels.push(label);
    }
    let matchups = matchups(standings, &labels);
    let games = GameList::new(&facts.games, labels, standings.games);
    let cards = html! {
        (shares(&bots))
        (ratings(standings, &bots))
        @for matchup in &matchups {
            (matchup.cards("boards", "A difference is in games a board, on which each bot has every seat."))
        }
        (head_to_head(standings, &bots))
        (endings(&bots))
        (kinds_of_loss(&bots, &games))
        (latency(&bots, facts))
        (turns_lasted(standings, stats, &bots))
    };
    let report = Report {
        headline: headline(standings, &bots[0]),
        subtitle: format!(
            "{} on {:.300}, {}: {}",
            counted(standings.games, "game"),
            describe_rules(&standings.baseline().origin),
            describe_seeds(&standings.seeds, standings.has_picked_seeds),
            counted(standings.draws, "draw")
        ),
        matchups,
        cards,
        games,
    };
    report.into_page(facts)
}

/// Lists each bot that has shared a whole board with the first.
fn matchups<'a>(standings: &'a Standings, labels: &[BotLabel]) -> Vec<Matchup<'a>> {
    let mut matchups = Vec::new();
    for (other, label) in standings.challengers().iter().zip(&labels[1..]) {
        if other.lead.wins.pairs() > 0 {
            matchups.push(Matchup {
                baseline: labels[0].name.clone(),
                other: label.name.clone(),
                measures: other.lead.measures().into(),
                has_faults: [standings.baseline(), other]
                    .iter()
                    .any(|bot| bot.replies.faults() > 0),
            });
        }
    }
    matchups
}

fn headline(standings: &Standings, first: &Bot<'_>) -> String {
    let name = &first.label.name;
    let games = counted(first.standing.share.games, "game");
    if standings.seats == 1 {
        let turns = decimal(standings.total_turns as f64 / standings.games as f64);
        return format!("A snake alone lasted {turns} turns on average.");
    }
    let mut headline =
        format!("{name} won {} of {games}.", whole(first.standing.count(Finish::Won)));
    if standings.has_fixed_seats {
        headline += " The seats did not rotate, so there is no verdict.";
    } else if standings.candidates().len() > 1 {
        headline += " There is no verdict.";
    }
    headline
}

impl Bot<'_> {
    fn bar(&self, value: f64, ends: Option<[f64; 2]>, format: fn(f64) -> String) -> BarRow {
        BarRow {
            label: self.label.render(),
            color: self.label.color,
            value,
            interval: ends,
            figure: format(value),
            detail: ends.map(|ends| interval(ends, format)).unwrap_or_default(),
        }
    }
}

fn shares(bots: &[Bot<'_>]) -> Markup {
    let mut rows = Vec::new();
    for bot in bots {
        let share = &bot.standing.share;
        rows.extend(share.share().map(|value| bot.bar(value, share.interval(), percent)));
    }
    let note = "Wins, and a part of each draw. The whisker is the 95% interval.";
    card("Share", note, &bars(&rows, Scale::SHARES))
}

fn ratings(standings: &Standings, bots: &[Bot<'_>]) -> Markup {
    let ratings = standings.ratings();
    let mut rows = Vec::new();
    for bot in bots {
        rows.extend(ratings[bot.index].map(|rating| bot.bar(rating.elo, rating.interval, elo)));
    }
    if rows.is_empty() {
        return html! {};
    }
    let scale = Scale::holding(rows.iter().flat_map(|row| row.interval.unwrap_or([row.value; 2])));
    card("Rating", "Elo points from the mean, by who outlasted whom.", &bars(&rows, scale))
}

fn head_to_head(standings: &Standings, bots: &[Bot<'_>]) -> Markup {
    let Some(records) = standings.head_to_head() else { return html! {} };
    let grid = html! {
        div.scrolls { table.grid {
            thead { tr { td {} @for bot in bots { th scope="col" { (bot.label) } } } }
            tbody { @for bot in bots { tr {
                th scope="row" { (bot.label) }
                @for rival in bots { (meeting(records[bot.index][rival.index])) }
            } } }
        } }
    };
    card("Head to head", "Games in which the row's bot finished ahead, behind or level.", &grid)
}

/// Returns a cell of the grid, which is darker the better its bot did.
fn meeting(record: Option<HeadToHead>) -> Markup {
    let Some(record) = record else { return html! { td {} } };
    let share = record.points() / record.games() as f64;
    html! {
        td style=(format!("--share:{share:.2}")) {
            b { (percent(share)) }
            small { (record.ahead) "-" (record.behind) "-" (record.tied) }
        }
    }
}

fn endings(bots: &[Bot<'_>]) -> Markup {
    let names: Vec<&str> = Finish::all().map(Finish::name).collect();
    let mut columns = Vec::new();
    for Bot { label, standing, .. } in bots {
        columns.push((label.clone(), Finish::all().map(|end| standing.count(end)).collect()));
    }
    card("Endings", "", &charts::counts(&names, &columns))
}

/// Draws the sample that the batch searched. If it has none, the listed games stand in for it.
fn kinds_of_loss(bots: &[Bot<'_>], games: &GameList) -> Markup {
    let has_sample = bots.iter().any(|bot| bot.standing.losses.sample_size() > 0);
    let listed = games.losses();
    if !has_sample && listed.is_empty() {
        return html! {};
    }
    let mut columns = Vec::new();
    for bot in bots {
        let count = |&kind| {
            if has_sample {
                return bot.standing.losses.count(kind);
            }
            listed.iter().filter(|&&loss| loss == (bot.index, kind)).count() as u64
        };
        columns.push((bot.label.clone(), LossKind::ALL.iter().map(count).collect()));
    }
    let note = if has_sample {
        "In a sample of each bot's first losses."
    } else {
        "In the games that are listed below."
    };
    let names: Vec<&str> = LossKind::ALL.iter().map(|kind| kind.name()).collect();
    card("Kinds of loss", note, &charts::counts(&names, &columns))
}

fn turns_lasted(standings: &Standings, stats: &PageStats, bots: &[Bot<'_>]) -> Markup {
    let mut turns: Vec<_> =
        bots.iter().map(|bot| (bot.label.clone(), &stats.turns_lasted[bot.index])).collect();
    // A duel ends when one snake is out, so two bots that only meet each other last equally long.
    if standings.seats == 2 && standings.bots.len() == 2 {
        turns.truncate(1);
        turns[0].0 = BotLabel { name: "both bots".into(), color: "var(--wall)" };
    }
    card("Turns lasted", "", &charts::histograms(&turns))
}

/// Draws each outside bot's latency on a scale of its own, which ends at its timeout.
fn latency(bots: &[Bot<'_>], facts: &BatchFacts) -> Markup {
    let mut rows = Vec::new();
    for bot in bots {
        let replies = &bot.standing.replies;
        let Some(latency) = replies.latency_ms() else { continue };
        let timeout_ms = facts.timeout(bot.index).map(|timeout| timeout.as_millis() as u64);
        let mut detail = format!("at most {}", decimal(latency.max));
        if let Some(timeout_ms) = timeout_ms {
            detail += &format!(" of {}", whole(timeout_ms));
        }
        let timeouts = counted(replies.timeouts, "timeout");
        let errors = counted(replies.errors, "error");
        let full_width = timeout_ms.map_or(latency.max.max(1.0), |timeout_ms| timeout_ms as f64);
        rows.push(BarRow {
            label: bot.label.render(),
            color: bot.label.color,
            value: latency.mean / full_width,
            interval: Some([latency.mean / full_width, latency.max / full_width]),
            figure: format!("{} ms", decimal(latency.mean)),
            detail: format!("{detail}; {timeouts}, {errors}"),
        });
    }
    if rows.is_empty() {
        return html! {};
    }
    let note = "The bar is the mean, and the whisker reaches the slowest reply. The full width is \
                the timeout.";
    card("Latency", note, &bars(&rows, Scale::SHARES))
}
