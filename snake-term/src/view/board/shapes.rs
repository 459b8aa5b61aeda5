//! Heads and items in pixels. Each is a pixel wider than the body on every side.

use snake_core::Direction;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Main,
    White,
    Dark,
    Leaf,
}

/// By the thickness of the body, from 1. They face right: `o` is the white of an eye, and `x` its pupil.
#[rustfmt::skip]
const HEADS: [&[&str]; 6] = [
    &["##. ",
      "### ",
      "##. "],
    &["#o. ",
      "### ",
      "### ",
      "#o. "],
    &[".##. ",
      "#ox# ",
      "#### ",
      "#ox# ",
      ".##. "],
    &[".###. ",
      "##ox# ",
      "##### ",
      "##### ",
      "##ox# ",
      ".###. "],
    &[".###.. ",
      "##oo## ",
      "##ox## ",
      "###### ",
      "##ox## ",
      "##oo## ",
      ".###.. "],
    &[".####.. ",
      "###oo#. ",
      "###ox## ",
      "####### ",
      "####### ",
      "###ox## ",
      "###oo#. ",
      ".####.. "],
];

/// Each pixel, from the corner of the body's square.
pub(super) fn head(thickness: i32, heading: Direction) -> impl Iterator<Item = (i32, i32, Part)> {
    let rows = (-1..).zip(HEADS[thickness as usize - 1]);
    rows.flat_map(move |(across, row)| {
        // The last column of a row lies just beyond the front of the body.
        (thickness + 1 - row.len() as i32..).zip(row.chars()).filter_map(move |(along, symbol)| {
            let part = match symbol {
                '#' => Part::Main,
                'o' => Part::White,
                'x' => Part::Dark,
                _ => return None,
            };
            Some(match heading {
                Direction::Right => (along, across, part),
                Direction::Left => (thickness - 1 - along, across, part),
                Direction::Down => (across, along, part),
                Direction::Up => (across, thickness - 1 - along, part),
            })
        })
    })
}

/// The pixels around a square, each with twice its distance from the middle, across and down.
fn around(thickness: i32) -> impl Iterator<Item = (i32, i32, i32, i32)> {
    let from_middle = move |place: i32| (2 * place + 1 - thickness).abs();
    (-1..=thickness)
        .flat_map(move |y| (-1..=thickness).map(move |x| (x, y, from_middle(x), from_middle(y))))
}

pub(super) fn apple(thickness: i32) -> impl Iterator<Item = (i32, i32, Part)> {
    // The top row is left to the leaf.
    let (across, down) = ((thickness.max(3) + 2).pow(2), (thickness.max(3) + 1).pow(2));
    let fruit = around(thickness).filter(move |&(_, y, dx, dy)| {
        let is_round = dx * dx * down + (2 * y - thickness).pow(2) * across <= across * down;
        y >= 0 && is_round && dx.min(dy) <= thickness
    });
    fruit.map(|(x, y, ..)| (x, y, Part::Main)).chain([(thickness / 2, -1, Part::Leaf)])
}

/// A diamond with a hole.
pub(super) fn gem(thickness: i32) -> impl Iterator<Item = (i32, i32, Part)> {
    let ring = around(thickness).filter(move |(.., dx, dy)| {
        (thickness - 1).max(3) <= dx + dy + thickness % 2 && dx + dy <= thickness + 2
    });
    ring.map(|(x, y, ..)| (x, y, Part::Main))
}

/// A cross from corner to corner.
pub(super) fn cross(thickness: i32) -> impl Iterator<Item = (i32, i32, Part)> {
    let arms = around(thickness)
        .filter(move |&(.., dx, dy)| dx == dy || (thickness > 4 && (dx - dy).abs() == 2));
    arms.map(|(x, y, ..)| (x, y, Part::Main))
}

/// A disc, which is a ring around a dark middle where there is room.
pub(super) fn gate(thickness: i32) -> impl Iterator<Item = (i32, i32, Part)> {
    around(thickness).filter_map(move |(x, y, dx, dy)| {
        let is_within = |width: i32| dx * dx + dy * dy <= width * width;
        let part = if has_dark_middle(thickness) && is_within(thickness) {
            Part::Dark
        } else {
            Part::Main
        };
        is_within(thickness + 2).then_some((x, y, part))
    })
}

pub(super) fn has_dark_middle(thickness: i32) -> bool {
    thickness > 3
}

/// A square of this side in the middle of the body's, with round corners where it can spare them.
pub(super) fn brush(thickness: i32, side: i32) -> impl Iterator<Item = (i32, i32)> {
    let (first, is_end) = ((thickness - side) / 2, move |place| place == 0 || place == side - 1);
    let square = (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)));
    square
        .filter(move |&(x, y)| side < 3 || !(is_end(x) && is_end(y)))
        .map(move |(x, y)| (first + x, first + y))
}
