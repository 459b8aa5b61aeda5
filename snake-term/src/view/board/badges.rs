//! Draws the badges of a match. A badge is the number of a snake's seat, shown behind its head and
//! along its body, so that the snakes differ in more than colour.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};
use snake_core::{Board, Point};

use super::body_colours::BodyColours;
use super::path::{self, Spacing};
use super::pieces::{floor_colour, foreground, snake_theme};
use crate::layout::{HALF, Layout};
use crate::scene::{Role, Scene, Snake, seat_mark};
use crate::theme::BLACK;
use crate::view::canvas::Canvas;

/// The badges along the body are this many cells apart.
const BADGE_SPACING: u64 = 5;
/// The badges along the body start this many cells behind the head, clear of the one on the neck.
const FIRST_BODY_BADGE: usize = 4;
/// A badge at most this many cells behind the head gets a solid background. A bare digit there
/// would look like a gap in the head.
const NEAR_THE_HEAD: usize = 2;

struct Badge {
    pixel: Point,
    cells_behind_head: usize,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let taken = positions_to_keep_clear(scene, layout);
    for snake in &scene.snakes {
        let Role::Seat(seat) = snake.role else { continue };
        let colours = BodyColours::new(snake, scene, layout, &snake_theme(snake, canvas.theme));
        let floor = floor_colour(canvas.theme, snake.body[0]);
        for badge in badges_of(snake, scene.board, layout) {
            let Some(position) = layout.pixel_position(badge.pixel) else { continue };
            if taken.contains(&position) {
                continue;
            }
            let colour = colours.at(badge.cells_behind_head);
            let style = badge_style(&badge, colour, floor, &canvas.buffer[position], layout);
            canvas.put(position, seat_mark(seat), style.bold());
        }
    }
}

/// Lists the positions of heads, crashes and items, which no badge may hide.
fn positions_to_keep_clear(scene: &Scene, layout: &Layout) -> HashSet<Position> {
    let heads = scene.snakes.iter().map(|snake| snake.body[0]);
    let items = scene.items.iter().map(|&(at, _)| at);
    let cells = heads.chain(scene.crashes()).chain(items);
    cells.map(|cell| layout.cell_position(cell)).collect()
}

/// Chooses a style that disturbs the character `under` the badge as little as it can.
fn badge_style(
    badge: &Badge,
    body_colour: Option<Color>,
    floor: Color,
    under: &Cell,
    layout: &Layout,
) -> Style {
    if !layout.has_pixels {
        return foreground(body_colour);
    }
    let is_filled_by_body = layout.has_large_cells() || under.symbol() == "█";
    let is_near_the_head = layout.cell != HALF && badge.cells_behind_head <= NEAR_THE_HEAD;
    if is_filled_by_body || is_near_the_head {
        return Style { bg: body_colour, ..Style::new().fg(BLACK) };
    }
    if layout.cell == HALF {
        // The background takes the colour of the cell in the other half of the character.
        let other_half = if Some(under.fg) == body_colour { under.bg } else { under.fg };
        return foreground(body_colour).bg(other_half);
    }
    foreground(body_colour).bg(floor)
}

fn badges_of(snake: &Snake, board: &Board, layout: &Layout) -> Vec<Badge> {
    let mut badges = Vec::new();
    if let Some(badge) = neck_badge(snake, board, layout) {
        badges.push(badge);
    }
    let body = &snake.body;
    for behind in FIRST_BODY_BADGE..body.len().saturating_sub(1) {
        // Counting by steps keeps a badge in its cell while the body slides through.
        let is_due = snake.steps % BADGE_SPACING == behind as u64 % BADGE_SPACING;
        if is_due && is_straight_at(body, behind, board) {
            let pixel = layout.middle(layout.corner(body[behind]));
            badges.push(Badge { pixel, cells_behind_head: behind });
        }
    }
    badges
}

/// Only straight parts get a badge, because the corners show which way the body goes.
fn is_straight_at(body: &[Point], index: usize, board: &Board) -> bool {
    board.direction_between(body[index - 1], body[index])
        == board.direction_between(body[index], body[index + 1])
}

/// Finds the badge that moves with the head, at the nearest point that is clear of it.
fn neck_badge(snake: &Snake, board: &Board, layout: &Layout) -> Option<Badge> {
    let spacing = if layout.has_pixels { Spacing::PIXELS } else { Spacing::CHARACTERS };
    let points = path::trace(snake, board, layout, spacing);
    let (head, body) = points.split_last()?;
    // A head in pixels is one pixel larger than the body.
    let clearance = u32::from(layout.cell.width) + u32::from(layout.has_pixels);
    let nearest_clear = body.iter().rfind(|point| point.corner.distance(head.corner) >= clearance);
    let neck = nearest_clear.or(body.first())?;
    Some(Badge { pixel: layout.middle(neck.corner), cells_behind_head: neck.cells_behind_head })
}
