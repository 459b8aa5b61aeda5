//! Makes the page of `run` and `compare`, in which each bot has played alone.

use maud::{Markup, Render, html};

use super::charts::{self, BarRow, BotLabel, Scale, bars, card};
use super::game_list::GameList;
use super::report::{BatchFacts, Report, bot_label};
use super::verdicts::Matchup;
use crate::output::report::numbers::{counted, decimal, interval, or_dash, percent, whole};
use crate::output::report::phrases::{describe_rules, describe_seeds};
use crate::results::rows::Ending;
use crate::results::stats::{Comparison, Distribution, Summary};

/// A bot with its results.
type Bot<'a> = (BotLabel, &'a Summary);

/// Returns the page. There is a comparison for each summary but the first, or else none at all.
pub fn lone_page(summaries: &[Summary], comparisons: &[Comparison], facts: &BatchFacts) -> String {
    let mut bots: Vec<Bot<'_>> = Vec::new();
    for (index, summary) in summaries.iter().enumerate() {
        bots.push((bot_label(index, &summary.origin), summary));
    }
    let (baseline_label, baseline) = &bots[0];
    let mut matchups = Vec::new();
    for ((label, other), comparison) in bots[1..].iter().zip(comparisons) {
        matchups.push(Matchup {
            baseline: baseline_label.name.clone(),
            other: label.name.clone(),
            measures: comparison.measures().into(),
            has_faults: baseline.faults() + other.faults() > 0,
        });
    }

    let cards = html! {
        (rates(&bots))
        @for matchup in &matchups { (matchup.cards("seeds", "The bots are paired on each seed.")) }
        (distribution("Score", &bots, |summary| &summary.score))
        (distribution("Steps to win", &bots, |summary| &summary.steps_to_win))
        (endings(&bots))
    };
    let labels = bots.iter().map(|(label, _)| label.clone()).collect();
    let played = summaries.iter().map(Summary::games).sum();
    let report = Report {
        headline: headline(&bots),
        subtitle: format!(
            "{} on {:.300}, {}",
            counted(played, "game"),
            describe_rules(&baseline.origin),
            describe_seeds(&baseline.seeds, baseline.has_picked_seeds)
        ),
        matchups,
        cards,
        games: GameList::new(&facts.games, labels, played),
    };
    report.into_page(facts)
}

fn headline(bots: &[Bot<'_>]) -> String {
    let [(label, summary)] = bots else { return "There is no verdict.".into() };
    format!(
        "{} won {} of {}, with a mean score of {}.",
        label.name,
        whole(summary.count(Ending::WON)),
        counted(summary.games(), "game"),
        or_dash(summary.score.moments.mean(), decimal)
    )
}

/// Draws how many games went well. Where games end by the clock, nobody is expected to win.
fn rates(bots: &[Bot<'_>]) -> Markup {
    let has_any = |ending| bots.iter().any(|(_, summary)| summary.count(ending) > 0);
    let (title, ending) = if has_any(Ending::TIME_UP) && !has_any(Ending::WON) {
        ("Lasted until the time was up", Ending::TIME_UP)
    } else {
        ("Games won", Ending::WON)
    };
    let mut rows = Vec::new();
    for (label, summary) in bots {
        rows.push(BarRow {
            label: label.render(),
            color: label.color,
            value: summary.rate(ending),
            interval: Some(summary.rate_interval(ending)),
            figure: percent(summary.rate(ending)),
            detail: interval(summary.rate_interval(ending), percent),
        });
    }
    card(title, "The whisker is the 95% interval.", &bars(&rows, Scale::SHARES))
}

/// Draws the histograms of one measure, unless there is nothing to tell apart in them.
fn distribution(title: &str, bots: &[Bot<'_>], measure: fn(&Summary) -> &Distribution) -> Markup {
    let all: Vec<_> =
        bots.iter().map(|(label, summary)| (label.clone(), measure(summary))).collect();
    let filled = all.iter().filter(|(_, values)| values.moments.count > 0);
    let extremes: Vec<f64> =
        filled.flat_map(|(_, values)| [values.quantile(0.0), values.quantile(1.0)]).collect();
    if extremes.iter().all(|&value| value == extremes[0]) {
        return html! {};
    }
    card(title, "", &charts::histograms(&all))
}

fn endings(bots: &[Bot<'_>]) -> Markup {
    let names: Vec<&str> = Ending::all().map(Ending::name).collect();
    let mut columns = Vec::new();
    for (label, summary) in bots {
        columns.push((label.clone(), Ending::all().map(|end| summary.count(end)).collect()));
    }
    card("Endings", "", &charts::counts(&names, &columns))
}
