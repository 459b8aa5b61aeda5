/// The candidate that a mistyped word most likely means, if any is close.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    if word.len() > 64 {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let last_part = |key: &'_ str| key.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let likeness = |candidate: &str| {
        // A key in the wrong table matches by its last part, and ranks below a slip of the finger.
        let misplaced =
            strsim::normalized_damerau_levenshtein(&last_part(&word), &last_part(candidate));
        strsim::normalized_damerau_levenshtein(&word, candidate).max(misplaced * 0.8)
    };
    candidates
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|&(likeness, _)| likeness >= 0.6)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, candidate)| candidate)
}
