//! Draws the status lines above and below the board, and shortens them to fit the window.
//!
//! If the window has no spare row for a line, the line is written over the frame. The frame
//! tells which edges are fatal, so its ends always show. A narrow frame also shows between phrases.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, text_width};
use super::cards;
use crate::layout::STATUS_WIDTH;
use crate::status::{Card, Line, Phrase};

const WORD_GAP: u16 = 1;
const PHRASE_GAP: u16 = 2;
/// A line over the frame leaves this many columns of it at each end.
const FRAME_END: u16 = 3;
const SHORTEST_NAME: usize = 6;
const LONGEST_NAME: usize = 16;

/// Returns the part of the screen that is clear of the cards.
pub fn draw(
    canvas: &mut Canvas,
    mut above: Line,
    cards: &[Card],
    below: Line,
    frame: Rect,
) -> Rect {
    let screen = canvas.buffer.area;
    let top_row = frame.y.saturating_sub(1);
    let bottom_row = frame.bottom().min(screen.bottom() - 1);

    let are_cards_drawn = cards::draw_beside(canvas, cards, frame);
    if !are_cards_drawn && !cards.is_empty() {
        let room = room_in_row(screen, frame, top_row);
        let mut line = cards::as_line(cards, canvas.theme, |line| line_width(line) <= room.width);
        line.0.append(&mut above.0);
        above = line;
    }
    shorten_name(&mut above, room_in_row(screen, frame, top_row).width);
    draw_line(canvas, above, frame, top_row);
    draw_line(canvas, below, frame, bottom_row);

    let has_cards_beside = are_cards_drawn && !cards.is_empty();
    if has_cards_beside { Rect { width: frame.right(), ..screen } } else { screen }
}

/// Shortens the player's name, which is the first word, so that fewer numbers have to be dropped.
fn shorten_name(line: &mut Line, columns: u16) {
    let excess = usize::from(line_width(line).saturating_sub(columns));
    if let Some(phrase) = line.0.first_mut()
        && let Some((name, _)) = phrase.words.first_mut()
    {
        let fitting_letters = name.chars().count().saturating_sub(excess);
        let letters = fitting_letters.clamp(SHORTEST_NAME, LONGEST_NAME);
        *name = name.chars().take(letters).collect();
    }
}

fn is_over_frame(frame: Rect, row: u16) -> bool {
    (frame.top()..frame.bottom()).contains(&row)
}

/// Returns an area whose columns are those that a line may use in this row.
fn room_in_row(screen: Rect, frame: Rect, row: u16) -> Rect {
    if !is_over_frame(frame, row) {
        return screen;
    }
    let on_frame = frame.inner(Margin::new(FRAME_END, 0));
    // Beside a very narrow board, there is more room than on its frame.
    let start = frame.right() + 1;
    let beside = Rect { x: start, width: screen.right().saturating_sub(start), ..frame };
    if beside.width > on_frame.width { beside } else { on_frame }
}

fn draw_line(canvas: &mut Canvas, mut line: Line, frame: Rect, row: u16) {
    let screen = canvas.buffer.area;
    let room = room_in_row(screen, frame, row);
    while line.0.len() > 1 && line_width(&line) > room.width {
        drop_least_important_phrase(&mut line);
    }
    let width = line_width(&line);

    // Over a narrow board, every line starts where one of the standard width would be centred. It
    // thus stays in place when its text changes.
    let centred_start = screen.width.saturating_sub(STATUS_WIDTH) / 2;
    let preferred_start = frame.x.min(centred_start).max(room.x);
    // A last phrase that is too long for its room may still fit the screen.
    let last_start = if width > room.width {
        screen.width.saturating_sub(width) / 2
    } else {
        room.right() - width
    };
    let mut x = preferred_start.min(last_start);

    if frame.width >= STATUS_WIDTH {
        // A blank at each end sets the line apart from the frame.
        let padded = Rect::new(x.saturating_sub(1), row, width.saturating_add(2), 1);
        canvas.clear(padded.intersection(screen));
    }
    for phrase in &line.0 {
        canvas.clear(Rect::new(x, row, phrase_width(phrase), 1).intersection(screen));
        for (word, tone) in &phrase.words {
            x = canvas.write(x, row, word, *tone) + WORD_GAP;
        }
        x += PHRASE_GAP - WORD_GAP;
    }
}

/// Of phrases that are equally important, the last one is dropped.
fn drop_least_important_phrase(line: &mut Line) {
    let phrases = &mut line.0;
    if let Some(index) = (0..phrases.len()).rev().min_by_key(|&index| phrases[index].priority) {
        phrases.remove(index);
    }
}

fn line_width(line: &Line) -> u16 {
    total_width(line.0.iter().map(phrase_width), PHRASE_GAP)
}

fn phrase_width(phrase: &Phrase) -> u16 {
    total_width(phrase.words.iter().map(|(word, _)| text_width(word)), WORD_GAP)
}

/// Adds up widths, with a gap between each two.
fn total_width(widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
    widths.reduce(|sum, width| sum.saturating_add(gap).saturating_add(width)).unwrap_or(0)
}
