//! Draws one moment of a game as an SVG picture, for `replay --svg`.
//!
//! Things on the board differ in shape or lightness, so that a picture can be printed in grey. Each
//! drawing function returns SVG elements as text, and later elements cover earlier ones. `lone`
//! chooses what to draw for a game of one snake, and `arena` for a game of several. `page` puts the
//! board and the text around that.

mod arena;
mod body;
mod grid;
mod items;
mod lone;
mod page;
mod twists;

pub use arena::{draw_arena, seat_letter};
pub use lone::draw_game;
