//! A look at TOML before it is parsed, which needs no memory.

use alloc::{borrow::Cow, string::String};

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::FormatError;
use super::text::decode;

/// The parser needs about a kilobyte for each table, and a hundred bytes for each other token.
/// The largest rules have 30 keys, and ten tokens for each cell of their script.
const MOST_KEYS: usize = 10_000;
const MOST_VALUES: usize = 3_300_000;
const MOST_TOKENS: usize = 12_000_000;

/// Like [`decode`], for a frontend's own TOML. `True` and `FALSE` come back in lower case.
///
/// ```
/// let text = snake_core::formats::frontend::decode_toml("mine.toml", b"bell = True # True")?;
/// assert_eq!(text, "bell = true # True");
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
///
/// # Errors
///
/// The bytes are not text, or hold more keys or values than a file of rules may.
pub fn decode_toml(name: &str, bytes: &[u8]) -> Result<String, FormatError> {
    screen(name, &decode(name, bytes)?).map(Cow::into_owned)
}

/// The text with `True` and `FALSE` in lower case, unless it is too much to parse.
pub(super) fn screen<'a>(name: &str, text: &'a str) -> Result<Cow<'a, str>, FormatError> {
    let (mut screened, mut keys, mut values) = (Cow::Borrowed(text), 0, 0);
    for (count, token) in Source::new(text).lex().enumerate() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Dot | TokenKind::Equals | TokenKind::LeftCurlyBracket => keys += 1,
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment => {}
            TokenKind::Comma | TokenKind::RightSquareBracket => {}
            _ => values += 1,
        }
        let word = text.get(span.clone()).unwrap_or_default();
        if ["true", "false"].iter().any(|flag| word != *flag && word.eq_ignore_ascii_case(flag)) {
            screened.to_mut()[span].make_ascii_lowercase();
        }
        if keys > MOST_KEYS || values > MOST_VALUES || count > MOST_TOKENS {
            return Err(FormatError::new(name, "the file has too many values or keys"));
        }
    }
    Ok(screened)
}
