//! What is on a board at one moment. Drawing sees this, and never the game that it came from.

use snake_core::{Board, Direction, Game, Point};

pub struct Scene<'a> {
    pub board: &'a Board,
    /// Where two share a cell, the later one shows.
    pub snakes: Vec<Snake>,
    pub items: Vec<(Point, Item)>,
    /// The cell that stays in view, and that no panel hides.
    pub focus: Point,
}

pub struct Snake {
    pub role: Role,
    /// Head first.
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    /// How many cells the head has travelled.
    pub moves: u64,
    /// Where it crashed, which may be off the board.
    pub crash: Option<Point>,
}

#[derive(Clone, Copy)]
pub enum Role {
    Player,
    Ghost,
}

#[derive(Clone, Copy)]
pub enum Item {
    /// With its worth, if foods differ in that.
    Food(Option<u32>),
    Bonus,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game, ghost: Option<&Game>) -> Self {
        let ghost = ghost.map(|ghost| Snake { role: Role::Ghost, crash: None, ..Snake::of(ghost) });
        let values = &game.rules().config().food.value;
        let worth = |value| (values.start() != values.end()).then_some(value);
        let foods = game.foods().iter().map(|food| (food.at, Item::Food(worth(food.value))));
        Self {
            board: game.board(),
            snakes: ghost.into_iter().chain([Snake::of(game)]).collect(),
            items: foods.chain(game.bonus().map(|bonus| (bonus.at, Item::Bonus))).collect(),
            focus: game.head(),
        }
    }

    pub fn crashes(&self) -> impl Iterator<Item = Point> {
        self.snakes.iter().filter_map(|snake| snake.crash)
    }
}

impl Snake {
    fn of(game: &Game) -> Self {
        let crash = game.collision().map(|collision| collision.at);
        let moves = game.steps() - u64::from(crash.is_some());
        let body = game.body().collect();
        Self { role: Role::Player, body, heading: game.heading(), moves, crash }
    }
}
