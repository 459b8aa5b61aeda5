//! Draws the board in pixels, which are shown as half blocks.
//!
//! A body is thinner than its cell, and leaves a gap on the right and below. The gap is filled only
//! between cells that follow each other, so the body can be traced where its coils touch.

use ratatui::style::Color;
use snake_core::{Direction, Point};

use super::body_colours::BodyColours;
use super::labels;
use super::path::{self, PathPoint, Spacing};
use super::pieces::{floor_style, item_piece, snake_theme};
use super::raster::Raster;
use super::shapes::{self, Part, ShapePixel};
use crate::layout::{HALF, Layout, PIXELS_PER_ROW};
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{BLACK, BRICK_RED, DARK_ORANGE, DUSTY_BROWN, GREY_82, Theme, blend};
use crate::view::canvas::Canvas;

/// An eye is not quite white, so that it shows at the edge of a head on a white background.
const EYE_COLOUR: Color = GREY_82;
/// The string between two beads has this share of black.
const STRING_DARKNESS: f32 = 0.3;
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
    picture.paint_floor();
    for cell in layout.cells().filter(|&cell| scene.board.is_wall(cell)) {
        picture.paint_wall(cell);
    }
    if layout.cell == HALF {
        picture.paint_hazards();
    }
    for snake in &scene.snakes {
        picture.paint_snake(snake);
    }
    picture.paint_items();
    picture.paint_crashes();
    picture.raster.show(canvas.buffer);

    if layout.cell == HALF {
        labels::draw_in_half_cells(canvas, scene, layout, &picture.raster);
    } else {
        labels::draw_in_large_cells(canvas, scene, layout, &picture.raster);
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
    /// The pixels around the cells take the floor of the nearest one.
    fn paint_floor(&mut self) {
        let area = self.layout.area;
        let last_cell = Point::new(self.layout.view_end.x - 1, self.layout.view_end.y - 1);
        // Half a row that is left over below half cells would look like one more row of them.
        let height = if self.layout.cell == HALF {
            self.layout.corner(last_cell).y + 1
        } else {
            i32::from(area.height * PIXELS_PER_ROW)
        };
        for y in 0..height {
            for x in 0..i32::from(area.width) {
                let at = Point::new(x, y);
                let floor = floor_style(self.theme, self.layout.nearest_cell(at)).bg;
                if let Some(pixel) = self.raster.pixel_mut(at) {
                    pixel.floor = floor;
                }
            }
        }
    }

    fn paint_wall(&mut self, cell: Point) {
        let corner = self.layout.corner(cell);
        for offset in shapes::square(self.layout.cell.width.into()) {
            if self.is_wall_pixel(cell, offset) {
                let at = Point::new(corner.x + offset.x, corner.y + offset.y);
                self.raster.paint(at, self.theme.wall.style.fg);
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
        let theme = snake_theme(snake, self.theme);
        if snake.role == Role::Ghost {
            self.paint_ghost(&points);
        } else {
            self.paint_body(&points, &BodyColours::new(snake, self.scene, self.layout, &theme));
        }
        if let Some(head) = points.last() {
            self.paint_head(head.corner, snake.heading, &theme);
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
        let thickness = self.thickness;
        let side_at = |from_tail: i32| thickness.min(1 + from_tail * thickness / taper);

        for (from_tail, point) in (0..).zip(points) {
            let side = side_at(from_tail);
            let colour = colours.at(point.cells_behind_head);
            if self.theme.has_beads() && self.layout.has_large_cells() {
                let darker = colour.map(|colour| blend(colour, BLACK, STRING_DARKNESS));
                self.stamp(point.corner, shapes::string(thickness, side), darker);
            } else {
                self.stamp(point.corner, shapes::body_segment(thickness, side), colour);
            }
        }
        if self.theme.has_beads() {
            for (from_tail, point) in (0..).zip(points).filter(|(_, point)| point.cell.is_some()) {
                let bead = shapes::bead(thickness, side_at(from_tail));
                self.stamp(point.corner, bead, colours.at(point.cells_behind_head));
            }
        }
    }

    fn paint_head(&mut self, corner: Point, heading: Option<Direction>, theme: &Theme) {
        if self.layout.cell == HALF {
            self.raster.paint(corner, theme.small_head_colour());
            return;
        }
        self.stamp(corner, shapes::head(self.thickness, heading), Some(theme.face));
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
                Part::Leaf if self.theme.leaf.is_none() => continue,
                Part::Leaf => self.theme.leaf,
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
