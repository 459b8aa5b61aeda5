//! Mixes colours, and finds the nearest one that a terminal has.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Colours {
    None,
    Sixteen,
    /// The terminal has the 256-colour palette.
    Indexed,
    /// The terminal takes any 24-bit colour.
    True,
}

impl Colours {
    pub fn nearest(self, colour: Color) -> Color {
        let Some(rgb) = to_rgb(colour) else { return Color::Reset };
        match self {
            Self::None => Color::Reset,
            Self::Sixteen => Color::Indexed(nearest_of_sixteen(rgb)),
            Self::Indexed if matches!(colour, Color::Indexed(_)) => colour,
            Self::Indexed => Color::Indexed(anstyle_lossy::rgb_to_xterm(rgb).index()),
            Self::True => colour,
        }
    }
}

/// Returns the colour that lies `share` of the way from one colour to another.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    if from == to {
        return from;
    }
    let Some(start) = to_rgb(from) else { return from };
    let Some(end) = to_rgb(to) else { return from };
    let mix = |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share) as u8;
    Color::Rgb(mix(start.r(), end.r()), mix(start.g(), end.g()), mix(start.b(), end.b()))
}

/// Returns `None` for the terminal's default colour, whose value is unknown.
fn to_rgb(colour: Color) -> Option<RgbColor> {
    match colour {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue)),
        Color::Indexed(index) => Some(anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA)),
        _ => None,
    }
}

/// Picks one of the sixteen basic colours by hue, because the nearest by distance is often a grey.
fn nearest_of_sixteen(RgbColor(red, green, blue): RgbColor) -> u8 {
    const BLACK: u8 = 0;
    const LIGHT_GREY: u8 = 7;
    const DARK_GREY: u8 = 8;
    const WHITE: u8 = 15;
    /// A colour whose channels differ by less than this counts as a grey.
    const LEAST_SPREAD: u16 = 40;

    let lowest = u16::from(red.min(green).min(blue));
    let highest = u16::from(red.max(green).max(blue));
    let is_grey = highest - lowest < LEAST_SPREAD;
    match highest {
        ..100 => BLACK,
        100..=160 if is_grey => DARK_GREY,
        161..=230 if is_grey => LIGHT_GREY,
        _ if is_grey => WHITE,
        _ => {
            // The first eight colours have one bit each for red, green and blue. A channel sets its
            // bit if it is nearer to the highest channel than to the lowest.
            let bit = |channel: u8| u8::from(2 * u16::from(channel) >= lowest + highest);
            bit(red) | bit(green) << 1 | bit(blue) << 2
        }
    }
}
