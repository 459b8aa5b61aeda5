//! The frame, and what is shown on it.

use snake_core::{Direction, Point};

use super::item_piece;
use crate::layout::Layout;
use crate::scene::Scene;
use crate::view::canvas::Canvas;

/// It is open where the snake passes, or the board goes on.
pub(super) fn draw_frame(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let last = Point::new(layout.to.x - 1, layout.to.y - 1);
    let is_open = |way, corner: Point| scene.board.adjacent(corner, way).is_some();
    let corners = [layout.from, last, last, layout.from];
    canvas.frame(layout.framed(), Direction::ALL.map(|way| is_open(way, corners[way as usize])));
}

/// Pointers to food that is out of view, and a crash into the frame.
pub(super) fn draw_marks(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let (screen, theme) = (&mut canvas.buffer, canvas.theme);
    let foods = scene.items.iter().filter(|(_, item)| item.is_good_to_eat());
    for &(at, item) in foods.filter(|&&(at, _)| !layout.shows(at)) {
        let way = match at {
            _ if at.x < layout.from.x => Direction::Left,
            _ if at.x >= layout.to.x => Direction::Right,
            _ if at.y < layout.from.y => Direction::Up,
            _ => Direction::Down,
        };
        let style = item_piece(item, theme).style;
        screen[layout.place(at)].set_symbol(theme.pointers[way as usize]).set_style(style);
    }
    for at in scene.crashes().filter(|&at| !scene.board.contains(at)) {
        screen[layout.place(at)].set_symbol(theme.crash.narrow).set_style(theme.crash.style);
    }
}
