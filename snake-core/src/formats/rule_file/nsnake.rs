//! Reads levels of the game nSnake, which have `key = value` lines around a map. The map stands
//! between the lines `start` and `end`, and its outer ring is the frame.
//!
//! A level loads as it does in nSnake. Rows are trimmed, blank rows are skipped, and the first row
//! gives the width. Each byte is a cell. The last `@` is the start, and the last `name` is the name.

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use crate::config::SIDES;
use crate::formats::FormatError;
use crate::{Config, Map, Point, StartAt};

/// A level is two cells wider and higher than our board, because it includes the frame.
const FRAMED_SIDES: RangeInclusive<usize> = *SIDES.start() as usize + 2..=*SIDES.end() as usize + 2;

/// Returns the line that opens the map, counted from 1, if the text is an nSnake level.
pub(super) fn start_line(text: &str) -> Option<usize> {
    let index = text.lines().position(|line| is_keyword(line, "start"))?;
    Some(index + 1)
}

/// Reads a level whose map opens on `start_line`.
pub(super) fn read(name: &str, text: &str, start_line: usize) -> Result<Config, FormatError> {
    let level = Level::parse(name, text)?;
    if !FRAMED_SIDES.contains(&level.width()) || !FRAMED_SIDES.contains(&level.height()) {
        let message = "the map needs 2 to 1024 rows and columns inside its frame";
        return Err(FormatError::new(name, message).with_line(start_line));
    }
    let mut config = Config::default();
    if let Some(level_name) = level.name {
        config.name = level_name.into();
    }
    config.set_map(level.map_inside_frame());
    let start = level.start();
    if !config.is_wall(start) {
        config.start.at = StartAt::Cell(start);
    }
    Ok(config)
}

/// The parts of a level that we use.
#[derive(Default)]
struct Level<'a> {
    name: Option<&'a str>,
    /// The rows include the frame.
    rows: Vec<&'a [u8]>,
}

impl<'a> Level<'a> {
    fn parse(file_name: &str, text: &'a str) -> Result<Self, FormatError> {
        let mut level = Self::default();
        // While a map is being read, this holds the line of its `start`.
        let mut open_map = None;
        // After a `[section]` line, a `name` is no longer that of the level.
        let mut is_in_section = false;
        for (index, line) in text.lines().map(str::trim_ascii).enumerate() {
            if open_map.is_some() {
                if is_keyword(line, "end") {
                    open_map = None;
                } else {
                    level.add_row(line);
                }
            } else if is_keyword(line, "start") {
                open_map = Some(index + 1);
            } else if line.starts_with('[') {
                is_in_section = true;
            } else if let Some((key, value)) = line.split_once('=')
                && is_keyword(key, "name")
                && !is_in_section
            {
                level.name = Some(value.trim());
            }
        }
        if let Some(line) = open_map {
            let message = "the map never ends; add a line `end` after it";
            return Err(FormatError::new(file_name, message).with_line(line));
        }
        Ok(level)
    }

    fn add_row(&mut self, line: &'a str) {
        // One row past the limit is enough for the level to be refused.
        if !line.is_empty() && self.height() <= *FRAMED_SIDES.end() {
            self.rows.push(line.as_bytes());
        }
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.len())
    }

    fn height(&self) -> usize {
        self.rows.len()
    }

    /// Returns the walls inside the frame. The level's size must be valid.
    fn map_inside_frame(&self) -> Map {
        let mut drawing = String::new();
        for row in &self.rows[1..self.height() - 1] {
            for x in 1..self.width() - 1 {
                let is_wall = row.get(x) == Some(&b'#');
                drawing.push(if is_wall { '#' } else { '.' });
            }
            drawing.push('\n');
        }
        drawing.parse().expect("this is a rectangle of walls and floor")
    }

    /// Returns the cell of our board for the last `@`, or the top left cell if there is none. An `@`
    /// on the frame or beyond it moves to the nearest cell inside.
    fn start(&self) -> Point {
        for (y, row) in self.rows.iter().enumerate().rev() {
            if let Some(x) = row.iter().rposition(|&cell| cell == b'@') {
                return Point::new(inside_frame(x, self.width()), inside_frame(y, self.height()));
            }
        }
        Point::new(0, 0)
    }
}

/// Turns a coordinate that counts the frame into the nearest coordinate of our board.
fn inside_frame(coordinate: usize, framed_side: usize) -> i32 {
    coordinate.clamp(1, framed_side - 2) as i32 - 1
}

/// Tells whether a text is this keyword in any letter case, apart from a comment after `;`.
fn is_keyword(text: &str, keyword: &str) -> bool {
    let before_comment = text.split(';').next().unwrap_or(text);
    before_comment.trim().eq_ignore_ascii_case(keyword)
}
