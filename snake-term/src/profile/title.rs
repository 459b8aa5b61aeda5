//! Gives a set of rules a short title, for the lists of scores and games.

use snake_core::{Preset, Rules, Twist, formats};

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
    let mut words = Vec::new();
    for value in arguments.into_iter().skip(1).step_by(2) {
        match twist_set_by(&value) {
            Some(twist) if has_standard_form(twist, rules) => words.push(format!("+{twist}")),
            _ => words.push(value),
        }
    }
    words.join(" ")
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
