//! Draws a board as an image, for the render mode `rgb_array`.
//!
//! Each thing is a *shape* within its cell: a function that tells whether it covers a point. The
//! point's `x` and `y` run from -1 to 1, with 0 at the centre of the cell.

use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use snake_core::arena::Arena;
use snake_core::{Board, Body, Direction, Food, Game, Point};

/// A colour has red, green and blue.
const CHANNELS: usize = 3;
type Colour = [u8; CHANNELS];

/// The floor is a chequerboard of these two colours.
const FLOOR: [Colour; 2] = [[24, 26, 32], [29, 32, 39]];
const WALL: Colour = [112, 118, 132];
const HAZARD: Colour = [86, 40, 44];
const FOOD: Colour = [240, 72, 64];
const BONUS: Colour = [255, 208, 56];
const POISON: Colour = [186, 96, 236];
const EYE: Colour = [16, 16, 20];
/// The seats take these colours from the start, and the pairs of portals from the end.
#[rustfmt::skip]
const HUES: [Colour; 8] = [
    [120, 220, 72], [72, 168, 248], [252, 160, 52], [244, 124, 196],
    [232, 232, 232], [228, 216, 96], [160, 144, 255], [64, 220, 204],
];
/// A snake loses this share of its brightness from the head to the tail.
const TAIL_DIMMING: f32 = 0.5;

/// The longer side of a picture has about this many pixels.
const TARGET_SIDE: usize = 512;
const MIN_CELL_SIDE: usize = 2;
const MAX_CELL_SIDE: usize = 24;

/// Foods and snakes have this radius. It leaves a gap between two parts of a snake that lie side by
/// side, so that the eye can follow a long snake.
const RADIUS: f32 = 0.75;

pub struct Picture<'a> {
    board: &'a Board,
    /// A cell is this many pixels wide and high.
    cell_side: usize,
    pixels: Vec<Colour>,
}

impl<'a> Picture<'a> {
    pub fn of_game(game: &'a Game) -> Self {
        let mut picture = Self::of_board(game.board());
        picture.paint_foods(game.foods());
        if let Some(bonus) = game.bonus() {
            picture.paint(bonus.at, BONUS, diamond);
        }
        for &poison in game.poisons() {
            picture.paint(poison, POISON, cross);
        }
        picture.paint_snake(game.body(), game.heading(), HUES[0]);
        picture
    }

    pub fn of_arena(arena: &'a Arena) -> Self {
        let mut picture = Self::of_board(arena.board());
        for &hazard in arena.hazards() {
            picture.paint(hazard, HAZARD, square);
        }
        picture.paint_foods(arena.foods());
        for (snake, &hue) in arena.snakes().zip(HUES.iter().cycle()) {
            picture.paint_snake(snake.body(), snake.heading(), hue);
        }
        picture
    }

    /// Draws the walls, the floor and the portals.
    fn of_board(board: &'a Board) -> Self {
        let cell_side = cell_side(board);
        let pixels = vec![WALL; board.area() * cell_side * cell_side];
        let mut picture = Self { board, cell_side, pixels };
        for cell in board.points() {
            if board.is_open(cell) || board.portal_at(cell).is_some() {
                picture.paint(cell, FLOOR[(cell.x + cell.y) as usize % FLOOR.len()], square);
            }
        }
        for (pair, &hue) in board.portals().iter().zip(HUES.iter().rev().cycle()) {
            for &portal in pair {
                picture.paint(portal, hue, ring);
            }
        }
        picture
    }

    fn paint_foods(&mut self, foods: &[Food]) {
        for food in foods {
            self.paint(food.at, FOOD, disc);
        }
    }

