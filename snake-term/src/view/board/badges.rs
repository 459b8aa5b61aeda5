//! Draws the badges of a match. A badge is the number of a snake's seat, shown behind its head and
//! along its body, so that the snakes differ in more than colour.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};
use snake_core::{Board, Direction, Point};

use super::body_colours::BodyColours;
use super::path::{self, Spacing};
use super::pieces::{foreground, snake_theme};
use super::tiles;
use crate::layout::{Art, HALF, Layout};
use crate::scene::{Role, Scene, Snake, seat_mark};
use crate::theme::BLACK;
use crate::view::canvas::Canvas;

/// The badges along the body are this many cells apart.
const BADGE_SPACING: u64 = 5;
/// The badges along the body start this many cells behind the head, clear of the one on the neck.
const FIRST_BODY_BADGE: usize = 4;

struct Badge {
    pixel: Point,
    cells_behind_head: usize,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let taken = positions_to_keep_clear(scene, layout);
    for snake in &scene.snakes {
        let Role::Seat(seat) = snake.role else { continue };
        let colours = BodyColours::new(snake, scene, layout, &snake_theme(snake, canvas.theme));
        for badge in badges_of(snake, scene.board, layout) {
            let Some(position) = layout.pixel_position(badge.pixel) else { continue };
            let under = &canvas.buffer[position];
            if taken.contains(&position) || (layout.art == Art::Tiles && !tiles::is_body(under)) {
                continue;
            }
            let colour = colours.at(badge.cells_behind_head);
            let style = badge_style(colour, under, layout);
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
fn badge_style(body_colour: Option<Color>, under: &Cell, layout: &Layout) -> Style {
    if layout.art == Art::Glyphs {
        return foreground(body_colour);
    }
    if layout.cell == HALF && under.symbol() != "█" {
        // The background takes the colour of the cell in the other half of the character.
        let other_half = if Some(under.fg) == body_colour { under.bg } else { under.fg };
        return foreground(body_colour).bg(other_half);
    }
    Style { bg: body_colour, ..Style::new().fg(BLACK) }
}

/// Returns the pixel of a badge in the square that has this corner.
fn badge_pixel(corner: Point, layout: &Layout) -> Point {
    // The first column of a tile may be needed for a seam.
    if layout.art == Art::Tiles { corner.toward(Direction::Right) } else { layout.middle(corner) }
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
            let pixel = badge_pixel(layout.corner(body[behind]), layout);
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
    let spacing = if layout.art == Art::Glyphs { Spacing::CHARACTERS } else { Spacing::PIXELS };
    let points = path::trace(snake, board, layout, spacing);
    let (head, body) = points.split_last()?;
    // A head in pixels is one pixel larger than the body.
    let clearance = u32::from(layout.cell.width) + u32::from(layout.art == Art::Pixels);
    let mut places = body.iter().filter(|point| layout.art != Art::Tiles || point.cell.is_some());
    let nearest_clear = places.rfind(|point| point.corner.distance(head.corner) >= clearance);
    let neck = nearest_clear.or(body.first())?;
    let pixel = badge_pixel(neck.corner, layout);
    Some(Badge { pixel, cells_behind_head: neck.cells_behind_head })
}
