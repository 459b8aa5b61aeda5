//! Draws the editor's two pages of text: the settings of the level, and its code.

use ratatui::layout::Rect;

use super::draw_message;
use crate::app::editor::{Editor, Setting};
use crate::theme::Tone;
use crate::view::canvas::{Canvas, line_count, text_width, wrap};

const PAGE_WIDTH: u16 = 76;
/// Labels start this many columns in, after the mark of the selected row.
const LABEL_COLUMN: u16 = 2;
const VALUE_COLUMN: u16 = 16;
/// The title and a blank row are above the list.
const ROWS_ABOVE: u16 = 2;
const NOTE_ROWS: u16 = 2;
/// A blank row, the note and the hints are below the list.
const ROWS_BELOW: u16 = NOTE_ROWS + 2;

pub fn draw_settings(canvas: &mut Canvas, editor: &Editor) {
    let screen = canvas.buffer.area;
    let settings = Setting::all();
    let shown =
        screen.height.saturating_sub(ROWS_ABOVE + ROWS_BELOW).clamp(1, line_count(&settings));
    let left = screen.width.saturating_sub(PAGE_WIDTH) / 2;
    let top = screen.height.saturating_sub(ROWS_ABOVE + shown + ROWS_BELOW) / 2;
    canvas.write(left + LABEL_COLUMN, top, "The level's settings", Tone::Accent);

    let first = (editor.form.selected + 1).saturating_sub(shown.into());
    let list_top = top + ROWS_ABOVE;
    for (y, &setting) in (list_top..list_top + shown).zip(&settings[first..]) {
        draw_setting(canvas, editor, setting, left, y);
    }

    let note = match editor.problems() {
        Some(problems) => (problems, Tone::Alarm),
        None => (editor.form.setting().note().into(), Tone::Faint),
    };
    let text_left = left + LABEL_COLUMN;
    let width = PAGE_WIDTH.min(screen.width.saturating_sub(text_left));
    let note_area = Rect::new(text_left, list_top + shown + 1, width, NOTE_ROWS);
    draw_message(canvas, note, note_area);
    let hints = if editor.form.typed.is_some() {
        "Enter keep  Esc cancel"
    } else {
        "Arrows change  Enter type  Esc back"
    };
    canvas.write(text_left, note_area.bottom(), hints, Tone::Text);
}

fn draw_setting(canvas: &mut Canvas, editor: &Editor, setting: Setting, left: u16, y: u16) {
    let is_selected = setting == editor.form.setting();
    let room = canvas.buffer.area.width.saturating_sub(left + VALUE_COLUMN);
    let value = match &editor.form.typed {
        Some(typed) if is_selected => end_of(&format!("{typed}_"), room),
        _ if setting.is_text() => setting.value(&editor.config),
        _ => format!("< {} >", setting.value(&editor.config)),
    };
    if is_selected {
        canvas.write(left, y, ">", Tone::Accent);
    }
    let label_tone = if is_selected { Tone::Accent } else { Tone::Text };
    let value_tone = if is_selected { Tone::Accent } else { Tone::Faint };
    canvas.write(left + LABEL_COLUMN, y, &setting.label(), label_tone);
    canvas.write(left + VALUE_COLUMN, y, &value, value_tone);
}

/// Returns as much of the end of a text as fits, since that is where the player types.
fn end_of(text: &str, columns: u16) -> String {
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    ends.find(|end| text_width(end) <= columns).unwrap_or_default().into()
}

/// Draws the code on rows of its own, so that selecting it takes nothing else along.
pub fn draw_code(canvas: &mut Canvas, code: &str) {
    let screen = canvas.buffer.area;
    let introduction = "Select this code, and send it to a friend. They paste it under Levels in \
        the menu, or after --rules.";
    let mut lines = toned(introduction, screen.width, Tone::Faint);
    lines.push((String::new(), Tone::Text));
    let symbols: Vec<char> = code.chars().collect();
    let rows = symbols.chunks(screen.width.max(1).into());
    lines.extend(rows.map(|row| (String::from_iter(row), Tone::Accent)));
    lines.push((String::new(), Tone::Text));
    if lines.len() >= screen.height.into() {
        let advice = "The code is too long for this window. Save the level, and print the code with \
            snake-headless rules --code --rules FILE.";
        lines = toned(advice, screen.width, Tone::Text);
    }
    lines.push(("Esc back".into(), Tone::Text));

    let top = screen.height.saturating_sub(line_count(&lines)) / 2;
    for (y, (line, tone)) in (top..).zip(lines) {
        canvas.write(0, y, &line, tone);
    }
}

fn toned(text: &str, columns: u16, tone: Tone) -> Vec<(String, Tone)> {
    wrap(text, columns).into_iter().map(|line| (line, tone)).collect()
}
