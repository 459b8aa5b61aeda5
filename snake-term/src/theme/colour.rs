//! Mixing colours, and finding the nearest that a terminal has.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

fn rgb(colour: Color) -> Option<[u8; 3]> {
    let RgbColor(red, green, blue) = match colour {
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        Color::Indexed(index) => anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA),
        _ => return None,
    };
    Some([red, green, blue])
}

/// The colour that lies this share of the way from one to the other.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    let (Some(first), Some(last), true) = (rgb(from), rgb(to), from != to) else { return from };
    let mix = |part: usize| {
        (f32::from(first[part]) * (1.0 - share) + f32::from(last[part]) * share) as u8
    };
    Color::Rgb(mix(0), mix(1), mix(2))
}

impl Colours {
    pub fn nearest(self, colour: Color) -> Color {
        match (self, colour, rgb(colour)) {
            (Self::None, ..) | (.., None) => Color::Reset,
            (Self::True, ..) | (Self::Indexed, Color::Indexed(_), _) => colour,
            (Self::Indexed, _, Some([red, green, blue])) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0)
            }
            (Self::Sixteen, _, Some(parts)) => Color::Indexed(by_hue(parts)),
        }
    }
}

/// The nearest of sixteen by distance is often a grey, so this keeps the hue instead.
fn by_hue(parts: [u8; 3]) -> u8 {
    let [low, high] = [parts.iter().min(), parts.iter().max()]
        .map(|part| part.map_or(0, |&part| u16::from(part)));
    match high {
        ..100 => 0,
        _ if high - low < 40 => [8, 7, 15][usize::from(high > 160) + usize::from(high > 230)],
        _ => {
            let is_lit = |part: u8| u8::from(2 * u16::from(part) >= low + high);
            is_lit(parts[0]) | is_lit(parts[1]) << 1 | is_lit(parts[2]) << 2
        }
    }
}
