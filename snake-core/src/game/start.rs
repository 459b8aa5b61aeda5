//! Starts a game from its rules and a seed, as "The start" in `docs/rules.md` describes.

use super::{Extras, Game, State, StepCache};
use crate::draws::{Chance, Purpose, Stream};
use crate::field::{Foods, Snake};
use crate::terrain::Terrain;
use crate::{Direction, Rules};

impl Game {
    /// Starts a game. Every `u64` is a valid seed.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let mut game = Self::empty(rules);
        game.set_up(seed);
        game
    }

    /// Starts again in place, without allocating. The result equals a new game.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Rules};
    ///
    /// let rules = Rules::default();
    /// let mut game = Game::new(&rules, 1);
    /// game.step(Direction::Up);
    /// game.restart(2);
    /// assert_eq!(game, Game::new(&rules, 2));
    /// ```
    pub fn restart(&mut self, seed: u64) {
        self.grid.copy_from(self.rules.empty_grid());
        self.set_up(seed);
    }

    /// Creates a game without a snake or food. The caller must fill it in before it is played.
    pub(super) fn empty(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            grid: rules.empty_grid().clone(),
            snake: Snake::UNLAID,
            foods: Foods::default(),
            terrain: Terrain::default(),
            extras: Extras::default(),
            state: State::default(),
            chance: Chance::default(),
            cache: StepCache::default(),
        }
    }

    /// Puts the snake, the portals, the foods and the poisons on a grid that is empty.
    fn set_up(&mut self, seed: u64) {
        self.reset_state(seed);
        self.lay_snake();
        self.terrain.draw_portals(&self.rules, &mut self.grid, seed);
        for _ in 0..self.rules.config().food.min {
            self.place_food();
        }
        while self.place_poison_if_due().is_some() {}
        self.refresh_cache();
    }

    fn reset_state(&mut self, seed: u64) {
        let config = self.rules.config();
        self.state = State {
            seed,
            heading: config.start.heading,
            due_length: config.start.length,
            interval_ms: config.speed.settle(config.speed.ms, 0),
            ..State::default()
        };
        self.chance = Chance::default();
        self.cache = StepCache::default();
        self.foods.reset(config.food.limit());
        self.terrain.reset(&self.rules);
        self.extras.reset(config);
    }

    fn lay_snake(&mut self) {
        let config = self.rules.config();
        let head = config.fixed_start().unwrap_or_else(|| {
            let mut stream = Stream::new(self.seed(), Purpose::Start, 0);
            let slot = self.grid.pick(&mut stream).expect("valid rules have open cells");
            self.grid.point(slot)
        });
        let length = self.rules.board().cells_laid(&config.start, head);
        // Without a heading only the head is laid, so any direction will do.
        let heading = config.start.heading.unwrap_or(Direction::Right);
        self.snake = Snake::lay(&mut self.grid, head, heading, length);
    }
}
