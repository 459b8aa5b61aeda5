//! Tells a request from a replay or a log, by the keys of a file's first object.

use alloc::string::String;
use core::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::Deserializer;

/// What a file is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Content {
    Request,
    ReplayOrLog,
    Unknown,
}

/// Judges broken JSON by the keys before the break, so that its error can say what was expected.
pub(in crate::formats) fn guess_content(text: &str) -> Content {
    let mut content = Content::Unknown;
    // An error only means that no more keys are seen.
    let _ = Deserializer::from_str(text).deserialize_map(KeyReader { content: &mut content });
    content
}

/// Looks at the keys of an object until one shows that it is a replay or a log.
struct KeyReader<'a> {
    content: &'a mut Content,
}

impl<'de> Visitor<'de> for KeyReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<String>()? {
            match key.as_str() {
                "format" | "moves" | "rules" | "ruleset" => {
                    *self.content = Content::ReplayOrLog;
                    break;
                }
                // A replay may have a `game` too, so the keys that follow must still be seen.
                "game" | "board" | "you" | "accept" => *self.content = Content::Request,
                _ => {}
            }
            object.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
