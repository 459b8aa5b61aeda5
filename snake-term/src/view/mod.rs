//! Draws the state of the app into a buffer of characters. Nothing here changes the app or touches
//! the terminal.

mod board;
mod canvas;
mod cards;
mod editor;
mod menu;
mod panel;
mod status;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::app::{App, Screen};
use crate::profile::Control;
use crate::scene::Scene;
use crate::status::Status;
use crate::theme::Tone;
use canvas::{Canvas, wrap};

pub fn draw(app: &App) -> Buffer {
    let context = &app.context;
    let theme = app.theme();
    let mut buffer = Buffer::empty(context.size.into());
    let mut canvas = Canvas { buffer: &mut buffer, theme: &theme };
    canvas.clear(canvas.buffer.area);

    let mut show = |scene, status| draw_game(&mut canvas, &scene, status, app);
    match &app.screen {
        Screen::Menu(menu) => menu::draw(&mut canvas, menu, context),
        Screen::Editor(editor) => editor::draw(&mut canvas, editor, context.size),
        Screen::Session(session) => show(session.scene(context), session.status(context)),
        Screen::Versus(versus) => show(versus.scene(context), versus.status(context)),
        Screen::Viewer(viewer) => show(viewer.scene(context), viewer.status(context)),
    }
    buffer
}

/// Draws a board, the status lines around it, and any panel over it.
fn draw_game(canvas: &mut Canvas, scene: &Scene, mut status: Status, app: &App) {
    let context = &app.context;
    let focus = if scene.scrolls { Some(scene.focus) } else { None };
    let layout = match context.layout(scene.board, focus, canvas.theme) {
        Ok(layout) => layout,
        Err(needed) => {
            draw_too_small(canvas, needed, app);
            return;
        }
    };
    if let Some(confirmation) = &app.confirmation {
        confirmation.show_in(&mut status);
    }
    for warning in &context.warnings {
        status.panel.push((format!("Warning: {warning}"), Tone::Alarm));
    }
    board::draw(canvas, scene, &layout);
    let room = status::draw(canvas, status.above, &status.cards, status.below, layout.framed());
    panel::draw(canvas, &status.panel, scene, &layout, room);
}

/// Says what size the window needs. An open question is shown instead, since it awaits a key.
fn draw_too_small(canvas: &mut Canvas, needed: Size, app: &App) {
    let size = app.context.size;
    let quit = app.context.key_for(Control::Quit);
    let message = match &app.confirmation {
        Some(confirmation) => confirmation.sentence(),
        None => format!("Too small: needs {needed}, has {size}. Enlarge it, or {quit} to quit."),
    };
    for (y, line) in (0..size.height).zip(wrap(&message, size.width)) {
        canvas.write(0, y, &line, Tone::Alarm);
    }
}
