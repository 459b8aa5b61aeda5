//! Draws sparks, the short effects that mark a meal, a crash and other events.
//!
//! A spark is four flecks that move along the diagonals, so that none lies in the snake's way.

use ratatui::layout::Offset;
use ratatui::style::Style;

use super::pieces::foreground;
use super::vacancy::vacant_position;
use crate::layout::Layout;
use crate::scene::{Cause, Spark};
use crate::theme::Theme;
use crate::view::canvas::Canvas;

const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
/// Flecks move in units of a cell's width, kept between these numbers of columns.
const SMALLEST_UNIT: u16 = 2;
const LARGEST_UNIT: u16 = 4;

struct Look {
    style: Style,
    movement: Movement,
    /// The flecks show these symbols one after the other.
    symbols: [&'static str; 3],
}

/// How the flecks move, and by how many units. They never come nearer than one unit.
enum Movement {
    Outward(f32),
    Inward(f32),
    Still,
}

fn look_of(cause: Cause, theme: &Theme) -> Look {
    use Movement::{Inward, Outward, Still};

    let look = |style, movement, symbols| Look { style, movement, symbols };
    match cause {
        Cause::Meal => look(theme.food.style, Outward(2.0), ["*", "+", "."]),
        Cause::BonusGone => look(theme.bonus.style, Inward(2.0), [".", "+", "."]),
        Cause::Poisoned => look(theme.poison.style, Outward(2.0), ["!", "!", "."]),
        Cause::Shed => look(theme.body.style, Outward(1.0), [":", ".", "."]),
        Cause::NewWall => look(theme.wall.style, Inward(2.0), [".", "+", "+"]),
        Cause::Bump => look(theme.faint, Still, ["'", "'", "'"]),
        Cause::Crash => look(theme.alarm, Outward(3.0), ["x", "+", "."]),
        Cause::Win => look(theme.accent, Outward(8.0), ["*", "*", "+"]),
    }
}

pub(super) fn draw(canvas: &mut Canvas, spark: &Spark, layout: &Layout) {
    let look = look_of(spark.cause, canvas.theme);
    let extra_units = match look.movement {
        Movement::Outward(units) => spark.age * units,
        Movement::Inward(units) => (1.0 - spark.age) * units,
        Movement::Still => 0.0,
    };
    let unit = f32::from(layout.cell.width.clamp(SMALLEST_UNIT, LARGEST_UNIT));
    let columns = ((1.0 + extra_units) * unit) as i32;
    // A row is about twice as high as a column is wide.
    let rows = columns / 2;
    let stage = (spark.age * look.symbols.len() as f32) as usize;

    for (dx, dy) in DIAGONALS {
        let offset = Offset { x: dx * columns, y: dy * rows };
        if let Some(position) = vacant_position(canvas, layout, spark.at, offset) {
            canvas.put(position, look.symbols[stage], foreground(look.style.fg));
        }
    }
}
