//! Formats the numbers of a report, so that they are easy to read.

use crate::results::stats::Interval;

/// A number from this size on gets one decimal place, and a smaller one gets two.
const LARGE_NUMBER: f64 = 100.0;
const MOST_PERCENT_DECIMALS: usize = 9;

/// Formats a whole number, such as `1,200`.
pub fn whole(value: u64) -> String {
    with_commas(&value.to_string())
}

/// Formats a number with its noun, such as `1 game` or `1,200 games`.
pub fn counted(value: u64, noun: &str) -> String {
    let plural = if value == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", whole(value))
}

/// Formats a number with a fraction, such as `3.14` or `1,200.5`.
pub fn decimal(value: f64) -> String {
    let decimals = if value.abs() < LARGE_NUMBER { 2 } else { 1 };
    with_commas(&format!("{value:.decimals$}"))
}

/// Formats a number without its fraction.
pub fn rounded(value: f64) -> String {
    with_commas(&format!("{value:.0}"))
}

/// Formats a share as a percentage. It adds decimals rather than show a false 0% or 100%.
pub fn percent(share: f64) -> String {
    let percentage = share * 100.0;
    let is_none_or_all = share <= 0.0 || share >= 1.0;
    for decimals in 1..MOST_PERCENT_DECIMALS {
        let digits = format!("{percentage:.decimals$}");
        let shown = digits.parse::<f64>();
        let looks_like_none_or_all = shown == Ok(0.0) || shown == Ok(100.0);
        if is_none_or_all || !looks_like_none_or_all {
            return format!("{digits}%");
        }
    }
    format!("{percentage:.MOST_PERCENT_DECIMALS$}%")
}

/// Formats a rating in whole points, with its sign.
pub fn elo(rating: f64) -> String {
    // Adding 0 turns a negative zero into a positive one.
    format!("{:+}", rating.round() + 0.0)
}

/// Formats an interval, with `format` for each end.
pub fn interval([low, high]: Interval, format: impl Fn(f64) -> String) -> String {
    format!("{} to {}", format(low), format(high))
}

/// Formats a value, or gives a dash if there is none.
pub fn or_dash<T>(value: Option<T>, format: impl Fn(T) -> String) -> String {
    match value {
        Some(value) => format(value),
        None => "-".into(),
    }
}

/// Puts commas between the thousands of a number, which may have a sign and a fraction.
fn with_commas(number: &str) -> String {
    const GROUP: usize = 3;

    let first_digit = number.find(|character: char| character.is_ascii_digit()).unwrap_or(0);
    let mut end_of_group = number.find('.').unwrap_or(number.len());
    let mut text = number.to_owned();
    while end_of_group > first_digit + GROUP {
        end_of_group -= GROUP;
        text.insert(end_of_group, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_separated() {
        assert_eq!(with_commas("999"), "999");
        assert_eq!(with_commas("1000"), "1,000");
        assert_eq!(with_commas("-123456.78"), "-123,456.78");
        assert_eq!(with_commas("+1234567"), "+1,234,567");
    }

    #[test]
    fn a_percentage_is_not_rounded_to_none_or_all() {
        assert_eq!(percent(0.0), "0.0%");
        assert_eq!(percent(0.000_02), "0.002%");
        assert_eq!(percent(0.5), "50.0%");
        assert_eq!(percent(0.9999), "99.99%");
        assert_eq!(percent(1.0), "100.0%");
    }
}
