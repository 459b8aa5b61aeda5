use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString};
use snake_core::{Direction, Point};

use crate::arguments::{self, Object, integer, named, refused};
use crate::{picture, setup};

type Cell = (i32, i32);

fn cell(at: Point) -> Cell {
    (at.x, at.y)
}

fn direction(given: &Object<'_>) -> PyResult<Direction> {
    if given.is_instance_of::<PyString>() {
        return named("direction", given);
    }
    let number: i64 = integer("direction", given)?;
    let known = usize::try_from(number).ok().and_then(|number| Direction::ALL.get(number).copied());
    known.ok_or_else(|| {
        refused(format!("{number} is no direction; use 0 up, 1 right, 2 down or 3 left"))
    })
}

/// One game of Snake, with no rewards or limits. A cell is `(x, y)`, from the top left.
///
/// `rules`, `size` and `overrides` are as for an environment. A copy or a pickle has the same
/// future, and two games are equal when they look the same and have the same future.
#[pyclass(module = "snake_headless", eq)]
#[derive(Clone, PartialEq)]
pub struct Game(pub snake_core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (rules = None, seed = 0, *, size = None, overrides = None),
        text_signature = "(rules='classic', seed=0, *, size=None, overrides=None)"
    )]
    fn new<'py>(
        py: Python<'py>,
        rules: Option<Object<'py>>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        size: Option<Object<'py>>,
        overrides: Option<Object<'py>>,
    ) -> PyResult<Self> {
        let options = [("size", size), ("overrides", overrides)].into_py_dict(py)?;
        let rules = rules.unwrap_or_else(|| PyString::new(py, "classic").into_any());
        Ok(Self(snake_core::Game::new(&setup::lone_rules(&rules, &options)?, seed)))
    }

    /// Moves one cell, and gives the events as a trace has them, such as `{"ate": 1}` and `"grew"`.
    ///
    /// The direction is `"up"`, `"right"`, `"down"` or `"left"`, or 0 to 3 for those, or `None` to
    /// keep the heading. A finished game does not change.
    #[pyo3(signature = (direction = None))]
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        direction: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let events = self.0.step(direction.as_ref().map(self::direction).transpose()?);
        Ok(pythonize::pythonize(py, &events[..])?)
    }

    /// A game with the same future.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// A game in the same position, in which `seed` decides what appears from here on.
    fn fork(&self, #[pyo3(from_py_with = arguments::seed)] seed: u64) -> Self {
        Self(self.0.view().fork(seed))
    }

    /// The board as an image: rows, columns, and red, green and blue. `str` gives it in ASCII.
    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        picture::of_game(&self.0).into_array(py)
    }

    /// Every key of the rules, as a dict that `rules` accepts.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(pythonize::pythonize(py, self.0.rules())?)
    }

    /// The seed that the game started from.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The width and the height.
    #[getter]
    fn size(&self) -> (u16, u16) {
        (self.0.board().width(), self.0.board().height())
    }

    /// The head's cell.
    #[getter]
    fn head(&self) -> Cell {
        cell(self.0.head())
    }

    /// The snake's cells, head first.
    #[getter]
    fn body(&self) -> Vec<Cell> {
        self.0.body().map(cell).collect()
    }

    /// How many cells the snake covers.
    #[getter]
    fn length(&self) -> u32 {
        self.0.length()
    }

    /// The direction of the last step, or of the start if that has one.
    #[getter]
    fn heading(&self) -> Option<&'static str> {
        self.0.heading().map(Direction::name)
    }

    /// The directions that would be taken as given, and would not collide.
    #[getter]
    fn safe_moves(&self) -> Vec<&'static str> {
        self.0.safe_moves().iter().map(Direction::name).collect()
    }

    /// Each food as `(x, y, value)`, oldest first.
    #[getter]
    fn foods(&self) -> Vec<(i32, i32, u32)> {
        self.0.foods().iter().map(|food| (food.at.x, food.at.y, food.value)).collect()
    }

    /// The bonus as `(x, y, steps left)`, if one is out.
    #[getter]
    fn bonus(&self) -> Option<(i32, i32, u32)> {
        self.0.bonus().map(|bonus| (bonus.at.x, bonus.at.y, bonus.steps_left))
    }

    /// The cells that have poison, oldest first.
    #[getter]
    fn poisons(&self) -> Vec<Cell> {
        self.0.poisons().iter().copied().map(cell).collect()
    }

    /// The pairs of cells that lead to each other.
    #[getter]
    fn portals(&self) -> Vec<(Cell, Cell)> {
        self.0.board().portals().iter().map(|&[a, b]| (cell(a), cell(b))).collect()
    }

    /// The cells that are wall now.
    #[getter]
    fn walls(&self) -> Vec<Cell> {
        let board = self.0.board();
        board.points().filter(|&at| board.is_wall(at)).map(cell).collect()
    }

    /// The sum of all that was eaten.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// How many steps were taken, a fatal one included.
    #[getter]
    fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// How the game ended, if it has: `won`, `edge`, `wall`, `body` or `time-up`.
    #[getter]
    fn end(&self) -> Option<&'static str> {
        self.0.end().map(|end| end.name())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    fn __getnewargs__(&self) -> (&'static str,) {
        ("classic",)
    }

    fn __getstate__(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(refused)
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        serde_json::from_str(state).map(|game| self.0 = game).map_err(refused)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (game, outcome) = (&self.0, snake_core::Outcome::of(&self.0));
        format!("<Game {:?}, seed {}: {outcome}>", game.rules().name(), game.seed())
    }
}
