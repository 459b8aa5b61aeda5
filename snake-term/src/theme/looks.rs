//! Defines the themes. A new one is a constant here and an entry in [`THEMES`].

use ratatui::style::{Color, Modifier, Style};

use super::Theme;
use super::palette::*;
use super::parts::{BodyLine, Corners, Frame, Material, Piece};

/// The general themes come first. Each of the others is the look of the preset that has its name.
pub const THEMES: [&Theme; 8] =
    [&DEFAULT, &COLOUR_BLIND, &PLAIN, &FEAST, &TREK, &RETRO, &ORCHARD, &RUSH];
pub(super) const GENERAL_THEMES: usize = 3;

const UNSTYLED: Style = Style::new();

const fn fg(colour: Color) -> Style {
    UNSTYLED.fg(colour)
}

const fn bg(colour: Color) -> Style {
    UNSTYLED.bg(colour)
}

const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

/// Makes a block of colour with the symbol cut out of it.
const fn reversed(colour: Color) -> Style {
    fg(colour).add_modifier(Modifier::REVERSED)
}

const fn piece(wide: &'static str, narrow: &'static str, style: Style) -> Piece {
    Piece { wide, narrow, style }
}

const fn arrows(style: Style) -> [Piece; 4] {
    [
        piece("▲ ", "▲", style),
        piece("► ", "►", style),
        piece("▼ ", "▼", style),
        piece("◄ ", "◄", style),
    ]
}

/// These heads take one column even in a wide cell, so that the body's line shows in the other.
const fn ascii_arrows(style: Style) -> [Piece; 4] {
    [piece("^", "^", style), piece(">", ">", style), piece("v", "v", style), piece("<", "<", style)]
}

const ROUNDED_FRAME: Frame = Frame {
    corners: Corners::new(["╭", "╮", "╰", "╯"]),
    top: "─",
    bottom: "─",
    side: "│",
    open_top_or_bottom: "↕",
    open_side: "↔",
    style: fg(GREY_50),
};

const ASCII_FRAME: Frame = Frame {
    corners: Corners::new(["+"; 4]),
    top: "-",
    bottom: "-",
    side: "|",
    open_top_or_bottom: "~",
    open_side: "~",
    style: UNSTYLED,
};

/// This theme suits dark and light terminals. The board brings a floor of its own, and the text
/// around it is in middle tones on the terminal's background.
pub(super) const DEFAULT: Theme = Theme {
    name: "default",
    text: UNSTYLED,
    faint: fg(GREY_50),
    accent: bold(fg(JADE)),
    alarm: bold(fg(CORAL)),
    floor: [fg(GREY_82).bg(GREY_11), fg(GREY_82).bg(GREY_15)],
    frame: ROUNDED_FRAME,
    wall: piece("▓▓", "▓", fg(STEEL_BLUE)),
    dots: fg(GREY_42),
    body: piece("██", "█", fg(JADE)),
    body_line: Some(BodyLine::HEAVY),
    gradient: &[Color::Rgb(84, 196, 58), Color::Rgb(26, 170, 140), Color::Rgb(44, 124, 214)],
    face: Color::Rgb(150, 214, 48),
    seat_colours: SEAT_COLOURS,
    win_colour: GOLD,
    tail: None,
    heads: arrows(bold(fg(AMBER))),
    food: piece("● ", "●", bold(fg(CORAL))),
    leaf: Some(GREEN),
    bonus: piece("◄►", "◆", bold(reversed(ORCHID))),
    poison: piece("✘✘", "✘", bold(fg(VIOLET))),
    portal_colours: PORTAL_COLOURS,
    ghost: piece("░░", "░", fg(LAVENDER)),
    crash: piece("><", "X", bold(reversed(CORAL))),
    hazard: piece("░░", "░", fg(BRICK_RED)),
    pointers: ["▲", "►", "▼", "◄"],
    material: Material::Blocks,
    has_half_blocks: true,
    pads_counters: false,
    rings_bell: false,
};

/// This theme uses blue and orange, which people with common colour blindness can tell apart.
const COLOUR_BLIND: Theme = Theme {
    name: "colour-blind",
    accent: bold(fg(SEA_BLUE)),
    alarm: bold(fg(DARK_ORANGE)),
    wall: piece("▓▓", "▓", fg(GREY_50)),
    body: piece("██", "█", fg(SEA_BLUE)),
    gradient: &[Color::Rgb(70, 176, 236), Color::Rgb(30, 120, 214), Color::Rgb(104, 92, 210)],
    face: AMBER,
    seat_colours: COLOUR_BLIND_SEAT_COLOURS,
    heads: arrows(bold(fg(AMBER))),
    food: piece("● ", "●", bold(fg(ORANGE_RED))),
    bonus: piece("◄►", "◆", bold(reversed(DUSTY_PINK))),
    poison: piece("✘✘", "✘", bold(fg(GREY_58))),
    ghost: piece("░░", "░", fg(GREY_58)),
    crash: piece("><", "X", bold(reversed(DARK_ORANGE))),
    ..DEFAULT
};

