//! Picks the theme to draw with, and adapts it to what the terminal can show.

use snake_core::Rules;

use super::Theme;
use super::colour::Colours;
use super::looks::{DEFAULT, GENERAL_THEMES, PLAIN, THEMES};
use super::parts::{BodyLine, Frame, Material, Piece};

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub colours: Colours,
    /// `NO_COLOR` is set. It applies unless the player has chosen a theme.
    pub is_no_color_set: bool,
    pub unicode: bool,
}

impl Theme {
    /// Finds a theme by name. The error lists the names that there are.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let wanted = normalise(name);
        for theme in THEMES {
            if normalise(theme.name) == wanted {
                return Ok(theme);
            }
        }
        let names = THEMES.map(|theme| theme.name);
        Err(format!("the themes are {}", names.join(", ")))
    }

    /// Returns the chosen theme, or else the look of the rules, as far as the terminal can show it.
    pub fn resolve(chosen: Option<&Self>, rules: Option<&Rules>, abilities: Abilities) -> Self {
        let preset_look = rules.and_then(look_of_preset);
        let theme = *chosen.or(preset_look).unwrap_or(&DEFAULT);
        let obeys_no_color = abilities.is_no_color_set && chosen.is_none();
        if abilities.colours == Colours::None || obeys_no_color {
            return Self { rings_bell: theme.rings_bell, ..PLAIN };
        }
        // Among sixteen colours, both shades of a chequered floor would be black.
        let has_few_colours = abilities.colours == Colours::Sixteen;
        let theme = if has_few_colours { theme.without_chequer() } else { theme };
        if abilities.unicode { theme } else { theme.in_ascii() }
    }

    /// Keeps the colours, and takes the plain theme's symbol wherever one is not ASCII.
    fn in_ascii(self) -> Self {
        let mut heads = self.heads;
        for (head, plain_head) in heads.iter_mut().zip(PLAIN.heads) {
            *head = ascii_piece(*head, plain_head);
        }
        let body_line = match self.material {
            Material::Blocks => PLAIN.body_line,
            Material::Beads => Some(BodyLine::ASCII_BEADS),
            Material::Characters => self.body_line,
        };
        Self {
            frame: ascii_frame(self.frame),
            wall: ascii_piece(self.wall, PLAIN.wall),
            body: ascii_piece(self.body, PLAIN.body),
            body_line,
            has_half_blocks: false,
            heads,
            food: ascii_piece(self.food, PLAIN.food),
            leaf: None,
            bonus: ascii_piece(self.bonus, PLAIN.bonus),
            poison: ascii_piece(self.poison, PLAIN.poison),
            ghost: ascii_piece(self.ghost, PLAIN.ghost),
            crash: ascii_piece(self.crash, PLAIN.crash),
            hazard: ascii_piece(self.hazard, PLAIN.hazard),
            pointers: PLAIN.pointers,
            ..self
        }
    }
}

/// Removes the differences of case, separators and spelling, so that `Color_Blind` is found.
fn normalise(name: &str) -> String {
    name.to_ascii_lowercase().replace("color", "colour").replace(['-', '_', ' '], "")
}

fn look_of_preset(rules: &Rules) -> Option<&'static Theme> {
    THEMES.into_iter().skip(GENERAL_THEMES).find(|theme| theme.name == rules.name())
}

fn ascii_piece(piece: Piece, plain: Piece) -> Piece {
    if piece.wide.is_ascii() { piece } else { Piece { style: piece.style, ..plain } }
}

fn ascii_frame(frame: Frame) -> Frame {
    let is_ascii = frame.top.is_ascii() && frame.bottom.is_ascii() && frame.side.is_ascii();
    let solid_parts = if is_ascii { frame } else { PLAIN.frame };
    Frame {
        style: frame.style,
        open_top_or_bottom: PLAIN.frame.open_top_or_bottom,
        open_side: PLAIN.frame.open_side,
        ..solid_parts
    }
}
