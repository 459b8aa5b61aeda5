//! Chooses the colours of bots and snakes. A colour is never the only thing that tells two apart.

/// These differ in lightness as well as in hue, and show on a light and on a dark board.
const PALETTE: [&str; 8] =
    ["#2f7fe0", "#f08c1e", "#1fa883", "#d65aa5", "#8a63e8", "#c9b11c", "#35b9d9", "#b0653a"];

/// Returns the colour of the bot or the seat with this index.
pub(super) fn palette_color(index: usize) -> &'static str {
    PALETTE[index % PALETTE.len()]
}

/// Returns a server's colour as `#rrggbb`. Any other text gives `None`, and so never reaches a style.
pub(super) fn checked_color(text: &str) -> Option<String> {
    let digits = text.strip_prefix('#')?;
    if !digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    match digits.len() {
        6 => Some(text.into()),
        3 => Some(format!("#{}", digits.chars().flat_map(|digit| [digit; 2]).collect::<String>())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::checked_color;

    #[test]
    fn only_a_hex_colour_is_used() {
        assert_eq!(checked_color("#Ff8800").as_deref(), Some("#Ff8800"));
        assert_eq!(checked_color("#f80").as_deref(), Some("#ff8800"));
        for text in ["", "red", "#ff88", "#fff;x", "#ééé", "url(//example.com)"] {
            assert_eq!(checked_color(text), None, "{text}");
        }
    }
}
