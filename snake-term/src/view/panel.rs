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

/// Below the board if there is room, or else on the side of the focus that has more.
fn place(screen: Rect, layout: &Layout, scene: &Scene, width: u16, height: u16) -> Rect {
    let (frame, (_, focus)) = (layout.framed(), layout.place(scene.focus));
    let crashes = scene.crashes().map(|at| layout.place(at).1);
    let (top, bottom) = crashes.fold((focus, focus), |(low, high), y| (low.min(y), high.max(y)));
    let reach = layout.cell.height / 4;
    let (above, below) =
        (frame.top() + 1..top.saturating_sub(reach), bottom + reach + 1..frame.bottom() - 1);
    let rows = match frame.bottom() + 1..screen.bottom() {
        outside if outside.len() >= height.into() => outside.start..outside.start + height,
        _ if above.len() > below.len() => above,
        _ => below,
    };
    let (width, room) = (width.min(screen.width), rows.len() as u16);
    let height = height.min(room);
    Rect::new((screen.width - width) / 2, rows.start + (room - height) / 2, width, height)
}
