//! Turns the bytes of a file into text, and finds the line of a place in that text.

use alloc::{borrow::Cow, format};

use encoding_rs::UTF_8;

use super::FormatError;

pub(super) const MIB: usize = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Returns the text of a file, without a byte order mark and with `\n` for every line ending.
///
/// # Errors
///
/// The bytes are neither UTF-8 nor UTF-16 with a byte order mark.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FormatError> {
    // This call decodes UTF-16 if the bytes begin with its byte order mark.
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // No text file has a zero character, but other encodings have many when they are read as UTF-8.
    if is_malformed || text.contains('\0') {
        let offset = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
        let message = "this is not UTF-8, or UTF-16 with a byte order mark; save the file as UTF-8";
        return Err(FormatError::new(name, message).with_line(line_at(&text, offset)));
    }
    if !text.contains('\r') && !text.starts_with(BYTE_ORDER_MARK) {
        return Ok(text);
    }
    // A file that was converted twice can have a second mark, or two `\r` before each `\n`.
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// Decodes a file that must not be empty or larger than `max_bytes`. `expected` says what the file
/// should hold, as in "a replay".
pub(super) fn decode_file<'a>(
    name: &str,
    bytes: &'a [u8],
    max_bytes: usize,
    expected: &str,
) -> Result<Cow<'a, str>, FormatError> {
    if bytes.len() > max_bytes {
        let message = format!("the file is over {} MiB, the limit for {expected}", max_bytes / MIB);
        return Err(FormatError::new(name, message));
    }
    let text = decode(name, bytes)?;
    if text.trim().is_empty() {
        return Err(FormatError::new(name, format!("the file is empty; expected {expected}")));
    }
    Ok(text)
}

/// Drops the last bytes of UTF-8 if they are only the beginning of a character.
pub(super) fn without_cut_character(bytes: &[u8]) -> &[u8] {
    match core::str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    }
}

/// Returns the line, counted from 1, of the byte at `offset`.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Returns the line of a key in JSON. `path` lists the keys that lead to it, and then the key.
///
/// This only searches for each quoted name after the one before, which is enough for a message.
pub(super) fn line_of_json_key(json: &str, path: &[&str]) -> Option<usize> {
    let mut offset = 0;
    for key in path {
        offset += json[offset..].find(&format!("\"{key}\""))?;
    }
    Some(line_at(json, offset))
}
