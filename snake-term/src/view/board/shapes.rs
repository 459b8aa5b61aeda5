//! Defines the shapes of heads, bodies and items in pixels.
//!
//! Every shape is placed on the *body square*: the square in the top left of a cell whose side is
//! the thickness of a body. Heads and items reach one pixel beyond it on every side.

use snake_core::{Direction, Point};

/// The part of a shape that a pixel belongs to, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Main,
    Eye,
    Dark,
    Leaf,
}

pub(super) struct ShapePixel {
    /// This is measured from the top left corner of the body square.
    pub offset: Point,
    pub part: Part,
}

/// A thinner snake has no room for eyes in pixels, so `labels` gives it eyes in characters.
const THINNEST_WITH_EYES: i32 = 3;
const THICKEST: i32 = 6;

/// There is a head for each thickness that has eyes. They face right. A `#` is the head's own
/// colour, an `o` is the white of an eye, and an `x` is a pupil.
#[rustfmt::skip]
const HEADS: [&[&str]; 4] = [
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

/// Returns the thickness of a body. It leaves a gap of at least one pixel where the cell allows.
pub(super) fn body_thickness(cell_side: u16) -> i32 {
    (i32::from(cell_side) - 1).clamp(1, THICKEST)
}

/// Lists the pixels of a square whose corner is at the origin.
pub(super) fn square(side: i32) -> impl Iterator<Item = Point> {
    (0..side).flat_map(move |y| (0..side).map(move |x| Point::new(x, y)))
}

/// Returns a square of this side, centred in the body square. Its corners are cut off if it is
/// large enough. It allocates nothing, because it is drawn at every point of every snake.
pub(super) fn body_segment(thickness: i32, side: i32) -> impl Iterator<Item = ShapePixel> {
    const SMALLEST_ROUNDED_SIDE: i32 = 3;

    let margin = (thickness - side) / 2;
    let is_outermost = move |coordinate| coordinate == 0 || coordinate == side - 1;
    let is_corner = move |at: &Point| is_outermost(at.x) && is_outermost(at.y);
    let kept = square(side).filter(move |at| side < SMALLEST_ROUNDED_SIDE || !is_corner(at));
    kept.map(move |at| ShapePixel {
        offset: Point::new(margin + at.x, margin + at.y),
        part: Part::Main,
    })
}

/// Returns one bead of a body that is a string of beads. A small one keeps its corners, since it
/// would otherwise be no more than a crossing of the string.
pub(super) fn bead(thickness: i32, side: i32) -> Vec<ShapePixel> {
    const SMALLEST_ROUNDED_SIDE: i32 = 4;

    if side >= SMALLEST_ROUNDED_SIDE {
        return body_segment(thickness, side).collect();
    }
    let margin = (thickness - side) / 2;
    let offsets = square(side).map(|at| Point::new(margin + at.x, margin + at.y));
    offsets.map(|offset| ShapePixel { offset, part: Part::Main }).collect()
}

/// Returns a piece of the string between two beads of this side.
pub(super) fn string(thickness: i32, bead_side: i32) -> impl Iterator<Item = ShapePixel> {
    // The string is a pixel thinner on each side, if the beads leave room for that.
    let side = if bead_side > 2 { bead_side - 2 } else { bead_side };
    body_segment(thickness, side)
}

pub(super) fn has_eyes(thickness: i32) -> bool {
    thickness >= THINNEST_WITH_EYES
}

pub(super) fn head(thickness: i32, heading: Option<Direction>) -> Vec<ShapePixel> {
    match heading {
        Some(heading) if has_eyes(thickness) => head_from_above(thickness, heading),
        _ => round_face(thickness),
    }
}

/// Returns a face that is turned to the player, and so points nowhere.
fn round_face(thickness: i32) -> Vec<ShapePixel> {
    let pupil_row = thickness / 2;
    let eye_dx = if thickness % 2 == 0 { 3 } else { 2 };
    item_shape(thickness, |Sample { offset, dx, dy }| {
        let is_eye_column = dx == eye_dx && has_eyes(thickness);
        if is_eye_column && offset.y == pupil_row {
            return Some(Part::Dark);
        }
        if is_eye_column && offset.y == pupil_row - 1 {
            return Some(Part::Eye);
        }
        main_part_if(dx.pow(2) + dy.pow(2) <= (thickness + 2).pow(2))
    })
}

fn head_from_above(thickness: i32, heading: Direction) -> Vec<ShapePixel> {
    let mut pixels = Vec::new();
    // The picture starts one pixel to the side of the body square.
    for (across, row) in (-1..).zip(HEADS[(thickness - THINNEST_WITH_EYES) as usize]) {
        // The last column of a row lies just beyond the front of the body square.
        let first_along = thickness + 1 - row.len() as i32;
        for (along, symbol) in (first_along..).zip(row.chars()) {
            let part = match symbol {
                '#' => Part::Main,
                'o' => Part::Eye,
                'x' => Part::Dark,
                _ => continue,
            };
            let mirrored = thickness - 1 - along;
            let offset = match heading {
                Direction::Right => Point::new(along, across),
                Direction::Left => Point::new(mirrored, across),
                Direction::Down => Point::new(across, along),
                Direction::Up => Point::new(across, mirrored),
            };
            pixels.push(ShapePixel { offset, part });
        }
    }
    pixels
}

/// A pixel that an item may cover. Its distances from the middle of the body square are doubled, so
/// that they are whole numbers even if the middle lies between two pixels.
struct Sample {
    offset: Point,
    dx: i32,
    dy: i32,
}

/// Builds an item's shape by asking for the part of each pixel in and around the body square.
fn item_shape(thickness: i32, part_at: impl Fn(Sample) -> Option<Part>) -> Vec<ShapePixel> {
    let doubled_distance = |coordinate: i32| (2 * coordinate + 1 - thickness).abs();
    let mut pixels = Vec::new();
    for y in -1..=thickness {
        for x in -1..=thickness {
            let offset = Point::new(x, y);
            let sample = Sample { offset, dx: doubled_distance(x), dy: doubled_distance(y) };
            if let Some(part) = part_at(sample) {
                pixels.push(ShapePixel { offset, part });
            }
        }
    }
    pixels
}

fn main_part_if(is_covered: bool) -> Option<Part> {
    if is_covered { Some(Part::Main) } else { None }
}

/// Returns an ellipse with a leaf in the row above it.
pub(super) fn apple(thickness: i32) -> Vec<ShapePixel> {
    /// The apple of a thinner body uses this ellipse too, so that it does not shrink to a speck.
    const LEAST_SIZE: i32 = 3;

    let size = thickness.max(LEAST_SIZE);
    let width_squared = (size + 2).pow(2);
    let height_squared = (size + 1).pow(2);
    let mut pixels = item_shape(thickness, |Sample { offset, dx, dy }| {
        // The ellipse lies half a pixel below the middle, to leave the top row to the leaf.
        let lowered_dy = 2 * offset.y - thickness;
        let is_in_ellipse = dx.pow(2) * height_squared + lowered_dy.pow(2) * width_squared
            <= width_squared * height_squared;
        let is_outer_corner = dx.min(dy) > thickness;
        main_part_if(offset.y >= 0 && is_in_ellipse && !is_outer_corner)
    });
    pixels.push(ShapePixel { offset: Point::new(thickness / 2, -1), part: Part::Leaf });
    pixels
}

/// Returns a diamond with a hole.
pub(super) fn diamond(thickness: i32) -> Vec<ShapePixel> {
    const SMALLEST_HOLE: i32 = 3;

    let inner_radius = (thickness - 1).max(SMALLEST_HOLE) - thickness % 2;
    let outer_radius = thickness + 2;
    item_shape(thickness, |Sample { dx, dy, .. }| {
        main_part_if((inner_radius..=outer_radius).contains(&(dx + dy)))
    })
}

/// Returns a cross from corner to corner.
pub(super) fn cross(thickness: i32) -> Vec<ShapePixel> {
    /// From this thickness on, the arms also cover the pixels next to the diagonals.
    const BOLD_FROM: i32 = 5;

    let arm_reach = if thickness >= BOLD_FROM { 1 } else { 0 };
    item_shape(thickness, |Sample { dx, dy, .. }| {
        let pixels_from_diagonal = (dx - dy).abs() / 2;
        main_part_if(pixels_from_diagonal <= arm_reach)
    })
}

/// Returns a disc, which has a dark middle if it is large enough.
pub(super) fn portal(thickness: i32) -> Vec<ShapePixel> {
    item_shape(thickness, |Sample { dx, dy, .. }| {
        let distance_squared = dx.pow(2) + dy.pow(2);
        if portal_has_dark_middle(thickness) && distance_squared <= thickness.pow(2) {
            return Some(Part::Dark);
        }
        main_part_if(distance_squared <= (thickness + 2).pow(2))
    })
}

pub(super) fn portal_has_dark_middle(thickness: i32) -> bool {
    const LEAST_THICKNESS: i32 = 4;
    thickness >= LEAST_THICKNESS
}
