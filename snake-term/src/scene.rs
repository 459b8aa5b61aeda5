//! Describes what is on a board at one moment. The drawing code sees only a [`Scene`], so it draws
//! a lone game, an arena and a replay in the same way.

use std::collections::BTreeMap;

use snake_core::{Board, Config, Direction, Drift, Food, Game, Point};

/// Each seat of an arena has one of these characters.
const SEAT_MARKS: &str = "123456789ABCDEFG";

/// A board and everything that is on it.
pub struct Scene<'a> {
    pub board: &'a Board,
    /// Where two snakes share a cell, the later one is shown.
    pub snakes: Vec<Snake>,
    pub items: Vec<(Point, Item)>,
    /// Each food that moves is listed here too, with its direction.
    pub drifts: Vec<(Point, Drift)>,
    /// A cell is listed once for each of its layers of hazard.
    pub hazards: &'a [Point],
    pub sparks: Vec<Spark>,
    /// This cell stays in view, and no panel hides it.
    pub focus: Point,
    /// If this is set, a window that is too small may show only a part of the board.
    pub scrolls: bool,
}

impl<'a> Scene<'a> {
    /// Builds the scene of a lone game. A ghost is a recorded game that the player races against.
    pub fn of(game: &'a Game, ghost: Option<&Game>) -> Self {
        let mut snakes = Vec::new();
        if let Some(ghost) = ghost {
            snakes.push(Snake { role: Role::Ghost, crash: None, ..Snake::of(ghost) });
        }
        snakes.push(Snake::of(game));

        let mut items = portals(game.board());
        items.extend(game.poisons().iter().map(|&at| (at, Item::Poison)));
        items.extend(foods(game.foods(), game.rules().config()));
        if let Some(bonus) = game.bonus() {
            items.push((bonus.at, Item::Bonus));
        }

        let moving_foods = game.foods().iter().zip(game.drifts());
        Self {
            board: game.board(),
            snakes,
            items,
            drifts: moving_foods.map(|(food, &drift)| (food.at, drift)).collect(),
            hazards: &[],
            sparks: Vec::new(),
            focus: game.head(),
            scrolls: true,
        }
    }

    /// Labels the head of the ghost, if there is one.
    pub fn name_ghost(&mut self, name: &str) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.role == Role::Ghost) {
            snake.callout = Some(name.into());
        }
    }

    /// Returns each cell that has a hazard, with its number of layers.
    pub fn hazard_stacks(&self) -> BTreeMap<Point, u32> {
        let mut stacks = BTreeMap::new();
        for &cell in self.hazards {
            *stacks.entry(cell).or_insert(0) += 1;
        }
        stacks
    }

    /// Returns the cells at which snakes have crashed.
    pub fn crashes(&self) -> impl Iterator<Item = Point> {
        self.snakes.iter().filter_map(|snake| snake.crash)
    }

    /// Returns every snake except the ghost.
    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Snake> {
        self.snakes.iter_mut().filter(|snake| snake.role != Role::Ghost)
    }
}

/// A snake as it is drawn.
pub struct Snake {
    pub role: Role,
    /// The head comes first.
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    /// The snake has taken this many steps.
    pub steps: u64,
    /// The snake crashed into this cell, which may be off the board.
    pub crash: Option<Point>,
    pub glide: Option<Glide>,
    /// This label is shown beside the head, so that a player can find the snake.
    pub callout: Option<String>,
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

/// The part that a snake plays, which decides its colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// This is the snake of a lone game.
    Player,
    /// The player races against this recorded snake.
    Ghost,
    /// The snake has this seat in an arena, counted from 0.
    Seat(usize),
}

/// Returns the character that marks a seat's snake, so that snakes differ in more than colour.
pub fn seat_mark(seat: usize) -> &'static str {
    &SEAT_MARKS[seat..=seat]
}

/// The animation of a step, in which a snake slides from its old cells to its new ones.
#[derive(Clone, Copy)]
pub struct Glide {
    /// This share of the step is done. It is above 0 and at most 1.
    pub share: f32,
    /// The tail is leaving this cell, unless the snake has grown or shrunk.
    pub left: Option<Point>,
}

/// Something that lies on one cell.
#[derive(Clone, Copy)]
pub enum Item {
    /// The food's value is given only if the rules let foods differ in value.
    Food(Option<u32>),
    Bonus,
    Poison,
    /// Both portals of a pair have the same number.
    Portal(usize),
}

impl Item {
    pub fn is_good_to_eat(self) -> bool {
        matches!(self, Self::Food(_) | Self::Bonus)
    }
}

/// Returns an item for each food.
pub fn foods(foods: &[Food], config: &Config) -> Vec<(Point, Item)> {
    let values_differ = config.food.value.start() != config.food.value.end();
    let mut items = Vec::new();
    for food in foods {
        let shown_value = if values_differ { Some(food.value) } else { None };
        items.push((food.at, Item::Food(shown_value)));
    }
    items
}

/// Returns an item for each end of each pair of portals.
pub fn portals(board: &Board) -> Vec<(Point, Item)> {
    let mut items = Vec::new();
    for (pair, ends) in board.portals().iter().enumerate() {
        for &at in ends {
            items.push((at, Item::Portal(pair)));
        }
    }
    items
}

/// A short visual effect around one cell.
#[derive(Clone, Copy)]
pub struct Spark {
    pub cause: Cause,
    pub at: Point,
    /// This share of the effect is over. It is at least 0 and below 1.
    pub age: f32,
}

/// The event that a [`Spark`] shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Meal,
    /// A bonus expired before it was eaten.
    BonusGone,
    Poisoned,
    /// The snake lost cells at its tail.
    Shed,
    NewWall,
    /// A move was blocked, under rules in which nothing kills.
    Bump,
    Crash,
    Win,
}
