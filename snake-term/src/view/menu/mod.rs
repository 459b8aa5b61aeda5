//! Draws a page of the menu. `app/menu` decides what the page says.

mod geometry;
mod list;

use super::board::draw_thumbnail;
use super::canvas::{Canvas, line_count, text_width, wrap};
use crate::app::Context;
use crate::app::menu::{Menu, Page, Row};
use crate::status::Text;
use crate::theme::{Tone, blend};
use geometry::{Columns, Content, Rows};
use list::List;

const LOGO: [&str; 3] = [
    "█▀▀▀▀ █▀▀▀█ █▀▀▀█ █  ▄▀ █▀▀▀▀",
    "▀▀▀▀█ █   █ █▀▀▀█ █▀▀▄  █▀▀▀ ",
    "▀▀▀▀▀ ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀",
];

pub fn draw(canvas: &mut Canvas, menu: &Menu, context: &Context) {
    let screen = canvas.buffer.area;
    let menu_rows = menu.rows(context);
    let selected = menu.selected.min(menu_rows.len() - 1);
    let selected_row = &menu_rows[selected];
    let list = List::new(&menu_rows, selected);

    let columns = Columns::new(screen, menu.page);
    let (note, note_tone) = note_for(selected_row, context);
    let note_lines = wrap(&note, columns.note_width);
    let content = Content {
        wants_logo: menu.page == Page::Main && canvas.theme.has_half_blocks,
        list_lines: line_count(&list.lines),
        note_lines: line_count(&note_lines),
    };
    let rows = Rows::new(screen, &columns, &content);

    if rows.has_logo {
        draw_logo(canvas, columns.text_start(), rows.top);
    } else {
        canvas.write(columns.text_start(), rows.top, menu.page.title(), Tone::Accent);
    }
    if let Some(subtitle) = menu.subtitle(context) {
        canvas.write(columns.value_start(), rows.top, &subtitle, Tone::Accent);
    }
    list.draw(canvas, &columns, &rows);
    if let Some(area) = geometry::picture_area(screen, &columns, &rows)
        && let Some(picture) = menu.pictured(&selected_row.action, context)
    {
        // The picture has the theme of the game that it shows, which may not be the menu's.
        let (scene, theme) = picture.scene(context);
        draw_thumbnail(&mut Canvas { buffer: canvas.buffer, theme: &theme }, &scene, area);
    }
    for (y, line) in (rows.note_top..rows.hints_row()).zip(&note_lines) {
        canvas.write(columns.text_start(), y, line, note_tone);
    }
    let hints = menu.hints(context);
    let room = screen.width.saturating_sub(columns.text_start());
    canvas.write(columns.text_start(), rows.hints_row(), last_that_fit(&hints, room), Tone::Text);
}

/// Drops hints from the left until the rest fit, so that the way back always shows.
fn last_that_fit(mut hints: &str, columns: u16) -> &str {
    while text_width(hints) > columns
        && let Some((_, rest)) = hints.split_once("  ")
    {
        hints = rest;
    }
    hints
}

/// Returns the text below the list: the warnings if there are any, or else the row's own note.
fn note_for(row: &Row, context: &Context) -> Text {
    if context.warnings.is_empty() {
        return (row.note.clone(), Tone::Faint);
    }
    (format!("Warning: {}", context.warnings.join("\n")), Tone::Alarm)
}

/// Draws the logo, in the colours of the snake from left to right.
fn draw_logo(canvas: &mut Canvas, left: u16, top: u16) {
    let theme = canvas.theme;
    for (y, line) in (top..).zip(LOGO) {
        let width = line.chars().count() as f32;
        for (column, symbol) in (0..).zip(line.chars()) {
            let mut style = theme.accent;
            if let [first, .., last] = *theme.gradient {
                style = style.fg(blend(first, last, f32::from(column) / width));
            }
            canvas.write_within(left + column, y, &symbol.to_string(), 1, style);
        }
    }
}
