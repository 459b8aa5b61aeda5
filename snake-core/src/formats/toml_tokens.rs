//! Goes through the tokens of a TOML text before it is parsed.
//!
//! The parser needs about a kilobyte for each table, and a hundred bytes for each other token. The
//! lexer needs no memory, so it can refuse a text that would exhaust it. The same pass puts `True`
//! and `FALSE` in lower case, which is the only spelling that TOML allows.

use alloc::{borrow::Cow, string::String};

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::FormatError;
use super::text::decode;

// The largest rules have a few dozen keys, and about ten tokens for each cell of their script.
const MAX_KEYS: usize = 10_000;
const MAX_VALUES: usize = 3_300_000;
const MAX_TOKENS: usize = 12_000_000;

/// Decodes a frontend's own TOML file, and prepares it for the parser as a rule file is prepared.
///
/// ```
/// let text = snake_core::formats::frontend::decode_toml("mine.toml", b"bell = True # True")?;
/// assert_eq!(text, "bell = true # True");
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
///
/// # Errors
///
/// The bytes are not text, or hold more keys or values than a rule file may.
pub fn decode_toml(name: &str, bytes: &[u8]) -> Result<String, FormatError> {
    let text = decode(name, bytes)?;
    Ok(prepare_toml(name, &text)?.into_owned())
}

/// Returns the text with its booleans in lower case, or an error if it is too large to parse.
pub(super) fn prepare_toml<'a>(name: &str, text: &'a str) -> Result<Cow<'a, str>, FormatError> {
    let mut prepared = Cow::Borrowed(text);
    let mut keys = 0;
    let mut values = 0;
    for (index, token) in Source::new(text).lex().enumerate() {
        match token.kind() {
            // Each of these tokens can make the parser build a table or an entry of one.
            TokenKind::Dot | TokenKind::Equals | TokenKind::LeftCurlyBracket => keys += 1,
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment => {}
            TokenKind::Comma | TokenKind::RightSquareBracket => {}
            _ => values += 1,
        }
        if keys > MAX_KEYS || values > MAX_VALUES || index > MAX_TOKENS {
            return Err(FormatError::new(name, "the file has too many values or keys"));
        }
        let span = token.span().start()..token.span().end();
        if text.get(span.clone()).is_some_and(is_boolean_with_capitals) {
            prepared.to_mut()[span].make_ascii_lowercase();
        }
    }
    Ok(prepared)
}

fn is_boolean_with_capitals(word: &str) -> bool {
    let is_boolean = word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    is_boolean && word.bytes().any(|byte| byte.is_ascii_uppercase())
}
