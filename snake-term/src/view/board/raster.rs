//! Pixels, and the half blocks that show them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use snake_core::Point;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pixel {
    pub ink: Option<Color>,
    pub ground: Option<Color>,
    /// The tip of a tail that is a single pixel thick, and whether it lies flat.
    pub tip: Option<bool>,
}

pub(super) struct Raster {
    area: Rect,
    pixels: Vec<Pixel>,
}

impl Raster {
    pub fn new(area: Rect) -> Self {
        Self { area, pixels: vec![Pixel::default(); 2 * area.area() as usize] }
    }

    pub fn pixel(&mut self, at: Point) -> Option<&mut Pixel> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        let width = usize::from(self.area.width);
        self.pixels.get_mut(y * width + x).filter(|_| x < width)
    }

    pub fn put(&mut self, at: Point, ink: Option<Color>) {
        if let Some(pixel) = self.pixel(at) {
            (pixel.ink, pixel.tip) = (ink, None);
        }
    }

    pub fn show(&self, screen: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (place, index) in self.area.positions().zip(0..) {
            let [upper, lower] =
                [0, width].map(|row| self.pixels[index + index / width * width + row]);
            let (symbol, ink, paper) = match (upper.tip, lower.tip) {
                (Some(_), _) if lower.ink.is_some() => ('▙', lower.ink, upper.ground),
                (Some(is_flat), _) => (if is_flat { '▔' } else { '▘' }, upper.ink, upper.ground),
                (_, Some(_)) if upper.ink.is_some() => ('▛', upper.ink, lower.ground),
                (_, Some(_)) => ('▖', lower.ink, lower.ground),
                _ => match (upper.ink.or(upper.ground), lower.ink.or(lower.ground)) {
                    (top, bottom) if top == bottom && upper.ink.or(lower.ink).is_none() => {
                        (' ', None, top)
                    }
                    (top, bottom) if top == bottom => ('█', top, upper.ground),
                    (top, bottom)
                        if top.is_none() || (upper.ink.is_none() && lower.ink.is_some()) =>
                    {
                        ('▄', bottom, top)
                    }
                    (top, bottom) => ('▀', top, bottom),
                },
            };
            let cell = screen[place].set_char(symbol);
            (cell.fg, cell.bg) = (ink.unwrap_or(cell.fg), paper.unwrap_or(cell.bg));
        }
    }
}
