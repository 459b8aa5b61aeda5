//! The lines above and below the board.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use snake_core::Game;

use super::{Layout, text};
use crate::app::{App, Phase, Session, Viewer};
use crate::profile::Control;
use crate::theme::Theme;

const GAP: u16 = 2;
/// Over a narrow board the lines are centred as if they were this wide, so that they stand still.
const USUAL_WIDTH: u16 = 56;

/// Two words in two styles, such as `Score 12` or `q quit`.
struct Item {
    parts: [(String, Style); 2],
    /// On a narrow screen, the lowest goes first.
    rank: u8,
}

impl Item {
    fn width(&self) -> u16 {
        let [first, second] = self.parts.each_ref().map(|(part, _)| text::width(part));
        first.saturating_add(second).saturating_add(u16::from(first > 0 && second > 0))
    }
}

struct Line<'a> {
    theme: &'a Theme,
    items: Vec<Item>,
}

impl Line<'_> {
    fn add(&mut self, rank: u8, first: (&str, Style), second: (&str, Style)) {
        self.items
            .push(Item { parts: [first, second].map(|(part, style)| (part.into(), style)), rank });
    }

    fn word(&mut self, rank: u8, word: &str, style: Style) {
        self.add(rank, (word, style), ("", style));
    }

    fn field(&mut self, rank: u8, label: &str, value: &str) {
        self.add(rank, (label, self.theme.faint), (value, self.theme.text));
    }

    fn hint(&mut self, rank: u8, key: &str, effect: &str) {
        self.add(rank, (key, self.theme.text), (effect, self.theme.faint));
    }

    fn width(&self) -> u16 {
        let with_gaps = self
            .items
            .iter()
            .fold(0_u16, |sum, item| sum.saturating_add(item.width()).saturating_add(GAP));
        with_gaps.saturating_sub(GAP)
    }

    fn draw(mut self, screen: &mut Buffer, left: u16, y: u16) {
        while self.items.len() > 1 && self.width() > screen.area.width {
            let lowest = (0..self.items.len()).rev().min_by_key(|&index| self.items[index].rank);
            self.items.remove(lowest.unwrap_or(0));
        }
        let mut x = left.min(screen.area.width.saturating_sub(self.width()));
        for item in &self.items {
            for (part, style) in item.parts.iter().filter(|(part, _)| !part.is_empty()) {
                x = text::put(screen, x, y, part, *style) + 1;
            }
            x += GAP - 1;
        }
    }
}

pub fn draw_status(screen: &mut Buffer, app: &App, game: &Game, layout: &Layout, theme: &Theme) {
    let (mut top, mut bottom) =
        (Line { theme, items: Vec::new() }, Line { theme, items: Vec::new() });
    match (&app.viewer, &app.session) {
        (Some(viewer), _) => {
            counters(
                &mut top,
                app,
                game,
                viewer.replay.player.as_deref().unwrap_or("Replay"),
                false,
            );
            viewer_line(&mut bottom, viewer);
        }
        (None, Some(session)) => {
            counters(
                &mut top,
                app,
                game,
                session.player(),
                !session.is_assisted() && !session.is_watched(),
            );
            session_line(&mut bottom, app, session);
        }
        (None, None) => {}
    }
    let frame = layout.framed();
    // The name gives way before any number does.
    let excess = top.width().saturating_sub(screen.area.width);
    if let Some((name, _)) = top.items.first_mut().map(|item| &mut item.parts[0]) {
        *name = name
            .chars()
            .take(name.chars().count().saturating_sub(excess.into()).clamp(6, 16))
            .collect();
    }
    let left = frame.x.min(screen.area.width.saturating_sub(USUAL_WIDTH) / 2);
    top.draw(screen, left, frame.y - 1);
    bottom.draw(screen, left, frame.bottom());
}

