//! Keeps a user's text in a CSV file from being run as a formula by a spreadsheet.
//!
//! Text that would start a formula is written with an apostrophe before it, and is read without.

/// Leading apostrophes are skipped, so that text such as `'=1` gets one more and reads back whole.
fn looks_like_a_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Returns the text as a cell should hold it.
pub(super) fn escape(text: &str) -> String {
    if looks_like_a_formula(text) { format!("'{text}") } else { text.to_owned() }
}

/// Returns the text that [`escape`] made this cell from.
pub(super) fn unescape(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(text) if looks_like_a_formula(text) => text,
        _ => cell,
    }
}
