//! The *model* is a plain, slow arena that follows `docs/arena.md` word for word, random draws
//! included. It shares no code with the engine, and the property tests hold the engine to it.

mod edit;
mod food;
mod safety;
mod start;
mod turn;

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use snake_core::arena::{Arena, Cause};
use snake_core::{Config, Direction, Food, Point, Reversal};

pub use edit::Edit;

use crate::ground::Ground;

/// A cell holds at most this many layers of hazard.
const MOST_LAYERS: usize = 255;

/// Why a snake is out, and which rival it hit.
#[derive(Clone, Copy)]
struct Death {
    cause: Cause,
    by: Option<usize>,
}

#[derive(Clone, Default)]
struct Snake {
    /// The head comes first. A snake that is out has no cells.
    body: Vec<Point>,
    heading: Option<Direction>,
    due_length: usize,
    health: Option<i64>,
    score: u64,
    death: Option<Death>,
    /// The tail left this cell in the last turn.
    tail_left: Option<Point>,
}

pub struct Model {
    rules: Config,
    ground: Ground,
    seed: u64,
    stream: ChaCha8Rng,
    open: BTreeSet<Point>,
    /// These walls of the map still stand.
    map_walls: BTreeSet<Point>,
    /// Edits have put these walls on open cells.
    added_walls: BTreeSet<Point>,
    foods_drawn: usize,
    turn: u64,
    snakes: Vec<Snake>,
    foods: Vec<Food>,
    /// A cell is listed once for each layer, oldest first.
    hazards: Vec<Point>,
    interval_ms: i64,
}

impl Model {
    /// Asserts that the engine's arena is in the same state as the model.
    pub fn assert_matches(&self, arena: &Arena) {
        for (seat, slow) in self.snakes.iter().enumerate() {
            let snake = arena.snake(seat);
            let rival = snake.fate().and_then(|fate| fate.by);
            assert_eq!(snake.end(), slow.death.map(|death| death.cause), "{arena}");
            assert_eq!(rival, slow.death.and_then(|death| death.by), "{arena}");
            assert_eq!(Vec::from_iter(snake.body()), slow.body);
            assert_eq!(snake.tail(), slow.body.last().copied().unwrap_or(snake.head()));
            assert_eq!(snake.heading(), slow.heading);
            assert_eq!(snake.due_length() as usize, slow.due_length);
            assert_eq!(snake.score(), slow.score);
            assert_eq!(snake.health().map(i64::from), slow.health);
            assert_eq!(snake.safe_moves(), self.safe_moves(seat), "{arena}");
        }
        let open_cells = arena.board().points().filter(|&at| arena.board().is_open(at));
        assert_eq!(BTreeSet::from_iter(open_cells), self.open);
        assert_eq!(arena.foods(), self.foods);
        assert_eq!(Vec::from_iter(arena.food_cells()), self.food_cells());
        assert_eq!(arena.hazards(), self.hazards);
        assert_eq!(arena.is_over(), self.is_over());
        assert_eq!(arena.interval().as_millis() as i64, self.interval_ms);
    }

    fn living(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&seat| self.snakes[seat].death.is_none()).collect()
    }

    fn is_over(&self) -> bool {
        let needed_to_go_on = if self.snakes.len() == 1 || self.rules.solo { 1 } else { 2 };
        self.living().len() < needed_to_go_on
    }

    fn layers(&self, cell: Point) -> usize {
        self.hazards.iter().filter(|&&hazard| hazard == cell).count()
    }

    fn take_oldest_layer(&mut self, cell: Point) {
        let oldest = self.hazards.iter().position(|&hazard| hazard == cell).unwrap();
        self.hazards.remove(oldest);
    }

    fn has_food(&self, cell: Point) -> bool {
        self.foods.iter().any(|food| food.at == cell)
    }

    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && self.snakes.iter().all(|snake| !snake.body.contains(&cell))
            && !self.has_food(cell)
    }

    /// Tells whether the rules drop this input of a seat.
    fn ignores(&self, seat: usize, direction: Direction) -> bool {
        self.rules.reversal == Reversal::Ignored
            && self.snakes[seat].heading == Some(direction.opposite())
    }

    fn full_health(&self) -> Option<i64> {
        self.rules.health.map(i64::from)
    }

    fn max_length(&self) -> usize {
        self.rules.max_length.map_or(usize::MAX, |cap| cap as usize)
    }
}
