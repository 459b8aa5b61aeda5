//! The status of a session and of a viewer.

use snake_core::Game;

use super::session::{Phase, Session};
use super::{Context, Pacer, Viewer};
use crate::profile::{Control, Keys};
use crate::status::{Line, Status};
use crate::theme::Tone;

impl Session {
    pub fn status(&self, context: &Context, has_menu: bool) -> Status {
        let (game, counts) = (&self.game, !self.is_assisted() && !self.is_watched());
        let mut status = game_status(game, self.player(), counts, context);
        session_line(&mut status.below, self, &context.profile.settings.keys, has_menu);
        let has_saved = || context.profile.saved.iter().any(|saved| saved.is_under(game.rules()));
        if self.phase() == Phase::Waiting && !self.is_watched() && has_saved() {
            let warning = "You have a saved game under these rules. If you leave this one \
                           unfinished, that one moves to Recent games.";
            status.panel.push((warning.into(), Tone::Text));
        }
        if game.is_over() {
            let result = format!("Score {}{}. Seed {}.", game.score(), verdict(self), game.seed());
            let last_game = context.profile.last_game.to_string_lossy();
            let command = self.setup.command(game.seed(), &last_game);
            status.panel.extend([(result, Tone::Text), (command, Tone::Faint)]);
        }
        status
    }
}

impl Viewer {
    pub fn status(&self, context: &Context) -> Status {
        let player = self.replay.player.as_deref().unwrap_or("Replay");
        let mut status = game_status(&self.game, player, false, context);
        viewer_line(&mut status.below, self, &context.profile.settings.keys);
        status
    }
}

/// The counters, and how the game ended. A score that `counts` can be the best.
fn game_status(game: &Game, player: &str, counts: bool, context: &Context) -> Status {
    let (config, pads) = (game.rules().config(), context.theme(Some(game.rules())).pads_counters);
    let number = |value: u64, digits: usize| format!("{value:00$}", if pads { digits } else { 0 });
    let over_cap = |value: u64, cap: Option<u32>| match cap {
        Some(cap) => format!("{}/{cap}", number(value, cap.to_string().len())),
        None => number(value, 3),
    };
    let best = context.profile.scores.best(game.rules());
    let mut line = Line::default();
    line.word(4, player, Tone::Accent);
    line.field(9, "Score", &number(game.score(), 5));
    line.field(6, "Best", &number(if counts { best.max(game.score()) } else { best }, 5));
    line.field(5, "Length", &over_cap(game.length().into(), config.max_length));
    line.field(2, "Food", &over_cap(game.foods().len() as u64, Some(config.food.limit())));
    line.field(3, "Speed", &format!("{}ms", game.interval().as_millis()));
    let ending = game.is_over().then(|| match game.collision() {
        Some(collision) => (format!("Game over: {collision}"), Tone::Alarm),
        None => (format!("Won in {} steps!", game.steps()), Tone::Accent),
    });
    Status { above: line, below: Line::default(), panel: ending.into_iter().collect() }
}

fn verdict(session: &Session) -> String {
    let run = session.setup.ghost.as_ref().filter(|run| !run.moves.is_empty());
    let race =
        run.map(|run| format!(" to the ghost's {}", run.game_after(run.moves.len()).score()));
    let standing = match session.place {
        Some(0) => ", a new record".into(),
        Some(place) => format!(", number {} of the high scores", place + 1),
        None if session.is_assisted() => ", with help".into(),
        None => String::new(),
    };
    race.unwrap_or_default() + &standing
}

fn progress(line: &mut Line, game: &Game, pacer: &Pacer) {
    pacer.label().into_iter().for_each(|label| line.word(8, &label, Tone::Accent));
    let goal = &game.rules().config().goal;
    let score = goal.score.map(|goal| format!("score {goal}"));
    let goals: Vec<_> =
        score.into_iter().chain(goal.length.map(|goal| format!("length {goal}"))).collect();
    if !goals.is_empty() {
        line.field(6, "Goal", &goals.join(" or "));
    }
    if let Some(bonus) = game.bonus() {
        line.word(7, &format!("Bonus {}", bonus.steps_left), Tone::Alarm);
    }
}

fn session_line(line: &mut Line, session: &Session, keys: &Keys, has_menu: bool) {
    match session.phase() {
        Phase::Over { .. } => {
            line.hint(9, if keys.control(' ').is_none() { "Space" } else { "Enter" }, "again");
            if session.can_rewind() {
                line.key(6, keys, Control::Rewind, "rewind");
            }
            line.key(3, keys, Control::Replay, "replay");
            line.key(5, keys, Control::Leave, if has_menu { "menu" } else { "leave" });
            return line.key(8, keys, Control::Quit, "quit");
        }
        Phase::Waiting if !session.is_watched() => {
            line.word(9, "Press an arrow to start", Tone::Accent)
        }
        Phase::Waiting | Phase::Paused => line.word(9, "Paused", Tone::Alarm),
        Phase::Running if session.is_on_autopilot() => line.word(9, "Autopilot", Tone::Accent),
        Phase::Running if session.is_assisted() => line.word(4, "Practice", Tone::Accent),
        Phase::Running => {}
    }
    progress(line, &session.game, &session.pacer);
    if let Some(ghost) = &session.ghost {
        line.field(6, "Ghost", &ghost.score().to_string());
    }
    let pause = keys.hint(Control::Pause).unwrap_or_default();
    match (session.phase(), session.is_watched()) {
        (Phase::Running, true) => line.hint(5, "+/-", "speed"),
        (Phase::Running, false) => line.hint(1, "Arrows", "steer"),
        (Phase::Waiting, false) => {}
        _ => line.hint(5, &format!("Arrows/{pause}"), "go on"),
    }
    if session.phase() == Phase::Running {
        line.hint(3, &pause, "pause");
    }
    if session.can_rewind() {
        line.key(4, keys, Control::Rewind, "further back");
    } else if !session.is_watched() {
        line.hint(2, "Tab", "autopilot");
    }
    if session.offers_menu() {
        line.key(2, keys, Control::Menu, "menu");
    }
    line.key(5, keys, Control::Quit, "quit");
}

fn viewer_line(line: &mut Line, viewer: &Viewer, keys: &Keys) {
    let state = match (viewer.is_playing(), viewer.is_at_end()) {
        (true, _) => "Replay",
        (false, true) => "End",
        (false, false) => "Paused",
    };
    let steps = viewer.replay.moves.len();
    line.word(9, &format!("{state} {}/{steps}", viewer.position), Tone::Accent);
    if let Some(why) = viewer.replay.stopped.as_ref().filter(|_| viewer.is_at_end()) {
        line.field(8, "Stopped by", why);
    }
    progress(line, &viewer.game, &viewer.pacer);
    line.hint(
        7,
        if keys.control(' ').is_none() { "Space" } else { "Enter" },
        if viewer.is_playing() { "pause" } else { "play" },
    );
    line.hint(7, "Left/Right", "step");
    line.hint(4, "+/-", "speed");
    line.word(3, "Home/End", Tone::Text);
    line.hint(7, &keys.hint(Control::Leave).unwrap_or("Backspace".into()), "back");
}
