//! Shows how each bot did against the first: the verdicts, the measures behind them, and with
//! `--until-clear` how the estimate went.

use maud::{Markup, html};

use super::charts::{Scale, card};
use crate::output::report::numbers::{interval, or_dash, whole};
use crate::output::report::verdict::{signed, verdict_sentence, word};
use crate::results::stats::{Conclusion, Estimate, Measure};

/// One bot against the first.
pub(super) struct Matchup<'a> {
    pub baseline: String,
    pub other: String,
    pub measures: Vec<Measure<'a>>,
    /// One of the two had timeouts or errors.
    pub has_faults: bool,
}

impl Matchup<'_> {
    pub fn sentence(&self) -> String {
        format!("{}.", verdict_sentence(&self.baseline, &self.other, &self.measures))
    }

    /// Says what to do about the verdict, or what to beware of.
    pub fn advice(&self) -> impl Iterator<Item = &'static str> {
        let warning = self.has_faults.then_some("Beware: there were timeouts or errors.");
        Conclusion::of(&self.measures).verdict.advice().into_iter().chain(warning)
    }

    /// Returns the cards of this comparison. `unit` is what it was paired on, such as "seeds".
    pub fn cards(&self, unit: &str, note: &str) -> Markup {
        let title = format!("{} against {}", self.other, self.baseline);
        html! {
            (card(&title, note, &self.table()))
            @if let Some(chart) = self.running_estimate(unit) { (chart) }
        }
    }

    fn table(&self) -> Markup {
        html! {
            div.scrolls { table.figures {
                thead { tr {
                    td {}
                    @for heading in ["difference", "95% interval", "better", "worse", "tied"] {
                        th scope="col" { (heading) }
                    }
                } }
                tbody { @for &measure in &self.measures { (measure_row(measure)) } }
            } }
        }
    }

    /// Draws the history of the measure that gave the verdict, or else of the first that varies.
    fn running_estimate(&self, unit: &str) -> Option<Markup> {
        let decided_by = Conclusion::of(&self.measures).decided_by;
        let varies =
            |measure: &&Measure<'_>| measure.difference.tied() < measure.difference.pairs();
        let deciding = self.measures.iter().find(|measure| Some(measure.name) == decided_by);
        let measure = deciding.or_else(|| self.measures.iter().find(varies))?;
        let history = measure.difference.history();
        let last = history.last()?;

        let ends = history.iter().flat_map(|point| point.interval.unwrap_or([point.mean; 2]));
        let values = Scale::holding(ends);
        let chart = html! {
            div.running {
                div.levels {
                    span { (signed(values.high, measure.difference)) }
                    span { (signed(values.low, measure.difference)) }
                }
                (estimate_lines(&history, values))
                div.axis { span { "0" } span { (whole(last.pairs)) " " (unit) } }
            }
        };
        let note = format!(
            "The difference in {} of {}, with its interval. It is clear when the band leaves the \
             dashed line at 0.",
            measure.name, self.other
        );
        Some(card("Running estimate", &note, &chart))
    }
}

fn measure_row(Measure { name, difference }: Measure<'_>) -> Markup {
    let Some(mean) = difference.mean() else { return html! {} };
    let format = |value| signed(value, difference);
    // Where every seed differs alike, an interval of no width would claim too much.
    let ends = difference.interval().filter(|[low, high]| low < high);
    html! {
        tr {
            th scope="row" { (name) small { (word(difference.verdict())) } }
            td { b { (format(mean)) } }
            td { (or_dash(ends, |ends| interval(ends, format))) }
            td { (whole(difference.better)) }
            td { (whole(difference.worse)) }
            td { (whole(difference.tied())) }
        }
    }
}

/// Draws the mean as a line and its interval as a band, in a picture of 100 by 100 that is stretched.
fn estimate_lines(history: &[Estimate], values: Scale) -> Markup {
    let pairs = Scale::holding(history.iter().map(|point| point.pairs as f64));
    let y = |value| 100.0 - values.percent(value);
    let place = |point: &Estimate, value| {
        format!("{:.2},{:.2} ", pairs.percent(point.pairs as f64), y(value))
    };
    let line: String = history.iter().map(|point| place(point, point.mean)).collect();
    let upper_edge = history.iter().filter_map(|point| Some(place(point, point.interval?[1])));
    let lower_edge = history.iter().filter_map(|point| Some(place(point, point.interval?[0])));
    let band: String = upper_edge.chain(lower_edge.rev()).collect();
    html! {
        svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The running estimate" {
            polygon.band points=(band) {}
            path.baseline d=(format!("M0 {:.2}H100", y(0.0))) {}
            polyline.estimate points=(line) {}
        }
    }
}
