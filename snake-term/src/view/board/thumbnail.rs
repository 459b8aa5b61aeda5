//! Draws a small picture of a board, for the menu.

use std::collections::HashSet;
use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect, Size};
use snake_core::{Board, Point};

use super::pieces::{head_piece, item_piece, snake_theme};
use super::raster::Raster;
use crate::layout::{FRAME, PIXELS_PER_ROW};
use crate::scene::{Item, Scene};
use crate::theme::{Piece, Theme};
use crate::view::canvas::Canvas;

/// Draws the picture at the top left of `room`, as large as it fits there with its frame.
pub fn draw_thumbnail(canvas: &mut Canvas, scene: &Scene, room: Rect) {
    let thumbnail = Thumbnail::fit(scene.board, room);
    canvas.clear(thumbnail.framed);
    canvas.frame(thumbnail.framed, |side| scene.board.wrap().lets_through(side));
    thumbnail.draw_pieces(canvas, scene);
    thumbnail.mark_portals_and_poison(canvas, scene);
}

/// The place and the scale of a picture.
struct Thumbnail {
    framed: Rect,
    /// This is the part of the screen inside the frame.
    area: Rect,
    pixels: Size,
    /// A cell is this many pixels wide and high. Below 1, several cells share a pixel.
    scale: f32,
}

impl Thumbnail {
    fn fit(board: &Board, room: Rect) -> Self {
        let board_width = f32::from(board.width());
        let board_height = f32::from(board.height());
        let room_width = f32::from(room.width - FRAME);
        let room_height = f32::from((room.height - FRAME) * PIXELS_PER_ROW);
        let mut scale = (room_width / board_width).min(room_height / board_height);
        if scale > 1.0 {
            // A whole number gives every cell the same size.
            scale = scale.floor();
        }
        let width = ((board_width * scale) as u16).max(1);
        let height = ((board_height * scale) as u16).max(1);
        let rows = height.div_ceil(PIXELS_PER_ROW);
        let framed = Rect::new(room.x, room.y, width + FRAME, rows + FRAME);
        let area = framed.inner(Margin::new(1, 1));
        Self { framed, area, pixels: Size::new(width, height), scale }
    }

    /// Returns the pixels that a cell covers along one axis. There is always at least one.
    fn span(&self, coordinate: i32, limit: u16) -> Range<u16> {
        let start = (coordinate as f32 * self.scale) as u16;
        let end = ((coordinate + 1) as f32 * self.scale) as u16;
        start.min(limit - 1)..end.max(start + 1).min(limit)
    }

    fn x_span(&self, cell: Point) -> Range<u16> {
        self.span(cell.x, self.pixels.width)
    }

    fn y_span(&self, cell: Point) -> Range<u16> {
        self.span(cell.y, self.pixels.height)
    }

    fn pixel_position(&self, x: u16, y: u16) -> Position {
        Position::new(self.area.x + x, self.area.y + y / PIXELS_PER_ROW)
    }

    fn cell_position(&self, cell: Point) -> Position {
        self.pixel_position(self.x_span(cell).start, self.y_span(cell).start)
    }

    /// Draws everything in characters, and replaces them with pixels if the theme has half blocks.
    fn draw_pieces(&self, canvas: &mut Canvas, scene: &Scene) {
        let mut raster = Raster::new(self.area);
        for (cell, piece) in pieces_of(scene, canvas.theme) {
            for y in self.y_span(cell) {
                for x in self.x_span(cell) {
                    raster.paint(Point::new(x.into(), y.into()), piece.style.fg);
                    let character = &mut canvas.buffer[self.pixel_position(x, y)];
                    character.set_symbol(piece.narrow).set_fg(piece.style.fg.unwrap_or_default());
                }
            }
        }
        if canvas.theme.has_half_blocks {
            raster.show(canvas.buffer);
        }
    }

    /// Gives portals and poison their symbols, because as pixels they would look like food.
    fn mark_portals_and_poison(&self, canvas: &mut Canvas, scene: &Scene) {
        // A symbol fills a whole character, so poison gets none where it would hide something else.
        let mut taken = HashSet::from([self.cell_position(scene.focus)]);
        for &(cell, item) in &scene.items {
            if !matches!(item, Item::Poison) {
                taken.insert(self.cell_position(cell));
            }
        }
        for &(cell, item) in &scene.items {
            let gets_symbol = match item {
                Item::Portal(_) => true,
                Item::Poison => !taken.contains(&self.cell_position(cell)),
                Item::Food(_) | Item::Bonus => false,
            };
            if gets_symbol {
                let piece = item_piece(item, canvas.theme);
                self.mark(canvas, cell, piece);
            }
        }
    }

    fn mark(&self, canvas: &mut Canvas, cell: Point, piece: Piece) {
        let corner = self.cell_position(cell);
        let columns = self.x_span(cell).len() as u16;
        let rows = (self.y_span(cell).len() as u16 / PIXELS_PER_ROW).max(1);
        let block = Rect::new(corner.x, corner.y, columns, rows);
        canvas.clear(block);
        canvas.buffer.set_style(block, piece.style);
        canvas.buffer[corner].set_symbol(piece.narrow);
    }
}

/// Lists what the scene has in each cell. A later piece covers an earlier one.
fn pieces_of(scene: &Scene, theme: &Theme) -> Vec<(Point, Piece)> {
    let mut pieces = Vec::new();
    for cell in scene.board.points() {
        if scene.board.is_wall(cell) {
            pieces.push((cell, theme.wall));
        }
    }
    for snake in &scene.snakes {
        let body = snake_theme(snake, theme).body;
        for &cell in &snake.body {
            pieces.push((cell, body));
        }
    }
    for &(cell, item) in &scene.items {
        pieces.push((cell, item_piece(item, theme)));
    }
    for snake in &scene.snakes {
        pieces.push((snake.body[0], head_piece(snake, &snake_theme(snake, theme))));
    }
    pieces
}
