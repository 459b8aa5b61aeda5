//! The board and all that is on it.

mod badges;
mod edges;
mod glyphs;
mod marks;
mod path;
mod pixels;
mod raster;
mod shapes;
mod thumbnail;

use ratatui::style::Style;
use snake_core::Point;

use super::canvas::Canvas;
use crate::layout::Layout;
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{Piece, Theme};
pub use thumbnail::draw_thumbnail;

pub fn draw_board(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    match layout.has_pixels {
        true => pixels::draw(canvas, scene, layout),
        false => glyphs::draw(canvas, scene, layout),
    }
    badges::draw(canvas, scene, layout);
    edges::draw_frame(canvas, scene, layout);
    edges::draw_marks(canvas, scene, layout);
    marks::draw_hazards(canvas, scene, layout);
    marks::draw_portal_letters(canvas, scene, layout);
    marks::draw_drifts(canvas, scene, layout);
    scene.sparks.iter().for_each(|spark| marks::draw_spark(canvas, spark, layout));
    scene.snakes.iter().for_each(|snake| marks::draw_callout(canvas, snake, scene, layout));
}

/// The theme in which a snake is drawn.
fn look_of(snake: &Snake, theme: &Theme) -> Theme {
    match snake.role {
        Role::Seat(seat) => theme.for_seat(seat),
        Role::Player | Role::Ghost => *theme,
    }
}

fn ground(theme: &Theme, at: Point) -> Style {
    theme.ground[(at.x + at.y).rem_euclid(2) as usize]
}

fn item_piece(item: Item, theme: &Theme) -> Piece {
    match item {
        Item::Food(_) => theme.food,
        Item::Bonus => theme.bonus,
        Item::Poison => theme.poison,
        Item::Portal(pair) => theme.portal(pair),
    }
}

/// A value in one or two columns. One that is too long shows its order of size, or a plus.
fn value_label(value: u32, width: usize) -> String {
    let digits = value.to_string();
    match (width, digits.len()) {
        (_, length) if length <= width => digits,
        (2, 3) => format!("{}h", &digits[..1]),
        (2, 4) => format!("{}k", &digits[..1]),
        (2, _) => "++".into(),
        _ => "+".into(),
    }
}
