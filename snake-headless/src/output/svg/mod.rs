//! Draws one moment of a game as an SVG picture, for `replay --svg`.
//!
//! Everything differs in shape or lightness, so that a picture can be printed in grey. Each drawing
//! function returns SVG elements as text, and later elements cover earlier ones. `lone` and `arena`
//! choose what is on the board, and `page` puts the board and the text around that.

mod arena;
mod body;
mod grid;
mod items;
mod lone;
mod page;
mod twists;

pub use arena::{draw_arena, seat_letter};
pub use lone::draw_game;
