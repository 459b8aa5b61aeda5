//! Gives the state of a game as JSON. The lines of `replay --trace` and the messages to a bot's
//! process are both made of these structs, so a field that is added here appears in both.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use snake_core::arena::{ArenaPosition, ArenaSnake, ArenaView};
use snake_core::{Body, Bonus, Direction, Directions, Drift, End, Food, Point, Twist, View};

/// The state of a lone game.
#[derive(Debug, Serialize)]
pub struct State<'a> {
    steps: u64,
    #[serde(serialize_with = "serialize_body")]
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
    twists: TwistFields,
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
            twists: TwistFields::of(view),
        }
    }

    /// Returns the state of one snake of an arena, as if it were alone.
    pub fn of_seat(view: ArenaView<'a>, seat: usize) -> Self {
        let snake = SnakeState::of(view.snake(seat));
        let ArenaPosition { walls, openings, .. } = view.position();
        let walls = (!walls.is_empty()).then_some(walls);
        Self {
            steps: view.turn(),
            body: snake.body,
            heading: snake.heading,
            foods: view.foods(),
            bonus: None,
            score: snake.score,
            interval_ms: view.interval().as_millis(),
            safe: snake.safe,
            end: snake.end,
            due_length: snake.due_length,
            twists: TwistFields { walls, openings, ..TwistFields::default() },
        }
    }

    /// Sets an ending that the game itself may not know of, such as a limit.
    pub fn with_end(self, end: Option<&'a str>) -> Self {
        Self { end, ..self }
    }
}

/// The fields that only games with a twist have. The lists are named as in a `Position`.
#[derive(Debug, Default, Serialize)]
struct TwistFields {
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

impl TwistFields {
    /// The list of a twist is there for the whole game, even while it is empty.
    fn of(view: View<'_>) -> Self {
        let config = view.rules().config();
        let position = view.position();
        let mut fields = Self {
            portals: position.portals,
            openings: position.openings,
            steps_left: config.time_limit.map(|limit| limit.saturating_sub(view.steps())),
            ..Self::default()
        };
        if Twist::Poison.is_in(config) {
            fields.poisons = Some(position.poisons);
        }
        if Twist::Chase.is_in(config) {
            fields.drifts = Some(position.drifts);
        }
        if Twist::Bricks.is_in(config) || !position.walls.is_empty() {
            fields.walls = Some(position.walls);
        }
        fields
    }
}

/// The state of an arena. It leaves out the foods, since a message has them in its [`State`].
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

/// The state of one snake of an arena.
#[derive(Debug, Serialize)]
struct SnakeState<'a> {
    #[serde(serialize_with = "serialize_body")]
    body: Body<'a>,
    heading: Option<Direction>,
    due_length: u32,
    health: Option<u32>,
    score: u64,
    safe: Directions,
    end: Option<&'a str>,
    /// The snake in this seat put it out.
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

/// Writes a body as the list of its cells, from the head on.
fn serialize_body<S: Serializer>(body: &Body<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(body.clone())
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
