//! From the bytes of a file to text, and from anyone's text to what a terminal may show.

use alloc::{borrow::Cow, format, string::String};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::FormatError;

/// The text of a file in UTF-8 or UTF-16, less its byte order mark, with `\n` for line endings.
///
/// # Errors
///
/// The bytes are in neither encoding.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FormatError> {
    // A mark overrules this. Without one, the zero byte of a first ASCII character tells UTF-16.
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_malformed) = unmarked.decode(bytes);
    if is_malformed || text.starts_with('\0') {
        let line = line_at(text.as_bytes(), text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        let message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";
        return Err(FormatError::new(name, message).at(line));
    }
    if !text.contains('\r') && !text.starts_with('\u{feff}') {
        return Ok(text);
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// Like [`decode`], for a file that must hold something and not too much.
pub(super) fn decode_file<'a>(
    name: &str,
    bytes: &'a [u8],
    limit: usize,
    expected: &str,
) -> Result<Cow<'a, str>, FormatError> {
    if bytes.len() > limit {
        let message = format!("the file is over {} MiB, the limit for {expected}", limit >> 20);
        return Err(FormatError::new(name, message));
    }
    let text = decode(name, bytes)?;
    if text.trim().is_empty() {
        return Err(FormatError::new(name, format!("the file is empty; expected {expected}")));
    }
    Ok(text)
}

/// The line, from 1, on which a byte lies.
pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// The line of JSON on which a key stands, found by the keys that lead to it.
pub(super) fn line_of_key<'a>(
    json: &str,
    path: impl IntoIterator<Item = &'a str>,
) -> Option<usize> {
    let find = |from: usize, key| Some(from + json[from..].find(&format!("\"{key}\""))?);
    Some(line_at(json.as_bytes(), path.into_iter().try_fold(0, find)?))
}

/// Text that a terminal will only show: control codes, and marks that reorder a line, become `?`.
///
/// ```
/// assert_eq!(snake_core::formats::frontend::printable("\u{1b}[2Jé\n"), "?[2Jé?");
/// ```
pub fn printable(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|symbol: char| symbol.is_control() || reorders(symbol), "?")
}