    /// Draws a disc on each cell of the body, and links it to the cells before and after it.
    fn paint_snake(&mut self, body: Body<'_>, heading: Option<Direction>, hue: Colour) {
        let cells: Vec<Point> = body.collect();
        for (index, &cell) in cells.iter().enumerate() {
            let brightness = 1.0 - TAIL_DIMMING * index as f32 / cells.len() as f32;
            let colour = hue.map(|channel| (f32::from(channel) * brightness) as u8);
            self.paint(cell, colour, disc);
            if index > 0 {
                self.paint_link(cell, cells[index - 1], colour);
            }
            if let Some(&next) = cells.get(index + 1) {
                self.paint_link(cell, next, colour);
            }
        }
        if let Some(&head) = cells.first() {
            self.paint(head, EYE, |x, y| eyes(Offset::facing(heading, x, y)));
        }
    }

    /// Draws the half of the link between two cells of a snake that lies in `cell`.
    fn paint_link(&mut self, cell: Point, neighbour: Point, colour: Colour) {
        let direction = self.board.direction_between(cell, neighbour);
        self.paint(cell, colour, |x, y| link(Offset::facing(direction, x, y)));
    }

    /// Colours the pixels of a cell whose centres the shape covers.
    fn paint(&mut self, cell: Point, colour: Colour, shape: impl Fn(f32, f32) -> bool) {
        let side = self.cell_side;
        let row_length = side * usize::from(self.board.width());
        let corner = (cell.y as usize * row_length + cell.x as usize) * side;
        let centre_of = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
        for y in 0..side {
            for x in 0..side {
                if shape(centre_of(x), centre_of(y)) {
                    self.pixels[corner + y * row_length + x] = colour;
                }
            }
        }
    }

    /// Returns the pixels as an array of rows, columns and channels.
    pub fn into_array(self, py: Python<'_>) -> PyResult<Bound<'_, PyArray3<u8>>> {
        let rows = usize::from(self.board.height()) * self.cell_side;
        let columns = usize::from(self.board.width()) * self.cell_side;
        PyArray1::from_vec(py, self.pixels.into_flattened()).reshape([rows, columns, CHANNELS])
    }
}

/// Chooses the pixels for the side of a cell. The number is even, because video encoders need an
/// even width and height.
fn cell_side(board: &Board) -> usize {
    let longer_side = usize::from(board.width().max(board.height()));
    let side = (TARGET_SIDE / longer_side).clamp(MIN_CELL_SIDE, MAX_CELL_SIDE);
    side - side % 2
}

fn square(_x: f32, _y: f32) -> bool {
    true
}

fn disc(x: f32, y: f32) -> bool {
    x.hypot(y) < RADIUS
}

fn diamond(x: f32, y: f32) -> bool {
    x.abs() + y.abs() < 1.0
}

fn ring(x: f32, y: f32) -> bool {
    const INNER_RADIUS: f32 = 0.55;

    (INNER_RADIUS..1.0).contains(&x.hypot(y))
}

fn cross(x: f32, y: f32) -> bool {
    const THICKNESS: f32 = 0.3;
    const REACH: f32 = 0.8;

    (x.abs() - y.abs()).abs() < THICKNESS && x.abs() < REACH
}

/// A point of a cell, as seen from its centre by someone who faces one direction.
struct Offset {
    ahead: f32,
    /// The distance to the side is never negative, so the two sides of a shape are alike.
    aside: f32,
}

impl Offset {
    fn facing(direction: Option<Direction>, x: f32, y: f32) -> Self {
        let (dx, dy) = direction.unwrap_or(Direction::Up).offset();
        Self { ahead: x * dx as f32 + y * dy as f32, aside: (x * dy as f32 - y * dx as f32).abs() }
    }
}

fn link(point: Offset) -> bool {
    point.ahead >= 0.0 && point.aside < RADIUS
}

fn eyes(point: Offset) -> bool {
    const CENTRE: Offset = Offset { ahead: 0.15, aside: 0.36 };
    const EYE_RADIUS: f32 = 0.18;

    (point.ahead - CENTRE.ahead).hypot(point.aside - CENTRE.aside) < EYE_RADIUS
}
