//! The game of the day, which is the same for everyone and in every release.

use snake_core::Rules;
use time::Date;

/// From Monday.
const WEEK: [&str; 7] = ["classic", "orchard", "arcade", "retro", "trek", "rush", "feast"];

pub fn rules(date: Date) -> Rules {
    Rules::preset(WEEK[usize::from(date.weekday().number_days_from_monday())]).unwrap_or_default()
}

pub fn seed(date: Date) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day())
}

/// The day whose game this is: today, or yesterday for one that runs past midnight.
pub fn day_of(played: &Rules, played_seed: u64, today: Date) -> Option<Date> {
    let mut days = [Some(today), today.previous_day()].into_iter().flatten();
    days.find(|&day| seed(day) == played_seed && rules(day) == *played)
}
