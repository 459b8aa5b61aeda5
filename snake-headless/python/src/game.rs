//! The class `Game`, which is a game without rewards or limits. Its doc comments are what Python's
//! `help` shows.

use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::PyString;
use snake_core::{Direction, Outcome, Position};

use crate::arguments::{self, Object, value_error};
use crate::picture::Picture;
use crate::rules::RuleArguments;
use crate::values::{self, Cell, cell, position_error, read_direction, read_position};

const DEFAULT_RULES: &str = "classic";

/// One game of Snake, with no rewards or limits. A cell is `(x, y)`, from the top left.
///
/// `rules`, `size` and `overrides` are as for an environment. With a `position`, the game goes on
/// from that line. A copy or a pickle has the same future, and
/// two games are equal when they look the same and have the same future.
#[pyclass(module = "snake_headless", eq)]
#[derive(Clone, PartialEq)]
pub struct Game(pub snake_core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (rules = None, seed = 0, *, size = None, overrides = None, position = None),
        text_signature = "(rules='classic', seed=0, *, size=None, overrides=None, position=None)"
    )]
    fn new<'py>(
        py: Python<'py>,
        rules: Option<Object<'py>>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        size: Option<Object<'py>>,
        overrides: Option<Object<'py>>,
        position: Option<Object<'py>>,
    ) -> PyResult<Self> {
        let rules = rules.unwrap_or_else(|| PyString::new(py, DEFAULT_RULES).into_any());
        let rules = RuleArguments { rules, size, overrides }.build()?;
        let position: Option<Position> = position.map_or(Ok(None), |it| read_position(&it))?;
        let Some(position) = position else {
            return Ok(Self(snake_core::Game::new(&rules, seed)));
        };
        position.check(&rules).map_err(position_error)?;
        snake_core::Game::from_position(&rules, &position, seed).map(Self).map_err(position_error)
    }

    /// Moves one cell, and returns the events as a trace has them, such as `{"ate": 1}`.
    ///
    /// The direction is `"up"`, `"right"`, `"down"` or `"left"`, or 0 to 3 for those, or `None` to
    /// keep the heading. A finished game does not change.
    #[pyo3(signature = (direction = None))]
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        direction: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let direction = direction.map_or(Ok(None), |it| read_direction(&it))?;
        let events = self.0.step(direction);
        Ok(pythonize::pythonize(py, &events[..])?)
    }

    /// Returns a game with the same future.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// Returns a game in the same position, in which `seed` decides what appears next.
    fn fork(&self, #[pyo3(from_py_with = arguments::seed)] seed: u64) -> Self {
        Self(self.0.view().fork(seed))
    }

    /// Returns the board as an RGB image. `str` gives it in ASCII.
    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        Picture::of_game(&self.0).into_array(py)
    }

    /// Returns every key of the rules, as a dict that the argument `rules` accepts.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(pythonize::pythonize(py, self.0.rules())?)
    }

    /// Returns the seed that the game started from.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// Returns the width and the height.
    #[getter]
    fn size(&self) -> (u16, u16) {
        (self.0.board().width(), self.0.board().height())
    }

    /// Returns the head's cell.
    #[getter]
    fn head(&self) -> Cell {
        cell(self.0.head())
    }

    /// Returns the snake's cells, head first.
    #[getter]
    fn body(&self) -> Vec<Cell> {
        self.0.body().map(cell).collect()
    }

    /// Tells how many cells the snake covers.
    #[getter]
    fn length(&self) -> u32 {
        self.0.length()
    }

    /// Returns the direction of the last step, or of the start if that has one.
    #[getter]
    fn heading(&self) -> Option<&'static str> {
        self.0.heading().map(Direction::name)
    }

    /// Returns the directions that would be taken as given, and would not collide.
    #[getter]
    fn safe_moves(&self) -> Vec<&'static str> {
        self.0.safe_moves().iter().map(Direction::name).collect()
    }

    /// Returns each food as `(x, y, value)`, oldest first.
    #[getter]
    fn foods(&self) -> Vec<(i32, i32, u32)> {
        values::foods(self.0.foods())
    }

    /// Returns the bonus as `(x, y, steps left)`, or `None` if there is none.
    #[getter]
    fn bonus(&self) -> Option<(i32, i32, u32)> {
        self.0.bonus().map(|bonus| (bonus.at.x, bonus.at.y, bonus.steps_left))
    }

    /// Returns the cells that have poison, oldest first.
    #[getter]
    fn poisons(&self) -> Vec<Cell> {
        self.0.poisons().iter().copied().map(cell).collect()
    }

    /// Returns the pairs of cells that lead to each other.
    #[getter]
    fn portals(&self) -> Vec<(Cell, Cell)> {
        values::portals(self.0.board())
    }

    /// Returns the cells that are wall now.
    #[getter]
    fn walls(&self) -> Vec<Cell> {
        values::walls(self.0.board())
    }

    /// Returns the sum of all that the snake has eaten.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// Tells how many steps were taken, a fatal one included.
    #[getter]
    fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// Tells how the game ended, if it has: `won`, `edge`, `wall`, `body` or `time-up`.
    #[getter]
    fn end(&self) -> Option<&'static str> {
        self.0.end().map(|end| end.name())
    }

    /// Tells whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Returns the position as one line, which the argument `position` accepts.
    #[getter]
    fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// Returns a hash of the position, as the key of a search's table.
    #[getter]
    fn position_hash(&self) -> u64 {
        self.0.position_hash()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    /// A pickle first makes any game, and `__setstate__` then replaces it.
    fn __getnewargs__(&self) -> (&'static str,) {
        (DEFAULT_RULES,)
    }

    fn __getstate__(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(value_error)
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0 = serde_json::from_str(state).map_err(value_error)?;
        Ok(())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        let outcome = Outcome::of(game);
        format!("<Game {:?}, seed {}: {outcome}>", game.rules().name(), game.seed())
    }
}
