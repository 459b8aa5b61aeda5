//! Draws the frame of the board, and the marks on it.

use snake_core::{Direction, Point};

use super::pieces::item_piece;
use crate::layout::Layout;
use crate::scene::Scene;
use crate::view::canvas::Canvas;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    canvas.frame(layout.framed(), |side| is_open(side, scene, layout));
    point_to_food_out_of_view(canvas, scene, layout);
    draw_crashes_into_the_edge(canvas, scene, layout);
}

/// Tells whether there are cells beyond a side, because the board wraps or goes on out of view.
fn is_open(side: Direction, scene: &Scene, layout: &Layout) -> bool {
    let cell_on_side = match side {
        Direction::Up | Direction::Left => layout.view_start,
        Direction::Down | Direction::Right => {
            Point::new(layout.view_end.x - 1, layout.view_end.y - 1)
        }
    };
    scene.board.adjacent(cell_on_side, side).is_some()
}

fn point_to_food_out_of_view(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    for &(at, item) in &scene.items {
        if item.is_good_to_eat() && !layout.shows(at) {
            let pointer = theme.pointer(direction_from_view(at, layout));
            canvas.put(layout.cell_position(at), pointer, item_piece(item, theme).style);
        }
    }
}

fn direction_from_view(cell: Point, layout: &Layout) -> Direction {
    if cell.x < layout.view_start.x {
        Direction::Left
    } else if cell.x >= layout.view_end.x {
        Direction::Right
    } else if cell.y < layout.view_start.y {
        Direction::Up
    } else {
        Direction::Down
    }
}

fn draw_crashes_into_the_edge(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let crash = canvas.theme.crash;
    for at in scene.crashes() {
        if !scene.board.contains(at) {
            canvas.put(layout.cell_position(at), crash.narrow, crash.style);
        }
    }
}
