//! What is on a board at one moment. Drawing sees this, and never the game that it came from.

use snake_core::{Board, Config, Direction, Drift, Food, Game, Point};

pub struct Scene<'a> {
    pub board: &'a Board,
    /// Where two share a cell, the later one shows.
    pub snakes: Vec<Snake>,
    pub items: Vec<(Point, Item)>,
    /// The foods that move, each with its way.
    pub drifts: Vec<(Point, Drift)>,
    pub hazards: &'a [Point],
    pub sparks: Vec<Spark>,
    /// The cell that stays in view, and that no panel hides.
    pub focus: Point,
    /// Whether a part of the board will do.
    pub scrolls: bool,
}

pub struct Snake {
    pub role: Role,
    /// Head first.
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    /// How many it has taken.
    pub steps: u64,
    /// Where it crashed, which may be off the board.
    pub crash: Option<Point>,
    pub glide: Option<Glide>,
    /// A word beside the head, to point it out.
    pub callout: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Player,
    Ghost,
    /// One of several.
    Seat(usize),
}

/// What a seat's snake wears, so that colour is not all that tells it from the others.
pub fn seat_mark(seat: usize) -> &'static str {
    &"123456789ABCDEFG"[seat..=seat]
}

pub fn foods(foods: &[Food], config: &Config) -> impl Iterator<Item = (Point, Item)> {
    let differ = config.food.value.start() != config.food.value.end();
    foods.iter().map(move |food| (food.at, Item::Food(differ.then_some(food.value))))
}

pub fn portals(board: &Board) -> impl Iterator<Item = (Point, Item)> {
    let pairs = board.portals().iter().enumerate();
    pairs.flat_map(|(pair, twins)| twins.map(|at| (at, Item::Portal(pair))))
}

/// A step that is still being shown.
#[derive(Clone, Copy)]
pub struct Glide {
    /// How much of it is done, above 0 and up to 1.
    pub share: f32,
    /// The cell that the tail is leaving.
    pub left: Option<Point>,
}

#[derive(Clone, Copy)]
pub enum Item {
    /// With its worth, if foods differ in that.
    Food(Option<u32>),
    Bonus,
    Poison,
    /// With the number of its pair.
    Portal(usize),
}

impl Item {
    pub fn is_good_to_eat(self) -> bool {
        matches!(self, Self::Food(_) | Self::Bonus)
    }
}

/// A short effect.
#[derive(Clone, Copy)]
pub struct Spark {
    pub cause: Cause,
    pub at: Point,
    /// How far it has run, from 0 and below 1.
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Meal,
    BonusGone,
    Poisoned,
    /// The tail gave up cells.
    Shed,
    NewWall,
    /// A move was not made.
    Bump,
    Crash,
    Win,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game, ghost: Option<&Game>) -> Self {
        let ghost = ghost.map(|ghost| Snake { role: Role::Ghost, crash: None, ..Snake::of(ghost) });
        let foods = foods(game.foods(), game.rules().config());
        let bonus = game.bonus().map(|bonus| (bonus.at, Item::Bonus));
        let poisons = game.poisons().iter().map(|&at| (at, Item::Poison));
        let drifts = game.foods().iter().zip(game.drifts());
        Self {
            board: game.board(),
            snakes: ghost.into_iter().chain([Snake::of(game)]).collect(),
            items: portals(game.board()).chain(poisons).chain(foods).chain(bonus).collect(),
            drifts: drifts.map(|(food, &drift)| (food.at, drift)).collect(),
            hazards: &[],
            sparks: Vec::new(),
            focus: game.head(),
            scrolls: true,
        }
    }

    pub fn crashes(&self) -> impl Iterator<Item = Point> {
        self.snakes.iter().filter_map(|snake| snake.crash)
    }

    /// The snakes that are no ghost.
    pub fn players(&mut self) -> impl Iterator<Item = &mut Snake> {
        self.snakes.iter_mut().filter(|snake| snake.role != Role::Ghost)
    }
}

impl Snake {
    fn of(game: &Game) -> Self {
        Self {
            role: Role::Player,
            body: game.body().collect(),
            heading: game.heading(),
            steps: game.steps(),
            crash: game.collision().map(|collision| collision.at),
            glide: None,
            callout: None,
        }
    }
}
