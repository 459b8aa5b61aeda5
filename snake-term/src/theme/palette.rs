//! Names the colours that the themes use. The indexed ones are from the standard palette of 256,
//! and a grey is named by its brightness in percent.

use ratatui::style::Color;
use ratatui::style::Color::Indexed;

use super::parts::SeatColours;

pub const BLACK: Color = Indexed(16);
pub const GREY_7: Color = Indexed(233);
pub const GREY_11: Color = Indexed(234);
pub const GREY_15: Color = Indexed(235);
pub const GREY_23: Color = Indexed(237);
pub const GREY_42: Color = Indexed(242);
pub const GREY_50: Color = Indexed(244);
pub const GREY_58: Color = Indexed(246);
pub const GREY_66: Color = Indexed(248);
pub const GREY_82: Color = Indexed(252);
pub const WHITE: Color = Indexed(231);

pub const RED: Color = Indexed(196);
pub const DARK_RED: Color = Indexed(160);
pub const BRICK_RED: Color = Indexed(131);
pub const CORAL: Color = Indexed(203);
pub const PINK: Color = Indexed(211);
pub const PALE_PINK: Color = Indexed(217);
pub const DUSTY_PINK: Color = Indexed(175);
pub const DUSTY_BROWN: Color = Indexed(95);

pub const ORANGE: Color = Indexed(214);
pub const DARK_ORANGE: Color = Indexed(166);
pub const ORANGE_RED: Color = Indexed(202);
pub const COPPER: Color = Indexed(173);
pub const AMBER: Color = Indexed(178);
pub const GOLD: Color = Indexed(220);
pub const YELLOW: Color = Indexed(226);

pub const GREEN: Color = Indexed(34);
pub const DARK_GREEN: Color = Indexed(22);
pub const FOREST_GREEN: Color = Indexed(28);
pub const BRIGHT_GREEN: Color = Indexed(40);
pub const NEON_GREEN: Color = Indexed(46);
pub const SOFT_GREEN: Color = Indexed(77);
pub const LIGHT_GREEN: Color = Indexed(120);
pub const PALE_GREEN: Color = Indexed(157);
pub const JADE: Color = Indexed(35);
pub const LIME: Color = Indexed(148);
pub const BRIGHT_LIME: Color = Indexed(154);

pub const BLUE: Color = Indexed(21);
pub const BRIGHT_BLUE: Color = Indexed(27);
pub const SEA_BLUE: Color = Indexed(32);
pub const SKY_BLUE: Color = Indexed(38);
pub const STEEL_BLUE: Color = Indexed(67);
pub const SLATE_BLUE: Color = Indexed(105);

pub const PURPLE: Color = Indexed(90);
pub const BRIGHT_PURPLE: Color = Indexed(129);
pub const VIOLET: Color = Indexed(135);
pub const LAVENDER: Color = Indexed(140);
pub const ORCHID: Color = Indexed(170);
pub const MAUVE: Color = Indexed(182);

pub const PORTAL_COLOURS: &[Color] = &[SKY_BLUE, PINK, GREY_66, SLATE_BLUE, COPPER];

/// Takes three colours as `0xRRGGBB`.
const fn seat(face: u32, neck: u32, tail: u32) -> SeatColours {
    SeatColours {
        face: Color::from_u32(face),
        gradient: [Color::from_u32(neck), Color::from_u32(tail)],
    }
}

/// These are middle tones, and they avoid the red of food.
pub const SEAT_COLOURS: &[SeatColours] = &[
    seat(0x96d630, 0x54c43a, 0x1e9646),
    seat(0x6eb4ff, 0x3c82f0, 0x3c56d2),
    seat(0xf5c842, 0xe6aa1e, 0xbe8214),
    seat(0xf096f0, 0xcd5fdc, 0x9641be),
    seat(0x5ae1dc, 0x1ebebe, 0x148c96),
    seat(0xc8c8c8, 0xa0a0a0, 0x787878),
    seat(0xffaa78, 0xe67832, 0xaa5a28),
    seat(0xffaac8, 0xf078aa, 0xbe5082),
];

/// These differ in lightness, and along the axis from blue to yellow.
pub const COLOUR_BLIND_SEAT_COLOURS: &[SeatColours] = &[
    seat(0x6ec3f5, 0x2891e6, 0x1e64c8),
    seat(0xffd250, 0xe6aa00, 0xc88c00),
    seat(0xd2d2d2, 0xaaaaaa, 0x8c8c8c),
    seat(0xd278b4, 0xaa4682, 0x8c3269),
];
