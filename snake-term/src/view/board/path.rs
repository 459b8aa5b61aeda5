//! A snake as a line of pixels, with its ends where their glide has brought them, and its colours.

use ratatui::style::Color;
use snake_core::{Board, Direction, Point};

use crate::layout::Layout;
use crate::scene::{Cause, Scene, Snake};
use crate::theme::{Theme, blend};

/// A shorter snake shows only the start of the colours.
const FULL_RANGE: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Knot {
    /// Where the corner of a cell would be.
    pub at: Point,
    /// The way in from the tail, and the way on. The ends have only one.
    pub entered: Option<Direction>,
    pub left: Option<Direction>,
    /// How many cells behind the head it lies.
    pub behind: usize,
}

/// Tail first. Knots are `stride` pixels apart, across and down, but for the leap between portals.
pub(super) fn knots(
    snake: &Snake,
    board: &Board,
    layout: &Layout,
    stride: (i32, i32),
) -> Vec<Knot> {
    let (across, down) = (i32::from(layout.cell.width), i32::from(layout.cell.height));
    let left = snake.glide.and_then(|glide| glide.left);
    let cells: Vec<_> = left.into_iter().chain(snake.body.iter().rev().copied()).collect();
    let (mut knots, mut links, mut entered) = (Vec::new(), Vec::new(), None);
    for (index, &from) in cells.iter().enumerate() {
        let (behind, to) = (cells.len() - 1 - index, cells.get(index + 1).copied());
        let way = to.and_then(|to| board.direction_between(from, to));
        knots.push(Knot { at: layout.corner(from), entered, left: way, behind });
        entered = way;
        let (Some(to), Some((dx, dy))) = (to, way.map(Direction::offset)) else { continue };
        let count = if dx == 0 { down / stride.1 } else { across / stride.0 };
        let link = |from, to| {
            // A link lies in the cell above it or left of it, which also takes it through a wrap.
            let is_forward = dx + dy > 0;
            let corner = layout.corner(if is_forward { from } else { to });
            (1..count).map(move |step| {
                let (behind, offset) =
                    if is_forward { (behind, step) } else { (behind - 1, count - step) };
                let at = Point::new(
                    corner.x + dx.abs() * offset * stride.0,
                    corner.y + dy.abs() * offset * stride.1,
                );
                Knot { at, entered, left: way, behind }
            })
        };
        let (before, next) = (knots.len(), way.and_then(|way| board.adjacent(from, way)));
        match next.zip(next.and_then(|next| board.portal_at(next))) {
            Some((portal, (_, twin))) => {
                let within = Knot { at: layout.corner(twin), entered, left: way, behind };
                knots.extend(link(from, portal).chain([within]).chain(link(twin, to)));
            }
            None => knots.extend(link(from, to)),
        }
        links.push(1 + knots.len() - before);
    }
    if let (Some(glide), Some(&first), Some(&last)) = (snake.glide, links.first(), links.last()) {
        let done = |count: usize| ((glide.share * count as f32).round() as usize).clamp(1, count);
        knots.truncate(knots.len() - (last - done(last)));
        knots.drain(..left.map_or(0, |_| done(first)).min(knots.len() - 1));
    }
    knots.first_mut().into_iter().for_each(|tip| tip.entered = None);
    knots.last_mut().into_iter().for_each(|head| head.left = None);
    knots
}

/// The colour of each cell, by how far it is behind the head.
pub(super) fn skin(
    snake: &Snake,
    scene: &Scene,
    layout: &Layout,
    theme: &Theme,
) -> impl Fn(usize) -> Option<Color> + use<> {
    // Each border between two shades is painted anew on every step, so a small picture has few.
    let shades = if layout.cell.width <= 2 || layout.area.width <= 80 { 5 } else { 24 };
    let (stops, range) = (theme.skin, snake.body.len().max(FULL_RANGE));
    let own = || scene.sparks.iter().filter(|spark| spark.at == snake.body[0]);
    let age = |cause| own().find(|spark| spark.cause == cause).map(|spark| spark.age);
    let crash = theme.crash.style.fg.zip(age(Cause::Crash).filter(|_| snake.crash.is_some()));
    // The head moves on while this shows, but only a lone player can be poisoned.
    let poisoned = scene.sparks.iter().rfind(|spark| spark.cause == Cause::Poisoned);
    let flush = crash.or(theme.poison.style.fg.zip(poisoned.map(|spark| spark.age)));
    let (win, gold) = (age(Cause::Win), theme.bright);
    let plain = theme.body.style.fg;
    move |behind| {
        let Some(last_stop) = stops.len().checked_sub(1) else { return plain };
        let place = behind.min(range - 1);
        let along = (place * shades / range) as f32 / (shades - 1) as f32 * last_stop as f32;
        let colour = blend(stops[along as usize], stops[along.ceil() as usize], along.fract());
        Some(match (flush, win) {
            (Some((tint, age)), _) => blend(tint, colour, age),
            // A glint runs from the head to the tail.
            (_, Some(age)) => blend(
                gold,
                colour,
                ((place as f32 / range as f32 - 1.3 * age).abs() * 4.0).min(1.0),
            ),
            _ => colour,
        })
    }
}
