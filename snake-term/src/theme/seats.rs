//! Gives a ghost, and each snake of a match, a look of its own.

use ratatui::style::Style;

use super::Theme;
use super::parts::{BodyLine, Piece};

/// The seats take these lines in turn, so that neighbours differ in more than colour.
const LINES: [BodyLine; 2] = [BodyLine::HEAVY, BodyLine::DOUBLE];
const ASCII_LINES: [BodyLine; 2] = [BodyLine::ASCII, BodyLine::THIN_ASCII];

impl Theme {
    /// Returns this theme with a snake that is all in the style of the ghost.
    pub fn for_ghost(&self) -> Self {
        Self {
            body: self.ghost,
            body_line: None,
            gradient: &[],
            tail: None,
            face: self.ghost.style.fg.unwrap_or(self.face),
            heads: self.heads.map(|head| Piece { style: self.ghost.style, ..head }),
            ..*self
        }
    }

    /// Returns this theme with the snake of a seat. In characters, its body is always a line, so
    /// that it can be followed among the others.
    pub fn for_seat(&self, seat: usize) -> Self {
        let mut theme = *self;
        let lines = if self.is_ascii() { ASCII_LINES } else { LINES };
        theme.body_line = Some(lines[seat % lines.len()]);

        if let Some(colours) = self.seat_colours.iter().cycle().nth(seat) {
            theme.face = colours.face;
            theme.gradient = &colours.gradient;
            theme.body.style = Style::new().fg(colours.gradient[0]);
            for head in &mut theme.heads {
                head.style = head.style.fg(colours.face);
            }
        }
        theme
    }
}
