//! Draws the panel, a box that says how a game ended or what went wrong. It never hides the focus
//! of the scene, which is usually the player's head, nor the cards of a match.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, line_count, text_width, wrap};
use crate::layout::{FRAME, Layout, PIXELS_PER_ROW};
use crate::scene::Scene;
use crate::status::Text;

const LONGEST_LINE: u16 = 76;
/// The frame and a blank take this many columns on each side of the text.
const PADDING: u16 = 2;

/// Draws within `room`, which starts at the corner of the screen. Draws nothing if there are no
/// paragraphs.
pub fn draw(canvas: &mut Canvas, paragraphs: &[Text], scene: &Scene, layout: &Layout, room: Rect) {
    let screen = canvas.buffer.area;
    let columns = room.width.saturating_sub(2 * PADDING).min(LONGEST_LINE);
    let mut lines = Vec::new();
    for (paragraph, tone) in paragraphs {
        for line in wrap(paragraph, columns) {
            lines.push((line, *tone));
        }
    }
    let Some(widest) = lines.iter().map(|(line, _)| text_width(line)).max() else { return };
    let size = Size::new(widest + 2 * PADDING, line_count(&lines) + FRAME);

    let rows = choose_rows(screen, layout, scene, size.height);
    let mut area = centre_in(rows, screen, size);
    area.x = area.x.min(room.right().saturating_sub(area.width));
    if area.height <= FRAME {
        return;
    }
    canvas.clear(area);
    canvas.frame(area, |_| false);
    let text_rows = area.top() + 1..area.bottom() - 1;
    for (y, (line, tone)) in text_rows.zip(lines) {
        canvas.write(area.x + PADDING, y, &line, tone);
    }
}

/// Puts the panel below the board if it fits there. Otherwise it goes over the board, clear of the
/// focus, and clear of the crashes unless they leave too little room.
fn choose_rows(screen: Rect, layout: &Layout, scene: &Scene, height: u16) -> Range<u16> {
    let below_status = layout.framed().bottom() + 1;
    if below_status + height <= screen.bottom() {
        return below_status..below_status + height;
    }
    let focus_row = layout.cell_position(scene.focus).y;
    let mut rows_to_show: Vec<_> = scene.crashes().map(|at| layout.cell_position(at).y).collect();
    let has_several_crashes = rows_to_show.len() > 1;
    rows_to_show.push(focus_row);

    let clear_of_all = tallest_gap(layout, rows_to_show);
    if clear_of_all.len() < height.into() && has_several_crashes {
        return tallest_gap(layout, vec![focus_row]);
    }
    clear_of_all
}

/// Finds the longest run of rows on the board that hides none of the cells in `rows_to_show`.
fn tallest_gap(layout: &Layout, mut rows_to_show: Vec<u16>) -> Range<u16> {
    // A large cell reaches this many rows above and below its middle.
    let reach = layout.cell.height / PIXELS_PER_ROW / 2;
    rows_to_show.sort_unstable();
    let mut gaps = Vec::new();
    let mut start = layout.area.top();
    for row in rows_to_show {
        gaps.push(start..row.saturating_sub(reach));
        start = row + reach + 1;
    }
    gaps.push(start..layout.area.bottom());
    gaps.into_iter().max_by_key(|gap| gap.len()).unwrap_or_default()
}

/// Centres a box in some rows of the screen, and cuts it to fit there.
fn centre_in(rows: Range<u16>, screen: Rect, size: Size) -> Rect {
    let row_count = rows.len() as u16;
    let width = size.width.min(screen.width);
    let height = size.height.min(row_count);
    Rect::new((screen.width - width) / 2, rows.start + (row_count - height) / 2, width, height)
}
