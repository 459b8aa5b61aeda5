use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use snake_core::Direction;

use crate::theme::Frame;

/// Draws the outermost cells of an area. `open` tells, by direction, which sides are no obstacle.
pub fn draw_frame(screen: &mut Buffer, area: Rect, frame: &Frame, open: [bool; 4]) {
    if area.width < 2 || area.height < 2 {
        return;
    }
    let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
    let mut put = |x: u16, y: u16, symbol: &str| {
        screen[(x, y)].set_symbol(symbol).set_style(frame.style);
    };
    let line = |side: Direction, solid: usize| match open[side as usize] {
        true => frame.open[solid / 2],
        false => frame.solid[solid],
    };
    for x in left..=right {
        put(x, top, line(Direction::Up, 0));
        put(x, bottom, line(Direction::Down, 1));
    }
    for y in top..=bottom {
        put(left, y, line(Direction::Left, 2));
        put(right, y, line(Direction::Right, 2));
    }
    for ((x, y), corner) in
        [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(frame.corners)
    {
        put(x, y, corner);
    }
}
