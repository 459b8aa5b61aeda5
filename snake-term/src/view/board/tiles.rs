//! Draws the board in tiles. A tile is a wide cell that is filled with one colour.
//!
//! A body is as thick as its cells. Where two parts of a body touch that do not follow each other,
//! a hairline *seam* divides them, so that the body can be traced. A seam on the left of a tile is
//! a thin block, and a seam below it is an underline.

use std::collections::HashMap;

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};
use snake_core::Direction::{self, Down, Left, Right, Up};
use snake_core::Point;

use super::body_colours::BodyColours;
use super::pieces::{eye, floor_colour, foreground, snake_theme};
use super::{floor, objects};
use crate::layout::Layout;
use crate::scene::{Role, Scene, Snake};
use crate::theme::BLACK;
use crate::view::canvas::Canvas;

const SOLID: &str = "█";
const LEFT_SEAM: &str = "▏";

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    floor::draw(canvas, layout);
    floor::draw_dots(canvas, layout);
    for snake in &scene.snakes {
        draw_snake(canvas, snake, scene, layout);
    }
    draw_seams(canvas, scene, layout);
    objects::draw(canvas, scene, layout);
}

/// Tells whether a character shows nothing but body, with or without a seam below it.
pub(super) fn is_body(character: &Cell) -> bool {
    let has_seam_below = character.modifier.contains(Modifier::UNDERLINED);
    character.symbol() == SOLID || (character.symbol() == " " && has_seam_below)
}

fn draw_snake(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout) {
    let theme = snake_theme(snake, canvas.theme);
    let colours = BodyColours::new(snake, scene, layout, &theme);
    let symbol = if snake.role == Role::Ghost { theme.ghost.narrow } else { SOLID };
    let glide = snake.glide.filter(|glide| glide.share < 1.0);
    let vacated_cell = glide.and_then(|glide| glide.left);
    let tail_index = snake.body.len() - 1;

    if let Some(cell) = vacated_cell
        && let Some(side) = scene.board.direction_between(cell, snake.body[tail_index])
    {
        Tile::at(cell, layout).fill_half(canvas, side, colours.at(tail_index));
    }
    for (index, &cell) in snake.body.iter().enumerate().skip(1).rev() {
        Tile::at(cell, layout).fill(canvas, symbol, foreground(colours.at(index)));
    }

    let head = Head { eye: eye(snake.heading), colour: theme.face };
    let tile = Tile::at(snake.body[0], layout);
    let previous_cell = snake.body.get(1).copied().or(vacated_cell);
    if glide.is_some()
        && let Some(from) = previous_cell
        && let Some(direction) = scene.board.direction_between(from, snake.body[0])
    {
        head.draw_between(canvas, Tile::at(from, layout), tile, direction);
    } else {
        tile.fill(canvas, head.eye, head.style());
    }
}

struct Head {
    eye: &'static str,
    colour: Color,
}

impl Head {
    fn style(&self) -> Style {
        Style::new().fg(BLACK).bg(self.colour)
    }

    /// Draws the head halfway through a step.
    fn draw_between(&self, canvas: &mut Canvas, from: Tile, to: Tile, direction: Direction) {
        if matches!(direction, Left | Right) {
            put(canvas, from.column(direction), self.eye, self.style());
            put(canvas, to.column(direction.opposite()), self.eye, self.style());
        } else {
            // An eye cannot stand between two rows, so only the snout goes ahead.
            from.fill(canvas, self.eye, self.style());
            to.fill_half(canvas, direction.opposite(), Some(self.colour));
        }
    }
}

/// The two characters of a cell. They are `None` if the cell is out of view.
#[derive(Clone, Copy)]
struct Tile {
    cell: Point,
    left: Option<Position>,
    right: Option<Position>,
}

impl Tile {
    fn at(cell: Point, layout: &Layout) -> Self {
        let corner = layout.corner(cell);
        let left = layout.pixel_position(corner);
        let right = layout.pixel_position(corner.toward(Right));
        Self { cell, left, right }
    }

    fn column(self, side: Direction) -> Option<Position> {
        if side == Left { self.left } else { self.right }
    }

    /// Puts a symbol in both columns. It lies on the floor, unless the style has a background.
    fn fill(self, canvas: &mut Canvas, symbol: &str, style: Style) {
        let style = Style::new().bg(floor_colour(canvas.theme, self.cell)).patch(style);
        put(canvas, self.left, symbol, style);
        put(canvas, self.right, symbol, style);
    }

    fn fill_half(self, canvas: &mut Canvas, side: Direction, colour: Option<Color>) {
        match side {
            Up => self.fill(canvas, "▀", foreground(colour)),
            Down => self.fill(canvas, "▄", foreground(colour)),
            Left | Right => put(canvas, self.column(side), SOLID, foreground(colour)),
        }
    }
}

fn put(canvas: &mut Canvas, position: Option<Position>, symbol: &str, style: Style) {
    if let Some(position) = position {
        canvas.put(position, symbol, style);
    }
}

/// The place of a cell in a snake.
#[derive(Clone, Copy)]
struct Segment {
    snake: usize,
    cells_behind_head: usize,
}

impl Segment {
    fn is_joined_to(self, other: Self) -> bool {
        self.snake == other.snake && self.cells_behind_head.abs_diff(other.cells_behind_head) == 1
    }
}

fn draw_seams(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let segments = segments_in_view(scene, layout);
    for (&cell, &segment) in &segments {
        let has_seam = |side| {
            let neighbour = segments.get(&cell.toward(side));
            neighbour.is_some_and(|&neighbour| !segment.is_joined_to(neighbour))
        };
        let tile = Tile::at(cell, layout);
        draw_seam(canvas, tile.left, has_seam(Left), has_seam(Down));
        draw_seam(canvas, tile.right, false, has_seam(Down));
    }
}

fn segments_in_view(scene: &Scene, layout: &Layout) -> HashMap<Point, Segment> {
    let mut segments = HashMap::new();
    for (index, snake) in scene.snakes.iter().enumerate() {
        if snake.role == Role::Ghost {
            continue;
        }
        // A body that has not unfolded yet lists a cell several times.
        let mut cells = snake.body.clone();
        cells.dedup();
        for (cells_behind_head, cell) in cells.into_iter().enumerate() {
            if layout.shows(cell) {
                segments.insert(cell, Segment { snake: index, cells_behind_head });
            }
        }
    }
    segments
}

/// Turns a solid character into one with seams. A head stays as it is, since its colour sets it off.
fn draw_seam(canvas: &mut Canvas, position: Option<Position>, is_on_left: bool, is_below: bool) {
    let Some(position) = position else { return };
    let character = &mut canvas.buffer[position];
    if character.symbol() != SOLID || !(is_on_left || is_below) {
        return;
    }
    let body_colour = character.fg;
    character.set_symbol(if is_on_left { LEFT_SEAM } else { " " });
    character.set_fg(BLACK).set_bg(body_colour);
    character.modifier.set(Modifier::UNDERLINED, is_below);
}
