//! Chooses the speed at which a bot's game is shown. The game starts at a speed that the eye can
//! follow, and then gets faster, so that filling a board does not take long.
//!
//! A speed is given in doublings: 3 doublings are eight times the game's own speed.

use std::time::Duration;

use snake_core::bots::BotKind;

use crate::app::setup::Setup;

/// A game starts at no more than this many steps a second.
const START_RATE: f64 = 120.0;
/// The speed then doubles this often.
const DOUBLING_TIME: Duration = Duration::from_secs(8);
/// At the top speed, filling the whole board would take about this long.
const FILL_TIME: Duration = Duration::from_secs(45);
/// This is the top speed of a game in which the bot is not expected to fill the board.
const SHORT_GAME_DOUBLINGS: i32 = 2;

/// Returns the speed of a bot's game after `steps` steps.
pub fn doublings(setup: &Setup, steps: u64) -> i32 {
    let interval = f64::from(setup.rules.config().speed.ms) / 1000.0;
    let start_doublings = (interval * START_RATE).log2().floor().max(0.0);
    // A faster game takes more steps a second, so a factor that grows evenly with the steps grows
    // exponentially with time.
    let gained_factor = steps as f64 * interval / DOUBLING_TIME.as_secs_f64();
    let factor = start_doublings.exp2() + gained_factor;
    (factor.log2() as i32).min(top_doublings(setup))
}

fn top_doublings(setup: &Setup) -> i32 {
    if setup.keeps_speed {
        return 0;
    }
    let Some(steps) = steps_to_fill_board(setup) else { return SHORT_GAME_DOUBLINGS };
    let seconds_at_own_speed = steps * f64::from(setup.rules.config().speed.ms) / 1000.0;
    let factor = seconds_at_own_speed / FILL_TIME.as_secs_f64();
    factor.log2().ceil().max(0.0) as i32
}

/// Estimates in how many steps the bot fills the board, or returns `None` if it is not expected to.
fn steps_to_fill_board(setup: &Setup) -> Option<f64> {
    let config = setup.rules.config();
    let has_goal = config.goal.is_set();
    if has_goal || config.time_limit.is_some() || !setup.rules.allows_a_win() {
        return None;
    }
    let cells = f64::from(setup.rules.board().open_cells());
    match setup.bot {
        // The solver takes shortcuts, so its way to each food grows with the side of the board.
        Some(BotKind::Solver) => Some(1.5 * cells.powf(1.5)),
        // This bot passes half of the free cells for each food, and on average half are free.
        Some(BotKind::Cycle) => Some(cells * cells / 4.0),
        _ => None,
    }
}
