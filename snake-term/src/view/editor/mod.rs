//! Draws the level editor. `app/editor` decides what it says, and where its parts go.

mod board;
mod pages;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, wrap};
use crate::app::editor::{Editor, Mode, PanelLine};
use crate::status::Text;
use crate::theme::Tone;

pub fn draw(canvas: &mut Canvas, editor: &Editor, window: Size) {
    match &editor.mode {
        Mode::Settings => pages::draw_settings(canvas, editor),
        Mode::Code(code) => pages::draw_code(canvas, code),
        Mode::Board | Mode::FindingPar(_) | Mode::Leaving(_) => {
            let viewport = editor.viewport(window);
            board::draw(canvas, editor, &viewport);
            let panel = editor.panel();
            let is_panel_cut = panel.len() > viewport.panel.height.into();
            draw_panel(canvas, panel, viewport.panel);
            draw_message(canvas, editor.message(is_panel_cut), viewport.message);
        }
    }
}

fn draw_panel(canvas: &mut Canvas, panel: Vec<PanelLine>, area: Rect) {
    for (y, line) in (area.top()..area.bottom()).zip(panel) {
        let mut x = area.x;
        if line.key.is_some() {
            x = canvas.write(x, y, &line.key_name, Tone::Text) + 1;
        }
        let (text, tone) = line.text;
        canvas.write_within(x, y, &text, area.right().saturating_sub(x), canvas.theme.style(tone));
    }
}

/// Draws a message. One that is too long for its area grows upward, over the board.
fn draw_message(canvas: &mut Canvas, (text, tone): Text, area: Rect) {
    let screen = canvas.buffer.area;
    let mut lines = wrap(&text, area.width);
    lines.truncate(screen.height.into());
    let top = area.y.min(screen.height - lines.len() as u16);
    for (y, line) in (top..).zip(&lines) {
        canvas.clear(Rect::new(area.x, y, area.width, 1).intersection(screen));
        canvas.write(area.x, y, line, tone);
    }
}
