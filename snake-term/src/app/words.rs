//! The status of a session and of a viewer.

use snake_core::{End, Game, Obstacle};

use super::{Clock, Context, Pacer, Phase, Session, Tape, Viewer};
use crate::profile::{Contest, Control, Keys, Level, MOST_STARS};
use crate::status::{Line, Status};
use crate::theme::Tone;

/// For so many seconds, the time that is left is in the colour of alarm.
const LAST_SECONDS: u128 = 10;

impl Session {
    pub fn status(&self, context: &Context, has_menu: bool) -> Status {
        let (game, counts) = (&self.game, !self.is_assisted() && !self.is_watched());
        let who = if self.is_watched() || self.is_on_autopilot() {
            ("It", "its")
        } else {
            ("You", "your")
        };
        let mut status = Status {
            above: counters(game, self.player(), counts, &self.clock.pacer, context),
            panel: ending(game, who),
            ..Status::default()
        };
        if let Some(level) = self.level {
            status.above.field(7, "Par", &format!("{}/{}", game.steps(), level.par()));
        }
        if self.is_assisted() {
            status.above.word(8, "Unranked", Tone::Alarm);
        }
        session_line(&mut status.below, self, &context.profile.settings.keys, has_menu);
        let has_saved = || context.profile.saved.iter().any(|saved| saved.is_under(game.rules()));
        if self.phase() == Phase::Waiting && !self.is_watched() && has_saved() {
            let warning = "You have a saved game under these rules.\nSaving this one moves it to Recent games.";
            status.panel.push((warning.into(), Tone::Text));
        } else if game.is_over() {
            self.add_stars(&mut status.panel, context);
            self.add_result(&mut status.panel, context);
        }
        status
    }

    fn add_stars(&self, panel: &mut Vec<(String, Tone)>, context: &Context) {
        let Some(level) = self.level_won().filter(|_| !self.is_assisted()) else { return };
        let (theme, steps, par) = (context.theme(Some(&self.game)), self.game.steps(), level.par());
        let stars = theme.stars(level.preset.stars(steps).into(), MOST_STARS);
        let best = context.profile.scores.fewest_steps(&level.rules).filter(|&best| best < steps);
        let best = best.map(|best| format!(", and your best {best}")).unwrap_or_default();
        panel.push((format!("{stars}  Par is {par} steps{best}."), Tone::Accent));
    }

    fn add_result(&self, panel: &mut Vec<(String, Tone)>, context: &Context) {
        let (game, run) =
            (&self.game, self.setup.ghost.as_ref().filter(|run| !run.moves.is_empty()));
        let race =
            run.map(|run| format!(" to the ghost's {}", run.game_after(run.moves.len()).score()));
        let standing = match self.place {
            Some(0) => ", a new record!".into(),
            Some(place) => format!(", number {} of the high scores.", place + 1),
            None if self.is_assisted() => ", with help, so it is not ranked.".into(),
            None => ".".into(),
        };
        panel.push((
            format!("Score {}{}{standing}", game.score(), race.unwrap_or_default()),
            Tone::Text,
        ));
        if let Contest::Daily(day) = Contest::of(game.rules(), game.seed(), context.today) {
            panel
                .extend(context.profile.scores.line_to_share(day).map(|line| (line, Tone::Accent)));
        }
        if self.shows_details {
            let command =
                self.setup.command(game.seed(), &context.profile.last_game.to_string_lossy());
            panel.extend([
                (format!("Seed {}. To play it again:", game.seed()), Tone::Faint),
                (command, Tone::Text),
            ]);
        }
    }
}

impl Viewer {
    pub fn status(&self, context: &Context) -> Status {
        let mut status = Status::default();
        add_position(&mut status.below, self);
        match &self.tape {
            Tape::Lone { replay, game } => {
                let player = replay.player.as_deref().unwrap_or("Replay");
                status.above = counters(game, player, false, &self.pacer, context);
                status.panel = ending(game, ("The snake", "its"));
                add_bonus(&mut status.below, game);
            }
            Tape::Arena(round) => {
                let (arena, winner) = (&round.arena, round.arena.winner());
                status.cards = round.cards();
                status.above.field(1, "Rules", &format!("{:.24}", arena.rules().name()));
                if arena.is_over() {
                    let wins = |seat| format!("{} wins", round.name(seat));
                    status.panel =
                        round.ending(winner.map_or(round.verdict_without_winner(), wins), winner);
                } else {
                    round.add_news(&mut status.below);
                }
            }
        }
        add_viewer_hints(&mut status.below, self, &context.profile.settings.keys);
        status
    }
}

