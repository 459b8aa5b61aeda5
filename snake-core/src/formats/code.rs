//! Writes and reads the *code* of a set of rules: one short word that can be pasted into a chat.
//!
//! A code is `snake1-` and then base 64, with `+` and `-` as the last two digits, since chats take
//! `_` for emphasis. The bytes are a DEFLATE stream and then its CRC-32. The stream has a line for
//! each key that differs from a preset: one byte for the key, and then its value as JSON.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::FormatError;
use super::text::MIB;
use crate::Config;
use crate::rules::Key;
use crate::serialization::{Layer, Value, base_preset, value_of};

const PREFIX: &str = "snake";
const VERSION: &str = "1";
/// Neither a code nor the keys in it may have more bytes than this. The largest map has about half.
const MAX_CODE_BYTES: usize = 2 * MIB;
/// A key's byte is its place in `Key::ALL` plus this, which keeps it apart from a line break.
const FIRST_KEY_BYTE: u8 = b'!';
/// This many words of a message may follow a code.
const MAX_WORDS_AFTER: usize = 30;
const BEST_COMPRESSION: u8 = 10;

const DIGITS: Alphabet =
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-") {
        Ok(alphabet) => alphabet,
        Err(_) => panic!("these are 64 different digits"),
    };
const BASE64: GeneralPurpose = GeneralPurpose::new(&DIGITS, NO_PAD);

/// Returns the code of valid rules, for one snake or for an arena.
/// [`RuleLayers::from_code`](super::RuleLayers::from_code) reads it.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::formats::{RuleLayers, write_code};
///
/// let rules = Rules::preset("arcade").unwrap();
/// let code = write_code(rules.config())?;
/// assert_eq!(RuleLayers::from_code(&code)?.build()?, rules);
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
///
/// # Errors
///
/// The keys take over 2 MiB, which only a very long `food.script` or text does.
pub fn write_code(config: &Config) -> Result<String, FormatError> {
    let mut lines = Vec::new();
    for (key, value) in changed_keys(config) {
        lines.push(FIRST_KEY_BYTE + key as u8);
        lines.extend(serde_json::to_vec(&value).expect("every value can be JSON"));
        lines.push(b'\n');
    }
    let mut bytes = miniz_oxide::deflate::compress_to_vec(&lines, BEST_COMPRESSION);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let code = format!("{PREFIX}{VERSION}-{}", BASE64.encode(bytes));
    if lines.len().max(code.len()) > MAX_CODE_BYTES {
        return Err(FormatError::new("", "these rules are too large for a code; share their file"));
    }
    Ok(code)
}

/// Lists the keys that turn the default rules into these.
fn changed_keys(config: &Config) -> Vec<(Key, Value)> {
    let mut so_far = base_preset(config);
    let mut changes = Vec::new();
    if so_far != Config::default() {
        changes.push((Key::Preset, Value::Text(so_far.name.clone())));
    }
    // A map also sets the size and the start, so it goes first, as it does when keys are read.
    for &key in [Key::Map].iter().chain(Key::ALL) {
        let Some(value) = value_of(config, key) else { continue };
        if value_of(&so_far, key).as_ref() != Some(&value) {
            let table = Value::Table(vec![(key.name().into(), value.clone())]);
            let applied = Layer::new(table).and_then(|layer| layer.apply(&mut so_far));
            applied.expect("a value that was written can be read");
            changes.push((key, value));
        }
    }
    changes
}

/// Drops what a chat or a mail may add to a code: line breaks, indents, and marks of quotation.
fn without_wrapping(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !symbol.is_whitespace() && !"`'\">“”„‘’«»".contains(symbol))
}

/// Tells whether text begins as a code of any version does.
pub(super) fn looks_like_a_code(text: &str) -> bool {
    let start: String = without_wrapping(text).take(PREFIX.len() + 4).collect();
    split_version(&start).is_some()
}

/// Splits a code into its version and its digits.
fn split_version(code: &str) -> Option<(&str, &str)> {
    let (prefix, rest) = code.split_at_checked(PREFIX.len())?;
    if !prefix.eq_ignore_ascii_case(PREFIX) {
        return None;
    }
    let (version, rest) = rest.split_at(rest.find(|symbol: char| !symbol.is_ascii_digit())?);
    let digits = rest.strip_prefix('-')?;
    if version.is_empty() { None } else { Some((version, digits)) }
}

/// Joins the words of a text, and drops every symbol that a code cannot have. Returns the joined
/// text, and the offset in it at which each word ends.
fn join_words(text: &str) -> (String, Vec<usize>) {
    let mut joined = String::new();
    let mut ends = Vec::new();
    for word in text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"+-".contains(symbol))
    {
        if !word.is_empty() {
            joined.push_str(word);
            ends.push(joined.len());
        }
    }
    (joined, ends)
}

/// Returns the version of the last code in a text, and all that follows the version.
fn last_code_in(joined: &str) -> Option<(&str, &str)> {
    (0..joined.len()).rev().find_map(|start| split_version(&joined[start..]))
}

/// Returns the DEFLATE stream that some digits hold, if its checksum is right.
fn checked_stream(digits: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(digits).ok()?;
    let (stream, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(stream) == u32::from_le_bytes(*checksum)).then(|| stream.to_vec())
}

/// Returns the keys of a code as a table. The code may have other words around it.
pub(super) fn read_keys(text: &str) -> Result<Value, FormatError> {
    let too_large = || error("is too large; the limit is 2 MiB");
    let damaged = || error("is damaged or cut short; copy all of it again");
    let too_new = || error("is from a later release; upgrade to read it").with_newer_version(true);
    if text.len() > 2 * MAX_CODE_BYTES {
        return Err(too_large());
    }
    let (joined, word_ends) = join_words(text);
    let Some((version, digits)) = last_code_in(&joined) else {
        return Err(error(format_args!("does not begin with {PREFIX}{VERSION}-")));
    };
    if version != VERSION {
        return Err(too_new());
    }
    // Only the checksum tells the last line of a code from the words that follow it.
    let start = joined.len() - digits.len();
    let ends = word_ends.into_iter().rev().take(MAX_WORDS_AFTER + 1).filter(|&end| end > start);
    let mut streams = ends.filter_map(|end| checked_stream(&joined[start..end]));
    let stream = streams.next().ok_or_else(damaged)?;
    let lines = decompress_to_vec_with_limit(&stream, MAX_CODE_BYTES).map_err(|failure| {
        if failure.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
    })?;

    let mut entries = Vec::new();
    for line in lines.split(|&byte| byte == b'\n') {
        let Some((&key_byte, json)) = line.split_first() else { continue };
        let index = key_byte.checked_sub(FIRST_KEY_BYTE).ok_or_else(damaged)?;
        let key = Key::ALL.get(usize::from(index)).ok_or_else(too_new)?;
        entries.push((key.to_string(), serde_json::from_slice(json).map_err(|_| damaged())?));
    }
    Ok(Value::Table(entries))
}

fn error(problem: impl core::fmt::Display) -> FormatError {
    FormatError::new("", format_args!("this code {problem}"))
}
