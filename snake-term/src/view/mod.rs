//! From the state of the app to a picture.

mod board;
mod frame;
mod layout;
mod menu;
mod panel;
mod status;
#[cfg(test)]
mod tests;
mod text;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use snake_core::Game;

pub use layout::{Cells, Layout};

use crate::app::App;
use crate::theme::Theme;

pub fn draw(app: &App) -> Buffer {
    let theme = app.theme();
    let mut screen = Buffer::empty(Rect::new(0, 0, app.size.width, app.size.height));
    screen.set_style(screen.area, theme.text);
    match app.game().map(|game| (game, app.layout(game))) {
        None => menu::draw_menu(&mut screen, app, &theme),
        Some((_, Err(needed))) => draw_too_small(&mut screen, needed, &theme),
        Some((game, Ok(layout))) => draw_game(&mut screen, app, game, &layout, &theme),
    }
    screen
}

/// For the window.
pub fn title(app: &App) -> String {
    app.game().map_or("Snake".into(), |game| {
        format!("Snake: score {}, speed {} ms", game.score(), game.interval().as_millis())
    })
}

fn draw_game(screen: &mut Buffer, app: &App, game: &Game, layout: &Layout, theme: &Theme) {
    let session = app.session.as_ref().filter(|_| app.viewer.is_none());
    board::draw_board(
        screen,
        layout,
        theme,
        game,
        session.and_then(|session| session.ghost.as_ref()),
    );
    status::draw_status(screen, app, game, layout, theme);
    panel::draw_panel(screen, app, game, layout, theme);
}

fn draw_too_small(screen: &mut Buffer, needed: Size, theme: &Theme) {
    let Rect { width, height, .. } = screen.area;
    let message =
        format!("Too small: needs {needed}, has {width}x{height}. Enlarge it, or q to quit.");
    for (y, line) in (0..height).zip(text::wrap(&message, width)) {
        text::put(screen, 0, y, &line, theme.alarm);
    }
}
