//! The class `Arena`, which is a game of several snakes without rewards or limits. Its doc comments
//! are what Python's `help` shows.

use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use snake_core::Direction;
use snake_core::arena::{self, ArenaOutcome, ArenaPosition, ArenaSnake, MAX_SNAKES};
use snake_core::bots::ArenaBotKind;

use crate::arguments::{self, Object, type_error, value_error, variant};
use crate::picture::Picture;
use crate::rules::RuleArguments;
use crate::values::{self, Cell, cell, position_error, read_direction, read_position, read_seat};

const DEFAULT_RULES: &str = "battlesnake";

/// One game of several snakes, with no rewards or limits. A cell is `(x, y)`, from the top left.
///
/// `rules`, `size` and `overrides` are as for an environment. With a `position`, the game goes on
/// from that line, which also gives the number of snakes. A copy or a pickle has the same future, and
/// two arenas are equal when they look the same and have the same future.
#[pyclass(module = "snake_headless", eq)]
#[derive(Clone, PartialEq)]
pub struct Arena(pub arena::Arena);

#[pymethods]
impl Arena {
    #[new]
    #[pyo3(
        signature = (rules = None, seed = 0, *, size = None, overrides = None, position = None),
        text_signature = "(rules='battlesnake', seed=0, *, size=None, overrides=None, position=None)"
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
        let arguments = RuleArguments { rules, size, overrides };
        let position: Option<ArenaPosition> = position.map_or(Ok(None), |it| read_position(&it))?;
        let Some(position) = position else {
            return Ok(Self(arena::Arena::new(&arguments.build_arena(None)?, seed)));
        };
        let rules = arguments.build_arena(Some(position.snakes.len()))?;
        arena::Arena::from_position(&rules, &position, seed).map(Self).map_err(position_error)
    }

    /// Plays a turn with a direction for each seat, and returns the events as a trace has them.
    ///
    /// A direction is as for `Game.step`. That of a snake which is out is ignored, and a finished
    /// game does not change.
    fn step<'py>(&mut self, directions: &Object<'py>) -> PyResult<Object<'py>> {
        let inputs = read_inputs(directions, self.0.rules().snakes())?;
        self.0.step(&inputs);
        let events: Vec<_> = self.0.events().collect();
        Ok(pythonize::pythonize(directions.py(), &events)?)
    }

    /// Returns the direction that a built-in bot would take in a seat.
    fn bot_move(&self, bot: &Object<'_>, seat: &Object<'_>) -> PyResult<&'static str> {
        let kind: ArenaBotKind = variant("bot", bot)?;
        let seat = read_seat(seat, self.0.rules().snakes())?;
        Ok(bot.py().detach(|| kind.build().advise(&self.0, seat)).name())
    }

    /// Returns an arena with the same future.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// Returns an arena in the same position, in which `seed` decides what appears next.
    fn fork(&self, #[pyo3(from_py_with = arguments::seed)] seed: u64) -> Self {
        Self(self.0.view().fork(seed))
    }

    /// Returns the board as an RGB image. `str` gives it in ASCII.
    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        Picture::of_arena(&self.0).into_array(py)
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

    /// Returns the snake of each seat as it is now, whether it is alive or out.
    #[getter]
    fn snakes(&self) -> Vec<Snake> {
        self.0.snakes().map(Snake::of).collect()
    }

    /// Returns the seats whose snakes are alive.
    #[getter]
    fn living(&self) -> Vec<usize> {
        self.0.living().collect()
    }

    /// Returns each food as `(x, y, value)`, oldest first.
    #[getter]
    fn foods(&self) -> Vec<(i32, i32, u32)> {
        values::foods(self.0.foods())
    }

    /// Returns the cells that cost health, each once for each of its layers.
    #[getter]
    fn hazards(&self) -> Vec<Cell> {
        self.0.hazards().iter().copied().map(cell).collect()
    }

    /// Returns the pairs of cells that lead to each other.
    #[getter]
    fn portals(&self) -> Vec<(Cell, Cell)> {
        values::portals(self.0.board())
    }

    /// Returns the cells that are wall.
    #[getter]
    fn walls(&self) -> Vec<Cell> {
        values::walls(self.0.board())
    }

    /// Tells how many turns were played.
    #[getter]
    fn turn(&self) -> u64 {
        self.0.turn()
    }

    /// Tells whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Returns the seat of the last snake left, or `None` if the game goes on or is a draw.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.winner()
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

    /// A pickle first makes any arena, and `__setstate__` then replaces it.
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
        let arena = &self.0;
        let outcome = ArenaOutcome::of(arena);
        format!("<Arena {:?}, seed {}: {outcome}>", arena.rules().name(), arena.seed())
    }
}

/// Reads a list, a tuple or an array with exactly one direction for each seat.
fn read_inputs(given: &Object<'_>, seats: usize) -> PyResult<[Option<Direction>; MAX_SNAKES]> {
    let not_a_list = || type_error("directions", "a list with one for each seat", given);
    if given.is_instance_of::<PyString>() || given.is_instance_of::<PyDict>() {
        return Err(not_a_list());
    }
    let count = given.len().map_err(|_| not_a_list())?;
    if count != seats {
        return Err(value_error(format_args!(
            "directions: expected {seats}, one for each seat, but got {count}"
        )));
    }
    let mut inputs = [None; MAX_SNAKES];
    for (seat, input) in inputs[..seats].iter_mut().enumerate() {
        *input = read_direction(&given.get_item(seat)?)?;
    }
    Ok(inputs)
}

/// One snake of an `Arena`, as it was when it was read.
#[pyclass(module = "snake_headless", frozen, get_all, eq)]
#[derive(Debug, PartialEq)]
pub struct Snake {
    /// These are its cells, head first. A snake that is out has none.
    body: Vec<Cell>,
    /// For a snake that is out, this is the cell to which it last moved.
    head: Cell,
    /// It covers this many cells.
    length: u32,
    /// It is growing to this length, which is what counts when heads meet.
    due_length: u32,
    /// This is the direction of its last move, or of its start if that has one.
    heading: Option<&'static str>,
    /// This is `None` if the rules have no health.
    health: Option<u32>,
    /// This is the sum of all that it has eaten.
    score: u64,
    /// After one of these moves it can go out only by a meeting of heads, or by starving.
    safe_moves: Vec<&'static str>,
    /// This is why it is out, or `None` while it lives.
    end: Option<&'static str>,
    /// The snake in this seat put it out.
    by: Option<usize>,
}

impl Snake {
    fn of(snake: ArenaSnake<'_>) -> Self {
        Self {
            body: snake.body().map(cell).collect(),
            head: cell(snake.head()),
            length: snake.length(),
            due_length: snake.due_length(),
            heading: snake.heading().map(Direction::name),
            health: snake.health(),
            score: snake.score(),
            safe_moves: snake.safe_moves().iter().map(Direction::name).collect(),
            end: snake.end().map(|cause| cause.name()),
            by: snake.fate().and_then(|fate| fate.by),
        }
    }
}

#[pymethods]
impl Snake {
    fn __repr__(&self) -> String {
        let state = self.end.unwrap_or("alive");
        format!("<Snake at {:?}, length {}: {state}>", self.head, self.due_length)
    }
}
