//! Draws the board and everything on it.
//!
//! The floor, the snakes and the items are drawn in half-block `pixels`, in `tiles` or in ordinary
//! characters (`glyphs`). The other modules add their marks on top, in every case. `layout` explains
//! cells, pixels and positions.

mod badges;
mod body_colours;
mod callouts;
mod edges;
mod floor;
mod glyphs;
mod hints;
mod labels;
mod objects;
mod path;
mod pieces;
mod pixels;
mod raster;
mod shapes;
mod sparks;
mod stamp;
mod thumbnail;
mod tiles;
mod vacancy;

use super::canvas::Canvas;
use crate::layout::{Art, Layout, WIDE};
use crate::scene::{Role, Scene};
pub use thumbnail::draw_thumbnail;

pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    // A chequer of cells that are smaller than wide ones would only be noise.
    let theme =
        if layout.cell.width < WIDE.width { canvas.theme.without_chequer() } else { *canvas.theme };
    let canvas = &mut Canvas { buffer: canvas.buffer, theme: &theme };
    match layout.art {
        Art::Pixels => pixels::draw(canvas, scene, layout),
        Art::Tiles => tiles::draw(canvas, scene, layout),
        Art::Glyphs => glyphs::draw(canvas, scene, layout),
    }
    badges::draw(canvas, scene, layout);
    edges::draw(canvas, scene, layout);

    // The rest use only empty characters, so that they hide nothing.
    hints::draw(canvas, scene, layout);
    for spark in &scene.sparks {
        sparks::draw(canvas, spark, layout);
    }
    // The name of a ghost takes the room that the other labels leave.
    let (ghosts, players): (Vec<_>, Vec<_>) =
        scene.snakes.iter().partition(|snake| snake.role == Role::Ghost);
    for snake in players.into_iter().chain(ghosts) {
        callouts::draw(canvas, snake, layout);
    }
}
