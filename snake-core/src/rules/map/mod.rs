mod outline;

use alloc::{format, string::String, vec, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{fmt, str::FromStr};

use super::{MAX_SNAKES, validate::SIDES};
use crate::{Direction, Point};
use outline::Outline;

/// Walls drawn as text: `#` is wall, `.` or a space is floor, and one of `< ^ > v` (or `@`, for
/// heading right) may mark the start. A digit that is there twice is a pair of portals. Short rows
/// are padded with floor, and indentation is none.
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
    walls: Vec<bool>,
    markers: Vec<(Point, Direction)>,
    /// In the reading order of their first cells.
    portals: Vec<[Point; 2]>,
    #[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only files are warned of"))]
    pub(crate) has_doubtful_margin: bool,
}

impl Map {
    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Every start that the map marks, in reading order.
    pub fn markers(&self) -> &[(Point, Direction)] {
        &self.markers
    }

    /// The pairs of cells that lead to each other.
    pub fn portals(&self) -> &[[Point; 2]] {
        &self.portals
    }

    /// Like `parse`, for the arena: the map may mark a start for each snake.
    ///
    /// # Errors
    ///
    /// The text is no map, or marks more than [`MAX_SNAKES`] starts.
    pub fn with_starts(text: &str) -> Result<Self, MapError> {
        Self::read(text, MAX_SNAKES)
    }

    /// Whether there is a wall here.
    pub fn is_wall(&self, point: Point) -> bool {
        (0..self.width.into()).contains(&point.x)
            && (0..self.height.into()).contains(&point.y)
            && self.walls[point.y as usize * usize::from(self.width) + point.x as usize]
    }

    /// The rows as text, with a line break after each.
    pub(crate) fn draw(&self, markers: &[(Point, Direction)]) -> String {
        let mut text = String::new();
        for (y, row) in (0..).zip(self.walls.chunks(self.width.into())) {
            text.extend((0..).zip(row).map(|(x, &wall)| {
                let marker = markers.iter().find(|&&(at, _)| at == Point::new(x, y));
                let pair = self.portals.iter().position(|pair| pair.contains(&Point::new(x, y)));
                let ground = pair.map_or(if wall { '#' } else { '.' }, portal_digit);
                marker.map_or(ground, |(_, heading)| heading.arrow())
            }));
            text.push('\n');
        }
        text
    }

    fn read(text: &str, most_starts: usize) -> Result<Self, MapError> {
        const SIZE_FIX: &str = "draw 2 to 1024 rows and columns, with # for wall and . for floor";
        const PAIR_FIX: &str =
            "draw each digit twice, for a pair of portals; # is wall and . floor";
        let Outline { rows, has_doubtful_margin } = Outline::of(text);
        let side = |cells: usize, line: usize, what: &str| {
            u16::try_from(cells).ok().filter(|cells| SIDES.contains(cells)).ok_or_else(|| {
                let amount = if cells < 2 { "few" } else { "many" };
                MapError {
                    line,
                    problem: format!("the map has too {amount} {what}"),
                    fix: SIZE_FIX,
                }
            })
        };
        let height = side(rows.len(), rows.last().map_or(1, |row| row.0), "rows")?;
        let (columns, line) =
            rows.iter().map(|&(line, row)| (row.chars().count(), line)).max().unwrap_or_default();
        let width = side(columns, line, "columns")?;

        let mut map = Self {
            width,
            height,
            walls: vec![false; columns * rows.len()],
            markers: Vec::new(),
            portals: Vec::new(),
            has_doubtful_margin,
        };
        let mut pairs: Vec<(char, Vec<Point>, MapError)> = Vec::new();
        for (y, &(line, row)) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let error = |problem: &str, fix| MapError {
                    line,
                    problem: format!("{symbol:?} in column {} {problem}", x + 1),
                    fix,
                };
                match (symbol, marker_heading(symbol)) {
                    ('#', _) => map.walls[y * columns + x] = true,
                    ('.' | ' ' | '\u{a0}', _) => {}
                    ('0'..='9', _) => {
                        let at = Point::new(x as i32, y as i32);
                        match pairs.iter_mut().find(|(digit, ..)| *digit == symbol) {
                            Some((_, cells, _)) if cells.len() == 1 => cells.push(at),
                            Some(_) => return Err(error("is a third portal of a pair", PAIR_FIX)),
                            None => pairs.push((symbol, vec![at], error("has no twin", PAIR_FIX))),
                        }
                    }
                    (_, Some(heading)) if map.markers.len() < most_starts => {
                        map.markers.push((Point::new(x as i32, y as i32), heading));
                    }
                    (_, Some(_)) if most_starts == 1 => {
                        return Err(error("is a second start marker", "keep one"));
                    }
                    (_, Some(_)) => {
                        return Err(error("is a start marker too many", "keep at most 16"));
                    }
                    (_, None) => {
                        let fix = "use # for wall, . or a space for floor, and one of < ^ > v @";
                        return Err(error("means nothing on a map", fix));
                    }
                }
            }
        }
        let pairs =
            pairs.into_iter().map(|(_, cells, lonely)| cells.try_into().map_err(|_| lonely));
        Ok(Self { portals: pairs.collect::<Result<_, _>>()?, ..map })
    }
}

/// The digit that stands for a pair of portals, by its place in the list.
pub(crate) fn portal_digit(pair: usize) -> char {
    char::from(b'0' + (pair as u8 + 1) % 10)
}

fn marker_heading(symbol: char) -> Option<Direction> {
    let arrow = if symbol == '@' { '>' } else { symbol.to_ascii_lowercase() };
    Direction::ALL.into_iter().find(|heading| heading.arrow() == arrow)
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        Self::read(text, 1)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.markers, &self.portals, &self.walls)
            == (other.width, &other.markers, &other.portals, &other.walls)
    }
}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, &self.walls).hash(state);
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

/// Why a text is no [`Map`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapError {
    line: usize,
    pub(crate) problem: String,
    pub(crate) fix: &'static str,
}

impl MapError {
    /// The line of the text, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}; {}", self.line, self.problem, self.fix)
    }
}

impl core::error::Error for MapError {}
