//! A board as an image. A gap between cells that are not linked lets a long snake be traced.

use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use snake_core::arena::Arena;
use snake_core::{Board, Body, Direction, Food, Game, Point};

type Colour = [u8; 3];

const FLOOR: [Colour; 2] = [[24, 26, 32], [29, 32, 39]];
const WALL: Colour = [112, 118, 132];
const HAZARD: Colour = [86, 40, 44];
const FOOD: Colour = [240, 72, 64];
const BONUS: Colour = [255, 208, 56];
const POISON: Colour = [186, 96, 236];
const EYE: Colour = [16, 16, 20];
/// Of the seats in turn, and of the pairs of portals from the end.
#[rustfmt::skip]
const HUES: [Colour; 8] = [
    [120, 220, 72], [72, 168, 248], [252, 160, 52], [244, 124, 196],
    [232, 232, 232], [228, 216, 96], [160, 144, 255], [64, 220, 204],
];

/// About the longer side of a picture, in pixels.
const SIDE: usize = 512;

pub struct Picture<'a> {
    board: &'a Board,
    /// The side of a cell. It is even, as video encoders want the whole to be.
    scale: usize,
    pixels: Vec<Colour>,
}

pub fn of_game(game: &Game) -> Picture<'_> {
    let mut picture = Picture::new(game.board(), &[], game.foods());
    if let Some(bonus) = game.bonus() {
        picture.paint(bonus.at, BONUS, |x, y| x.abs() + y.abs() < 1.0);
    }
    for &at in game.poisons() {
        picture.paint(at, POISON, |x, y| (x.abs() - y.abs()).abs() < 0.3 && x.abs() < 0.8);
    }
    picture.snake(game.body(), game.heading(), HUES[0]);
    picture
}

pub fn of_arena(arena: &Arena) -> Picture<'_> {
    let mut picture = Picture::new(arena.board(), arena.hazards(), arena.foods());
    for (snake, &hue) in arena.snakes().zip(HUES.iter().cycle()) {
        picture.snake(snake.body(), snake.heading(), hue);
    }
    picture
}

impl<'a> Picture<'a> {
    fn new(board: &'a Board, hazards: &[Point], foods: &[Food]) -> Self {
        let scale = 2 * (SIDE / 2 / usize::from(board.width().max(board.height()))).clamp(1, 12);
        let mut picture = Self { board, scale, pixels: vec![WALL; board.area() * scale * scale] };
        for at in board.points().filter(|&at| board.is_open(at) || board.portal_at(at).is_some()) {
            picture.paint(at, FLOOR[(at.x + at.y) as usize % 2], |_, _| true);
        }
        for (pair, &hue) in board.portals().iter().zip(HUES.iter().rev().cycle()) {
            pair.iter()
                .for_each(|&at| picture.paint(at, hue, |x, y| (0.55..1.0).contains(&x.hypot(y))));
        }
        hazards.iter().for_each(|&at| picture.paint(at, HAZARD, |_, _| true));
        foods.iter().for_each(|food| picture.paint(food.at, FOOD, |x, y| x.hypot(y) < 0.75));
        picture
    }

    /// Colours the part of a cell that `shape` covers. Its axes run from -1 to 1.
    fn paint(&mut self, at: Point, colour: Colour, shape: impl Fn(f32, f32) -> bool) {
        let (scale, row) = (self.scale, self.scale * usize::from(self.board.width()));
        let corner = (at.y as usize * row + at.x as usize) * scale;
        let centred = |pixel: usize| (2 * pixel + 1) as f32 / scale as f32 - 1.0;
        for (x, y) in (0..scale).flat_map(|y| (0..scale).map(move |x| (x, y))) {
            if shape(centred(x), centred(y)) {
                self.pixels[corner + y * row + x] = colour;
            }
        }
    }

    /// It darkens toward the tail.
    fn snake(&mut self, body: Body<'_>, heading: Option<Direction>, hue: Colour) {
        const GIRTH: f32 = 0.75;
        let cells: Vec<_> = body.collect();
        for (order, &at) in cells.iter().enumerate() {
            let light = 1.0 - 0.5 * order as f32 / cells.len() as f32;
            let colour = hue.map(|part| (f32::from(part) * light) as u8);
            self.paint(at, colour, |x, y| x.hypot(y) < GIRTH);
            for &next in [order.wrapping_sub(1), order + 1].iter().filter_map(|&it| cells.get(it)) {
                let turned = facing(self.board.direction_between(at, next));
                self.paint(at, colour, |x, y| matches!(turned(x, y), (0.0.., ..GIRTH)));
            }
        }
        let turned = facing(heading);
        let is_eye = |(ahead, aside): (f32, f32)| (ahead - 0.15).hypot(aside - 0.36) < 0.18;
        cells.first().into_iter().for_each(|&at| self.paint(at, EYE, |x, y| is_eye(turned(x, y))));
    }

    pub fn into_array(self, py: Python<'_>) -> PyResult<Bound<'_, PyArray3<u8>>> {
        let [rows, columns] = [self.board.height(), self.board.width()].map(usize::from);
        let shape = [rows * self.scale, columns * self.scale, 3];
        PyArray1::from_vec(py, self.pixels.into_flattened()).reshape(shape)
    }
}

/// Turns a place in a cell into how far ahead it is, and how far to either side.
fn facing(way: Option<Direction>) -> impl Fn(f32, f32) -> (f32, f32) {
    let (dx, dy) = way.unwrap_or(Direction::Up).offset();
    move |x, y| (x * dx as f32 + y * dy as f32, (x * dy as f32 - y * dx as f32).abs())
}
