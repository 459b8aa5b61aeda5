//! From the bytes of a file to text, and from anyone's text to what a terminal may show.

use alloc::{borrow::Cow, format};

use encoding_rs::UTF_8;

use super::FormatError;

/// The text of a file in UTF-8 or UTF-16, less its byte order mark, with `\n` for line endings.
///
/// # Errors
///
/// The bytes are in neither encoding.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FormatError> {
    // A byte order mark of UTF-16 makes this call decode UTF-16.
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // No text file has a zero character, but other encodings have many when read as UTF-8.
    if is_malformed || text.contains('\0') {
        let offset = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
        let message = "this is not UTF-8, or UTF-16 with a byte order mark; save the file as UTF-8";
        return Err(FormatError::new(name, message).at(line_at(text.as_bytes(), offset)));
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
