//! Writes characters over a board that is drawn in pixels, for what the pixels cannot show.

use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use super::path::{self, Spacing};
use super::pieces::{eye, floor_colour, foreground, item_piece, on_piece, snake_theme, wide_value};
use super::raster::Raster;
use super::{floor, shapes};
use crate::layout::{Layout, PIXELS_PER_ROW};
use crate::scene::{Item, Scene, Snake};
use crate::theme::{BLACK, Piece, WHITE};
use crate::view::canvas::Canvas;

const LABEL_WIDTH: u16 = 2;
/// These are the digits, and then the sign for any higher value.
const SUPERSCRIPTS: [&str; 11] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺"];
const SUBSCRIPTS: [&str; 11] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₊"];

/// Labels foods, portals, small faces and crashes, and puts dots in empty cells.
pub(super) fn draw_in_large_cells(
    canvas: &mut Canvas,
    scene: &Scene,
    layout: &Layout,
    raster: &Raster,
) {
    let theme = canvas.theme;
    floor::draw_dots(canvas, layout);
    for &(at, item) in &scene.items {
        match item {
            Item::Food(Some(value)) => {
                write_label(canvas, layout, at, &wide_value(value), on_piece(theme.food, WHITE));
            }
            Item::Portal(pair) => {
                let portal = theme.portal(pair);
                write_label(canvas, layout, at, portal.narrow, portal_style(portal, layout));
            }
            Item::Food(None) | Item::Bonus | Item::Poison => {}
        }
    }
    if !shapes::has_eyes(shapes::body_thickness(layout.cell.width)) {
        for snake in &scene.snakes {
            draw_eyes(canvas, snake, scene, layout, raster);
        }
    }
    for at in scene.crashes() {
        write_label(canvas, layout, at, theme.crash.wide, on_piece(theme.crash, WHITE));
    }
}

/// Writes two eyes on a small round face, unless something covers it.
fn draw_eyes(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout, raster: &Raster) {
    let points = path::trace(snake, scene.board, layout, Spacing::PIXELS);
    let Some(head) = points.last() else { return };
    let face = snake_theme(snake, canvas.theme).face;
    // A face that lies across two rows has its eyes in the upper one, unless it looks down.
    let is_looking_down = snake.heading == Some(Direction::Down);
    let left = if is_looking_down { head.corner.toward(Direction::Down) } else { head.corner };
    for pixel in [left, left.toward(Direction::Right)] {
        if raster.colour_at(pixel) == Some(face)
            && let Some(position) = layout.pixel_position(pixel)
        {
            canvas.put(position, eye(snake.heading), Style::new().fg(BLACK).bg(face));
        }
    }
}

fn portal_style(portal: Piece, layout: &Layout) -> Style {
    if shapes::portal_has_dark_middle(shapes::body_thickness(layout.cell.width)) {
        Style::new().fg(WHITE).bg(BLACK).bold()
    } else {
        on_piece(portal, BLACK)
    }
}

fn write_label(canvas: &mut Canvas, layout: &Layout, cell: Point, text: &str, style: Style) {
    if !layout.shows(cell) {
        return;
    }
    // Of the two pixels in the middle, the lower one decides the row.
    let pixel = layout.middle(layout.corner(cell)).toward(Direction::Down);
    if let Some(position) = layout.pixel_position(pixel) {
        canvas.write_within(position.x, position.y, text, LABEL_WIDTH, style);
    }
}

/// A character that stands for something in a half cell.
struct HalfCellLabel {
    cell: Point,
    symbol: &'static str,
    colour: Option<Color>,
    /// For a head, this is the next cell of its body.
    neck: Option<Point>,
}

/// Replaces the pixels of heads and of most items with characters, since one pixel has no shape.
pub(super) fn draw_in_half_cells(
    canvas: &mut Canvas,
    scene: &Scene,
    layout: &Layout,
    raster: &Raster,
) {
    let theme = canvas.theme;
    for &(cell, item) in &scene.items {
        if let Some(symbol) = half_cell_symbol(item, is_upper_half(layout.corner(cell))) {
            let colour = item_piece(item, theme).style.fg;
            HalfCellLabel { cell, symbol, colour, neck: None }.draw(canvas, layout, raster);
        }
    }
    for snake in &scene.snakes {
        let head = HalfCellLabel {
            cell: snake.body[0],
            symbol: head_symbol(snake.heading),
            colour: snake_theme(snake, theme).small_head_colour(),
            neck: snake.body.get(1).copied(),
        };
        head.draw(canvas, layout, raster);
    }
}

impl HalfCellLabel {
    fn draw(&self, canvas: &mut Canvas, layout: &Layout, raster: &Raster) {
        if !layout.shows(self.cell) {
            return;
        }
        // The label covers the other half of its character, so that half's colour becomes the
        // background, unless it is the head's own neck.
        let pixel = layout.corner(self.cell);
        let other_half =
            pixel.toward(if is_upper_half(pixel) { Direction::Down } else { Direction::Up });
        let covers_neck = self.neck.is_some_and(|neck| layout.corner(neck) == other_half);
        let background = match raster.colour_at(other_half) {
            Some(colour) if !covers_neck => colour,
            _ => floor_colour(canvas.theme, self.cell),
        };
        let style = foreground(self.colour).bg(background).bold();
        canvas.put(layout.cell_position(self.cell), self.symbol, style);
    }
}

fn is_upper_half(pixel: Point) -> bool {
    pixel.y % i32::from(PIXELS_PER_ROW) == 0
}

/// Returns a symbol that sits in the item's half of the character. A plain food and a portal stay
/// pixels.
fn half_cell_symbol(item: Item, is_upper: bool) -> Option<&'static str> {
    match item {
        Item::Food(Some(value)) => {
            let symbols = if is_upper { SUPERSCRIPTS } else { SUBSCRIPTS };
            Some(symbols[(value as usize).min(symbols.len() - 1)])
        }
        Item::Bonus => Some(if is_upper { "*" } else { "," }),
        Item::Poison => Some(if is_upper { "ˣ" } else { "ₓ" }),
        Item::Food(None) | Item::Portal(_) => None,
    }
}

fn head_symbol(heading: Option<Direction>) -> &'static str {
    match heading {
        Some(Direction::Up) => "▲",
        Some(Direction::Right) => "►",
        Some(Direction::Down) => "▼",
        Some(Direction::Left) => "◄",
        None => "@",
    }
}