/// This theme needs neither colour nor Unicode.
pub(super) const PLAIN: Theme = Theme {
    name: "plain",
    faint: UNSTYLED,
    accent: bold(UNSTYLED),
    alarm: bold(UNSTYLED),
    floor: [UNSTYLED; 2],
    frame: ASCII_FRAME,
    wall: piece("##", "#", UNSTYLED),
    body: piece("o ", "o", UNSTYLED),
    body_line: Some(BodyLine::ASCII),
    gradient: &[],
    heads: ascii_arrows(bold(UNSTYLED).add_modifier(Modifier::REVERSED)),
    food: piece("* ", "*", bold(UNSTYLED)),
    leaf: None,
    bonus: piece("$ ", "$", bold(UNSTYLED)),
    poison: piece("x ", "x", UNSTYLED),
    portal_colours: &[],
    ghost: piece(", ", ",", UNSTYLED),
    crash: piece("XX", "X", bold(UNSTYLED)),
    hazard: piece("//", "/", UNSTYLED),
    seat_colours: &[],
    pointers: ["^", ">", "v", "<"],
    material: Material::Characters,
    has_half_blocks: false,
    ..DEFAULT
};

const FEAST: Theme = Theme {
    name: "feast",
    text: fg(BLACK).bg(WHITE),
    faint: fg(GREY_42),
    accent: bold(fg(PURPLE)),
    alarm: bold(fg(DARK_RED)),
    frame: Frame {
        corners: Corners::new(["#"; 4]),
        top: "#",
        bottom: "#",
        side: "#",
        style: fg(PURPLE),
        ..ASCII_FRAME
    },
    wall: piece("##", "#", fg(PURPLE)),
    body: piece("S ", "S", bold(fg(FOREST_GREEN))),
    body_line: None,
    heads: ascii_arrows(bold(fg(DARK_RED))),
    food: piece("O ", "O", bold(fg(BLUE))),
    bonus: piece("$ ", "$", bold(fg(DARK_ORANGE))),
    poison: piece("x ", "x", bold(fg(BRIGHT_PURPLE))),
    portal_colours: PORTAL_COLOURS,
    ghost: piece("s ", "s", fg(GREY_66)),
    crash: piece("X ", "X", bold(reversed(DARK_RED))),
    has_half_blocks: true,
    seat_colours: SEAT_COLOURS,
    pads_counters: true,
    rings_bell: true,
    ..PLAIN
};

const TREK: Theme = Theme {
    name: "trek",
    text: fg(GREY_82).bg(BLACK),
    accent: bold(fg(BRIGHT_GREEN)),
    floor: [UNSTYLED; 2],
    frame: Frame {
        corners: Corners::new(["█"; 4]),
        top: "█",
        bottom: "█",
        side: "█",
        style: fg(WHITE),
        ..ROUNDED_FRAME
    },
    wall: piece("██", "█", fg(WHITE)),
    body: piece("██", "█", fg(BRIGHT_GREEN)),
    body_line: None,
    gradient: &[BRIGHT_GREEN],
    face: RED,
    heads: arrows(reversed(RED)),
    food: piece("██", "█", fg(BRIGHT_BLUE)),
    leaf: None,
    bonus: piece("◄►", "◆", reversed(YELLOW)),
    ..DEFAULT
};

const RETRO: Theme = Theme {
    name: "retro",
    text: fg(NEON_GREEN).bg(DARK_GREEN),
    faint: fg(SOFT_GREEN),
    accent: bold(fg(LIGHT_GREEN)),
    alarm: bold(fg(YELLOW)),
    frame: Frame {
        corners: Corners::new([".", ".", "+", "+"]),
        top: ".",
        style: fg(NEON_GREEN),
        ..ASCII_FRAME
    },
    wall: piece("##", "#", fg(GREEN)),
    body: piece("* ", "*", fg(NEON_GREEN)),
    body_line: None,
    tail: Some(piece("~ ", "~", fg(NEON_GREEN))),
    heads: [piece("@ ", "@", bold(fg(PALE_GREEN))); 4],
    food: piece("$ ", "$", bold(fg(BRIGHT_LIME))),
    bonus: piece("% ", "%", bold(fg(YELLOW))),
    poison: piece("x ", "x", bold(fg(PALE_PINK))),
    portal_colours: PORTAL_COLOURS,
    ghost: piece(". ", ".", fg(GREEN)),
    crash: piece("X ", "X", bold(reversed(YELLOW))),
    seat_colours: SEAT_COLOURS,
    has_half_blocks: true,
    ..PLAIN
};

const ORCHARD: Theme = Theme {
    name: "orchard",
    text: fg(GREY_82).bg(BLACK),
    accent: bold(fg(ORANGE)),
    floor: [UNSTYLED; 2],
    frame: Frame {
        corners: Corners::new(["▄", "▄", "▀", "▀"]),
        top: "▄",
        bottom: "▀",
        side: "█",
        style: fg(MAUVE),
        ..ROUNDED_FRAME
    },
    wall: piece("██", "█", fg(MAUVE)),
    body: piece("• ", "•", bold(fg(LIGHT_GREEN))),
    body_line: Some(BodyLine::BEADS),
    gradient: &[LIGHT_GREEN, SOFT_GREEN, JADE],
    face: ORANGE,
    heads: arrows(bold(fg(ORANGE))),
    food: piece("● ", "●", fg(RED)),
    bonus: piece("◄►", "◆", reversed(YELLOW)),
    ghost: piece("○ ", "○", fg(GREY_50)),
    material: Material::Beads,
    ..DEFAULT
};

const RUSH: Theme = Theme {
    name: "rush",
    text: fg(GREY_82).bg(GREY_7),
    accent: bold(fg(LIME)),
    floor: [bg(GREY_15), bg(GREY_23)],
    body: piece("██", "█", fg(GREEN)),
    gradient: &[GREEN],
    face: LIME,
    heads: arrows(bold(fg(LIME))),
    food: piece("● ", "●", fg(RED)),
    ..DEFAULT
};
