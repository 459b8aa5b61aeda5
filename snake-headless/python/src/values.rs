//! Converts the small values of a game between Python and Rust: cells, directions and positions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use pyo3::types::PyString;
use snake_core::{Board, Direction, Food, Point};

use crate::arguments::{Object, integer, type_error, value_error, variant};

/// A cell as Python sees it, which is `(x, y)`.
pub type Cell = (i32, i32);

pub fn cell(point: Point) -> Cell {
    (point.x, point.y)
}

/// Returns each food as `(x, y, value)`.
pub fn foods(foods: &[Food]) -> Vec<(i32, i32, u32)> {
    foods.iter().map(|food| (food.at.x, food.at.y, food.value)).collect()
}

pub fn portals(board: &Board) -> Vec<(Cell, Cell)> {
    board.portals().iter().map(|&[a, b]| (cell(a), cell(b))).collect()
}

pub fn walls(board: &Board) -> Vec<Cell> {
    board.points().filter(|&point| board.is_wall(point)).map(cell).collect()
}

/// Reads a direction from its name or its number. `None` keeps the heading.
pub fn read_direction(given: &Object<'_>) -> PyResult<Option<Direction>> {
    if given.is_none() {
        return Ok(None);
    }
    if given.is_instance_of::<PyString>() {
        return variant("direction", given).map(Some);
    }
    let number: i64 = integer("direction", given)?;
    if let Ok(index) = usize::try_from(number)
        && let Some(&direction) = Direction::ALL.get(index)
    {
        return Ok(Some(direction));
    }
    Err(value_error(format_args!("{number} is no direction; use 0 up, 1 right, 2 down or 3 left")))
}

/// Reads the number of one of so many seats.
pub fn read_seat(given: &Object<'_>, seats: usize) -> PyResult<usize> {
    let seat: i64 = integer("seat", given)?;
    let valid = usize::try_from(seat).ok().filter(|&seat| seat < seats);
    valid.ok_or_else(|| {
        value_error(format_args!("seat: {seat} is not accepted; use 0 to {}", seats - 1))
    })
}

/// Reads `None`, or the line of a position. `P` is that of a lone snake or of an arena.
pub fn read_position<P: FromStr<Err: Display>>(given: &Object<'_>) -> PyResult<Option<P>> {
    if given.is_none() {
        return Ok(None);
    }
    let line = given.cast::<PyString>().map_err(|_| type_error("position", "a string", given))?;
    line.to_string_lossy().parse().map(Some).map_err(position_error)
}

pub fn position_error(problem: impl Display) -> PyErr {
    value_error(format_args!("position: {problem}"))
}
