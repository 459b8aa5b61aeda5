//! From the state of the app to a picture.

mod board;
mod canvas;
mod cards;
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
    let (context, has_menu) = (&app.context, app.can_go_back());
    let mut canvas = Canvas { buffer: Buffer::empty(context.size.into()), theme: &app.theme() };
    canvas.clear(canvas.buffer.area);
    let mut show = |scene, status| draw_scene(&mut canvas, &scene, status, app);
    match &app.screen {
        Screen::Menu(menu) => menu::draw_menu(&mut canvas, menu, context),
        Screen::Session(session) => show(session.scene(context), session.status(context, has_menu)),
        Screen::Versus(versus) => show(versus.scene(context), versus.status(context, has_menu)),
        Screen::Viewer(viewer) => show(viewer.scene(context), viewer.status(context)),
    }
    canvas.buffer
}

fn draw_scene(canvas: &mut Canvas, scene: &Scene, mut status: Status, app: &App) {
    let context = &app.context;
    let layout =
        match context.layout(scene.board, scene.scrolls.then_some(scene.focus), canvas.theme) {
            Ok(layout) => layout,
            Err(needed) => return draw_too_small(canvas, needed, app),
        };
    if let Some(confirmation) = &app.confirmation {
        confirmation.show_in(&mut status);
    }
    for warning in &context.warnings {
        status.panel.push((format!("Warning: {warning}"), Tone::Alarm));
    }
    board::draw_board(canvas, scene, &layout);
    status::draw_lines(canvas, status.above, &status.cards, status.below, layout.framed());
    panel::draw_panel(canvas, &status.panel, scene, &layout);
}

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
