//! Draws the charts of a report. They are HTML, so their text wraps and stays sharp at any width.
//! Each gives its numbers as text too.

use maud::{Markup, html};

use crate::output::report::numbers::{percent, whole};
use crate::results::stats::{Distribution, Interval};

/// A stretch of numbers that is laid along the width or the height of a chart.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    pub const SHARES: Self = Self { low: 0.0, high: 1.0 };

    /// Returns the scale that just holds these values and 0.
    pub fn holding(values: impl IntoIterator<Item = f64>) -> Self {
        let mut scale = Self { low: 0.0, high: 0.0 };
        for value in values {
            scale.low = scale.low.min(value);
            scale.high = scale.high.max(value);
        }
        if scale.low == scale.high {
            scale.high = 1.0;
        }
        scale
    }

    /// Returns how far along a value lies, from 0 to 100.
    pub fn percent(self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low) * 100.0).clamp(0.0, 100.0)
    }

    /// Returns the style of an element that reaches from one value to another.
    fn span(self, from: f64, to: f64) -> String {
        let left = self.percent(from.min(to));
        let right = self.percent(from.max(to));
        format!("left:{left:.2}%;width:{:.2}%", right - left)
    }
}

/// A bot, as the charts name it.
#[derive(Clone)]
pub(super) struct BotLabel {
    pub name: String,
    pub color: &'static str,
}

impl maud::Render for BotLabel {
    fn render(&self) -> Markup {
        html! { span.bot style={ "--bot:" (self.color) } { (self.name) } }
    }
}

pub(super) fn card(title: &str, note: &str, content: &Markup) -> Markup {
    html! {
        section.panel {
            h2 { (title) }
            @if !note.is_empty() { p.note { (note) } }
            (content)
        }
    }
}

/// One row of [`bars`].
pub(super) struct BarRow {
    pub label: Markup,
    pub color: &'static str,
    /// The bar reaches from 0 to this value.
    pub value: f64,
    /// A whisker is drawn over this stretch.
    pub interval: Option<Interval>,
    pub figure: String,
    pub detail: String,
}

/// Draws a horizontal bar for each row, all on one scale.
pub(super) fn bars(rows: &[BarRow], scale: Scale) -> Markup {
    html! {
        div.bars {
            @for row in rows {
                div.bar-row style={ "--bot:" (row.color) } {
                    span.label { (row.label) }
                    span.figure { b { (row.figure) } " " small { (row.detail) } }
                    div.track aria-hidden="true" {
                        div.fill style=(scale.span(0.0, row.value)) {}
                        @if scale.low < 0.0 { div.zero style=(scale.span(0.0, 0.0)) {} }
                        @if let Some([low, high]) = row.interval {
                            div.whisker style=(scale.span(low, high)) {}
                        }
                    }
                }
            }
        }
    }
}

/// Draws how often each of some `kinds` occurred for each bot, which has a count for each kind.
/// Kinds that never occurred are left out.
pub(super) fn counts(kinds: &[&str], bots: &[(BotLabel, Vec<u64>)]) -> Markup {
    let has_occurred = |&kind: &usize| bots.iter().any(|(_, counts)| counts[kind] > 0);
    let shown: Vec<usize> = (0..kinds.len()).filter(has_occurred).collect();
    html! {
        div.scrolls { table.counts style={ "--columns:" (bots.len()) } {
            thead { tr { td {} @for (bot, _) in bots { th scope="col" { (bot) } } } }
            tbody {
                @for &kind in &shown {
                    tr {
                        th scope="row" { (kinds[kind]) }
                        @for (bot, counts) in bots {
                            @let share = counts[kind] as f64 / counts.iter().sum::<u64>().max(1) as f64;
                            td title=(percent(share)) style={ "--bot:" (bot.color) } {
                                div.count {
                                    span { (whole(counts[kind])) }
                                    div.track { div.fill style=(Scale::SHARES.span(0.0, share)) {} }
                                }
                            }
                        }
                    }
                }
            }
        } }
    }
}

/// Draws a histogram for each bot that has any values, all over the same range.
pub(super) fn histograms(bots: &[(BotLabel, &Distribution)]) -> Markup {
    let bots: Vec<_> = bots.iter().filter(|(_, values)| values.moments.count > 0).collect();
    let low = bots.iter().map(|(_, values)| values.quantile(0.0) as u64).min().unwrap_or(0);
    let high = bots.iter().map(|(_, values)| values.quantile(1.0) as u64).max().unwrap_or(0);
    html! { @for (bot, values) in bots { (histogram(bot, values, low, high)) } }
}

fn histogram(bot: &BotLabel, values: &Distribution, low: u64, high: u64) -> Markup {
    const PARTS: u64 = 40;

    let columns = values.histogram_over(low..=high, PARTS);
    let scale = Scale::holding(columns.iter().map(|bar| bar.count as f64));
    let quantile = |share| whole(values.quantile(share).round() as u64);
    html! {
        div.histogram style={ "--bot:" (bot.color) } {
            div.bar-row {
                span.label { (bot) }
                span.figure {
                    "median " b { (quantile(0.5)) } " "
                    small { "90% from " (quantile(0.05)) " to " (quantile(0.95)) }
                }
            }
            div.columns {
                @for bar in &columns {
                    div title={ (whole(bar.first)) " to " (whole(bar.last)) ": " (whole(bar.count)) } {
                        @if bar.count > 0 {
                            div style=(format!("height:{:.1}%", scale.percent(bar.count as f64))) {}
                        }
                    }
                }
            }
            div.axis {
                span { (whole(columns[0].first)) }
                span { (whole(columns[columns.len() - 1].last)) }
            }
        }
    }
}
