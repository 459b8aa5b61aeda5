//! The state of a game as one line of JSON, for traces and for bots.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use snake_core::arena::{ArenaSnake, ArenaView};
use snake_core::{
    Body, Bonus, Direction, Directions, Drift, End, Food, Point, Position, Twist, View,
};

#[derive(Debug, Serialize)]
pub struct State<'a> {
    steps: u64,
    #[serde(serialize_with = "as_list")]
    body: Body<'a>,
    heading: Option<Direction>,
    foods: &'a [Food],
    bonus: Option<Bonus>,
    score: u64,
    interval_ms: u128,
    safe: Directions,
    end: Option<&'a str>,
    due_length: u32,
    #[serde(flatten)]
    twists: Twists,
}

impl<'a> State<'a> {
    pub fn of(view: View<'a>) -> Self {
        Self {
            steps: view.steps(),
            body: view.body(),
            heading: view.heading(),
            foods: view.foods(),
            bonus: view.bonus(),
            score: view.score(),
            interval_ms: view.interval().as_millis(),
            safe: view.safe_moves(),
            end: view.end().map(End::name),
            due_length: view.due_length(),
            twists: Twists::of(view),
        }
    }

    /// One snake of an arena, as if it were alone.
    pub fn of_seat(view: ArenaView<'a>, seat: usize) -> Self {
        let SnakeState { body, heading, due_length, score, safe, end, .. } =
            SnakeState::of(view.snake(seat));
        let (steps, foods, interval_ms) = (view.turn(), view.foods(), view.interval().as_millis());
        let (bonus, twists) = (None, Twists::default());
        Self {
            steps,
            body,
            heading,
            foods,
            bonus,
            score,
            interval_ms,
            safe,
            end,
            due_length,
            twists,
        }
    }

    /// With an ending that the game may not know of, such as a limit.
    pub fn ended(self, end: Option<&'a str>) -> Self {
        Self { end, ..self }
    }
}

/// What only some games have. The lists are named as in a [`Position`].
#[derive(Debug, Default, Serialize)]
struct Twists {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Point; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poisons: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drifts: Option<Vec<Drift>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    openings: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_left: Option<u64>,
}

impl Twists {
    /// A field is there for the whole game or not at all.
    fn of(view: View<'_>) -> Self {
        let config = view.rules().config();
        let Position { portals, poisons, drifts, walls, openings, .. } = view.position();
        Self {
            portals,
            poisons: Twist::Poison.is_in(config).then_some(poisons),
            drifts: Twist::Chase.is_in(config).then_some(drifts),
            walls: (Twist::Bricks.is_in(config) || !walls.is_empty()).then_some(walls),
            openings,
            steps_left: config.time_limit.map(|limit| limit.saturating_sub(view.steps())),
        }
    }
}

/// What an arena has beside its foods.
#[derive(Debug, Serialize)]
pub struct ArenaState<'a> {
    turn: u64,
    over: bool,
    winner: Option<usize>,
    hazards: &'a [Point],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    portals: &'a [[Point; 2]],
    snakes: Vec<SnakeState<'a>>,
}

impl<'a> ArenaState<'a> {
    pub fn of(view: ArenaView<'a>) -> Self {
        Self {
            turn: view.turn(),
            over: view.is_over(),
            winner: view.winner(),
            hazards: view.hazards(),
            portals: view.board().portals(),
            snakes: view.snakes().map(SnakeState::of).collect(),
        }
    }
}

#[derive(Debug, Serialize)]
struct SnakeState<'a> {
    #[serde(serialize_with = "as_list")]
    body: Body<'a>,
    heading: Option<Direction>,
    due_length: u32,
    health: Option<u32>,
    score: u64,
    safe: Directions,
    end: Option<&'a str>,
    by: Option<usize>,
}

impl<'a> SnakeState<'a> {
    fn of(snake: ArenaSnake<'a>) -> Self {
        Self {
            body: snake.body(),
            heading: snake.heading(),
            due_length: snake.due_length(),
            health: snake.health(),
            score: snake.score(),
            safe: snake.safe_moves(),
            end: snake.fate().map(|fate| fate.cause.name()),
            by: snake.fate().and_then(|fate| fate.by),
        }
    }
}

fn as_list<S: Serializer>(body: &Body<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(body.clone())
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
