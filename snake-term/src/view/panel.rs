//! The box that tells how a game ended, or what went wrong. It never hides the focus.

use ratatui::layout::Rect;

use super::canvas::{Canvas, width, wrap};
use crate::layout::Layout;
use crate::scene::Scene;
use crate::theme::Tone;

pub fn draw_panel(canvas: &mut Canvas, text: &[(String, Tone)], scene: &Scene, layout: &Layout) {
    let screen = canvas.buffer.area;
    let columns = screen.width.saturating_sub(4).min(76);
    let mut lines = Vec::new();
    for (paragraph, tone) in text {
        lines.extend(wrap(paragraph, columns).into_iter().map(|line| (line, *tone)));
    }
    let Some(widest) = lines.iter().map(|(line, _)| width(line)).max() else { return };
    let area = place(screen, layout, scene, widest + 4, lines.len().min(1000) as u16 + 2);
    if area.height < 3 {
        return;
    }
    canvas.clear(area);
    canvas.frame(area, [false; 4]);
    for (y, (line, tone)) in (area.y + 1..area.bottom() - 1).zip(lines) {
        canvas.write(area.x + 2, y, &line, tone);
    }
}

/// Below the board if there is room, or else in the most rows that are clear of the focus. They
/// are clear of the crashes too, unless there are too many.
fn place(screen: Rect, layout: &Layout, scene: &Scene, width: u16, height: u16) -> Rect {
    let (frame, (_, focus)) = (layout.framed(), layout.place(scene.focus));
    let reach = layout.cell.height / 4;
    let widest_gap = |mut shunned: Vec<u16>| {
        shunned.sort_unstable();
        let starts = [frame.top() + 1].into_iter().chain(shunned.iter().map(|y| y + reach + 1));
        let ends = shunned.iter().map(|y| y.saturating_sub(reach)).chain([frame.bottom() - 1]);
        let gaps = starts.zip(ends).map(|(start, end)| start..end);
        gaps.max_by_key(ExactSizeIterator::len).unwrap_or_default()
    };
    let clear = widest_gap(scene.crashes().map(|at| layout.place(at).1).chain([focus]).collect());
    let rows = match frame.bottom() + 1..screen.bottom() {
        outside if outside.len() >= height.into() => outside.start..outside.start + height,
        _ if clear.len() >= height.into() || scene.crashes().count() < 2 => clear,
        _ => widest_gap(vec![focus]),
    };
    let (width, room) = (width.min(screen.width), rows.len() as u16);
    let height = height.min(room);
    Rect::new((screen.width - width) / 2, rows.start + (room - height) / 2, width, height)
}
