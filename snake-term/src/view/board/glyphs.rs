//! The board in characters.

use ratatui::style::Style;
use snake_core::{Direction, Point};

use super::path::{Knot, knots, skin};
use super::{ground, item_piece, look_of, value_label};
use crate::layout::Layout;
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{Lines, Piece};
use crate::view::canvas::Canvas;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    for at in layout.cells() {
        fill(canvas, layout, at, Piece { wide: "  ", narrow: " ", style: ground(theme, at) });
    }
    scene.snakes.iter().for_each(|snake| draw_snake(canvas, snake, scene, layout));
    draw_things(canvas, scene, layout);
}

/// The walls, the items and the crashes.
pub(super) fn draw_things(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    for at in layout.cells().filter(|&at| scene.board.is_wall(at)) {
        fill(canvas, layout, at, theme.wall);
    }
    for &(at, item) in &scene.items {
        let piece = item_piece(item, theme);
        if let Item::Portal(_) = item {
            fill(canvas, layout, at, Piece { wide: "  ", narrow: " ", ..piece });
        }
        let text = match (item, layout.cell.width) {
            (Item::Food(Some(value)), 1) => value_label(value, 1),
            (Item::Food(Some(value @ ..10)), _) => format!("{}{value}", piece.narrow),
            (Item::Food(Some(value)), _) => value_label(value, 2),
            _ => text_of(piece, layout).into(),
        };
        put(canvas, layout, middle(layout, layout.corner(at)), &text, piece.style);
    }
    for at in scene.crashes().filter(|&at| layout.shows(at)) {
        put(
            canvas,
            layout,
            middle(layout, layout.corner(at)),
            text_of(theme.crash, layout),
            theme.crash.style,
        );
    }
}

fn text_of(piece: Piece, layout: &Layout) -> &'static str {
    if layout.cell.width == 1 { piece.narrow } else { piece.wide }
}

fn middle(layout: &Layout, corner: Point) -> Point {
    Point::new(corner.x + layout.inset().x, corner.y + layout.inset().y)
}

/// Replaces all of a character but its ground.
fn put(canvas: &mut Canvas, layout: &Layout, pixel: Point, text: &str, style: Style) {
    for (x, symbol) in (pixel.x..).zip(text.chars()) {
        if let Some(place) = layout.character(Point::new(x, pixel.y)) {
            let cell = &mut canvas.buffer[place];
            cell.modifier = Default::default();
            cell.set_char(symbol).set_style(style);
        }
    }
}

fn fill(canvas: &mut Canvas, layout: &Layout, at: Point, piece: Piece) {
    let (corner, text) = (layout.corner(at), text_of(piece, layout));
    let row = text.repeat(layout.cell.width.div_ceil(2).into());
    for y in (0..layout.cell.height.into()).step_by(2) {
        put(canvas, layout, Point::new(corner.x, corner.y + y), &row, piece.style);
    }
}

fn draw_snake(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout) {
    let theme = &look_of(snake, canvas.theme);
    let lines = theme.lines.filter(|_| snake.role != Role::Ghost);
    let across = if lines.is_some() { 1 } else { layout.cell.width.min(2).into() };
    let (knots, skin) =
        (knots(snake, scene.board, layout, (across, 2)), skin(snake, scene, layout, theme));
    for (index, knot) in knots.iter().enumerate() {
        let body = Style { fg: skin(knot.behind), ..theme.body.style };
        let piece = match (snake.role, snake.heading, lines, theme.tail) {
            (Role::Ghost, ..) => theme.ghost,
            (_, Some(heading), ..) if index + 1 == knots.len() => theme.head[heading as usize],
            _ if index + 1 == knots.len() => Piece { wide: "@ ", narrow: "@", ..theme.head[0] },
            (_, _, Some(lines), _) => {
                Piece { wide: line(knot, lines), narrow: line(knot, lines), style: body }
            }
            (.., Some(tail)) if index == 0 => tail,
            _ => Piece { style: body, ..theme.body },
        };
        put(canvas, layout, middle(layout, knot.at), text_of(piece, layout), piece.style);
    }
}

fn line(knot: &Knot, lines: Lines) -> &'static str {
    use Direction::*;
    let is_flat = |way| matches!(way, Left | Right);
    match (knot.entered, knot.left) {
        (Some(Up), Some(Right)) | (Some(Left), Some(Down)) => lines.corners[0],
        (Some(Up), Some(Left)) | (Some(Right), Some(Down)) => lines.corners[1],
        (Some(Down), Some(Right)) | (Some(Left), Some(Up)) => lines.corners[2],
        (Some(Down), Some(Left)) | (Some(Right), Some(Up)) => lines.corners[3],
        (Some(way), _) => lines.straight[usize::from(!is_flat(way))],
        (None, way) => lines.tip[usize::from(!way.is_some_and(is_flat))],
    }
}
