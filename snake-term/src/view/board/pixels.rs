//! Draws the board in pixels, which are shown as half blocks.
//!
//! A body is thinner than its cell, and leaves a gap on the right and below. The gap is filled only
//! between cells that follow each other, so the body can be traced where its coils touch.

use ratatui::style::Color;
use snake_core::{Direction, Point};

use super::body_colours::BodyColours;
use super::path::{self, PathPoint, Spacing};
use super::pieces::{floor_style, item_piece, snake_theme};
use super::raster::{Raster, TailTip};
use super::shapes::{self, Part, ShapePixel};
use super::{glyphs, labels};
use crate::layout::{HALF, Layout, WIDE};
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{BLACK, BRICK_RED, DARK_ORANGE, DUSTY_BROWN, GREEN, GREY_82, Theme};
use crate::view::canvas::Canvas;

/// An eye is not quite white, so that it shows at the edge of a head on a white background.
const EYE_COLOUR: Color = GREY_82;
const LEAF_COLOUR: Color = GREEN;
/// The tail narrows to its tip over this many cells, or over half of a short snake.
const TAPER_CELLS: i32 = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let mut picture = Picture {
        raster: Raster::new(layout.area),
        scene,
        layout,
        theme: canvas.theme,
        thickness: shapes::body_thickness(layout.cell.width),
    };
    for cell in layout.cells() {
        picture.paint_floor_and_wall(cell);
    }
    if layout.cell == HALF {
        picture.paint_hazards();
    }
    for snake in &scene.snakes {
        picture.paint_snake(snake);
    }
    // In a wide cell, a character shows an item better than four pixels could.
    if layout.cell != WIDE {
        picture.paint_items();
        picture.paint_crashes();
    }
    picture.raster.show(canvas.buffer);

    match layout.cell {
        WIDE => glyphs::draw_objects(canvas, scene, layout),
        HALF => labels::draw_in_half_cells(canvas, scene, layout, &picture.raster),
        _ => labels::draw_in_large_cells(canvas, scene, layout),
    }
}

/// The pixels of a board, while they are being painted.
struct Picture<'a> {
    raster: Raster,
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    theme: &'a Theme,
    /// A body is this many pixels thick.
    thickness: i32,
}

