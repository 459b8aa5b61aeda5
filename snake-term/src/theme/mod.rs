//! How things look. A theme holds no rule, and suits any.

mod colour;
mod looks;
mod seats;

use ratatui::style::{Color, Style};
use snake_core::Rules;

pub use colour::{Colours, blend};
pub use looks::THEMES;
use looks::{DEFAULT, PLAIN};

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub colours: Colours,
    /// `NO_COLOR` is set, which holds until a theme is chosen.
    pub shuns_colour: bool,
    pub unicode: bool,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Text,
    Faint,
    Accent,
    Alarm,
    /// About the snake of a seat.
    Seat(usize),
}

/// One thing on the board, drawn in two columns or in one.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub wide: &'static str,
    pub narrow: &'static str,
    /// Its foreground is also its colour as a half block.
    pub style: Style,
}

/// A body as a line of characters, where it is not drawn in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// Flat and upright.
    pub straight: [&'static str; 2],
    pub tip: [&'static str; 2],
    /// Top left, top right, bottom left, bottom right.
    pub corners: [&'static str; 4],
}

/// The line around the board and around panels.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Top left, top right, bottom left, bottom right.
    pub corners: [&'static str; 4],
    /// Top, bottom and sides.
    pub solid: [&'static str; 3],
    /// Horizontal and vertical, where the snake passes through or the board goes on. No theme has
    /// these in a solid line.
    pub open: [&'static str; 2],
    pub style: Style,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub name: &'static str,
    /// The whole screen.
    pub text: Style,
    pub faint: Style,
    pub accent: Style,
    pub alarm: Style,
    /// The two colours of the board's squares.
    pub ground: [Style; 2],
    pub frame: Frame,
    pub wall: Piece,
    /// The dots in empty cells, where those are large.
    pub dots: Style,
    /// A cell of the body, unless there are `lines`.
    pub body: Piece,
    pub lines: Option<Lines>,
    /// The colours of the body from head to tail. Without any, it has that of `body`.
    pub skin: &'static [Color],
    /// The colour of a head that has eyes.
    pub face: Color,
    /// The colours of several snakes, which repeat. Without any, they have none.
    pub coats: &'static [seats::Coat],
    /// The glint of a win.
    pub bright: Color,
    pub tail: Option<Piece>,
    /// By direction.
    pub head: [Piece; 4],
    pub food: Piece,
    pub bonus: Piece,
    pub poison: Piece,
    /// The colours of the pairs of portals, which repeat. Without any, they have none.
    pub portals: &'static [Color],
    pub ghost: Piece,
    pub crash: Piece,
    pub hazard: Piece,
    /// Toward food that is out of view, by direction.
    pub pointers: [&'static str; 4],
    /// The look is made of blocks, and so is drawn in pixels where it can be.
    pub is_solid: bool,
    pub has_half_blocks: bool,
    pub pads_counters: bool,
    pub rings_bell: bool,
}

impl Theme {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let letters = |name: &str| {
            name.to_ascii_lowercase().replace("color", "colour").replace(['-', '_', ' '], "")
        };
        let found = THEMES.into_iter().find(|theme| letters(theme.name) == letters(name));
        found.ok_or_else(|| format!("the themes are {}", THEMES.map(|theme| theme.name).join(", ")))
    }

    /// The theme to draw with: the chosen one or else the rules' own look, as far as it can show.
    pub fn resolve(chosen: Option<&Self>, rules: Option<&Rules>, abilities: Abilities) -> Self {
        let own_look = THEMES[3..].iter().copied().find(|t| Some(t.name) == rules.map(Rules::name));
        let theme = *chosen.or(own_look).unwrap_or(&DEFAULT);
        if abilities.colours == Colours::None || (abilities.shuns_colour && chosen.is_none()) {
            return Self { rings_bell: theme.rings_bell, ..PLAIN };
        }
        if abilities.unicode { theme } else { theme.in_ascii() }
    }

    /// The same colours, with the plain theme's shape for every piece that is not ASCII.
    fn in_ascii(self) -> Self {
        let or_plain = |piece: Piece, plain: Piece| match piece.wide.is_ascii() {
            true => piece,
            false => Piece { style: piece.style, ..plain },
        };
        let frame_is_ascii = self.frame.solid.iter().all(|line| line.is_ascii());
        let lines = if frame_is_ascii { self.frame } else { PLAIN.frame };
        Self {
            frame: Frame { style: self.frame.style, open: PLAIN.frame.open, ..lines },
            wall: or_plain(self.wall, PLAIN.wall),
            body: or_plain(self.body, PLAIN.body),
            lines: if self.is_solid { PLAIN.lines } else { self.lines },
            has_half_blocks: false,
            head: [0, 1, 2, 3].map(|way| or_plain(self.head[way], PLAIN.head[way])),
            food: or_plain(self.food, PLAIN.food),
            bonus: or_plain(self.bonus, PLAIN.bonus),
            poison: or_plain(self.poison, PLAIN.poison),
            ghost: or_plain(self.ghost, PLAIN.ghost),
            crash: or_plain(self.crash, PLAIN.crash),
            hazard: or_plain(self.hazard, PLAIN.hazard),
            pointers: PLAIN.pointers,
            ..self
        }
    }

    pub fn style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Text => self.text,
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
            Tone::Alarm => self.alarm,
            Tone::Seat(seat) => self.for_seat(seat).body.style.bold(),
        }
    }

    /// Twins share a letter, so that colour is not all that matches them.
    pub fn portal(&self, pair: usize) -> Piece {
        let wide = &"A B C D E F G H I J "[2 * pair..][..2];
        let fg = self.portals.iter().cycle().nth(pair).copied();
        Piece { wide, narrow: &wide[..1], style: Style { fg, ..Style::new().bold().reversed() } }
    }

    /// So many stars, of all that a level can give.
    pub fn stars(&self, earned: usize, most: usize) -> String {
        let [some, none] = if self.is_ascii() { ["*", "."] } else { ["★", "☆"] };
        some.repeat(earned) + &none.repeat(most.saturating_sub(earned))
    }

    pub fn has_pixels(&self) -> bool {
        self.is_solid && self.has_half_blocks
    }
}
