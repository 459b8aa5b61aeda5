//! The mark of its seat, which each of several snakes wears behind its head and along its body.

use std::collections::HashSet;

use ratatui::style::{Color, Style};
use snake_core::Point;

use super::path::{knots, skin};
use super::pixels::DARK;
use super::{ground, look_of};
use crate::layout::{HALF, Layout};
use crate::scene::{Role, Scene, Snake, seat_mark};
use crate::view::canvas::Canvas;

/// The cells from one mark to the next.
const SPACING: u64 = 5;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let heads = scene.snakes.iter().map(|snake| snake.body[0]);
    let things = heads.chain(scene.crashes()).chain(scene.items.iter().map(|&(at, _)| at));
    let taken: HashSet<_> = things.map(|at| layout.place(at)).collect();
    for snake in &scene.snakes {
        let Role::Seat(seat) = snake.role else { continue };
        let skin = skin(snake, scene, layout, &look_of(snake, canvas.theme));
        for (pixel, behind) in places(snake, scene, layout) {
            let Some(place) = layout.character(pixel).filter(|at| !taken.contains(at)) else {
                continue;
            };
            let (cell, colour) = (&mut canvas.buffer[place], skin(behind));
            let style = match cell.symbol() {
                _ if !layout.has_pixels => Style { fg: colour, ..Style::new() },
                _ if layout.cell.width > 2 => Style { bg: colour, ..Style::new().fg(DARK) },
                "█" => Style { bg: colour, ..Style::new().fg(DARK) },
                // So near the head, a bare letter would look like a bite out of it.
                _ if layout.cell != HALF && behind <= 2 => {
                    Style { bg: colour, ..Style::new().fg(DARK) }
                }
                // The other half of the character keeps its colour.
                _ if layout.cell == HALF => {
                    let other = if Some(cell.fg) == colour { cell.bg } else { cell.fg };
                    Style { fg: colour, ..Style::new().bg(other) }
                }
                _ => {
                    let paper = ground(canvas.theme, snake.body[0]).bg.or(canvas.theme.text.bg);
                    Style { fg: colour, ..Style::new().bg(paper.unwrap_or(Color::Reset)) }
                }
            };
            cell.set_symbol(seat_mark(seat)).set_style(style.bold());
        }
    }
}

/// Pixels of the body, each with how many cells it is behind the head. The first rides with the
/// head. The others lie still, and leave the corners, which show the way of the body.
fn places(snake: &Snake, scene: &Scene, layout: &Layout) -> Vec<(Point, usize)> {
    let inset = layout.inset();
    let middle = |corner: Point| Point::new(corner.x + inset.x, corner.y + inset.y);
    let stride = if layout.has_pixels { (1, 1) } else { (1, 2) };
    let knots = knots(snake, scene.board, layout, stride);
    let Some(head) = knots.last() else { return Vec::new() };
    let clearance = u32::from(layout.cell.width) + u32::from(layout.has_pixels);
    let is_clear = |at: Point| at.distance(head.at) >= clearance;
    let neck = knots.iter().rev().find(|knot| is_clear(knot.at));
    let neck = neck.or(knots.first().filter(|_| knots.len() > 1));
    let straights = snake.body.windows(3).zip(1..).filter(|&(cells, behind)| {
        let way = |from: usize| scene.board.direction_between(cells[from], cells[from + 1]);
        behind > 3 && snake.steps % SPACING == behind as u64 % SPACING && way(0) == way(1)
    });
    let along = straights.map(|(cells, behind)| (middle(layout.corner(cells[1])), behind));
    neck.map(|knot| (middle(knot.at), knot.behind)).into_iter().chain(along).collect()
}
