//! The box that tells how a game ended, or what went wrong. It never hides the head.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use snake_core::Game;

use super::frame::draw_frame;
use super::{Layout, text};
use crate::app::{App, Session};
use crate::theme::Theme;

pub fn draw_panel(screen: &mut Buffer, app: &App, game: &Game, layout: &Layout, theme: &Theme) {
    let mut paragraphs = Vec::new();
    if game.is_over() {
        paragraphs.push(match game.collision() {
            Some(collision) => (format!("Game over: {collision}"), theme.alarm),
            None => (format!("Won in {} steps!", game.steps()), theme.accent),
        });
        if let Some(session) = app.session.as_ref().filter(|_| app.viewer.is_none()) {
            paragraphs.push((
                format!("Score {}{}. Seed {}.", game.score(), verdict(session), game.seed()),
                theme.text,
            ));
            let last_game = app.profile.last_game.to_string_lossy();
            paragraphs.push((session.setup.command(game.seed(), &last_game), theme.faint));
        }
    }
    paragraphs
        .extend(app.warnings.iter().map(|warning| (format!("Warning: {warning}"), theme.alarm)));

    let columns = screen.area.width.saturating_sub(4).min(76);
    let wrap = |(paragraph, style): &(String, Style)| {
        let style = *style;
        text::wrap(paragraph, columns).into_iter().map(move |line| (line, style))
    };
    let lines: Vec<_> = paragraphs.iter().flat_map(wrap).collect();
    let Some(widest) = lines.iter().map(|(line, _)| text::width(line)).max() else { return };
    let area = place(screen.area, layout, game, widest + 4, lines.len().min(1000) as u16 + 2);
    if area.height < 3 {
        return;
    }
    area.positions().for_each(|position| screen[position].reset());
    screen.set_style(area, theme.text);
    draw_frame(screen, area, &theme.frame, [false; 4]);
    for (y, (line, style)) in (area.y + 1..area.bottom() - 1).zip(&lines) {
        text::put(screen, area.x + 2, y, line, *style);
    }
}

fn verdict(session: &Session) -> String {
    let race =
        session.setup.ghost.as_ref().filter(|ghost| !ghost.moves.is_empty()).map(|ghost| {
            format!(" to the ghost's {}", ghost.game_after(ghost.moves.len()).score())
        });
    let standing = match session.place {
        Some(0) => ", a new record".into(),
        Some(place) => format!(", number {} of the high scores", place + 1),
        None if session.is_assisted() => ", with help".into(),
        None => String::new(),
    };
    race.unwrap_or_default() + &standing
}

/// Below the board if there is room, or else on the side of the head that has more.
fn place(screen: Rect, layout: &Layout, game: &Game, width: u16, height: u16) -> Rect {
    let (frame, (_, head)) = (layout.framed(), layout.place(game.head()));
    let (_, impact) = layout.place(game.collision().map_or(game.head(), |collision| collision.at));
    let (above, below) = (frame.top()..head.min(impact), head.max(impact) + 1..frame.bottom());
    let rows = match frame.bottom() + 1..screen.bottom() {
        outside if outside.len() >= height.into() => outside.start..outside.start + height,
        _ if above.len() > below.len() => above,
        _ => below,
    };
    let (width, room) = (width.min(screen.width), rows.len() as u16);
    let height = height.min(room);
    Rect::new((screen.width - width) / 2, rows.start + (room - height) / 2, width, height)
}