/// A score that `counts` can be the best.
fn counters(game: &Game, player: &str, counts: bool, pacer: &Pacer, context: &Context) -> Line {
    let (config, pads) = (game.rules().config(), context.theme(Some(game)).pads_counters);
    let number = |value: u64, digits: usize| format!("{value:00$}", if pads { digits } else { 0 });
    let out_of = |value: u64, top: u64| format!("{}/{top}", number(value, top.to_string().len()));
    let contest = Contest::of(game.rules(), game.seed(), context.today);
    let (best, length) = (context.profile.scores.best(contest), game.length().into());
    let mut line = Line::default();
    line.word(4, player, Tone::Accent);
    match contest {
        Contest::Daily(_) => line.word(5, "daily", Tone::Text),
        Contest::Rules(rules) => line.word(5, &format!("{:.24}", rules.name()), Tone::Text),
    }
    line.field(9, "Score", &number(game.score(), 5));
    line.field(6, "Best", &number(if counts { best.max(game.score()) } else { best }, 5));
    if let Some(limit) = config.time_limit {
        let steps = u128::from(limit.saturating_sub(game.steps()));
        let seconds = (steps * game.interval().as_millis()).div_ceil(1000);
        let tone = if seconds <= LAST_SECONDS { Tone::Alarm } else { Tone::Text };
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        line.add(9, &[("Time", Tone::Faint), (&clock, tone)]);
    }
    if let Some(goal) = config.goal.score {
        line.field(7, "Goal", &out_of(game.score().min(goal), goal));
    }
    match config.goal.length.or(config.max_length) {
        Some(top) if config.goal.length.is_some() => {
            line.field(7, "Goal length", &out_of(length, top.into()))
        }
        Some(top) => line.field(3, "Length", &out_of(length, top.into())),
        None => line.field(1, "Length", &number(length, 3)),
    }
    if config.food.limit() > config.food.min && config.food.one_in > 0 {
        line.field(2, "Food", &out_of(game.foods().len() as u64, config.food.limit().into()));
    }
    let rate = 1.0 / pacer.one_step(game.interval()).as_secs_f64();
    line.field(3, "Speed", &format!("{rate:.*}", usize::from(rate < 100.0)));
    line
}

/// How the game ended, if it has.
fn ending(game: &Game, (who, whose): (&str, &str)) -> Vec<(String, Tone)> {
    let goal = &game.rules().config().goal;
    let (title, tone, what) = match game.collision().map(|collision| collision.obstacle) {
        _ if !game.is_over() => return Vec::new(),
        Some(Obstacle::Edge) => ("Game over", Tone::Alarm, "ran into the edge".into()),
        Some(Obstacle::Body) => ("Game over", Tone::Alarm, format!("ran into {whose} own body")),
        Some(_) => ("Game over", Tone::Alarm, "ran into a wall".into()),
        None if game.end() == Some(End::TimeUp) => match (goal.score, goal.length) {
            (None, None) => {
                ("Time is up!", Tone::Accent, format!("lasted all {} steps", game.steps()))
            }
            _ => ("Time is up", Tone::Alarm, "did not reach the goal".into()),
        },
        None if game.length() == game.board().open_cells() => {
            ("Won", Tone::Accent, "filled the board".into())
        }
        None => ("Won", Tone::Accent, "reached the goal".into()),
    };
    let title =
        if title == "Won" { format!("Won in {} steps!", game.steps()) } else { title.into() };
    vec![(title, tone), (format!("{who} {what}."), Tone::Text)]
}

fn add_speed(line: &mut Line, pacer: &Pacer) {
    pacer.label().into_iter().for_each(|label| line.word(8, &label, Tone::Accent));
}

/// Why a game stands still, or how fast it runs.
pub(super) fn add_phase(line: &mut Line, clock: &Clock) {
    match clock.phase {
        Phase::Waiting | Phase::Paused => line.word(9, "Paused", Tone::Alarm),
        Phase::Counting { beats, .. } => line.word(9, &format!("Get ready: {beats}"), Tone::Accent),
        Phase::Running | Phase::Over { .. } => {}
    }
    add_speed(line, &clock.pacer);
}

