//! Chooses the text around the board of a replay.

use super::Viewer;
use crate::app::context::Context;
use crate::app::playback::Playback;
use crate::app::round::Round;
use crate::app::text::ending::{self, Subject};
use crate::app::text::{counters, hints, shorten_rules_name};
use crate::profile::{Keys, Leaderboard};
use crate::status::priority::{arena, viewer};
use crate::status::{Line, Status};
use crate::theme::Tone;

impl Viewer {
    pub fn status(&self, context: &Context) -> Status {
        let mut status = Status::default();
        self.add_position(&mut status.below);
        match &self.playback {
            Playback::Lone { replay, game } => {
                let details = counters::Details {
                    player: replay.player.as_deref().unwrap_or("Replay"),
                    title: &self.title,
                    leaderboard: Leaderboard::of_past_game(replay),
                    is_ranked: false,
                    step_time: self.pacer.step_time(game.interval()),
                };
                status.above = counters::line(game, details, context);
                status.panel = ending::panel(game, Subject::RECORDED_SNAKE);
                hints::add_bonus(&mut status.below, game);
            }
            Playback::Arena(round) => add_round(&mut status, round, &self.title),
        }
        self.add_keys(&mut status.below, context.keys());
        status
    }

    fn add_position(&self, line: &mut Line) {
        let state = if self.is_playing() {
            "Replay"
        } else if self.is_at_end() {
            "End"
        } else {
            "Paused"
        };
        // An arena that begins from a position shows its own turns, as reports and `--at` do.
        let first = match &self.playback {
            Playback::Lone { .. } => 0,
            Playback::Arena(round) => round.replay.first_turn(),
        };
        let current = first + self.position as u64;
        let last = first + self.length as u64;
        let position = format!("{state} {current}/{last}");
        line.add_text(viewer::POSITION, &position, Tone::Accent);
        if self.is_at_end()
            && let Some(reason) = self.playback.stop_reason()
        {
            line.add_field(viewer::STOP_REASON, "Stopped by", reason.name());
        }
        hints::add_speed_factor(line, &self.pacer);
    }

    fn add_keys(&self, line: &mut Line, keys: &Keys) {
        let play_or_pause = if self.is_playing() { "pause" } else { "play" };
        line.add_hint(viewer::PLAY_KEY, hints::space_or(keys, "Enter"), play_or_pause);
        line.add_hint(viewer::STEP_KEYS, "Left/Right", "step");
        line.add_hint(viewer::SPEED_KEYS, "+/-", "speed");
        line.add_text(viewer::JUMP_KEYS, "Home/End", Tone::Text);
        hints::add_back_key(line, viewer::BACK_KEY);
    }
}

fn add_round(status: &mut Status, round: &Round, title: &str) {
    status.cards = round.cards();
    let rules_name = shorten_rules_name(title);
    status.above.add_field(arena::RULES_NAME, "Rules", &rules_name);
    if round.arena.is_over() {
        let winner = round.arena.winner();
        let title = match winner {
            Some(seat) => format!("{} wins", round.name(seat)),
            None => round.title_without_winner(),
        };
        status.panel = round.end_panel(title, winner);
    } else {
        round.add_news(&mut status.below);
    }
}
