//! Text that stays text in a spreadsheet: what would start a formula gets an apostrophe.

fn would_compute(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub(super) fn guard(text: &str) -> String {
    format!("{}{text}", if would_compute(text) { "'" } else { "" })
}

pub(super) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| would_compute(rest)).unwrap_or(text)
}
