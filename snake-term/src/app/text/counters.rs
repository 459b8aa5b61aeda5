//! Builds the line above the board of a lone game or its replay: names, score, goal and speed.

use std::time::Duration;

use snake_core::Game;

use super::shorten_rules_name;
use crate::app::context::Context;
use crate::profile::{Leaderboard, Speed};
use crate::status::Line;
use crate::status::priority::counter;
use crate::theme::Tone;

/// The time that is left is in the colour of alarm from this many seconds down.
const LAST_SECONDS: u128 = 10;
const SCORE_DIGITS: usize = 5;
const LENGTH_DIGITS: usize = 3;

/// What the line tells of a game, beyond the game's own state.
pub struct Details<'a> {
    pub player: &'a str,
    /// This is the title of the rules, with their twists and other changes.
    pub title: &'a str,
    /// The best score comes from this table.
    pub leaderboard: Leaderboard<'a>,
    /// The score of a ranked game is also shown as the best, once it is higher.
    pub is_ranked: bool,
    /// A step takes this long at the present speed.
    pub step_time: Duration,
}

pub fn line(game: &Game, details: Details, context: &Context) -> Line {
    let Details { player, title, leaderboard, is_ranked, step_time } = details;
    let style = NumberStyle { pads_with_zeros: context.theme(Some(game)).pads_counters };
    let rules_name = match leaderboard {
        Leaderboard::Daily(_) => "daily".into(),
        Leaderboard::Rules(_) => shorten_rules_name(title),
    };
    let mut best = context.profile.scores.best(leaderboard);
    if is_ranked {
        best = best.max(game.score());
    }

    let mut line = Line::default();
    line.add_text(counter::PLAYER_NAME, player, Tone::Accent);
    line.add_text(counter::RULES_NAME, &rules_name, Tone::Text);
    line.add_field(counter::SCORE, "Score", &style.number(game.score(), SCORE_DIGITS));
    let has_goal = game.rules().config().goal.score.is_some();
    let best_priority = if has_goal { counter::BEST_SCORE_WITH_GOAL } else { counter::BEST_SCORE };
    line.add_field(best_priority, "Best", &style.number(best, SCORE_DIGITS));
    add_time_left(&mut line, game, step_time);
    add_score_goal(&mut line, game, style);
    add_length(&mut line, game, style);
    add_food_count(&mut line, game, style);
    line.add_field(counter::SPEED, "Speed", Speed::of_step(step_time).name);
    line
}

fn add_time_left(line: &mut Line, game: &Game, step_time: Duration) {
    let Some(limit) = game.rules().config().time_limit else { return };
    let steps_left = u128::from(limit.saturating_sub(game.steps()));
    let seconds = (steps_left * step_time.as_micros()).div_ceil(1_000_000);
    let tone = if seconds <= LAST_SECONDS { Tone::Alarm } else { Tone::Text };
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    line.add(counter::TIME_LEFT, &[("Time", Tone::Faint), (&time, tone)]);
}

fn add_score_goal(line: &mut Line, game: &Game, style: NumberStyle) {
    if let Some(goal) = game.rules().config().goal.score {
        line.add_field(counter::GOAL, "Goal", &style.out_of(game.score().min(goal), goal));
    }
}

fn add_length(line: &mut Line, game: &Game, style: NumberStyle) {
    let config = game.rules().config();
    let length = u64::from(game.length());
    if let Some(goal) = config.goal.length {
        line.add_field(counter::GOAL, "Goal length", &style.out_of(length, goal.into()));
    } else if let Some(limit) = config.max_length {
        line.add_field(counter::LENGTH_WITH_LIMIT, "Length", &style.out_of(length, limit.into()));
    } else {
        line.add_field(counter::LENGTH, "Length", &style.number(length, LENGTH_DIGITS));
    }
}

/// Adds how many foods are on the board, if the rules let that number vary.
fn add_food_count(line: &mut Line, game: &Game, style: NumberStyle) {
    let food = &game.rules().config().food;
    if food.limit() > food.min && food.one_in > 0 {
        let count = style.out_of(game.foods().len() as u64, food.limit().into());
        line.add_field(counter::FOOD_COUNT, "Food", &count);
    }
}

/// The way in which a theme writes its counters.
#[derive(Clone, Copy)]
struct NumberStyle {
    pads_with_zeros: bool,
}

impl NumberStyle {
    fn number(self, value: u64, digits: usize) -> String {
        if self.pads_with_zeros { format!("{value:0digits$}") } else { value.to_string() }
    }

    /// Returns text such as `7/30`.
    fn out_of(self, value: u64, limit: u64) -> String {
        let digits = limit.to_string().len();
        format!("{}/{limit}", self.number(value, digits))
    }
}
