//! The methods that read the state of a game. `view.rs` lists which of them a bot may call.

use core::time::Duration;

use super::{Collision, End, Game};
use crate::draws::{Purpose, Stream};
use crate::{Board, Body, Bonus, Cell, Direction, Drift, Food, Point, Rules};

impl Game {
    /// Returns the rules of this game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the board as it is now. Unlike the board of the rules, it has the portals that the
    /// seed placed and the walls that have appeared.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::preset("portals").unwrap(), 0);
    /// assert_eq!(game.board().portals().len(), 3);
    /// assert!(game.rules().board().portals().is_empty());
    /// ```
    #[inline]
    pub fn board(&self) -> &Board {
        self.terrain.board(&self.rules)
    }

    /// Returns the seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// Returns a seed for a bot's own random choices. It is derived from the game's seed, and is
    /// below 2^53.
    ///
    /// ```
    /// use snake_core::bots::{Bot, BotKind};
    /// use snake_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::default(), 7);
    /// let mut bot = BotKind::Random.build(game.rules())?;
    /// bot.start(game.view(), game.bot_seed());
    /// assert_ne!(game.bot_seed(), game.seed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bot_seed(&self) -> u64 {
        Stream::new(self.state.seed, Purpose::BotSeed, 0).bot_seed()
    }

    /// Returns the head's cell.
    #[inline]
    pub fn head(&self) -> Point {
        self.grid.point(self.snake.head)
    }

    /// Returns the tail's cell. At length 1, it is the head's cell.
    #[inline]
    pub fn tail(&self) -> Point {
        self.grid.point(self.snake.tail)
    }

    /// Returns the snake's cells, head first.
    #[inline]
    pub fn body(&self) -> Body<'_> {
        self.snake.body(&self.grid)
    }

    /// Returns how many cells the snake covers.
    #[inline]
    pub fn length(&self) -> u32 {
        self.snake.length
    }

    /// Returns the length that the snake is growing to. The tail stays in place until the snake
    /// is that long.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// // Under these rules, the body grows out of the head's first cell.
    /// let game = Game::new(&Rules::preset("trek").unwrap(), 0);
    /// assert_eq!(game.length(), 1);
    /// assert_eq!(game.due_length(), 3);
    /// ```
    #[inline]
    pub fn due_length(&self) -> u32 {
        self.state.due_length
    }

    /// Returns the direction of the last step, or the starting direction before any step.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        self.state.heading
    }

    /// Returns the foods on the board, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods.out
    }

    /// Returns the direction in which each of the [`foods`](Self::foods) moves. The list is empty
    /// if food does not move under these rules.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let chase = Game::new(&Rules::preset("chase").unwrap(), 0);
    /// assert_eq!(chase.drifts().len(), chase.foods().len());
    /// assert!(Game::new(&Rules::default(), 0).drifts().is_empty());
    /// ```
    pub fn drifts(&self) -> &[Drift] {
        &self.extras.drifts
    }

    /// Returns the cells that have poison, oldest first. They are not among the
    /// [`foods`](Self::foods).
    #[inline]
    pub fn poisons(&self) -> &[Point] {
        &self.extras.poisons
    }

    /// Returns how many foods the snake has eaten.
    #[inline]
    pub fn foods_eaten(&self) -> u64 {
        self.state.foods_eaten
    }

    /// Returns the bonus, if one is on the board.
    #[inline]
    pub fn bonus(&self) -> Option<Bonus> {
        self.state.bonus
    }

    /// Returns the points from foods and bonuses, less what poison has cost.
    #[inline]
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// Returns how many steps were taken, including a fatal one.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// Returns how long a frontend should wait before the next step. Some rules shorten it as the
    /// snake eats.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(self.state.interval_ms.into())
    }

    /// Returns how the game ended, if it has ended.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.state.end
    }

    /// Returns what the snake hit, if it has crashed.
    pub fn collision(&self) -> Option<Collision> {
        self.state.collision
    }

    /// Tells whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.end.is_some()
    }

    /// Returns what is at a point, which may be off the board. It takes constant time.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }
}
