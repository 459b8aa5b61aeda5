//! Effects, callouts, hazards and other hints. They take only characters that show nothing, so they
//! hide nothing.

use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use crate::layout::{HALF, Layout};
use crate::scene::{Cause, Item, Role, Scene, Snake, Spark};
use crate::theme::Tone;
use crate::view::canvas::{Canvas, width};

/// The character at so many columns and rows from a cell, if it is inside the frame and empty.
fn vacant(canvas: &Canvas, layout: &Layout, at: Point, (dx, dy): (i32, i32)) -> Option<(u16, u16)> {
    let (x, y) = layout.place(at);
    let place = (x.checked_add_signed(dx as i16)?, y.checked_add_signed(dy as i16)?);
    let is_empty = || {
        let cell = &canvas.buffer[place];
        let hazard = canvas.theme.hazard;
        let is_hazard =
            cell.symbol() == hazard.narrow && cell.fg == hazard.style.fg.unwrap_or(cell.fg);
        // Half cells on a chequered ground are blocks, even with nothing in them.
        let is_ground = |colour| canvas.theme.ground.iter().any(|ground| ground.bg == Some(colour));
        [" ", "·"].contains(&cell.symbol())
            || is_hazard
            || (cell.symbol() == "▀" && is_ground(cell.fg) && is_ground(cell.bg))
    };
    (layout.area.contains(place.into()) && is_empty()).then_some(place)
}

/// Flecks fly along the diagonals, which are never the way ahead.
pub(super) fn draw_spark(canvas: &mut Canvas, spark: &Spark, layout: &Layout) {
    let theme = canvas.theme;
    let (style, reach, flecks) = match spark.cause {
        Cause::Meal => (theme.food.style, spark.age * 2.0, ["*", "+", "."]),
        Cause::BonusGone => (theme.bonus.style, (1.0 - spark.age) * 2.0, [".", "+", "."]),
        Cause::Poisoned => (theme.poison.style, spark.age * 2.0, ["!", "!", "."]),
        Cause::Shed => (theme.body.style, spark.age, [":", ".", "."]),
        Cause::NewWall => (theme.wall.style, (1.0 - spark.age) * 2.0, [".", "+", "+"]),
        Cause::Bump => (theme.faint, 0.0, ["'"; 3]),
        Cause::Crash => (theme.alarm, spark.age * 3.0, ["x", "+", "."]),
        Cause::Win => (theme.accent, spark.age * 8.0, ["*", "*", "+"]),
    };
    let columns = ((1.0 + reach) * f32::from(layout.cell.width.clamp(2, 4))) as i32;
    let style = Style { fg: style.fg, ..Style::new() };
    for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        if let Some(place) = vacant(canvas, layout, spark.at, (dx * columns, dy * (columns / 2))) {
            canvas.buffer[place].set_symbol(flecks[(spark.age * 3.0) as usize]).set_style(style);
        }
    }
}

/// A letter would fill both halves of a character, so that of a portal so small stands beside it.
pub(super) fn draw_portal_letters(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    for &(at, item) in
        scene.items.iter().filter(|&&(at, _)| layout.cell == HALF && layout.shows(at))
    {
        let Item::Portal(pair) = item else { continue };
        let (portal, sides) = (canvas.theme.portal(pair), [(1, 0), (-1, 0), (0, -1), (0, 1)]);
        if let Some(place) = sides.into_iter().find_map(|side| vacant(canvas, layout, at, side)) {
            canvas.buffer[place].set_symbol(portal.narrow).set_style(portal.style.not_reversed());
        }
    }
}

/// A food that moves has a pointer on the side to which it goes.
pub(super) fn draw_drifts(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    let arrows =
        if theme.is_ascii() { ["/", "\\", "/", "\\"] } else { ["↗", "↘", "↙", "↖"] };
    let side = i32::from(layout.cell.width);
    for &(at, drift) in scene.drifts.iter().filter(|&&(at, _)| layout.shows(at)) {
        let [(dx, _), (_, dy)] = drift.parts().map(Direction::offset);
        if let Some(place) = vacant(canvas, layout, at, (dx * side, dy * (side / 2).max(1))) {
            let style = Style { fg: theme.faint.fg, ..Style::new() };
            canvas.buffer[place].set_symbol(arrows[drift as usize]).set_style(style);
        }
    }
}

/// On the first side of the head that has room, and never ahead of it if there is another.
pub(super) fn draw_callout(canvas: &mut Canvas, snake: &Snake, scene: &Scene, layout: &Layout) {
    let Some((word, &head)) = snake.callout.as_ref().zip(snake.body.first()) else { return };
    let (columns, side) = (i32::from(width(word)) + 2, i32::from(layout.cell.width));
    let rows = 1 + (side + 1) / 4 + i32::from(side == 2 && layout.has_pixels);
    let mut sides = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    sides.sort_by_key(|&side| Some(side) == snake.heading);
    let options = sides.into_iter().flat_map(|way| {
        let pointer = canvas.theme.pointers[way.opposite() as usize];
        let (before, after) = (format!("{word} {pointer}"), format!("{pointer} {word}"));
        match way {
            Direction::Up => [(after, (0, -rows)), (before, (1 - columns, -rows))],
            Direction::Down => [(after, (0, rows)), (before, (1 - columns, rows))],
            Direction::Left => [1, 2].map(|gap| (before.clone(), (-columns - gap * side / 2, 0))),
            Direction::Right => [1, 2].map(|gap| (after.clone(), (1 + gap * side, 0))),
        }
    });
    let has_room = |&(_, (dx, dy)): &(String, _)| {
        (dx..dx + columns).all(|dx| vacant(canvas, layout, head, (dx, dy)).is_some())
    };
    match options
        .collect::<Vec<_>>()
        .into_iter()
        .find(has_room)
        .filter(|_| scene.board.contains(head))
    {
        Some((text, offset)) => {
            let (x, y) = vacant(canvas, layout, head, offset).unwrap_or_default();
            // Without a colour of its own, a letter would keep that of the dot under it.
            let mut style = Style::new().fg(Color::Reset).patch(canvas.theme.text).bold();
            if let Role::Seat(seat) = snake.role {
                style = style.patch(canvas.theme.style(Tone::Seat(seat)));
            }
            canvas.write_within(x, y, &text, u16::MAX, style);
        }
        // On a crowded board, the frame points at its row and its column.
        None => {
            let ((x, y), pointers, frame) =
                (layout.place(head), canvas.theme.pointers, layout.framed());
            for (place, way) in [((frame.x, y), Direction::Right), ((x, frame.y), Direction::Down)]
            {
                canvas.buffer[place]
                    .set_symbol(pointers[way as usize])
                    .set_style(canvas.theme.alarm);
            }
        }
    }
}

/// Pixels that small show a hazard as their ground.
pub(super) fn draw_hazards(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let (hazard, cell) = (canvas.theme.hazard, layout.cell);
    for &at in scene.hazards.iter().filter(|&&at| layout.shows(at) && cell != HALF) {
        let corner = layout.corner(at);
        let rows = (corner.y..corner.y + i32::from(cell.height)).filter(|y| y % 2 == 0);
        let pixels =
            rows.flat_map(|y| (0..cell.width.into()).map(move |x| Point::new(corner.x + x, y)));
        for place in pixels.filter_map(|pixel| layout.character(pixel)) {
            if [" ", "·"].contains(&canvas.buffer[place].symbol()) {
                canvas.buffer[place].set_symbol(hazard.narrow).set_style(hazard.style);
            }
        }
    }
}
