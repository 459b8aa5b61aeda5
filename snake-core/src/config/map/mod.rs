//! A [`Map`] holds the walls, the portals, the hazards and the starts of a level, as they are drawn
//! in text.
//!
//! `outline` finds the rows of the drawing in a text, and `parse` reads their symbols.

mod error;
mod outline;
mod parse;

use alloc::{string::String, vec::Vec};
use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;
use core::{fmt, str::FromStr};

pub use error::MapError;

use crate::{Direction, Point};

/// An arena has at most this many snakes, and so a map marks at most this many starts.
pub const MAX_SNAKES: usize = 16;

/// The width and the height of every map and every board lie in this range.
pub(crate) const SIDES: RangeInclusive<u16> = 2..=1024;

/// Walls drawn as text.
///
/// `#` is a wall, and `.` or a space is floor. One of `< ^ > v` may mark the start and its heading,
/// and `@` means `>`. A digit that appears twice is a pair of portals. `~` is a hazard, which only
/// an arena can have. Short rows are padded with floor, and indentation is ignored.
///
/// ```
/// use snake_core::{Config, Map, Point};
///
/// let map: Map = "......\n\
///                 .>.#..\n\
///                 ...#..".parse()?;
/// assert!(map.is_wall(Point::new(3, 1)));
///
/// let mut config = Config::default();
/// config.set_map(map);
/// assert_eq!(config.validate()?.board().open_cells(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Eq)]
pub struct Map {
    width: u16,
    height: u16,
    /// There is one entry for each cell, in row-major order.
    walls: Vec<bool>,
    markers: Vec<(Point, Direction)>,
    portals: Vec<[Point; 2]>,
    /// The hazards are in reading order.
    hazards: Vec<Point>,
    /// Spaces at a side of the drawing were read as floor, though they may not be meant as floor.
    #[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only files get warnings"))]
    pub(crate) has_doubtful_margin: bool,
}

impl Map {
    /// Reads a map for an arena. Unlike `parse`, it lets the map mark a start for each snake.
    ///
    /// ```
    /// use snake_core::{Direction, Map, Point};
    ///
    /// let map = Map::with_starts(">...\n...<")?;
    /// assert_eq!(map.markers()[1], (Point::new(3, 1), Direction::Left));
    /// assert!(">...\n...<".parse::<Map>().is_err());
    /// # Ok::<(), snake_core::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not a map, or marks more than [`MAX_SNAKES`] starts.
    pub fn with_starts(text: &str) -> Result<Self, MapError> {
        parse::read_map(text, MAX_SNAKES)
    }

    /// Returns the number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Returns the cell and the heading of every start that the map marks, in reading order.
    pub fn markers(&self) -> &[(Point, Direction)] {
        &self.markers
    }

    /// Returns the pairs of cells that lead to each other, in the reading order of their first cells.
    pub fn portals(&self) -> &[[Point; 2]] {
        &self.portals
    }

    /// Returns the cells that begin with a layer of hazard, in reading order.
    #[inline]
    pub fn hazards(&self) -> &[Point] {
        &self.hazards
    }

    /// Tells whether there is a wall at a point. There is none outside the map.
    pub fn is_wall(&self, point: Point) -> bool {
        let columns = 0..i32::from(self.width);
        let rows = 0..i32::from(self.height);
        columns.contains(&point.x) && rows.contains(&point.y) && self.walls[self.index(point)]
    }

    /// Returns the place in `walls` of a point on the map.
    fn index(&self, point: Point) -> usize {
        point.y as usize * usize::from(self.width) + point.x as usize
    }

    /// Draws the map with the given start markers. Each row ends with a line break.
    pub(crate) fn draw(&self, markers: &[(Point, Direction)]) -> String {
        let mut text = String::new();
        for y in 0..i32::from(self.height) {
            for x in 0..i32::from(self.width) {
                text.push(self.symbol_at(Point::new(x, y), markers));
            }
            text.push('\n');
        }
        text
    }

    fn symbol_at(&self, point: Point, markers: &[(Point, Direction)]) -> char {
        if let Some((_, heading)) = markers.iter().find(|&&(at, _)| at == point) {
            return heading.arrow();
        }
        if let Some(pair) = self.portals.iter().position(|pair| pair.contains(&point)) {
            return portal_digit(pair);
        }
        if self.hazards.binary_search_by_key(&self.index(point), |&at| self.index(at)).is_ok() {
            return '~';
        }
        if self.is_wall(point) { '#' } else { '.' }
    }
}

/// Returns the digit that stands for a pair of portals. The first pair is `1`, and the tenth is `0`.
pub(crate) fn portal_digit(pair: usize) -> char {
    char::from(b'0' + (pair as u8 + 1) % 10)
}

/// This reads a map for one snake, which marks at most one start.
impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        parse::read_map(text, 1)
    }
}

/// Two maps are equal if they have the same cells, whatever white space was around them.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width
            && self.markers == other.markers
            && self.portals == other.portals
            && self.hazards == other.hazards
            && self.walls == other.walls
    }
}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.width.hash(state);
        self.walls.hash(state);
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(&self.markers))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Map").field(&self.draw(&self.markers)).finish()
    }
}