impl Picture<'_> {
    fn paint_floor_and_wall(&mut self, cell: Point) {
        let floor = floor_style(self.theme, cell).bg;
        if floor.is_none() && !self.scene.board.is_wall(cell) {
            return;
        }
        let corner = self.layout.corner(cell);
        for offset in shapes::square(self.layout.cell.width.into()) {
            let is_wall = self.is_wall_pixel(cell, offset);
            let at = Point::new(corner.x + offset.x, corner.y + offset.y);
            if let Some(pixel) = self.raster.pixel_mut(at) {
                pixel.floor = floor;
                pixel.colour = if is_wall { self.theme.wall.style.fg } else { None };
            }
        }
    }

    /// A wall leaves the same gap as a body, except toward more wall.
    fn is_wall_pixel(&self, cell: Point, offset: Point) -> bool {
        let right = if offset.x >= self.thickness { cell.x + 1 } else { cell.x };
        let below = if offset.y >= self.thickness { cell.y + 1 } else { cell.y };
        let touched_cells =
            [cell, Point::new(right, cell.y), Point::new(cell.x, below), Point::new(right, below)];
        touched_cells.into_iter().all(|touched| self.scene.board.is_wall(touched))
    }

    fn paint_hazards(&mut self) {
        for (cell, layers) in self.scene.hazard_stacks() {
            if self.layout.shows(cell)
                && let Some(pixel) = self.raster.pixel_mut(self.layout.corner(cell))
            {
                pixel.floor = Some(hazard_colour(layers));
            }
        }
    }

    fn paint_snake(&mut self, snake: &Snake) {
        let points = path::trace(snake, self.scene.board, self.layout, Spacing::PIXELS);
        if snake.role == Role::Ghost {
            self.paint_ghost(&points);
            return;
        }
        let theme = snake_theme(snake, self.theme);
        self.paint_body(&points, &BodyColours::new(snake, self.scene, self.layout, &theme));
        if self.layout.cell == WIDE
            && let Some(tail) = points.first()
        {
            self.mark_tail_tip(tail);
        }
        if let Some(head) = points.last() {
            self.paint_head(head.corner, snake.heading.unwrap_or(Direction::Right), &theme);
        }
    }

    /// A ghost is a thin line, which is dotted where the cells are large enough for that.
    fn paint_ghost(&mut self, points: &[PathPoint]) {
        // This side has the parity of the body's thickness, so that it is centred exactly.
        let side = if self.thickness % 2 == 0 { 2 } else { 1 };
        let stride = if self.layout.cell == HALF { 1 } else { 2 };
        for point in points.iter().step_by(stride) {
            let dot = shapes::body_segment(self.thickness, side);
            self.stamp(point.corner, dot, self.theme.ghost.style.fg);
        }
    }

    fn paint_body(&mut self, points: &[PathPoint], colours: &BodyColours) {
        let longest_taper = TAPER_CELLS * i32::from(self.layout.cell.width);
        let taper = longest_taper.min(points.len() as i32 / 2).max(1);
        for (from_tail, point) in (0..).zip(points) {
            let side = self.thickness.min(1 + from_tail * self.thickness / taper);
            let segment = shapes::body_segment(self.thickness, side);
            self.stamp(point.corner, segment, colours.at(point.cells_behind_head));
        }
    }

    /// A body that is one pixel thick cannot taper, so its last pixel is shown as a smaller block.
    fn mark_tail_tip(&mut self, tail: &PathPoint) {
        let tip = match tail.outgoing {
            Some(Direction::Left | Direction::Right) => TailTip::Horizontal,
            Some(Direction::Up | Direction::Down) => TailTip::Vertical,
            None => return,
        };
        if let Some(pixel) = self.raster.pixel_mut(tail.corner) {
            pixel.tail_tip = Some(tip);
        }
    }

    fn paint_head(&mut self, corner: Point, heading: Direction, theme: &Theme) {
        let has_eyes = self.thickness > 1;
        let colour = if has_eyes { Some(theme.face) } else { theme.small_head_colour() };
        if self.layout.cell == HALF {
            self.raster.paint(corner, colour);
        } else {
            self.stamp(corner, shapes::head(self.thickness, heading), colour);
        }
    }

    fn paint_items(&mut self) {
        for &(at, item) in &self.scene.items {
            let corner = self.layout.corner(at);
            let colour = item_piece(item, self.theme).style.fg;
            if self.layout.cell == HALF {
                self.raster.paint(corner, colour);
                continue;
            }
            let shape = match item {
                Item::Food(_) => shapes::apple(self.thickness),
                Item::Bonus => shapes::diamond(self.thickness),
                Item::Poison => shapes::cross(self.thickness),
                Item::Portal(_) => shapes::portal(self.thickness),
            };
            self.stamp(corner, shape, colour);
        }
    }

    /// A crash is only as large as the body, so that it leaves the head that caused it whole.
    fn paint_crashes(&mut self) {
        for at in self.scene.crashes() {
            if self.layout.shows(at) {
                let shape = shapes::body_segment(self.thickness, self.thickness);
                self.stamp(self.layout.corner(at), shape, self.theme.crash.style.fg);
            }
        }
    }

    /// Paints a shape in the square that has this corner.
    fn stamp(
        &mut self,
        corner: Point,
        shape: impl IntoIterator<Item = ShapePixel>,
        main_colour: Option<Color>,
    ) {
        for ShapePixel { offset, part } in shape {
            let colour = match part {
                Part::Main => main_colour,
                Part::Eye => Some(EYE_COLOUR),
                Part::Dark => Some(BLACK),
                Part::Leaf => Some(LEAF_COLOUR),
            };
            self.raster.paint(Point::new(corner.x + offset.x, corner.y + offset.y), colour);
        }
    }
}

/// Returns the colour of a half cell's hazard, which is brighter for a deeper stack.
fn hazard_colour(layers: u32) -> Color {
    match layers {
        ..=1 => DUSTY_BROWN,
        2..=4 => BRICK_RED,
        5.. => DARK_ORANGE,
    }
}
