//! Defines the daily game. It is the same for everyone and in every release, so neither its presets
//! nor its seeds may change.

use snake_core::Rules;
use time::{Date, Month};

/// Each weekday has a preset, starting with Monday.
const PRESETS: [&str; 7] = ["classic", "orchard", "arcade", "retro", "trek", "rush", "feast"];

pub fn rules(date: Date) -> Rules {
    let weekday = usize::from(date.weekday().number_days_from_monday());
    Rules::preset(PRESETS[weekday]).unwrap_or_default()
}

/// Returns the date as the number `YYYYMMDD`.
pub fn seed(date: Date) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    let month = u64::from(u8::from(date.month()));
    let day = u64::from(date.day());
    year * 10_000 + month * 100 + day
}

/// Returns the day whose daily game has these rules and this seed. That is today, or yesterday for
/// a game that runs past midnight.
pub fn day_of(played_rules: &Rules, played_seed: u64, today: Date) -> Option<Date> {
    let is_game_of = |&day: &Date| seed(day) == played_seed && rules(day) == *played_rules;
    if is_game_of(&today) {
        return Some(today);
    }
    today.previous_day().filter(is_game_of)
}

/// Returns the day whose daily game has these rules and this seed, however long ago that was.
pub fn date_of(played_rules: &Rules, played_seed: u64) -> Option<Date> {
    /// A small random seed could otherwise pass for a date.
    const FIRST_YEAR: i32 = 2000;

    let year = i32::try_from(played_seed / 10_000).ok().filter(|&year| year >= FIRST_YEAR)?;
    let month = Month::try_from((played_seed / 100 % 100) as u8).ok()?;
    let date = Date::from_calendar_date(year, month, (played_seed % 100) as u8).ok()?;
    if rules(date) == *played_rules { Some(date) } else { None }
}
