//! Draws the board in ordinary characters, where it has neither pixels nor tiles.

use ratatui::style::Style;
use snake_core::Direction::{Down, Left, Right, Up};

use super::body_colours::BodyColours;
use super::path::{self, PathPoint, Spacing};
use super::pieces::{head_piece, snake_theme};
use super::{floor, objects, stamp};
use crate::layout::{Layout, NARROW};
use crate::scene::{Scene, Snake};
use crate::theme::{BodyLine, Piece};
use crate::view::canvas::Canvas;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    floor::draw(canvas, layout);
    for snake in &scene.snakes {
        draw_snake(canvas, snake, scene, layout);
    }
    objects::draw(canvas, scene, layout);
}

fn draw_snake(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout) {
    let theme = snake_theme(snake, canvas.theme);
    // A line has a symbol in every column, whereas a wide piece covers two.
    let is_in_every_column = theme.body_line.is_some() || layout.cell == NARROW;
    let spacing = if is_in_every_column { Spacing::CHARACTERS } else { Spacing::WIDE_PIECES };
    let points = path::trace(snake, scene.board, layout, spacing);
    let Some((head, body)) = points.split_last() else { return };
    let colours = BodyColours::new(snake, scene, layout, &theme);

    // The tail takes as many points as there are in one cell.
    let tail_points = usize::from(layout.cell.width / 2).max(1);
    for (index, point) in body.iter().enumerate() {
        let style = Style { fg: colours.at(point.cells_behind_head), ..theme.body.style };
        if let Some(line) = theme.body_line {
            let symbol = line_symbol(point, line);
            let piece = Piece { wide: symbol, narrow: symbol, style };
            stamp::once(canvas, layout, point.corner, piece);
        } else {
            let tail = theme.tail.filter(|_| index < tail_points);
            let piece = tail.unwrap_or(Piece { style, ..theme.body });
            stamp::segment(canvas, layout, point.corner, piece);
        }
    }
    stamp::figure(canvas, layout, head.corner, head_piece(snake, &theme));
}

fn line_symbol(point: &PathPoint, line: BodyLine) -> &'static str {
    // A corner gets no bead, because it shows which way the body goes. Nor does every second cell,
    // so that a line shows between the beads of a column.
    if let Some(bead) = line.bead
        && point.cell.is_some_and(|cell| (cell.x + cell.y) % 2 == 0)
        && point.incoming == point.outgoing
    {
        return bead;
    }
    match (point.incoming, point.outgoing) {
        (Some(Up), Some(Right)) | (Some(Left), Some(Down)) => line.corners.top_left,
        (Some(Up), Some(Left)) | (Some(Right), Some(Down)) => line.corners.top_right,
        (Some(Down), Some(Right)) | (Some(Left), Some(Up)) => line.corners.bottom_left,
        (Some(Down), Some(Left)) | (Some(Right), Some(Up)) => line.corners.bottom_right,
        (Some(Left | Right), _) => line.horizontal,
        (Some(Up | Down), _) => line.vertical,
        (None, Some(Left | Right)) => line.horizontal_tip,
        (None, _) => line.vertical_tip,
    }
}
