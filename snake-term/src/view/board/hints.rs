//! Draws the marks that take only empty characters: hazards, the letters of very small portals, and
//! the arrows that show where a moving food goes.

use ratatui::layout::{Offset, Position};
use snake_core::{Drift, Point};

use super::pieces::foreground;
use super::vacancy::{is_blank, vacant_position};
use crate::layout::{HALF, Layout, PIXELS_PER_ROW};
use crate::scene::{Item, Scene};
use crate::theme::Theme;
use crate::view::canvas::Canvas;

/// A portal's letter goes to the first of these places that is vacant.
const BESIDE: [Offset; 4] =
    [Offset { x: 1, y: 0 }, Offset { x: -1, y: 0 }, Offset { x: 0, y: -1 }, Offset { x: 0, y: 1 }];

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    if layout.cell == HALF {
        // In half cells, `pixels` has already drawn the hazards as the colour of the floor.
        draw_portal_letters(canvas, scene, layout);
    } else {
        for (cell, layers) in scene.hazard_stacks() {
            if layout.shows(cell) {
                draw_hazard(canvas, cell, layers, layout);
            }
        }
    }
    for &(at, drift) in &scene.drifts {
        if layout.shows(at) {
            draw_drift(canvas, at, drift, layout);
        }
    }
}

/// Shades the empty characters of a cell. Under a stack, the first of them give its depth.
fn draw_hazard(canvas: &mut Canvas, cell: Point, layers: u32, layout: &Layout) {
    let hazard = canvas.theme.hazard;
    let positions = blank_positions(canvas, cell, layout);
    for &position in &positions {
        canvas.put(position, hazard.narrow, hazard.style);
    }
    if layers > 1 {
        let first_row = positions.chunk_by(|left, right| left.y == right.y).next().unwrap_or(&[]);
        let label = depth_label(layers, first_row.len());
        for (&position, symbol) in first_row.iter().zip(label.chars()) {
            canvas.put(position, &symbol.to_string(), hazard.style.bold());
        }
    }
}

/// Returns the number of layers, or `+` if that needs more than so many columns.
fn depth_label(layers: u32, columns: usize) -> String {
    let digits = layers.to_string();
    if digits.len() <= columns { digits } else { "+".into() }
}

/// Returns the characters of a cell that show nothing, in reading order.
fn blank_positions(canvas: &Canvas, cell: Point, layout: &Layout) -> Vec<Position> {
    let corner = layout.corner(cell);
    let mut positions = Vec::new();
    for y in corner.y..corner.y + i32::from(layout.cell.height) {
        // A character belongs to the cell that has its upper pixel.
        if y % i32::from(PIXELS_PER_ROW) != 0 {
            continue;
        }
        for x in corner.x..corner.x + i32::from(layout.cell.width) {
            if let Some(position) = layout.pixel_position(Point::new(x, y))
                && is_blank(&canvas.buffer[position], canvas.theme)
            {
                positions.push(position);
            }
        }
    }
    positions
}

/// A letter would cover two half cells, so it stands beside its portal.
fn draw_portal_letters(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    for &(at, item) in &scene.items {
        let Item::Portal(pair) = item else { continue };
        if !layout.shows(at) {
            continue;
        }
        let portal = canvas.theme.portal(pair);
        let place = BESIDE.into_iter().find_map(|side| vacant_position(canvas, layout, at, side));
        if let Some(position) = place {
            canvas.put(position, portal.narrow, portal.style.not_reversed());
        }
    }
}

/// Draws an arrow in the cell to which a food will move.
fn draw_drift(canvas: &mut Canvas, food: Point, drift: Drift, layout: &Layout) {
    let theme = canvas.theme;
    let [horizontal, vertical] = drift.parts();
    let (dx, _) = horizontal.offset();
    let (_, dy) = vertical.offset();
    let cell_columns = i32::from(layout.cell.width);
    let cell_rows = i32::from(layout.cell.width / PIXELS_PER_ROW).max(1);
    let offset = Offset { x: dx * cell_columns, y: dy * cell_rows };
    if let Some(position) = vacant_position(canvas, layout, food, offset) {
        canvas.put(position, drift_arrow(drift, theme), foreground(theme.faint.fg));
    }
}

fn drift_arrow(drift: Drift, theme: &Theme) -> &'static str {
    match drift {
        Drift::UpRight | Drift::DownLeft if theme.is_ascii() => "/",
        Drift::DownRight | Drift::UpLeft if theme.is_ascii() => "\\",
        Drift::UpRight => "↗",
        Drift::DownRight => "↘",
        Drift::DownLeft => "↙",
        Drift::UpLeft => "↖",
    }
}
