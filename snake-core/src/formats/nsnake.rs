//! Levels of the game nSnake: `key = value` lines around a map between `start` and `end`.
//!
//! They load as they do there: rows are trimmed, blank ones skipped, the first gives the width, a
//! cell is a byte, and the last `@` and the last `name` hold.

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use super::FormatError;
use crate::{Config, Point, StartAt};

/// With the frame, which is no part of our board.
const SIDES: RangeInclusive<usize> = 4..=1026;

fn is_word(line: &str, word: &str) -> bool {
    line.split(';').next().is_some_and(|line| line.trim().eq_ignore_ascii_case(word))
}

/// The line, from 1, that opens the map, if this is an nSnake level.
pub(super) fn start_line(text: &str) -> Option<usize> {
    text.lines().position(|line| is_word(line, "start")).map(|index| index + 1)
}

pub(super) fn read(name: &str, text: &str, start: usize) -> Result<Config, FormatError> {
    let error = |line: usize, message: &str| FormatError::new(name, message).at(line);
    let (mut config, mut rows) = (Config::default(), Vec::new());
    let (mut opened_at, mut is_in_section) = (None, false);
    for (number, line) in (1..).zip(text.lines().map(str::trim_ascii)) {
        match (opened_at, line.split_once('=')) {
            (Some(_), _) if is_word(line, "end") => opened_at = None,
            (Some(_), _) if line.is_empty() || rows.len() > *SIDES.end() => {}
            (Some(_), _) => rows.push(line.as_bytes()),
            (None, _) if is_word(line, "start") => opened_at = Some(number),
            (None, Some((key, label))) if is_word(key, "name") && !is_in_section => {
                config.name = label.trim().into();
            }
            (None, _) => is_in_section |= line.starts_with('['),
        }
    }
    if let Some(line) = opened_at {
        return Err(error(line, "the map never ends; add a line `end` after it"));
    }
    let (width, height) = (rows.first().map_or(0, |row| row.len()), rows.len());
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(error(start, "the map needs 2 to 1024 rows and columns inside its frame"));
    }

    let mut inside = String::new();
    for row in &rows[1..height - 1] {
        inside.extend((1..width - 1).map(|x| if row.get(x) == Some(&b'#') { '#' } else { '.' }));
        inside.push('\n');
    }
    config.set_map(inside.parse().expect("this is a rectangle of walls and floor"));
    let mark = |y: usize| Some((rows[y].iter().rposition(|&cell| cell == b'@')?, y));
    let (x, y) = (0..height).rev().find_map(mark).unwrap_or((1, 1));
    let head = Point::new(x.clamp(1, width - 2) as i32 - 1, y.clamp(1, height - 2) as i32 - 1);
    if !config.is_wall(head) {
        config.start.at = StartAt::Cell(head);
    }
    Ok(config)
}
