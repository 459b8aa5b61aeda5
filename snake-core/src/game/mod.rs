//! A game in progress: its state, its start, and what can be read from it.

mod display;
mod events;
mod observe;
mod pieces;
mod position;
mod shortcut;
mod spawn;
mod step;
mod view;

use core::time::Duration;

pub use events::{Event, Events, EventsIter};
pub use observe::BufferSizeError;
pub use pieces::{Bonus, Cell, Collision, End, Food, Obstacle};
pub use position::{Position, PositionError};
pub use view::View;

use crate::draws::{Chance, Purpose, Stream};
use crate::field::{Foods, Grid, Snake};
use crate::{Board, Body, Direction, Point, Rules};

/// One game of Snake. The same rules, seed and inputs always give the same game.
///
/// A clone has the same future, and `clone_from` reuses the buffers. Two games are equal when they
/// look the same and have the same future. `Display` draws the board in ASCII.
pub struct Game {
    rules: Rules,
    grid: Grid,
    snake: Snake,
    foods: Foods,
    state: State,
    chance: Chance,
    facts: shortcut::Facts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct State {
    seed: u64,
    steps: u64,
    score: u64,
    foods_eaten: u64,
    due_length: u32,
    interval_ms: u32,
    heading: Option<Direction>,
    bonus: Option<Bonus>,
    end: Option<End>,
    collision: Option<Collision>,
}

impl Game {
    /// Starts a game. Every `u64` is a seed.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let mut game = Self::empty(rules);
        game.set_up(seed);
        game
    }

    /// Starts again in place, without allocating. The result equals a new game.
    pub fn restart(&mut self, seed: u64) {
        self.grid.copy_from(self.rules.empty_grid());
        self.set_up(seed);
    }

    fn empty(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            grid: rules.empty_grid().clone(),
            snake: Snake::UNLAID,
            foods: Foods::default(),
            state: State::default(),
            chance: Chance::default(),
            facts: shortcut::Facts::default(),
        }
    }

    fn set_up(&mut self, seed: u64) {
        let config = self.rules.config();
        let (heading, due_length) = (config.start.heading, config.start.length);
        self.state = State { seed, heading, due_length, ..State::default() };
        (self.chance, self.facts) = Default::default();
        self.foods.reset(config.food.limit());
        let head = config.fixed_start().unwrap_or_else(|| {
            let drawn = self.grid.pick(&mut Stream::new(seed, Purpose::Start, 0));
            self.grid.point(drawn.expect("valid rules have open cells"))
        });
        let laid = self.rules.board().cells_laid(&config.start, head);
        self.snake = Snake::lay(&mut self.grid, head, heading.unwrap_or(Direction::Right), laid);
        self.state.interval_ms = config.speed.settle(config.speed.ms, 0);
        for _ in 0..self.rules.config().food.min {
            self.place_food();
        }
        self.refresh_facts();
    }

    /// Becomes a copy of `source` that plays under `rules`, which differ at most in their script.
    #[inline]
    fn copy_from(&mut self, source: &Self, rules: &Rules) {
        self.rules.share(rules);
        self.grid.copy_from(&source.grid);
        self.foods.copy_from(&source.foods, rules.config().food.limit());
        (self.snake, self.state) = (source.snake, source.state);
        (self.chance, self.facts) = (source.chance, source.facts);
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The size, the edges and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        self.rules.board()
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// A seed for a bot's own choices, derived from the game's. It is below 2^53.
    pub fn bot_seed(&self) -> u64 {
        Stream::new(self.state.seed, Purpose::BotSeed, 0).bot_seed()
    }

    /// What a bot may see.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// The head's cell.
    #[inline]
    pub fn head(&self) -> Point {
        self.grid.point(self.snake.head)
    }

    /// The tail's cell, which is the head's at length 1.
    #[inline]
    pub fn tail(&self) -> Point {
        self.grid.point(self.snake.tail)
    }

    /// The snake's cells, head first.
    #[inline]
    pub fn body(&self) -> Body<'_> {
        self.snake.body(&self.grid)
    }

    /// How many cells the snake covers.
    #[inline]
    pub fn length(&self) -> u32 {
        self.snake.length
    }

    /// The length that the snake is growing to. The tail stays until it is reached.
    #[inline]
    pub fn due_length(&self) -> u32 {
        self.state.due_length
    }

    /// The direction of the last step, or of the start.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        self.state.heading
    }

    /// The foods that are out, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods.out
    }

    /// How many foods the snake has eaten.
    #[inline]
    pub fn foods_eaten(&self) -> u64 {
        self.state.foods_eaten
    }

    /// The bonus, if one is out.
    #[inline]
    pub fn bonus(&self) -> Option<Bonus> {
        self.state.bonus
    }

    /// The sum of all that was eaten.
    #[inline]
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// How many steps were taken, a fatal one included.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// How long a frontend waits before the next step.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(self.state.interval_ms.into())
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.state.end
    }

    /// What the snake hit, if it has crashed.
    pub fn collision(&self) -> Option<Collision> {
        self.state.collision
    }

    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.end.is_some()
    }

    /// What is at a point, in constant time.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let mut foods = Foods::default();
        foods.copy_from(&self.foods, self.rules.config().food.limit());
        Self { rules: self.rules.clone(), grid: self.grid.clone(), foods, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.copy_from(source, &source.rules);
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
            && self.foods == other.foods
            && self.body().eq(other.body())
            && self.rules == other.rules
    }
}

impl Eq for Game {}
