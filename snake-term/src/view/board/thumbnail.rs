//! A small picture of a board, for the menu.

use std::collections::HashSet;

use ratatui::layout::{Margin, Rect};
use snake_core::{Direction, Point};

use super::raster::Raster;
use super::{item_piece, look_of};
use crate::scene::{Item, Scene};
use crate::view::canvas::Canvas;

/// As large as fits in `room`, frame and all, at its top left.
pub fn draw_thumbnail(canvas: &mut Canvas, scene: &Scene, room: Rect) {
    let (theme, board) = (canvas.theme, scene.board);
    let (width, height) = (f32::from(board.width()), f32::from(board.height()));
    let scale = (f32::from(room.width - 2) / width).min(f32::from(2 * (room.height - 2)) / height);
    let scale = if scale > 1.0 { scale.floor() } else { scale };
    let first = |cells: i32| (cells as f32 * scale) as i32;
    let [columns, rows] =
        [board.width(), board.height()].map(|cells| first(cells.into()).max(1) as u16);
    let framed = Rect::new(room.x, room.y, columns + 2, rows.div_ceil(2) + 2);
    canvas.clear(framed);
    canvas.frame(framed, Direction::ALL.map(|way| board.wrap().lets_through(way)));

    let area = framed.inner(Margin::new(1, 1));
    let walls = board.points().filter(|&at| board.is_wall(at)).map(|at| (at, theme.wall));
    let bodies = scene.snakes.iter().flat_map(|snake| {
        let body = look_of(snake, theme).body;
        snake.body.iter().map(move |&at| (at, body))
    });
    let items = scene.items.iter().map(|&(at, item)| (at, item_piece(item, theme)));
    let heads = scene.snakes.iter().map(|snake| {
        (snake.body[0], look_of(snake, theme).head[snake.heading.map_or(0, |way| way as usize)])
    });
    let span = |cell: i32, end: u16| {
        first(cell).min(i32::from(end) - 1)..first(cell + 1).max(first(cell) + 1).min(end.into())
    };
    let mut raster = Raster::new(area);
    for (at, piece) in walls.chain(bodies).chain(items).chain(heads) {
        for (x, y) in span(at.y, rows).flat_map(|y| span(at.x, columns).map(move |x| (x, y))) {
            raster.put(Point::new(x, y), piece.style.fg);
            let place = (area.x + x as u16, area.y + y as u16 / 2);
            canvas.buffer[place]
                .set_symbol(piece.narrow)
                .set_fg(piece.style.fg.unwrap_or_default());
        }
    }
    if theme.has_half_blocks {
        raster.show(&mut canvas.buffer);
    }
    // As pixels, these would pass for food. A mark fills a character, so poison gives way.
    let character = |at: Point| (span(at.x, columns).start, span(at.y, rows).start / 2);
    let others = scene.items.iter().filter(|(_, item)| !matches!(item, Item::Poison));
    let others = others.map(|&(at, _)| at).chain([scene.focus]);
    let taken: HashSet<_> = others.map(character).collect();
    for &(at, item) in scene.items.iter().filter(|(_, item)| !item.is_good_to_eat()) {
        if matches!(item, Item::Poison) && taken.contains(&character(at)) {
            continue;
        }
        let (piece, x, y) = (item_piece(item, theme), span(at.x, columns), span(at.y, rows));
        let block = Rect::new(
            area.x + x.start as u16,
            area.y + y.start as u16 / 2,
            x.len() as u16,
            (y.len() as u16 / 2).max(1),
        );
        canvas.clear(block);
        canvas.buffer.set_style(block, piece.style);
        canvas.buffer[block.as_position()].set_symbol(piece.narrow);
    }
}
