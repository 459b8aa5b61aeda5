use ratatui::buffer::Buffer;

use super::text;
use crate::app::App;
use crate::app::menu::Page;
use crate::theme::Theme;

const WIDTH: u16 = 46;
const NOTE_LINES: u16 = 3;
const LOGO: [&str; 3] = [
    "█▀▀▀▀ █▀▀▀█ █▀▀▀█ █  ▄▀ █▀▀▀▀",
    "▀▀▀▀█ █   █ █▀▀▀█ █▀▀▄  █▀▀▀ ",
    "▀▀▀▀▀ ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀",
];

pub fn draw_menu(screen: &mut Buffer, app: &App, theme: &Theme) {
    let (area, rows, page) = (screen.area, app.rows(), app.menu.page);
    let selected = app.menu.selected.min(rows.len() - 1);
    let width = WIDTH.min(area.width);
    let left = (area.width - width) / 2;

    let (note, note_style) = match app.warnings.is_empty() {
        true => (rows[selected].note.clone(), theme.faint),
        false => (format!("Warning: {}", app.warnings.join("\n")), theme.alarm),
    };
    let note = text::wrap(&note, area.width.saturating_sub(left + 2).min(WIDTH + 4));
    let note_lines = (note.len().min(99) as u16).max(NOTE_LINES).min(area.height / 3);
    let has_logo = page == Page::Main
        && app.options.abilities.unicode
        && theme.has_colour()
        && usize::from(area.height) >= rows.len() + usize::from(note_lines) + 7;
    let heading_lines = if has_logo { 4 } else { 2 };
    // A heading, the rows, a gap, the note and the hints.
    let shown = area
        .height
        .saturating_sub(heading_lines + note_lines + 2)
        .clamp(1, rows.len().min(999) as u16);
    let top =
        area.height.saturating_sub(heading_lines + shown + NOTE_LINES.max(note_lines) + 2) / 2;

    if has_logo {
        draw_logo(screen, left + 2, top, theme);
    } else {
        text::put(screen, left + 2, top, heading(page), theme.accent);
    }
    let first =
        selected.saturating_sub(usize::from(shown / 2)).min(rows.len() - usize::from(shown));
    let (list_top, column) = (top + heading_lines, width / 2);
    for (y, (index, row)) in (list_top..list_top + shown).zip(rows.iter().enumerate().skip(first)) {
        let is_selected = index == selected && page != Page::Help;
        let (mark, style) = if is_selected { (">", theme.accent) } else { ("", theme.text) };
        let room = if row.value.is_empty() { u16::MAX } else { column.saturating_sub(3) };
        text::put(screen, left, y, mark, style);
        text::put_within(screen, left + 2, y, &row.label, room, style);
        text::put(
            screen,
            left + column,
            y,
            &row.value,
            if is_selected { style } else { theme.faint },
        );
    }
    if first > 0 {
        text::put(screen, left + 2, list_top - 1, "...", theme.faint);
    }
    if first + usize::from(shown) < rows.len() {
        text::put(screen, left + 2, list_top + shown, "...", theme.faint);
    }
    let note_top = list_top + shown + 1;
    for (y, line) in (note_top..note_top + note_lines).zip(&note) {
        text::put(screen, left + 2, y, line, note_style);
    }
    let hints = match page {
        _ if app.menu.is_editing() => "Esc cancel",
        Page::Main => "Arrows choose  Enter select  q quit",
        Page::Help => "Esc back  q quit",
        _ => "Arrows choose  Enter select  Esc back",
    };
    text::put(screen, left + 2, note_top + note_lines, hints, theme.text);
}

fn heading(page: Page) -> &'static str {
    match page {
        Page::Main => "S N A K E",
        Page::Levels => "Levels",
        Page::Scores => "High scores",
        Page::Settings => "Settings",
        Page::Help => "Help",
    }
}

fn draw_logo(screen: &mut Buffer, x: u16, top: u16, theme: &Theme) {
    let mut end = x;
    for (y, line) in (top..).zip(LOGO) {
        end = text::put(screen, x, y, line, theme.accent);
    }
    let pieces = [theme.body, theme.body, theme.body, theme.head[1]];
    let end = pieces
        .iter()
        .fold(end + 2, |x, piece| text::put(screen, x, top + 1, piece.wide, piece.style));
    text::put(screen, end + 1, top + 1, theme.food.wide, theme.food.style);
}
