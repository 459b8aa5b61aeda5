//! A game in progress: its state, its start, and what can be read from it.

mod ageing;
mod display;
mod edit;
mod events;
mod extras;
mod hash;
mod pieces;
mod position;
#[cfg(feature = "serde")]
mod saved;
mod shortcut;
mod spawn;
mod step;
mod view;

use core::time::Duration;

pub use events::{Event, Events, EventsIter};
pub use pieces::{Bonus, Cell, Collision, Drift, End, Food, Obstacle};
pub use position::{ParsePositionError, Position, PositionError};
pub use view::View;

use crate::draws::{Chance, Purpose, Stream};
use crate::field::{Foods, Grid, Snake, Terrain};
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
    terrain: Terrain,
    extras: extras::Extras,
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
            terrain: Terrain::default(),
            extras: extras::Extras::default(),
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
        self.terrain.reset(&self.rules);
        self.extras.reset(config);
        let head = config.fixed_start().unwrap_or_else(|| {
            let drawn = self.grid.pick(&mut Stream::new(seed, Purpose::Start, 0));
            self.grid.point(drawn.expect("valid rules have open cells"))
        });
        let laid = self.rules.board().cells_laid(&config.start, head);
        self.snake = Snake::lay(&mut self.grid, head, heading.unwrap_or(Direction::Right), laid);
        self.state.interval_ms = config.speed.settle(config.speed.ms, 0);
        self.terrain.draw_portals(&self.rules, &mut self.grid, seed);
        for _ in 0..self.rules.config().food.min {
            self.place_food();
        }
        while self.place_poison_if_due().is_some() {}
        self.refresh_facts();
    }

    /// Becomes a copy of `source` that plays under `rules`, which differ at most in their script.
    #[inline]
    fn copy_from(&mut self, source: &Self, rules: &Rules) {
        self.rules.share(rules);
        self.grid.copy_from(&source.grid);
        self.foods.copy_from(&source.foods, rules.config().food.limit());
        self.terrain.copy_from(&source.terrain);
        self.extras.copy_from(&source.extras, rules.config());
        (self.snake, self.state) = (source.snake, source.state);
        (self.chance, self.facts) = (source.chance, source.facts);
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The size, the edges, the portals and the open cells, as they are now.
    #[inline]
    pub fn board(&self) -> &Board {
        self.terrain.board(&self.rules)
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

    /// Where food moves, the way in which each of the [`foods`](Self::foods) does. Else none.
    pub fn drifts(&self) -> &[Drift] {
        &self.extras.drifts
    }

    /// The cells that have poison, oldest first. These are no [`foods`](Self::foods).
    #[inline]
    pub fn poisons(&self) -> &[Point] {
        &self.extras.poisons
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

    /// Whether the game has ended.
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
        let (rules, grid, terrain) = (self.rules.clone(), self.grid.clone(), self.terrain.clone());
        let mut clone = Self {
            rules,
            grid,
            terrain,
            foods: Foods::default(),
            extras: Default::default(),
            ..*self
        };
        clone.foods.copy_from(&self.foods, self.rules.config().food.limit());
        clone.extras.copy_from(&self.extras, self.rules.config());
        clone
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
            && self.extras == other.extras
            && (core::ptr::eq(self.board(), other.board()) || self.board() == other.board())
            && self.rules == other.rules
    }
}

impl Eq for Game {}
