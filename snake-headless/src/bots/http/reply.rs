//! Reads the bodies of a server's replies. An error says what was expected instead.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use snake_core::Direction;
use snake_core::arena::Shout;
use snake_core::formats::frontend::printable;

/// Every request to every server repeats a snake's looks, so each is cut to this many characters.
const LONGEST_LOOK: usize = 64;

/// What a server says of its snake's picture, which the others are told.
#[derive(Clone, Debug)]
pub struct Looks {
    pub color: String,
    pub head: String,
    pub tail: String,
}

impl Default for Looks {
    fn default() -> Self {
        Self { color: "#888888".into(), head: "default".into(), tail: "default".into() }
    }
}

impl Looks {
    /// Tells whether the server chose a colour other than the default grey.
    pub fn has_own_color(&self) -> bool {
        self.color != Self::default().color
    }
}

/// A server's move, with the text that it shouts to the others.
#[derive(Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub shout: String,
}

/// Reads the reply to `GET /`.
pub fn read_looks(body: &[u8]) -> Result<Looks, &'static str> {
    refuse_byte_order_mark(body)?;
    let fields: Map<String, Value> = serde_json::from_slice(body).map_err(|_| "a JSON object")?;
    let mut looks = Looks::default();
    let Looks { color, head, tail } = &mut looks;
    for (key, look) in [("color", color), ("head", head), ("tail", tail)] {
        if let Some(Value::String(given)) = fields.get(key) {
            *look = printable(given).chars().take(LONGEST_LOOK).collect();
        }
    }
    Ok(looks)
}

/// Reads the reply to `POST /move`.
pub fn read_move(body: &[u8]) -> Result<Move, &'static str> {
    const A_MOVE: &str = r#"{"move": "up"}, or down, left or right"#;
    refuse_byte_order_mark(body)?;
    let reply: MoveReply = serde_json::from_slice(body).map_err(|_| A_MOVE)?;
    if reply.has_bad_shout {
        return Err("a string as the shout");
    }
    let word = reply.word.as_deref();
    let direction = Direction::ALL.into_iter().find(|direction| word == Some(direction.name()));
    let shout = reply.shout.chars().take(Shout::LONGEST).collect();
    Ok(Move { direction: direction.ok_or(A_MOVE)?, shout })
}

/// The JSON parser refuses the mark too, but it is invisible and so needs a message of its own.
fn refuse_byte_order_mark(body: &[u8]) -> Result<(), &'static str> {
    if body.starts_with("\u{feff}".as_bytes()) {
        return Err("JSON without a byte order mark");
    }
    Ok(())
}

/// A reply to `/move`, read as Go reads JSON for the official engines. A key may have any case and
/// may be repeated, `null` counts as absent, and a value of the wrong type spoils the whole reply.
#[derive(Default)]
struct MoveReply {
    word: Option<String>,
    shout: String,
    has_bad_shout: bool,
}

impl<'de> Deserialize<'de> for MoveReply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MoveVisitor)
    }
}

struct MoveVisitor;

impl<'de> Visitor<'de> for MoveVisitor {
    type Value = MoveReply;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<MoveReply, A::Error> {
        let mut reply = MoveReply::default();
        while let Some(key) = fields.next_key::<String>()? {
            if key.eq_ignore_ascii_case("move") {
                if let Some(word) = fields.next_value::<Option<String>>()? {
                    reply.word = Some(word);
                }
            } else if key.eq_ignore_ascii_case("shout") {
                match fields.next_value()? {
                    Value::String(shout) => reply.shout = shout,
                    Value::Null => {}
                    _ => reply.has_bad_shout = true,
                }
            } else {
                fields.next_value::<IgnoredAny>()?;
            }
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_may_come_with_nulls_and_unknown_keys() {
        for body in [
            r#" {"move": "left", "shout": "hi"} "#,
            r#"{"move": "left", "shout": null}"#,
            r#"{"move": "left", "move": null}"#,
            r#"{"move": "up", "Move": "left", "debug": [1, {}]}"#,
        ] {
            assert_eq!(read_move(body.as_bytes()).unwrap().direction, Direction::Left, "{body}");
        }
    }

    #[test]
    fn a_wrong_type_or_a_byte_order_mark_spoils_a_reply() {
        for (body, expected) in [
            ("\u{feff}{\"move\": \"up\"}", "byte order mark"),
            (r#"{"move": "up", "shout": 7}"#, "shout"),
            (r#"{"move": "up", "shout": false}"#, "shout"),
            (r#"{"move": "up", "SHOUT": ["hi"]}"#, "shout"),
            (r#"{"shout": {}, "shout": "hi", "move": "up"}"#, "shout"),
            (r#"{"move": 1, "move": "up"}"#, "left or right"),
            (r#"{"move": null}"#, "left or right"),
            (r#"{"move": "up"} {}"#, "left or right"),
            (r#"["up"]"#, "left or right"),
        ] {
            assert!(read_move(body.as_bytes()).unwrap_err().contains(expected), "{body}");
        }
        assert!(read_looks("\u{feff}{}".as_bytes()).unwrap_err().contains("byte order mark"));
    }
}
