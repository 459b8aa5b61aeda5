//! Levels of the game nSnake: `key = value` lines around a map between `start` and `end`.

use alloc::{format, string::String};

use super::FormatError;
use crate::{Config, MapError};

fn is_word(line: &str, word: &str) -> bool {
    line.split(';').next().is_some_and(|line| line.trim().eq_ignore_ascii_case(word))
}

/// The line, from 1, that opens the map, if this is an nSnake level.
pub(super) fn start_line(text: &str) -> Option<usize> {
    text.lines().position(|line| is_word(line, "start")).map(|index| index + 1)
}

pub(super) fn read(name: &str, text: &str, start: usize) -> Result<Config, FormatError> {
    let error = |line: usize, message: &str| FormatError::new(name, message).at(line);
    let after_start = || (start + 1..).zip(text.lines().skip(start));
    let (end, _) = after_start()
        .find(|(_, line)| is_word(line, "end"))
        .ok_or_else(|| error(start, "the map never ends; add a line `end` after it"))?;
    let rows = || after_start().take(end - start - 1);
    let drawn = || rows().filter(|(_, row)| !row.trim().is_empty());
    let width = drawn().map(|(_, row)| row.trim_end().chars().count()).max().unwrap_or(0);
    let (top, bottom) = (drawn().next().map_or(0, |r| r.0), drawn().last().map_or(0, |r| r.0));
    if !(4..=1026).contains(&width) || !(3..=1025).contains(&(bottom - top)) {
        return Err(error(start, "the map needs 2 to 1024 rows and columns inside its frame"));
    }

    // The outer ring is the frame, which is no part of our board.
    let mut inside = String::new();
    for (_, row) in rows().filter(|&(line, _)| top < line && line < bottom) {
        let cells = row.chars().skip(1).chain(core::iter::repeat('.')).take(width - 2);
        inside.extend(cells.map(|cell| if matches!(cell, '#' | '@') { cell } else { '.' }));
        inside.push('\n');
    }
    let map = inside.parse().map_err(|fault: MapError| {
        error(top + fault.line(), &format!("{}; {}", fault.problem, fault.fix))
    })?;

    let mut config = Config::default();
    config.set_map(map);
    let around_map = text.lines().take(start).chain(text.lines().skip(end));
    let mut settings = around_map.filter_map(|line| line.split(';').next()?.split_once('='));
    if let Some((_, label)) = settings.find(|(key, _)| is_word(key, "name")) {
        config.name = label.trim().into();
    }
    Ok(config)
}
