//! Holds a grid of pixels, and shows each two of them, one above the other, as a block character.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use snake_core::Point;

use crate::layout::PIXELS_PER_ROW;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pixel {
    /// This is the colour of a snake, an item or a wall.
    pub colour: Option<Color>,
    /// This shows where there is no `colour`. Without either, the screen's background shows.
    pub floor: Option<Color>,
}

pub(super) struct Raster {
    /// The pixels cover this part of the screen.
    area: Rect,
    /// The pixels are stored row by row.
    pixels: Vec<Pixel>,
}

impl Raster {
    pub fn new(area: Rect) -> Self {
        let count = usize::from(PIXELS_PER_ROW) * area.area() as usize;
        Self { area, pixels: vec![Pixel::default(); count] }
    }

    fn index_of(&self, at: Point) -> Option<usize> {
        let x = usize::try_from(at.x).ok()?;
        let y = usize::try_from(at.y).ok()?;
        let width = usize::from(self.area.width);
        let index = y * width + x;
        if x < width && index < self.pixels.len() { Some(index) } else { None }
    }

    pub fn colour_at(&self, at: Point) -> Option<Color> {
        self.pixels[self.index_of(at)?].colour
    }

    pub fn pixel_mut(&mut self, at: Point) -> Option<&mut Pixel> {
        let index = self.index_of(at)?;
        Some(&mut self.pixels[index])
    }

    /// Colours a pixel. One that lies outside the area is ignored.
    pub fn paint(&mut self, at: Point, colour: Option<Color>) {
        if let Some(pixel) = self.pixel_mut(at) {
            pixel.colour = colour;
        }
    }

    pub fn show(&self, screen: &mut Buffer) {
        let width = usize::from(self.area.width);
        for position in self.area.positions() {
            let column = usize::from(position.x - self.area.x);
            let upper_row = usize::from((position.y - self.area.y) * PIXELS_PER_ROW);
            let upper = self.pixels[upper_row * width + column];
            let lower = self.pixels[(upper_row + 1) * width + column];
            let block = half_block(upper, lower);

            let character = screen[position].set_char(block.symbol);
            character.fg = block.foreground.unwrap_or(character.fg);
            character.bg = block.background.unwrap_or(character.bg);
        }
    }
}

/// The character that shows two pixels. A missing colour leaves the screen's own in place.
struct Block {
    symbol: char,
    foreground: Option<Color>,
    background: Option<Color>,
}

impl Block {
    fn new(symbol: char, foreground: Option<Color>, background: Option<Color>) -> Self {
        Self { symbol, foreground, background }
    }
}

/// Makes the floor the background where it can, since only a background can be the screen's own.
fn half_block(upper: Pixel, lower: Pixel) -> Block {
    let top = upper.colour.or(upper.floor);
    let bottom = lower.colour.or(lower.floor);
    let is_empty = upper.colour.is_none() && lower.colour.is_none();
    let is_only_lower_painted = upper.colour.is_none() && lower.colour.is_some();
    if top == bottom && is_empty {
        Block::new(' ', None, top)
    } else if top == bottom {
        Block::new('█', top, upper.floor)
    } else if top.is_none() || is_only_lower_painted {
        Block::new('▄', bottom, top)
    } else {
        Block::new('▀', top, bottom)
    }
}
