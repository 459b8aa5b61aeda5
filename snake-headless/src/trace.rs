//! The state of a game as one line of JSON, for traces and for bots.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use snake_core::{Body, Bonus, Direction, Directions, End, Food, View};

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
        }
    }

    /// With an ending that the game may not know of, such as a limit.
    pub fn ended(self, end: Option<&'a str>) -> Self {
        Self { end, ..self }
    }
}

fn as_list<S: Serializer>(body: &Body<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(body.clone())
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
