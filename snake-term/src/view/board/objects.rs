//! Draws the walls, the items and the crashes in characters.

use ratatui::style::Color;
use snake_core::{Direction, Point};

use super::pieces::{floor_style, foreground, item_piece, narrow_value, on_piece, wide_value};
use super::stamp;
use crate::layout::{Layout, NARROW, WIDE};
use crate::scene::{Item, Scene};
use crate::theme::{Piece, WHITE};
use crate::view::canvas::Canvas;

/// An apple in a wide cell is two of these blocks. The background above the second is its leaf.
const HALF_AN_APPLE: &str = "▆";

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    for cell in layout.cells() {
        if scene.board.is_wall(cell) {
            stamp::fill(canvas, layout, cell, theme.wall);
        }
    }
    for &(at, item) in &scene.items {
        clear_cell(canvas, layout, at);
        draw_item(canvas, layout, at, item);
    }
    for at in scene.crashes() {
        if layout.shows(at) {
            clear_cell(canvas, layout, at);
            stamp::figure(canvas, layout, layout.corner(at), theme.crash);
        }
    }
}

/// Restores the floor of a cell, whose background a snake may have coloured.
fn clear_cell(canvas: &mut Canvas, layout: &Layout, cell: Point) {
    let floor = canvas.theme.text.patch(floor_style(canvas.theme, cell));
    stamp::fill(canvas, layout, cell, Piece::blank(floor));
}

fn draw_item(canvas: &mut Canvas, layout: &Layout, at: Point, item: Item) {
    let theme = canvas.theme;
    let piece = item_piece(item, theme);
    let corner = layout.corner(at);
    match item {
        Item::Portal(_) => {
            stamp::fill(canvas, layout, at, Piece::blank(piece.style));
            stamp::once(canvas, layout, corner, piece);
        }
        Item::Food(value) => match theme.leaf {
            Some(leaf) if layout.cell == WIDE => draw_apple(canvas, layout, corner, leaf, value),
            _ => draw_food(canvas, layout, corner, value),
        },
        Item::Bonus | Item::Poison => stamp::figure(canvas, layout, corner, piece),
    }
}

/// Draws an apple that fills a wide cell, with its value written on it.
fn draw_apple(
    canvas: &mut Canvas,
    layout: &Layout,
    corner: Point,
    leaf: Color,
    value: Option<u32>,
) {
    let food = canvas.theme.food;
    let skin = foreground(food.style.fg);
    stamp::write_at(canvas, layout, corner, HALF_AN_APPLE, skin);
    stamp::write_at(canvas, layout, corner.toward(Direction::Right), HALF_AN_APPLE, skin.bg(leaf));
    if let Some(value) = value {
        stamp::write_at(canvas, layout, corner, &wide_value(value), on_piece(food, WHITE));
    }
}

/// Draws a food as the theme's symbol. In a large cell, the symbols are cut out of a solid block.
fn draw_food(canvas: &mut Canvas, layout: &Layout, corner: Point, value: Option<u32>) {
    let food = canvas.theme.food;
    let style = if layout.has_large_cells() { food.style.reversed() } else { food.style };
    stamp::figure(canvas, layout, corner, Piece { style, ..food });
    if let Some(value) = value {
        let label = value_label(value, food, layout);
        stamp::write_at(canvas, layout, layout.middle(corner), &label, food.style);
    }
}

/// Writes the value of a food, after its symbol if the two share a wide cell.
fn value_label(value: u32, food: Piece, layout: &Layout) -> String {
    match value {
        _ if layout.cell == NARROW => narrow_value(value),
        _ if layout.has_large_cells() => format!("{:2}", wide_value(value)),
        0..10 => format!("{}{value}", food.narrow),
        _ => wide_value(value),
    }
}
