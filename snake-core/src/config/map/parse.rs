//! Reads the symbols of a drawn map: walls, floor, start markers, portals and hazards.

use alloc::{format, vec, vec::Vec};

use super::outline::Outline;
use super::{Map, MapError, SIDES};
use crate::{Direction, Point};

/// Text that is copied from a web page often has this in place of a space.
const NO_BREAK_SPACE: char = '\u{a0}';

const SIZE_FIX: &str = "draw 2 to 1024 rows and columns, with # for wall and . for floor";
const PORTAL_FIX: &str = "draw each digit twice, for a pair of portals; # is wall and . floor";
const SYMBOL_FIX: &str = "use # for wall, . or a space for floor, a digit twice for a pair of \
    portals, ~ for a hazard, and one of < ^ > v @ for a start";

/// Reads a map that may mark up to `max_starts` starts.
pub(super) fn read_map(text: &str, max_starts: usize) -> Result<Map, MapError> {
    let outline = Outline::of(text);
    let mut map = empty_map(&outline)?;
    let mut portals = Portals::default();
    for (y, row) in outline.rows.iter().enumerate() {
        for (x, character) in row.text.chars().enumerate() {
            let symbol = Symbol { character, at: Point::new(x as i32, y as i32), line: row.line };
            match character {
                '.' | ' ' | NO_BREAK_SPACE => {}
                '#' => {
                    let index = map.index(symbol.at);
                    map.walls[index] = true;
                }
                '~' => map.hazards.push(symbol.at),
                '0'..='9' => portals.add(symbol)?,
                _ => add_marker(&mut map, symbol, max_starts)?,
            }
        }
    }
    map.portals = portals.into_pairs()?;
    Ok(map)
}

/// Returns a map of the outline's size that has only floor.
fn empty_map(outline: &Outline<'_>) -> Result<Map, MapError> {
    let rows = &outline.rows;
    let last_line = rows.last().map_or(1, |row| row.line);
    let height = check_side(rows.len(), "rows", last_line)?;
    let widest = rows.iter().max_by_key(|row| row.width()).expect("there are rows");
    let width = check_side(widest.width(), "columns", widest.line)?;
    Ok(Map {
        width,
        height,
        walls: vec![false; usize::from(width) * usize::from(height)],
        markers: Vec::new(),
        portals: Vec::new(),
        hazards: Vec::new(),
        has_doubtful_margin: outline.has_doubtful_margin,
    })
}

/// Checks a number of rows or columns. An error names `line`.
fn check_side(count: usize, rows_or_columns: &str, line: usize) -> Result<u16, MapError> {
    if let Ok(side) = u16::try_from(count)
        && SIDES.contains(&side)
    {
        return Ok(side);
    }
    let amount = if count < usize::from(*SIDES.start()) { "few" } else { "many" };
    let problem = format!("the map has too {amount} {rows_or_columns}");
    Err(MapError { line, problem, fix: SIZE_FIX })
}

/// One character of the drawing, with its place on the map and its line in the text.
#[derive(Clone, Copy)]
struct Symbol {
    character: char,
    at: Point,
    line: usize,
}

impl Symbol {
    fn error(self, problem: &str, fix: &'static str) -> MapError {
        let problem = format!("{:?} in column {} {problem}", self.character, self.at.x + 1);
        MapError { line: self.line, problem, fix }
    }
}

fn add_marker(map: &mut Map, symbol: Symbol, max_starts: usize) -> Result<(), MapError> {
    let Some(heading) = marker_heading(symbol.character) else {
        return Err(symbol.error("means nothing on a map", SYMBOL_FIX));
    };
    if map.markers.len() < max_starts {
        map.markers.push((symbol.at, heading));
        Ok(())
    } else if max_starts == 1 {
        Err(symbol.error("is a second start marker", "keep one"))
    } else {
        Err(symbol.error("is one start marker too many", "keep at most 16"))
    }
}

fn marker_heading(character: char) -> Option<Direction> {
    let arrow = if character == '@' { '>' } else { character.to_ascii_lowercase() };
    Direction::ALL.into_iter().find(|heading| heading.arrow() == arrow)
}

/// The portals that have been read so far, in the order in which their digits first appeared.
#[derive(Default)]
struct Portals {
    pairs: Vec<PortalPair>,
}

struct PortalPair {
    first: Symbol,
    /// This is `None` until the digit appears again.
    twin: Option<Point>,
}

impl Portals {
    fn add(&mut self, digit: Symbol) -> Result<(), MapError> {
        match self.pairs.iter_mut().find(|pair| pair.first.character == digit.character) {
            None => self.pairs.push(PortalPair { first: digit, twin: None }),
            Some(pair) if pair.twin.is_none() => pair.twin = Some(digit.at),
            Some(_) => return Err(digit.error("is a third portal of a pair", PORTAL_FIX)),
        }
        Ok(())
    }

    /// Returns the cells of each pair, or an error if a digit appeared only once.
    fn into_pairs(self) -> Result<Vec<[Point; 2]>, MapError> {
        let mut pairs = Vec::new();
        for PortalPair { first, twin } in self.pairs {
            let twin = twin.ok_or_else(|| first.error("has no twin", PORTAL_FIX))?;
            pairs.push([first.at, twin]);
        }
        Ok(pairs)
    }
}
