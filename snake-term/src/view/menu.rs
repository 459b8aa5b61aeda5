use ratatui::layout::{Rect, Size};

use super::board::draw_thumbnail;
use super::canvas::{Canvas, wrap};
use crate::app::Context;
use crate::app::menu::{Menu, Page, Row};
use crate::theme::{Tone, blend};

const WIDTH: u16 = 46;
/// The room for a picture, at the right of the rows.
const PICTURE: Size = Size::new(32, 14);
/// The list of levels is narrower, so that no level's picture must shrink.
const LEVELS_WIDTH: u16 = 38;
const NOTE_LINES: u16 = 3;
const LOGO: [&str; 3] = [
    "█▀▀▀▀ █▀▀▀█ █▀▀▀█ █  ▄▀ █▀▀▀▀",
    "▀▀▀▀█ █   █ █▀▀▀█ █▀▀▄  █▀▀▀ ",
    "▀▀▀▀▀ ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀",
];

pub fn draw_menu(canvas: &mut Canvas, menu: &Menu, context: &Context) {
    let (area, rows, page) = (canvas.buffer.area, menu.rows(context), menu.page);
    let selected = menu.selected.min(rows.len() - 1);
    let width = if page == Page::Levels { LEVELS_WIDTH } else { WIDTH }.min(area.width);
    let has_pictures =
        matches!(page, Page::Main | Page::Twists | Page::Versus | Page::Levels | Page::Settings)
            && area.width >= WIDTH + PICTURE.width;
    let whole = if has_pictures { WIDTH + PICTURE.width } else { width };
    let left = (area.width - whole) / 2;
    let lines = lines_of(&rows);

    let (note, note_tone) = match context.warnings.is_empty() {
        true => (rows[selected].note.clone(), Tone::Faint),
        false => (format!("Warning: {}", context.warnings.join("\n")), Tone::Alarm),
    };
    let note = wrap(
        &note,
        area.width
            .saturating_sub(left + 2)
            .min(WIDTH + if has_pictures { PICTURE.width - 4 } else { 4 }),
    );
    let note_lines = (note.len().min(99) as u16).max(NOTE_LINES).min(area.height / 3);
    let has_logo = page == Page::Main
        && canvas.theme.has_half_blocks
        && usize::from(area.height) >= rows.len() + usize::from(note_lines) + 5;
    let heading_lines =
        if has_logo { 4.min(area.height - rows.len() as u16 - note_lines - 2) } else { 2 };
    // A heading, the rows, a gap, the note and the hints.
    let least = if has_pictures { PICTURE.height } else { 1 };
    let height = area.height.saturating_sub(heading_lines + note_lines + 2);
    let height = height.clamp(1, least.max(lines.len().min(999) as u16));
    let shown = height.min(lines.len().min(999) as u16);
    let top =
        area.height.saturating_sub(heading_lines + height + NOTE_LINES.max(note_lines) + 2) / 2;

    if has_logo {
        draw_logo(canvas, left + 2, top);
    } else {
        canvas.write(left + 2, top, page.title(), Tone::Accent);
    }
    let (list_top, column) = (top + heading_lines, WIDTH.min(area.width) / 2);
    if let Some(subtitle) = menu.subtitle(context) {
        canvas.write(left + column, top, &subtitle, Tone::Accent);
    }
    let place = selected + rows[..=selected].iter().filter(|row| row.heading.is_some()).count();
    let first = place.saturating_sub(usize::from(shown / 2)).min(lines.len() - usize::from(shown));
    for (y, line) in (list_top..list_top + shown).zip(&lines[first..]) {
        let (mark, label, value, style, tone) = match *line {
            Line::Heading((title, value)) => {
                ("", title, value, canvas.theme.text.bold(), Tone::Text)
            }
            Line::Row(index, Row { label, value, .. }) => {
                match index == selected && page != Page::Help {
                    true => (">", label, value, canvas.theme.accent, Tone::Accent),
                    false => ("", label, value, canvas.theme.text, Tone::Faint),
                }
            }
        };
        let room = if value.is_empty() { u16::MAX } else { column.saturating_sub(3) };
        canvas.write(left, y, mark, tone);
        canvas.write_within(left + 2, y, label, room, style);
        canvas.write(left + column, y, value, tone);
    }
    let room = Rect::new(left + width, list_top, whole - width, PICTURE.height.min(height))
        .intersection(area);
    if has_pictures
        && room.height > 4
        && let Some(pictured) = menu.pictured(&rows[selected].action, context)
    {
        let (scene, theme) = &pictured.scene(context);
        let mut picture = Canvas { buffer: std::mem::take(&mut canvas.buffer), theme };
        draw_thumbnail(&mut picture, scene, room);
        canvas.buffer = picture.buffer;
    }
    if first > 0 {
        canvas.write(left + 2, list_top - 1, "...", Tone::Faint);
    }
    if first + usize::from(shown) < lines.len() {
        canvas.write(left + 2, list_top + shown, "...", Tone::Faint);
    }
    let note_top = list_top + height + 1;
    for (y, line) in (note_top..note_top + note_lines).zip(&note) {
        canvas.write(left + 2, y, line, note_tone);
    }
    canvas.write(left + 2, note_top + note_lines, &menu.hints(context), Tone::Text);
}

/// A line of the list.
enum Line<'a> {
    Heading(&'a (String, String)),
    /// With its place among the rows.
    Row(usize, &'a Row),
}

fn lines_of(rows: &[Row]) -> Vec<Line<'_>> {
    let lines = rows.iter().enumerate().flat_map(|(index, row)| {
        row.heading.iter().map(Line::Heading).chain([Line::Row(index, row)])
    });
    lines.collect()
}

fn draw_logo(canvas: &mut Canvas, x: u16, top: u16) {
    let theme = canvas.theme;
    for (y, line) in (top..).zip(LOGO) {
        for (column, symbol) in (0..).zip(line.chars()) {
            let mut style = theme.accent;
            if let [first, .., last] = *theme.skin {
                style =
                    style.fg(blend(first, last, f32::from(column) / line.chars().count() as f32));
            }
            canvas.write_within(x + column, y, &symbol.to_string(), 1, style);
        }
    }
}
