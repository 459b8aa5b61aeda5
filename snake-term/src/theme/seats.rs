//! How each of several snakes looks.

use ratatui::style::{Color, Style};

use super::{Lines, Piece, Theme};

/// The colours of a snake: of its face, and of its body from head to tail.
pub type Coat = (Color, [Color; 2]);

const fn coat(face: u32, neck: u32, tail: u32) -> Coat {
    (Color::from_u32(face), [Color::from_u32(neck), Color::from_u32(tail)])
}

/// Middle tones, none of them the red of food.
pub(super) const COATS: &[Coat] = &[
    coat(0x96d630, 0x54c43a, 0x1e9646),
    coat(0x6eb4ff, 0x3c82f0, 0x3c56d2),
    coat(0xf5c842, 0xe6aa1e, 0xbe8214),
    coat(0xf096f0, 0xcd5fdc, 0x9641be),
    coat(0x5ae1dc, 0x1ebebe, 0x148c96),
    coat(0xc8c8c8, 0xa0a0a0, 0x787878),
    coat(0xffaa78, 0xe67832, 0xaa5a28),
    coat(0xffaac8, 0xf078aa, 0xbe5082),
];

/// They differ in lightness, and along the axis from blue to yellow.
pub(super) const COLOUR_BLIND_COATS: &[Coat] = &[
    coat(0x6ec3f5, 0x2891e6, 0x1e64c8),
    coat(0xffd250, 0xe6aa00, 0xc88c00),
    coat(0xd2d2d2, 0xaaaaaa, 0x8c8c8c),
    coat(0xd278b4, 0xaa4682, 0x8c3269),
];

const STROKES: [Lines; 2] = [
    Lines { straight: ["━", "┃"], tip: ["─", "│"], corners: ["┏", "┓", "┗", "┛"] },
    Lines { straight: ["═", "║"], tip: ["─", "│"], corners: ["╔", "╗", "╚", "╝"] },
];

const ASCII_STROKES: [Lines; 2] = [
    Lines { straight: ["=", "|"], tip: ["-", ":"], corners: [".", ".", "'", "'"] },
    Lines { straight: ["-", "!"], tip: ["-", ":"], corners: [".", ".", "'", "'"] },
];

impl Theme {
    /// This theme with the snake of a seat. Its body is always a line, so that it can be traced.
    pub fn for_seat(&self, seat: usize) -> Self {
        let strokes = if self.is_ascii() { ASCII_STROKES } else { STROKES };
        let theme = Self { lines: Some(strokes[seat % strokes.len()]), ..*self };
        let Some((face, skin)) = self.coats.iter().cycle().nth(seat) else { return theme };
        Self {
            face: *face,
            skin,
            body: Piece { style: Style::new().fg(skin[0]), ..self.body },
            head: self.head.map(|head| Piece { style: head.style.fg(*face), ..head }),
            ..theme
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.pointers[0].is_ascii()
    }
}
