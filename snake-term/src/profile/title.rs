//! Gives a set of rules a short title, for the lists of scores and games.

use snake_core::{Preset, Replay, Rules, Twist, Wrap, formats};

use super::scores::Leaderboard;
use super::speed::Speed;

/// Returns the title of a recorded game, which is its date if it was a daily game.
pub fn title_of_game(replay: &Replay) -> String {
    Leaderboard::of_past_game(replay).title()
}

/// Returns the name of the rules, and how they differ from the preset of that name. An example is
/// `classic +zen +poison`.
pub fn title_of(rules: &Rules) -> String {
    if Preset::find(rules.name()).is_none() {
        return rules.name().into();
    }
    let Some(arguments) = formats::frontend::options(rules) else {
        let board = rules.board();
        return format!("own rules {}x{}", board.width(), board.height());
    };
    // The arguments alternate between an option and its value, and the title has only the values.
    let mut values = arguments.into_iter().skip(1).step_by(2);
    let mut words = Vec::from_iter(values.next());
    let mut changes = Vec::new();
    for value in values {
        match twist_set_by(&value) {
            Some(twist) if has_standard_form(twist, rules) => words.push(format!("+{twist}")),
            _ => changes.push(in_menu_words(&value).unwrap_or(value)),
        }
    }
    // The twists come first, since a long title loses its end.
    words.extend(changes);
    words.join(" ")
}

/// Returns the title for a status line. Any changes that the menu has no words for become `custom`.
pub fn brief_title_of(rules: &Rules) -> String {
    let title = title_of(rules);
    let (assignments, mut words): (Vec<_>, Vec<_>) =
        title.split(' ').partition(|word| word.contains('='));
    if !assignments.is_empty() {
        words.push("custom");
    }
    words.join(" ")
}

/// Says which edges of a board lead to the other side.
pub fn edges_name(wrap: Wrap) -> &'static str {
    match wrap {
        Wrap::Horizontal => "sides open",
        Wrap::Vertical => "top/bottom open",
        Wrap::Both => "all open",
        _ => "solid",
    }
}

/// Returns the menu's words for an assignment such as `speed.ms=90`, if the menu offers it.
fn in_menu_words(assignment: &str) -> Option<String> {
    match assignment.split_once('=')? {
        ("wrap", wrap) => Some(edges_name(wrap.parse().ok()?).into()),
        ("speed.ms", ms) => {
            let speed = Speed::ALL.into_iter().find(|speed| ms.parse() == Ok(speed.ms))?;
            Some(speed.name.to_lowercase())
        }
        _ => None,
    }
}

/// Returns the twist that an assignment such as `portals=2` switches on.
fn twist_set_by(assignment: &str) -> Option<Twist> {
    let (key, _value) = assignment.split_once('=')?;
    match key {
        "harmless" => Some(Twist::Zen),
        "bricks.every" => Some(Twist::Bricks),
        "portals" => Some(Twist::Portals),
        "poison.count" => Some(Twist::Poison),
        "food.moves_every" => Some(Twist::Chase),
        "time_limit" => Some(Twist::Sprint),
        _ => None,
    }
}

/// Tells whether the rules have a twist exactly as the menu would add it.
fn has_standard_form(twist: Twist, rules: &Rules) -> bool {
    let mut config = rules.config().clone();
    twist.apply(&mut config);
    config == *rules.config()
}
