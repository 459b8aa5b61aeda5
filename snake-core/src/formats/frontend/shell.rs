//! Quotes the words of a command, so that a user can paste it into a shell.

use alloc::{format, string::String, vec::Vec};

/// A shell gives these marks no special meaning, so they need no quotes.
const PLAIN_MARKS: &str = "-_=./,:";

/// Joins words into one line, which a POSIX shell splits into the same words again.
///
/// ```
/// let line = snake_core::formats::frontend::shell_line(["--set", "start.at=[3,4]", "it's"]);
/// assert_eq!(line, r"--set 'start.at=[3,4]' 'it'\''s'");
/// ```
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted: Vec<String> = words.into_iter().map(|word| quote(word.as_ref())).collect();
    quoted.join(" ")
}

fn quote(word: &str) -> String {
    let is_plain =
        word.chars().all(|symbol| symbol.is_alphanumeric() || PLAIN_MARKS.contains(symbol));
    if is_plain && !word.is_empty() {
        return word.into();
    }
    // Nothing can be escaped inside single quotes, so they are closed around an apostrophe.
    format!("'{}'", word.replace('\'', r"'\''"))
}
