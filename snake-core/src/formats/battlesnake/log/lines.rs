//! Splits a log into its lines. It may lack its first lines, and may be cut in its last one.

use alloc::string::String;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Error};

use crate::formats::battlesnake::json::JsonBoard;
use crate::formats::text::line_at;

/// A turn with its board, or else the result.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a turn or the result")]
pub(super) struct Line {
    pub(super) turn: Option<u64>,
    pub(super) board: Option<JsonBoard>,
    pub(super) winner_id: Option<String>,
    /// The line ends at this offset of the text.
    #[serde(skip)]
    pub(super) end: usize,
}

/// The text of a log.
pub(super) struct LogText<'a> {
    text: &'a str,
    /// The first line is the `game` object. If not, it is a turn, which has that object as a field.
    has_game_line: bool,
}

impl<'a> LogText<'a> {
    /// Returns `None` unless the text begins with a `game` object, or with a turn and more lines.
    /// A turn with nothing after it is a request.
    pub(super) fn recognise(text: &'a str) -> Option<Self> {
        #[derive(Deserialize)]
        struct FirstObject {
            ruleset: Option<IgnoredAny>,
            board: Option<IgnoredAny>,
        }

        // Serde would also read a struct from a list, so the brace is checked first.
        if !begins_with_an_object(text) {
            return None;
        }
        let mut objects = Deserializer::from_str(text).into_iter::<FirstObject>();
        let first = objects.next()?.ok()?;
        let has_game_line = first.ruleset.is_some();
        let has_more = begins_with_an_object(&text[objects.byte_offset()..]);
        let is_log = has_game_line || (first.board.is_some() && has_more);
        if !is_log {
            return None;
        }
        // Serde reports a cut as the end of the input, except before a line break or inside a number.
        let text = text.trim_end().trim_end_matches(['-', '+', '.', 'e', 'E']);
        Some(Self { text, has_game_line })
    }

    /// Reads the `game` object.
    pub(super) fn game<T: DeserializeOwned>(&self) -> Result<T, Error> {
        #[derive(Deserialize)]
        struct Turn<T> {
            game: T,
        }

        let mut json = Deserializer::from_str(self.text);
        if self.has_game_line {
            T::deserialize(&mut json)
        } else {
            Ok(Turn::deserialize(&mut json)?.game)
        }
    }

    /// Returns the turns and the result. A last line that is cut short is left out.
    pub(super) fn lines(&self) -> impl Iterator<Item = Result<Line, Error>> {
        let mut lines = Deserializer::from_str(self.text).into_iter::<Line>();
        let whole_lines = core::iter::from_fn(move || match lines.next()? {
            Ok(line) => Some(Ok(Line { end: lines.byte_offset(), ..line })),
            Err(error) if error.is_eof() => None,
            Err(error) => Some(Err(error)),
        });
        whole_lines.skip(usize::from(self.has_game_line))
    }

    /// Returns the number of the line that ends at this offset.
    pub(super) fn line_number(&self, end: usize) -> usize {
        line_at(self.text, end)
    }
}

fn begins_with_an_object(text: &str) -> bool {
    text.trim_start().starts_with('{')
}
