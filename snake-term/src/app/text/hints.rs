//! Adds phrases to the line below the board, which tells the state of the game and its keys.

use snake_core::Game;

use crate::app::clock::{Clock, Phase};
use crate::app::pacer::Pacer;
use crate::profile::{Control, Keys};
use crate::status::Line;
use crate::status::priority::{Priority, playing};
use crate::theme::Tone;

/// Adds why a game is standing still, and its speed if that is not its own.
pub fn add_phase(line: &mut Line, clock: &Clock) {
    match clock.phase {
        Phase::Waiting | Phase::Paused => line.add_text(playing::PHASE, "Paused", Tone::Alarm),
        Phase::Counting { number, .. } => {
            line.add_text(playing::PHASE, &format!("Get ready: {number}"), Tone::Accent);
        }
        Phase::Running | Phase::Over { .. } => {}
    }
    add_speed_factor(line, &clock.pacer);
}

pub fn add_speed_factor(line: &mut Line, pacer: &Pacer) {
    if let Some(label) = pacer.label() {
        line.add_text(playing::SPEED_FACTOR, &label, Tone::Accent);
    }
}

/// Adds for how many more steps the bonus stays on the board.
pub fn add_bonus(line: &mut Line, game: &Game) {
    if let Some(bonus) = game.bonus() {
        line.add_text(playing::BONUS, &format!("Bonus {}", bonus.steps_left), Tone::Alarm);
    }
}

/// Adds the keys that pause, resume and restart a game, and those that change a bot's speed.
pub fn add_clock_keys(line: &mut Line, clock: &Clock, keys: &Keys, is_watched: bool) {
    match clock.phase {
        Phase::Running => {
            if is_watched {
                line.add_hint(playing::SPEED_KEYS, "+/-", "speed");
            }
            line.add_control(playing::PAUSE_KEY, keys, Control::Pause, "pause");
        }
        Phase::Waiting if is_watched => {
            line.add_control(playing::RESUME_KEY, keys, Control::Pause, "go on");
        }
        Phase::Paused => {
            line.add_control(playing::RESUME_KEY, keys, Control::Pause, "go on");
            line.add_control(playing::RESTART_KEY, keys, Control::Restart, "restart");
        }
        _ => {}
    }
}

/// Returns `Space`, or `other_key` if the player has bound Space to a control.
pub fn space_or<'a>(keys: &Keys, other_key: &'a str) -> &'a str {
    if keys.control(' ').is_none() { "Space" } else { other_key }
}

/// Adds the key that closes any screen.
pub fn add_back_key(line: &mut Line, priority: Priority) {
    line.add_hint(priority, "Esc", "back");
}
