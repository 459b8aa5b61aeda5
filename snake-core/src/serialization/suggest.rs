//! Finds the word that a user probably meant, for a "did you mean" message.

use strsim::normalized_damerau_levenshtein as similarity;

/// A word with more bytes than this is not a typing error, and would be slow to compare.
const MAX_WORD_LENGTH: usize = 64;
/// A candidate is suggested only from this score on. A score is between 0 and 1.
const MIN_SCORE: f64 = 0.6;
/// A key in the wrong table has its score multiplied by this, so it ranks below a typing error.
const WRONG_TABLE_WEIGHT: f64 = 0.8;

/// Returns the [`nearest`] candidate, if it is close enough to be what was meant.
pub(crate) fn closest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let candidate = nearest(word, candidates)?;
    let is_close = score(&word.to_ascii_lowercase(), candidate) >= MIN_SCORE;
    is_close.then_some(candidate)
}

/// Returns the candidate that is most like `word`, unless none is like it at all. The first wins a
/// tie.
pub(super) fn nearest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    if word.len() > MAX_WORD_LENGTH {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let mut best = None;
    let mut best_score = 0.0;
    for &candidate in candidates {
        let score = score(&word, candidate);
        if score > best_score {
            best = Some(candidate);
            best_score = score;
        }
    }
    best
}

/// Compares the whole words, and also their last parts, so that `food.wrap` finds `wrap`.
fn score(word: &str, candidate: &str) -> f64 {
    let of_whole = similarity(word, candidate);
    let of_last_part = similarity(last_part(word), last_part(candidate));
    of_whole.max(of_last_part * WRONG_TABLE_WEIGHT)
}

/// Returns what follows the last dot of a key, or the whole key if it has no dot.
fn last_part(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}
