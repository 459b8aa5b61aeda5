//! The lines above and below the board.

use ratatui::layout::{Margin, Rect};

use super::canvas::{self, Canvas};
use super::cards;
use crate::layout::STATUS_WIDTH;
use crate::status::{Card, Line, Phrase};

const GAP: u16 = 2;

/// A line that has no row of its own is folded into the frame.
pub fn draw_lines(canvas: &mut Canvas, mut above: Line, cards: &[Card], below: Line, frame: Rect) {
    let (screen, top) = (canvas.buffer.area, frame.y.saturating_sub(1));
    if !cards::draw_beside(canvas, cards, frame) && !cards.is_empty() {
        let mut forms: Vec<_> = cards::as_lines(cards, canvas.theme).collect();
        let fitting = forms.iter().position(|line| width(line) <= room(screen, frame, top).width);
        above.0.splice(..0, forms.swap_remove(fitting.unwrap_or(forms.len() - 1)).0);
    }
    // The name gives way before any number does.
    let excess = width(&above).saturating_sub(screen.width);
    if let Some((name, _)) = above.0.first_mut().and_then(|phrase| phrase.words.first_mut()) {
        let kept = name.chars().count().saturating_sub(excess.into()).clamp(6, 16);
        *name = name.chars().take(kept).collect();
    }
    draw_line(canvas, above, frame, top);
    draw_line(canvas, below, frame, frame.bottom().min(screen.bottom() - 1));
}

/// The columns that a line has in this row.
fn room(screen: Rect, frame: Rect, y: u16) -> Rect {
    let is_folded = (frame.top()..frame.bottom()).contains(&y);
    if is_folded && frame.width >= STATUS_WIDTH { frame.inner(Margin::new(3, 0)) } else { screen }
}

fn draw_line(canvas: &mut Canvas, mut line: Line, frame: Rect, y: u16) {
    let room = room(canvas.buffer.area, frame, y);
    while line.0.len() > 1 && width(&line) > room.width {
        let lowest = (0..line.0.len()).rev().min_by_key(|&index| line.0[index].priority);
        line.0.remove(lowest.unwrap_or(0));
    }
    // Over a narrow board the lines are centred as if they had one width, so that they stand still.
    let left = frame.x.min(canvas.buffer.area.width.saturating_sub(STATUS_WIDTH) / 2).max(room.x);
    let mut x = left.min(room.right().saturating_sub(width(&line)));
    let taken = Rect::new(x.saturating_sub(1), y, width(&line).saturating_add(2), 1);
    canvas.clear(taken.intersection(canvas.buffer.area));
    for phrase in &line.0 {
        for (word, tone) in &phrase.words {
            x = canvas.write(x, y, word, *tone) + 1;
        }
        x += GAP - 1;
    }
}

fn width(line: &Line) -> u16 {
    let of_phrase =
        |phrase: &Phrase| joined(phrase.words.iter().map(|(word, _)| canvas::width(word)), 1);
    joined(line.0.iter().map(of_phrase), GAP)
}

fn joined(widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
    widths.reduce(|sum, width| sum.saturating_add(gap).saturating_add(width)).unwrap_or(0)
}
