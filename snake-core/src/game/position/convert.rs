//! Starts a game from a position, which it checks, and takes the position out of a game.

use super::Position;
use crate::field::{Snake, Tile};
use crate::game::{Game, State};
use crate::{Drift, PositionError, Rules};

impl Position {
    /// Checks everything that [`Game::from_position`] checks. If there is a heading, it also checks
    /// that it leads from the second cell to the head, as it does in any running game.
    ///
    /// ```
    /// use snake_core::{Direction, Position, PositionError, Rules};
    ///
    /// let position: Position = "5,5LL heading=left".parse()?;
    /// let error = PositionError::ImpossibleHeading(Direction::Left);
    /// assert_eq!(position.check(&Rules::default()), Err(error));
    /// # Ok::<(), snake_core::ParsePositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn check(&self, rules: &Rules) -> Result<(), PositionError> {
        let game = Game::from_position(rules, self, 0)?;
        if let Some(heading) = self.heading
            && let [head, neck, ..] = self.body[..]
            && game.board().neighbour(neck, heading) != Some(head)
        {
            return Err(PositionError::ImpossibleHeading(heading));
        }
        Ok(())
    }
}

impl Game {
    /// Starts a game from a position. [`Position`] has an example.
    ///
    /// The seed decides what appears from there on. The speed ramps and the count toward a bonus
    /// start again. A position that meets a goal is won at once. Any heading is accepted;
    /// [`Position::check`] is stricter.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn from_position(
        rules: &Rules,
        position: &Position,
        seed: u64,
    ) -> Result<Self, PositionError> {
        let game = Self::from_position_with_any_foods(rules, position, seed)?;
        let food = &rules.config().food;
        if food.can_appear() && position.foods.len() > food.limit() as usize {
            return Err(PositionError::TooManyFoods);
        }
        Ok(game)
    }

    /// Starts a game from a position that may have more than `food.max` foods. A saved game can
    /// have that many after edits.
    pub(in crate::game) fn from_position_with_any_foods(
        rules: &Rules,
        position: &Position,
        seed: u64,
    ) -> Result<Self, PositionError> {
        let config = rules.config();
        let mut game = Self::empty(rules);
        game.lay_terrain(position)?;
        game.snake = Snake::thread(&mut game.grid, game.terrain.board(rules), &position.body)?;
        let due_length = game.length().saturating_add(position.growing);
        if config.max_length.is_some_and(|max_length| due_length > max_length) {
            return Err(PositionError::TooLong);
        }
        game.lay_items(position)?;
        game.state = State {
            seed,
            steps: position.steps,
            score: position.score,
            due_length,
            interval_ms: config.speed.settle(config.speed.ms, position.score),
            heading: position.heading,
            bonus: position.bonus,
            ..State::default()
        };
        game.refresh_after_edit();
        Ok(game)
    }

    /// Applies the openings, the portals and the walls of a position to an empty game.
    fn lay_terrain(&mut self, position: &Position) -> Result<(), PositionError> {
        let Self { rules, terrain, grid, .. } = self;
        terrain.reset(rules);
        for &at in &position.openings {
            terrain.take_wall(rules, grid, at)?;
        }
        terrain.put_portals(rules, grid, &position.portals)?;
        for &at in &position.walls {
            terrain.put_wall(rules, grid, at)?;
        }
        Ok(())
    }

    /// Puts the foods, the poisons and the bonus of a position on the grid.
    fn lay_items(&mut self, position: &Position) -> Result<(), PositionError> {
        let config = self.rules.config();
        if position.poisons.len() > config.poison.count as usize {
            return Err(PositionError::TooManyPoisons);
        }
        self.foods.reset(config.food.limit());
        self.extras.reset(config);
        for (index, &food) in position.foods.iter().enumerate() {
            let drift = position.drifts.get(index).copied().unwrap_or(Drift::UpRight);
            self.add_food(food, drift)?;
        }
        for &at in &position.poisons {
            let slot = self.grid.free_slot(at)?;
            self.grid[slot] = Tile::Poison;
            self.extras.poisons.push(at);
        }
        if let Some(bonus) = position.bonus {
            self.grid.put_item(bonus.at, bonus.steps_left, Tile::Bonus)?;
        }
        Ok(())
    }

    /// Returns the present position, which you can change or start another game from.
    ///
    /// A position does not record the ending. If the game was lost, a game that starts from its
    /// position is running, and the snake is heading for what it hit.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::default(), 0);
    /// let mut position = game.position();
    /// position.foods.clear();
    /// assert_eq!(position.to_string(), "15,10LL heading=right");
    /// ```
    pub fn position(&self) -> Position {
        Position {
            body: self.body().collect(),
            heading: self.heading(),
            growing: self.due_length() - self.length(),
            foods: self.foods().into(),
            bonus: self.bonus(),
            score: self.score(),
            steps: self.steps(),
            drifts: self.drifts().into(),
            poisons: self.poisons().into(),
            portals: self.board().portals().into(),
            walls: self.terrain.bricks().collect(),
            openings: self.terrain.openings(&self.rules).collect(),
        }
    }
}
