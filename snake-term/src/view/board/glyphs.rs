//! Draws the board in ordinary characters, for themes and cell sizes that have no pixels.

use ratatui::style::{Modifier, Style};
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::Point;

use super::body_colours::BodyColours;
use super::path::{self, PathPoint, Spacing};
use super::pieces::{floor_style, item_piece, narrow_value, snake_theme, wide_value};
use crate::layout::{Layout, NARROW, PIXELS_PER_ROW, WIDE};
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{BodyLine, Piece, Theme};
use crate::view::canvas::Canvas;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    for cell in layout.cells() {
        let floor = blank(floor_style(canvas.theme, cell));
        fill(canvas, layout, cell, floor);
    }
    for snake in &scene.snakes {
        draw_snake(canvas, snake, scene, layout);
    }
    draw_objects(canvas, scene, layout);
}

/// Draws the walls, the items and the crashes.
pub(super) fn draw_objects(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    for cell in layout.cells() {
        if scene.board.is_wall(cell) {
            fill(canvas, layout, cell, theme.wall);
        }
    }
    for &(at, item) in &scene.items {
        let piece = item_piece(item, theme);
        if let Item::Portal(_) = item {
            fill(canvas, layout, at, blank(piece.style));
        }
        let text = item_text(item, piece, layout);
        write_at(canvas, layout, layout.middle(layout.corner(at)), &text, piece.style);
    }
    for at in scene.crashes() {
        if layout.shows(at) {
            draw_piece(canvas, layout, layout.corner(at), theme.crash);
        }
    }
}

/// A food shows its value if foods differ in that, and its symbol too where both fit.
fn item_text(item: Item, piece: Piece, layout: &Layout) -> String {
    match item {
        Item::Food(Some(value)) if layout.cell == NARROW => narrow_value(value),
        Item::Food(Some(digit @ 0..10)) => format!("{}{digit}", piece.narrow),
        Item::Food(Some(value)) => wide_value(value),
        _ => symbol_of(piece, layout).into(),
    }
}

fn draw_snake(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout) {
    let theme = snake_theme(snake, canvas.theme);
    let is_ghost = snake.role == Role::Ghost;
    // A line has a symbol in every column, whereas a wide piece covers two.
    let is_line = theme.body_line.is_some() && !is_ghost;
    let spacing =
        if is_line || layout.cell == NARROW { Spacing::CHARACTERS } else { Spacing::WIDE_PIECES };
    let points = path::trace(snake, scene.board, layout, spacing);
    let colours = BodyColours::new(snake, scene, layout, &theme);

    for (index, point) in points.iter().enumerate() {
        let is_tail = index == 0;
        let is_head = index + 1 == points.len();
        let style = Style { fg: colours.at(point.cells_behind_head), ..theme.body.style };
        let piece = if is_ghost {
            theme.ghost
        } else if is_head {
            head_piece(snake, &theme)
        } else if let Some(line) = theme.body_line {
            let symbol = line_symbol(point, line);
            Piece { wide: symbol, narrow: symbol, style }
        } else if is_tail && let Some(tail) = theme.tail {
            tail
        } else {
            Piece { style, ..theme.body }
        };
        draw_piece(canvas, layout, point.corner, piece);
    }
}

fn head_piece(snake: &Snake, theme: &Theme) -> Piece {
    match snake.heading {
        Some(heading) => theme.head(heading),
        None => Piece { wide: "@ ", narrow: "@", ..theme.head(Up) },
    }
}

fn line_symbol(point: &PathPoint, line: BodyLine) -> &'static str {
    match (point.incoming, point.outgoing) {
        (Some(Up), Some(Right)) | (Some(Left), Some(Down)) => line.corners.top_left,
        (Some(Up), Some(Left)) | (Some(Right), Some(Down)) => line.corners.top_right,
        (Some(Down), Some(Right)) | (Some(Left), Some(Up)) => line.corners.bottom_left,
        (Some(Down), Some(Left)) | (Some(Right), Some(Up)) => line.corners.bottom_right,
        (Some(Left | Right), _) => line.horizontal,
        (Some(Up | Down), _) => line.vertical,
        (None, Some(Left | Right)) => line.horizontal_tip,
        (None, _) => line.vertical_tip,
    }
}

fn blank(style: Style) -> Piece {
    Piece { wide: "  ", narrow: " ", style }
}

fn symbol_of(piece: Piece, layout: &Layout) -> &'static str {
    if layout.cell == NARROW { piece.narrow } else { piece.wide }
}

/// Draws a piece in the middle of the square that has this corner.
fn draw_piece(canvas: &mut Canvas, layout: &Layout, corner: Point, piece: Piece) {
    write_at(canvas, layout, layout.middle(corner), symbol_of(piece, layout), piece.style);
}

/// Repeats a piece over the whole of a cell.
fn fill(canvas: &mut Canvas, layout: &Layout, cell: Point, piece: Piece) {
    let corner = layout.corner(cell);
    let repeats = layout.cell.width.div_ceil(WIDE.width);
    let row = symbol_of(piece, layout).repeat(repeats.into());
    for y in (0..i32::from(layout.cell.height)).step_by(PIXELS_PER_ROW.into()) {
        write_at(canvas, layout, Point::new(corner.x, corner.y + y), &row, piece.style);
    }
}

/// Writes text from a pixel on, as far as it is inside the frame. The floor's colour stays.
fn write_at(canvas: &mut Canvas, layout: &Layout, pixel: Point, text: &str, style: Style) {
    for (x, symbol) in (pixel.x..).zip(text.chars()) {
        if let Some(position) = layout.pixel_position(Point::new(x, pixel.y)) {
            let character = &mut canvas.buffer[position];
            character.modifier = Modifier::empty();
            character.set_char(symbol).set_style(style);
        }
    }
}