fn counters(line: &mut Line<'_>, app: &App, game: &Game, player: &str, counts: bool) {
    let (config, theme) = (game.rules().config(), line.theme);
    let number = |value: u64, digits: usize| {
        format!("{value:0width$}", width = digits * usize::from(theme.pads_counters))
    };
    let over_cap = |value: u64, cap: Option<u32>| match cap {
        Some(cap) => format!("{}/{cap}", number(value, cap.to_string().len())),
        None => number(value, 3),
    };
    let best = app.profile.scores.best(game.rules()).max(if counts { game.score() } else { 0 });
    line.word(4, player, theme.accent);
    line.field(9, "Score", &number(game.score(), 5));
    line.field(6, "Best", &number(best, 5));
    line.field(5, "Length", &over_cap(game.length().into(), config.max_length));
    line.field(2, "Food", &over_cap(game.foods().len() as u64, Some(config.food.limit())));
    line.field(3, "Speed", &format!("{}ms", game.interval().as_millis()));
}

fn aims(line: &mut Line<'_>, game: &Game) {
    let goal = &game.rules().config().goal;
    let score = goal.score.map(|goal| format!("score {goal}"));
    let goals: Vec<_> =
        score.into_iter().chain(goal.length.map(|goal| format!("length {goal}"))).collect();
    if !goals.is_empty() {
        line.field(6, "Goal", &goals.join(" or "));
    }
    if let Some(bonus) = game.bonus() {
        line.word(7, &format!("Bonus {}", bonus.steps_left), line.theme.alarm);
    }
}

fn session_line(line: &mut Line<'_>, app: &App, session: &Session) {
    let theme = line.theme;
    let key = |control, fallback: &str| {
        app.profile.settings.keys.first(control).map_or(fallback.into(), String::from)
    };
    match session.phase() {
        Phase::Over { .. } => {
            line.hint(9, "Space", "again");
            if session.can_rewind() {
                line.hint(6, "b", "rewind");
            }
            line.hint(3, "v", "replay");
            line.hint(5, "e", if app.has_menu { "menu" } else { "leave" });
            return line.hint(8, "q", "quit");
        }
        Phase::Waiting if !session.is_watched() => {
            line.word(9, "Press an arrow to start", theme.accent)
        }
        Phase::Waiting | Phase::Paused => line.word(9, "Paused", theme.alarm),
        Phase::Running if session.is_on_autopilot() => line.word(9, "Autopilot", theme.accent),
        Phase::Running if session.is_assisted() => line.word(4, "Practice", theme.accent),
        Phase::Running => {}
    }
    session.pacer.label().into_iter().for_each(|label| line.word(8, &label, theme.accent));
    aims(line, &session.game);
    if let Some(ghost) = &session.ghost {
        line.field(6, "Ghost", &ghost.score().to_string());
    }
    let pause = key(Control::Pause, "Esc");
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
        line.hint(4, "b", "further back");
    } else if !session.is_watched() {
        line.hint(2, "Tab", "autopilot");
    }
    if session.phase() != Phase::Running || session.is_watched() {
        line.hint(2, "m", "menu");
    }
    line.hint(5, "q", "quit");
}

fn viewer_line(line: &mut Line<'_>, viewer: &Viewer) {
    let state = if viewer.is_playing() {
        "Replay"
    } else if viewer.is_at_end() {
        "End"
    } else {
        "Paused"
    };
    line.word(
        9,
        &format!("{state} {}/{}", viewer.position, viewer.replay.moves.len()),
        line.theme.accent,
    );
    if let Some(why) = viewer.replay.stopped.as_ref().filter(|_| viewer.is_at_end()) {
        line.field(8, "Stopped by", why);
    }
    viewer.pacer.label().into_iter().for_each(|label| line.word(8, &label, line.theme.accent));
    aims(line, &viewer.game);
    line.hint(7, "Space", if viewer.is_playing() { "pause" } else { "play" });
    line.hint(7, "Left/Right", "step");
    line.hint(4, "+/-", "speed");
    line.hint(3, "Home/End", "");
    line.hint(7, "e", "back");
}
