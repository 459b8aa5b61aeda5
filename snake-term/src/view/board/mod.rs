//! Draws the board and everything on it.
//!
//! The floor, the snakes and the items are drawn either in half-block `pixels` or in characters
//! (`glyphs`). The other modules add their marks on top, in both cases. `layout` explains cells,
//! pixels and positions.

mod badges;
mod body_colours;
mod callouts;
mod edges;
mod glyphs;
mod hints;
mod labels;
mod path;
mod pieces;
mod pixels;
mod raster;
mod shapes;
mod sparks;
mod thumbnail;
mod vacancy;

use super::canvas::Canvas;
use crate::layout::Layout;
use crate::scene::Scene;
pub use thumbnail::draw_thumbnail;

pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    if layout.has_pixels {
        pixels::draw(canvas, scene, layout);
    } else {
        glyphs::draw(canvas, scene, layout);
    }
    badges::draw(canvas, scene, layout);
    edges::draw(canvas, scene, layout);

    // The rest use only empty characters, so that they hide nothing.
    hints::draw(canvas, scene, layout);
    for spark in &scene.sparks {
        sparks::draw(canvas, spark, layout);
    }
    for snake in &scene.snakes {
        callouts::draw(canvas, snake, scene, layout);
    }
}
