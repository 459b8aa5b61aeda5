//! From the bytes of a file to text, and from anyone's text to what a terminal may show.

use alloc::{borrow::Cow, format, string::String};

use super::FormatError;

/// The text of a file in UTF-8 or UTF-16, less its byte order mark, with `\n` for line endings.
///
/// # Errors
///
/// The bytes are in neither encoding.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FormatError> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => Err(1),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Without a mark, the zero byte of a first ASCII character gives UTF-16 away.
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(|text| Cow::Borrowed(text.trim_start_matches('\u{feff}')))
            .map_err(|error| line_at(bytes, error.valid_up_to())),
    };
    let text = text.map_err(|line| {
        FormatError::new(name, "this is not UTF-8 or UTF-16 text; save the file as UTF-8").at(line)
    })?;
    if !text.contains('\r') {
        return Ok(text);
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// The text, or the line on which it breaks.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, usize> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for symbol in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(symbol.map_err(|_| line_at(text.as_bytes(), text.len()))?);
    }
    if odd_byte.is_empty() { Ok(text.into()) } else { Err(line_at(text.as_bytes(), text.len())) }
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

/// Text that a terminal will only show: control codes, and marks that reorder a line, become `?`.
///
/// ```
/// assert_eq!(snake_core::formats::printable("\u{1b}[2Jé\n"), "?[2Jé?");
/// ```
pub fn printable(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|symbol: char| symbol.is_control() || reorders(symbol), "?")
}
