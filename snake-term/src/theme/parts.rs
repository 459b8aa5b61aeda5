//! Defines the parts that a theme is made of.

use ratatui::style::{Color, Style};

/// One thing on the board, with a symbol for two columns and a symbol for one.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub wide: &'static str,
    pub narrow: &'static str,
    /// The foreground is also the colour of the piece when it is drawn in pixels.
    pub style: Style,
}

impl Piece {
    pub fn blank(style: Style) -> Self {
        Self { wide: "  ", narrow: " ", style }
    }
}

/// What a theme's snake is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Material {
    /// The body is solid, so it is drawn in tiles or pixels where that is possible.
    Blocks,
    /// The body is a string of beads, which are drawn in pixels in large cells.
    Beads,
    /// The body is made of characters at every size.
    Characters,
}

#[derive(Clone, Copy, Debug)]
pub struct Corners {
    pub top_left: &'static str,
    pub top_right: &'static str,
    pub bottom_left: &'static str,
    pub bottom_right: &'static str,
}

impl Corners {
    /// Takes the corners in reading order.
    pub(super) const fn new(symbols: [&'static str; 4]) -> Self {
        let [top_left, top_right, bottom_left, bottom_right] = symbols;
        Self { top_left, top_right, bottom_left, bottom_right }
    }
}

/// The characters that draw a body as a line, where it has neither pixels nor tiles.
#[derive(Clone, Copy, Debug)]
pub struct BodyLine {
    pub horizontal: &'static str,
    pub vertical: &'static str,
    /// The tips end the tail.
    pub horizontal_tip: &'static str,
    pub vertical_tip: &'static str,
    pub corners: Corners,
    /// This is strung on the straight parts of the line.
    pub bead: Option<&'static str>,
}

impl BodyLine {
    pub(super) const HEAVY: Self = Self {
        horizontal: "━",
        vertical: "┃",
        horizontal_tip: "─",
        vertical_tip: "│",
        corners: Corners::new(["┏", "┓", "┗", "┛"]),
        bead: None,
    };

    pub(super) const BEADS: Self = Self {
        horizontal: "─",
        vertical: "│",
        corners: Corners::new(["╭", "╮", "╰", "╯"]),
        bead: Some("●"),
        ..Self::HEAVY
    };

    pub(super) const DOUBLE: Self = Self {
        horizontal: "═",
        vertical: "║",
        corners: Corners::new(["╔", "╗", "╚", "╝"]),
        ..Self::HEAVY
    };

    pub(super) const ASCII: Self = Self {
        horizontal: "=",
        vertical: "|",
        horizontal_tip: "-",
        vertical_tip: ":",
        corners: Corners::new([".", ".", "'", "'"]),
        bead: None,
    };

    pub(super) const ASCII_BEADS: Self = Self { horizontal: "-", bead: Some("o"), ..Self::ASCII };

    pub(super) const THIN_ASCII: Self = Self { horizontal: "-", vertical: "!", ..Self::ASCII };
}

/// The line around the board and around panels.
///
/// A side is *open* where a snake can pass through it, or where the board goes on out of view. No
/// theme uses the symbol of an open side for a solid one.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corners: Corners,
    pub top: &'static str,
    pub bottom: &'static str,
    pub side: &'static str,
    pub open_top_or_bottom: &'static str,
    pub open_side: &'static str,
    pub style: Style,
}

/// The colours of one snake in a match.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeatColours {
    pub face: Color,
    /// The body fades from the first colour to the second.
    pub gradient: [Color; 2],
}
