//! Chooses the text around the board of a lone game.

use snake_core::End;

use super::{Session, first_record};
use crate::app::clock::Phase;
use crate::app::context::Context;
use crate::app::text::ending::{self, Subject};
use crate::app::text::{counters, hints};
use crate::profile::{Control, Keys, Leaderboard, MOST_STARS, tidy_name};
use crate::status::priority::{counter, game_over, playing};
use crate::status::{Line, Status, Text};
use crate::theme::{Theme, Tone};

const SAVED_GAME_NOTICE: &str =
    "You have a saved game under these rules.\nSaving this one moves it to Recent games.";

impl Session {
    pub fn status(&self, context: &Context) -> Status {
        let mut status = Status { above: self.line_above(context), ..Status::default() };
        if self.clock.is_over() {
            status.panel = self.end_panel(context);
            match &self.typed_name {
                Some(typed) => first_record::show_question(typed, &mut status),
                None => status.below = self.line_after_end(context.keys()),
            }
        } else {
            self.add_state(&mut status.below);
            self.add_keys(&mut status.below, context.keys());
            let saved_games = &context.profile.saved;
            if self.is_waiting_for_person()
                && self.is_kept()
                && saved_games.iter().any(|saved| saved.is_under(self.game.rules()))
            {
                status.panel.push((SAVED_GAME_NOTICE.into(), Tone::Text));
            }
        }
        status
    }

    fn is_waiting_for_person(&self) -> bool {
        self.clock.phase == Phase::Waiting && !self.is_watched()
    }

    fn line_above(&self, context: &Context) -> Line {
        let game = &self.game;
        let details = counters::Details {
            player: self.replay.player.as_deref().unwrap_or_default(),
            title: &self.title,
            leaderboard: Leaderboard::of(game.rules(), game.seed(), context.today),
            is_ranked: self.is_ranked(),
            step_time: self.clock.pacer.step_time(self.interval()),
        };
        let mut line = counters::line(game, details, context);
        if let Some(par) = self.par() {
            add_steps(&mut line, game.steps(), par, &context.theme(Some(game)));
        }
        if self.setup.is_test {
            line.add_text(counter::UNRANKED, "Test", Tone::Alarm);
        } else if self.is_assisted() {
            line.add_text(counter::UNRANKED, "Unranked", Tone::Alarm);
        }
        line
    }

    /// Adds what is going on in a game that is not over.
    fn add_state(&self, line: &mut Line) {
        if self.is_waiting_for_person() {
            line.add_text(playing::PHASE, "Press an arrow to start", Tone::Accent);
            // A player who comes from the previous level has not seen this advice in the menu.
            let own_advice = &self.game.rules().config().advice;
            if !own_advice.is_empty() {
                line.add_text(playing::LEVEL_ADVICE, own_advice, Tone::Text);
            } else if let Some(level) = self.level {
                line.add_text(playing::LEVEL_ADVICE, level.preset.summary(), Tone::Text);
            }
        } else if self.clock.is_running() && self.is_on_autopilot() {
            line.add_text(playing::PHASE, "Autopilot", Tone::Accent);
            hints::add_speed_factor(line, &self.clock.pacer);
        } else {
            hints::add_phase(line, &self.clock);
        }

        if self.is_blocked && self.clock.is_running() {
            let is_trapped = self.game.safe_moves().is_empty();
            let notice = if is_trapped { "Trapped: the tail gives way" } else { "Blocked: turn" };
            line.add_text(playing::BLOCKED, notice, Tone::Accent);
        }
        hints::add_bonus(line, &self.game);
        self.add_ghost(line);
    }

    /// Adds whose ghost the player races against, its score so far, and the score that it ends with.
    fn add_ghost(&self, line: &mut Line) {
        let Some(score_to_beat) = self.score_to_beat else { return };
        let Some((recording, ghost)) = self.setup.ghost.as_ref().zip(self.ghost.as_ref()) else {
            return;
        };
        let name = tidy_name(recording.player.as_deref().unwrap_or_default());
        let score = ghost.score().to_string();
        let outcome = if self.game.score() > score_to_beat { "beaten!" } else { "to beat" };
        let target = format!("({score_to_beat} {outcome})");
        let words = [
            ("Ghost", Tone::Faint),
            (&name, Tone::Accent),
            (&score, Tone::Text),
            (&target, Tone::Text),
        ];
        line.add(playing::GHOST, &words);
    }

