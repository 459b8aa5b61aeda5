//! The themes. Colours are from the 256-colour palette, but for the skins that shade off.

use ratatui::style::{Color, Modifier, Style};

use super::seats::{COATS, COLOUR_BLIND_COATS};
use super::{Frame, Lines, Piece, Theme};

/// The three general themes, then the looks that are named after a preset.
pub const THEMES: [&Theme; 8] =
    [&DEFAULT, &COLOUR_BLIND, &PLAIN, &FEAST, &TREK, &RETRO, &ORCHARD, &RUSH];

const NONE: Style = Style::new();

const fn ink(colour: u8) -> Style {
    NONE.fg(Color::Indexed(colour))
}

const fn paper(colour: u8) -> Style {
    NONE.bg(Color::Indexed(colour))
}

const fn on(colour: u8, ground: u8) -> Style {
    ink(colour).bg(Color::Indexed(ground))
}

const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

/// A block of colour with the glyph cut out of it.
const fn solid(colour: u8) -> Style {
    ink(colour).add_modifier(Modifier::REVERSED)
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

/// The second column is left to the body's line.
const fn ascii_arrows(style: Style) -> [Piece; 4] {
    [piece("^", "^", style), piece(">", ">", style), piece("v", "v", style), piece("<", "<", style)]
}

const PORTALS: &[Color] = &[
    Color::Indexed(38),
    Color::Indexed(211),
    Color::Indexed(248),
    Color::Indexed(105),
    Color::Indexed(173),
];

const OPEN: [&str; 2] = ["↕", "↔"];
const OPEN_IN_ASCII: [&str; 2] = ["~", "~"];

const fn rounded(style: Style) -> Frame {
    Frame { corners: ["╭", "╮", "╰", "╯"], solid: ["─", "─", "│"], open: OPEN, style }
}

const fn hashes(style: Style) -> Frame {
    Frame { corners: ["#"; 4], solid: ["#"; 3], open: OPEN_IN_ASCII, style }
}

/// Middle tones on the terminal's own background, so that it suits dark and light alike.
pub(super) const DEFAULT: Theme = Theme {
    name: "default",
    text: NONE,
    faint: ink(244),
    accent: bold(ink(35)),
    alarm: bold(ink(203)),
    ground: [NONE; 2],
    frame: rounded(ink(244)),
    wall: piece("▒▒", "▒", ink(67)),
    dots: ink(242),
    body: piece("██", "█", ink(35)),
    lines: Some(Lines {
        straight: ["━", "┃"], tip: ["─", "│"], corners: ["┏", "┓", "┗", "┛"]
    }),
    skin: &[Color::Rgb(84, 196, 58), Color::Rgb(26, 170, 140), Color::Rgb(44, 124, 214)],
    face: Color::Rgb(150, 214, 48),
    coats: COATS,
    bright: Color::Indexed(220),
    tail: None,
    head: arrows(bold(ink(178))),
    food: piece("● ", "●", bold(ink(203))),
    bonus: piece("◆ ", "◆", bold(ink(170))),
    poison: piece("✘ ", "✘", bold(ink(135))),
    portals: PORTALS,
    ghost: piece("░░", "░", ink(140)),
    crash: piece("><", "X", bold(solid(203))),
    hazard: piece("░░", "░", ink(131)),
    pointers: ["▲", "►", "▼", "◄"],
    is_solid: true,
    has_half_blocks: true,
    pads_counters: false,
    rings_bell: false,
};

/// Blue against orange, which the common kinds of colour blindness leave apart.
const COLOUR_BLIND: Theme = Theme {
    name: "colour-blind",
    accent: bold(ink(32)),
    alarm: bold(ink(166)),
    wall: piece("▒▒", "▒", ink(244)),
    body: piece("██", "█", ink(32)),
    skin: &[Color::Rgb(70, 176, 236), Color::Rgb(30, 120, 214), Color::Rgb(104, 92, 210)],
    face: Color::Indexed(178),
    coats: COLOUR_BLIND_COATS,
    head: arrows(bold(ink(178))),
    food: piece("● ", "●", bold(ink(202))),
    bonus: piece("◆ ", "◆", bold(ink(175))),
    poison: piece("✘ ", "✘", bold(ink(246))),
    ghost: piece("░░", "░", ink(246)),
    crash: piece("><", "X", bold(solid(166))),
    ..DEFAULT
};

pub(super) const PLAIN: Theme = Theme {
    name: "plain",
    faint: NONE,
    accent: bold(NONE),
    alarm: bold(NONE),
    frame: Frame { corners: ["+"; 4], solid: ["-", "-", "|"], open: OPEN_IN_ASCII, style: NONE },
    wall: piece("##", "#", NONE),
    body: piece("o ", "o", NONE),
    lines: Some(Lines { straight: ["=", "|"], tip: ["-", ":"], corners: [".", ".", "'", "'"] }),
    skin: &[],
    head: ascii_arrows(bold(NONE).add_modifier(Modifier::REVERSED)),
    food: piece("* ", "*", bold(NONE)),
    bonus: piece("$ ", "$", bold(NONE)),
    poison: piece("x ", "x", NONE),
    portals: &[],
    ghost: piece(", ", ",", NONE),
    crash: piece("XX", "X", bold(NONE)),
    hazard: piece("//", "/", NONE),
    coats: &[],
    pointers: ["^", ">", "v", "<"],
    is_solid: false,
    has_half_blocks: false,
    ..DEFAULT
};

const FEAST: Theme = Theme {
    name: "feast",
    text: on(16, 231),
    faint: ink(242),
    accent: bold(ink(90)),
    alarm: bold(ink(160)),
    frame: hashes(ink(90)),
    wall: piece("##", "#", ink(90)),
    body: piece("S ", "S", bold(ink(28))),
    lines: None,
    head: ascii_arrows(bold(ink(160))),
    food: piece("O ", "O", bold(ink(21))),
    bonus: piece("$ ", "$", bold(ink(166))),
    poison: piece("x ", "x", bold(ink(129))),
    portals: PORTALS,
    ghost: piece("s ", "s", ink(248)),
    crash: piece("X ", "X", bold(solid(160))),
    has_half_blocks: true,
    coats: COATS,
    pads_counters: true,
    rings_bell: true,
    ..PLAIN
};

const TREK: Theme = Theme {
    name: "trek",
    text: on(252, 16),
    accent: bold(ink(40)),
    frame: Frame { corners: ["█"; 4], solid: ["█"; 3], open: OPEN, style: ink(231) },
    wall: piece("██", "█", ink(231)),
    body: piece("██", "█", ink(40)),
    lines: None,
    skin: &[Color::Indexed(40)],
    face: Color::Indexed(196),
    head: arrows(solid(196)),
    food: piece("██", "█", ink(27)),
    bonus: piece("◆ ", "◆", ink(226)),
    ..DEFAULT
};

const RETRO: Theme = Theme {
    name: "retro",
    text: on(46, 22),
    faint: ink(77),
    accent: bold(ink(120)),
    alarm: bold(ink(226)),
    frame: Frame {
        corners: [".", ".", "+", "+"],
        solid: [".", "-", "|"],
        open: OPEN_IN_ASCII,
        style: ink(46),
    },
    wall: piece("##", "#", ink(34)),
    body: piece("* ", "*", ink(46)),
    lines: None,
    tail: Some(piece("~ ", "~", ink(46))),
    head: [piece("@ ", "@", bold(ink(157))); 4],
    food: piece("$ ", "$", bold(ink(154))),
    bonus: piece("% ", "%", bold(ink(226))),
    poison: piece("x ", "x", bold(ink(217))),
    portals: PORTALS,
    ghost: piece(". ", ".", ink(34)),
    crash: piece("X ", "X", bold(solid(226))),
    coats: COATS,
    has_half_blocks: true,
    ..PLAIN
};

const ORCHARD: Theme = Theme {
    name: "orchard",
    text: on(252, 16),
    accent: bold(ink(214)),
    frame: Frame {
        corners: ["▄", "▄", "▀", "▀"],
        solid: ["▄", "▀", "█"],
        open: OPEN,
        style: ink(182),
    },
    wall: piece("██", "█", ink(182)),
    body: piece("• ", "•", bold(ink(120))),
    lines: None,
    skin: &[],
    head: arrows(bold(ink(214))),
    food: piece("● ", "●", ink(196)),
    bonus: piece("◆ ", "◆", ink(226)),
    ghost: piece("○ ", "○", ink(244)),
    is_solid: false,
    ..DEFAULT
};

const RUSH: Theme = Theme {
    name: "rush",
    text: on(252, 233),
    accent: bold(ink(148)),
    ground: [paper(235), paper(237)],
    body: piece("██", "█", ink(34)),
    skin: &[Color::Indexed(34)],
    face: Color::Indexed(148),
    head: arrows(bold(ink(148))),
    food: piece("● ", "●", ink(196)),
    ..DEFAULT
};
