//! Describes how things look: their symbols and colours. Any theme can show any rules.
//!
//! The themes themselves are in `looks`, and `selection` picks the one to draw with.

mod colour;
mod looks;
mod palette;
mod parts;
mod seats;
mod selection;

use ratatui::style::{Color, Style};
use snake_core::Direction;

pub use colour::{Colours, blend};
pub use looks::THEMES;
pub use palette::{BLACK, BRICK_RED, DARK_ORANGE, DUSTY_BROWN, GREY_82, WHITE};
pub use parts::{BodyLine, Frame, Piece};
use parts::{Material, SeatColours};
pub use selection::Abilities;

/// The purpose of a piece of text, from which the theme gives its style.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Text,
    Faint,
    Accent,
    Alarm,
    /// The text is about the snake in this seat of a match.
    Seat(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub name: &'static str,
    /// The whole screen is cleared to this style.
    pub text: Style,
    pub faint: Style,
    pub accent: Style,
    pub alarm: Style,
    /// The cells of the board alternate between these styles, as on a chessboard. A foreground
    /// is the colour of text on the floor.
    pub floor: [Style; 2],
    pub frame: Frame,
    pub wall: Piece,
    /// Empty cells have dots in this style, unless the floor is chequered.
    pub dots: Style,
    /// This draws a cell of the body, unless there is a `body_line`.
    pub body: Piece,
    pub body_line: Option<BodyLine>,
    /// The body has these colours from head to tail. Without any, it has the colour of `body`.
    pub gradient: &'static [Color],
    /// A head that is large enough to have eyes has this colour.
    pub face: Color,
    /// The snakes of a match take these in turn. If there are none, the snakes have no colour.
    seat_colours: &'static [SeatColours],
    /// This colour runs down the body after a win.
    pub win_colour: Color,
    pub tail: Option<Piece>,
    /// The heads are in the order of `Direction::ALL`.
    pub heads: [Piece; 4],
    pub food: Piece,
    /// Food is an apple with a leaf of this colour, where the cell has room for one.
    pub leaf: Option<Color>,
    pub bonus: Piece,
    pub poison: Piece,
    /// The pairs of portals take these in turn. If there are none, the portals have no colour.
    portal_colours: &'static [Color],
    pub ghost: Piece,
    pub crash: Piece,
    pub hazard: Piece,
    /// These arrows point at things, in the order of `Direction::ALL`.
    pointers: [&'static str; 4],
    material: Material,
    /// The theme may use the characters `▀` and `▄`.
    pub has_half_blocks: bool,
    /// The counters in the status have a fixed number of digits.
    pub pads_counters: bool,
    /// The bell is on, unless the settings say otherwise.
    pub rings_bell: bool,
}

impl Theme {
    pub fn style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Text => self.text,
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
            Tone::Alarm => self.alarm,
            Tone::Seat(seat) => self.for_seat(seat).body.style.bold(),
        }
    }

    pub fn head(&self, heading: Direction) -> Piece {
        self.heads[heading as usize]
    }

    /// Returns the colour of a head that is too small to have eyes.
    pub fn small_head_colour(&self) -> Option<Color> {
        self.head(Direction::Up).style.fg
    }

    pub fn pointer(&self, direction: Direction) -> &'static str {
        self.pointers[direction as usize]
    }

    /// Returns the piece for a pair of portals. It has a letter, so that the two can be matched
    /// without colour.
    pub fn portal(&self, pair: usize) -> Piece {
        const LETTERS: [&str; 10] = ["A ", "B ", "C ", "D ", "E ", "F ", "G ", "H ", "I ", "J "];

        let wide = LETTERS[pair];
        let colour = self.portal_colours.iter().cycle().nth(pair).copied();
        let style = Style { fg: colour, ..Style::new().bold().reversed() };
        Piece { wide, narrow: wide.trim_end(), style }
    }

    /// Returns a row of `most` stars, of which the first `earned` are filled.
    pub fn stars(&self, earned: usize, most: usize) -> String {
        let filled = if self.is_ascii() { "*" } else { "★" };
        let empty = if self.is_ascii() { "." } else { "☆" };
        filled.repeat(earned) + &empty.repeat(most.saturating_sub(earned))
    }

    /// Tells whether snakes are drawn in pixels in large cells.
    pub fn has_pixels(&self) -> bool {
        self.material != Material::Characters && self.has_half_blocks
    }

    /// Tells whether snakes are drawn in tiles in wide cells.
    pub fn has_tiles(&self) -> bool {
        self.material == Material::Blocks && self.has_half_blocks
    }

    pub fn has_beads(&self) -> bool {
        self.material == Material::Beads
    }

    pub fn is_chequered(&self) -> bool {
        self.floor[0] != self.floor[1]
    }

    /// Returns this theme with a floor of one colour.
    pub fn without_chequer(&self) -> Self {
        Self { floor: [self.floor[0]; 2], ..*self }
    }

    pub fn is_ascii(&self) -> bool {
        self.pointer(Direction::Up).is_ascii()
    }
}