/// The keys that stop a game, and that go on with it.
pub(super) fn add_hints(line: &mut Line, clock: &Clock, keys: &Keys, is_watched: bool) {
    match clock.phase {
        Phase::Running => {
            if is_watched {
                line.hint(5, "+/-", "speed");
            }
            line.key(3, keys, Control::Pause, "pause");
        }
        Phase::Waiting if is_watched => line.key(6, keys, Control::Pause, "go on"),
        Phase::Paused => {
            line.key(6, keys, Control::Pause, "go on");
            line.key(1, keys, Control::Restart, "restart");
        }
        _ => {}
    }
}

fn add_bonus(line: &mut Line, game: &Game) {
    if let Some(bonus) = game.bonus() {
        line.word(7, &format!("Bonus {}", bonus.steps_left), Tone::Alarm);
    }
}

/// Space, unless the player has bound it.
pub(super) fn space_or(keys: &Keys, other: &str) -> String {
    if keys.control(' ').is_none() { "Space" } else { other }.into()
}

fn session_line(line: &mut Line, session: &Session, keys: &Keys, has_menu: bool) {
    match session.phase() {
        Phase::Over { .. } => {
            match session.level_won().map(Level::next) {
                Some(next) => {
                    line.hint(9, "Enter", if next.is_some() { "next level" } else { "the ending" });
                    let again = keys.hint(Control::Restart).unwrap_or_default();
                    line.hint(7, &space_or(keys, &again), "again");
                }
                None => line.hint(9, &space_or(keys, "Enter"), "again"),
            }
            if session.can_rewind() {
                line.key(6, keys, Control::Rewind, "rewind");
            }
            line.key(3, keys, Control::Replay, "replay");
            if keys.control('?').is_none() {
                line.hint(4, "?", "seed");
            }
            line.key(5, keys, Control::Leave, if has_menu { "menu" } else { "leave" });
            return line.key(8, keys, Control::Quit, "quit");
        }
        Phase::Waiting if !session.is_watched() => {
            line.word(9, "Press an arrow to start", Tone::Accent);
            // Enter leads here past the menu, which has the advice too.
            session.level.iter().for_each(|level| line.word(6, level.preset.summary(), Tone::Text));
        }
        Phase::Running if session.is_on_autopilot() => {
            line.word(9, "Autopilot", Tone::Accent);
            add_speed(line, &session.clock.pacer);
        }
        _ => add_phase(line, &session.clock),
    }
    if session.is_blocked && session.phase() == Phase::Running {
        let is_trapped = session.game.safe_moves().is_empty();
        line.word(
            7,
            if is_trapped { "Trapped: the tail gives way" } else { "Blocked: turn" },
            Tone::Accent,
        );
    }
    add_bonus(line, &session.game);
    if let Some(ghost) = &session.ghost {
        line.field(6, "Ghost", &ghost.score().to_string());
    }
    if session.phase() == Phase::Running && !session.is_watched() {
        line.key(2, keys, Control::Hurry, "hurry");
    }
    add_hints(line, &session.clock, keys, session.is_watched());
    if session.can_rewind() {
        line.key(4, keys, Control::Rewind, "further back");
    } else if !session.is_watched() {
        line.hint(1, "Tab", "autopilot");
    }
    if session.offers_menu() {
        line.key(2, keys, Control::Menu, "menu");
    }
    line.key(5, keys, Control::Quit, "quit");
}

fn add_position(line: &mut Line, viewer: &Viewer) {
    let state = match (viewer.is_playing(), viewer.is_at_end()) {
        (true, _) => "Replay",
        (false, true) => "End",
        (false, false) => "Paused",
    };
    line.word(9, &format!("{state} {}/{}", viewer.position, viewer.length), Tone::Accent);
    if let Some(why) = viewer.tape.stopped().filter(|_| viewer.is_at_end()) {
        line.field(8, "Stopped by", why);
    }
    add_speed(line, &viewer.pacer);
}

fn add_viewer_hints(line: &mut Line, viewer: &Viewer, keys: &Keys) {
    line.hint(7, &space_or(keys, "Enter"), if viewer.is_playing() { "pause" } else { "play" });
    line.hint(7, "Left/Right", "step");
    line.hint(4, "+/-", "speed");
    line.word(3, "Home/End", Tone::Text);
    line.hint(8, &keys.hint(Control::Leave).unwrap_or("Backspace".into()), "back");
}