    /// Adds the keys of a game that is not over.
    fn add_keys(&self, line: &mut Line, keys: &Keys) {
        if self.clock.is_running() && !self.is_watched() {
            line.add_control(playing::HURRY_KEY, keys, Control::Hurry, "hurry");
        }
        hints::add_clock_keys(line, &self.clock, keys, self.is_watched());
        if self.can_rewind() {
            line.add_control(playing::REWIND_KEY, keys, Control::Rewind, "further back");
        } else if !self.is_watched() {
            line.add_hint(playing::AUTOPILOT_KEY, "Tab", "autopilot");
        }
        if self.offers_level_speed() {
            line.add_hint(playing::LEVEL_SPEED_KEYS, "+/-", "speed");
        }
        if !self.clock.is_ticking() || self.is_watched() {
            hints::add_back_key(line, playing::BACK_KEY);
        }
        line.add_control(playing::QUIT_KEY, keys, Control::Quit, "quit");
    }

    fn line_after_end(&self, keys: &Keys) -> Line {
        let mut line = Line::default();
        if let Some(level) = self.level_won() {
            let what_follows = if level.next().is_some() { "next level" } else { "the ending" };
            line.add_hint(game_over::CONTINUE_KEY, "Enter", what_follows);
            let restart_key = keys.hint(Control::Restart).unwrap_or_default();
            let again_key = hints::space_or(keys, &restart_key);
            line.add_hint(game_over::REPEAT_LEVEL_KEY, again_key, "again");
        } else {
            line.add_hint(game_over::CONTINUE_KEY, hints::space_or(keys, "Enter"), "again");
        }
        if self.can_rewind() {
            line.add_control(game_over::REWIND_KEY, keys, Control::Rewind, "rewind");
        }
        line.add_control(game_over::REPLAY_KEY, keys, Control::Replay, "replay");
        if keys.control('?').is_none() {
            line.add_hint(game_over::SHARE_KEY, "?", "share");
        }
        hints::add_back_key(&mut line, game_over::BACK_KEY);
        line.add_control(game_over::QUIT_KEY, keys, Control::Quit, "quit");
        line
    }

    fn end_panel(&self, context: &Context) -> Vec<Text> {
        let game = &self.game;
        let has_bot_steered = self.is_watched() || self.is_on_autopilot();
        let subject = if has_bot_steered { Subject::BOT } else { Subject::PERSON };
        let mut panel = ending::panel(game, subject);
        if let Some(stars) = self.stars_sentence(context) {
            panel.push((stars, Tone::Accent));
        }
        panel.push((self.score_sentence(), Tone::Text));
        if let Leaderboard::Daily(day) = Leaderboard::of(game.rules(), game.seed(), context.today)
            && let Some(line_to_share) = context.profile.scores.line_to_share(day)
        {
            panel.push((line_to_share, Tone::Accent));
        }
        panel.extend(self.sharing.iter().cloned());
        panel
    }

    /// Returns the stars and the par of a level that was won in a ranked game.
    fn stars_sentence(&self, context: &Context) -> Option<String> {
        if !self.is_ranked() || self.game.end() != Some(End::Won) {
            return None;
        }
        let par = self.par()?;
        let rules = self.game.rules();
        let steps = self.game.steps();
        let theme = context.theme(Some(&self.game));
        let earned = match self.level {
            Some(level) if rules.config().par.is_none() => level.preset.stars(steps),
            _ => rules.stars(steps),
        };
        let stars = theme.stars(earned.into(), MOST_STARS);
        let earlier_best = match context.profile.scores.fewest_steps(rules) {
            Some(best) if best < steps => format!(" Your best is {best}."),
            _ => String::new(),
        };
        Some(format!("{stars}  Three stars take {par} steps or fewer.{earlier_best}"))
    }

    /// Returns the score, and how it compares with the ghost's and with the high scores.
    fn score_sentence(&self) -> String {
        let race = match self.score_to_beat {
            Some(ghost_score) => format!(" to the ghost's {ghost_score}"),
            None => String::new(),
        };
        let standing = match self.place {
            Some(0) => ", a new record!".into(),
            Some(place) => format!(", number {} of the high scores.", place + 1),
            None if self.is_assisted() => ", with help, so it is not ranked.".into(),
            None => ".".into(),
        };
        format!("Score {}{race}{standing}", self.game.score())
    }
}

/// Adds the steps so far, and the most that earn every star.
fn add_steps(line: &mut Line, steps: u64, par: u64, theme: &Theme) {
    let limit = format!("({} up to {par})", theme.stars(MOST_STARS, MOST_STARS));
    let words = [("Steps", Tone::Faint), (&steps.to_string(), Tone::Text), (&limit, Tone::Faint)];
    line.add(counter::PAR, &words);
}
