//! Draws callouts. A callout is a word with an arrow, such as `▼ You`, that points out a head.

use ratatui::layout::{Offset, Position};
use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use super::vacancy::vacant_position;
use crate::layout::Layout;
use crate::scene::{Role, Snake};
use crate::theme::{Theme, Tone};
use crate::view::canvas::{Canvas, text_width};

/// The arrow and the blank beside it take this many columns.
const ARROW_WIDTH: i32 = 2;

/// One place at which a callout could stand.
struct Placement {
    text: String,
    /// The text starts at this offset from the head.
    offset: Offset,
}

pub(super) fn draw(canvas: &mut Canvas, snake: &Snake, layout: &Layout) {
    let Some(word) = &snake.callout else { return };
    let Some(&head) = snake.body.first() else { return };
    let width = i32::from(text_width(word)) + ARROW_WIDTH;

    if layout.shows(head) {
        // The side ahead of the snake is tried last, so that the player can see what lies there.
        let mut sides = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        sides.sort_by_key(|&side| Some(side) == snake.heading);
        for side in sides {
            for Placement { text, offset } in placements(side, word, width, canvas.theme, layout) {
                if let Some(start) = find_room(canvas, layout, head, offset, width) {
                    let style = callout_style(snake, canvas.theme);
                    canvas.write_within(start.x, start.y, &text, u16::MAX, style);
                    return;
                }
            }
        }
    }
    if snake.role != Role::Ghost {
        point_from_the_frame(canvas, head, layout);
    }
}

/// Returns the two places on one side of the head, with the better one first.
fn placements(
    side: Direction,
    word: &str,
    width: i32,
    theme: &Theme,
    layout: &Layout,
) -> [Placement; 2] {
    let arrow = theme.pointer(side.opposite());
    let arrow_first = |x, y| Placement { text: format!("{arrow} {word}"), offset: Offset { x, y } };
    let arrow_last = |x, y| Placement { text: format!("{word} {arrow}"), offset: Offset { x, y } };
    let cell = i32::from(layout.cell.width);
    let rows = rows_to_clear_the_head(layout);
    match side {
        Direction::Up => [arrow_first(0, -rows), arrow_last(1 - width, -rows)],
        Direction::Down => [arrow_first(0, rows), arrow_last(1 - width, rows)],
        Direction::Left => [arrow_last(-width - cell / 2, 0), arrow_last(-width - cell, 0)],
        Direction::Right => [arrow_first(1 + cell, 0), arrow_first(1 + 2 * cell, 0)],
    }
}

/// Returns the distance from the middle of a head to the first row that it does not reach.
fn rows_to_clear_the_head(layout: &Layout) -> i32 {
    // A head is a pixel larger than its cell. Half of that, at two pixels a row, is a quarter.
    let half_a_head = (i32::from(layout.cell.width) + 1) / 4;
    1 + half_a_head
}

/// Returns the position at an offset from the head, if `width` characters are vacant from there on.
fn find_room(
    canvas: &Canvas,
    layout: &Layout,
    head: Point,
    offset: Offset,
    width: i32,
) -> Option<Position> {
    for x in offset.x..offset.x + width {
        vacant_position(canvas, layout, head, Offset { x, y: offset.y })?;
    }
    vacant_position(canvas, layout, head, offset)
}

fn callout_style(snake: &Snake, theme: &Theme) -> Style {
    // Without a colour of its own, a letter would keep the colour of the dot that it replaces.
    let text_colour = theme.floor[0].fg.or(theme.text.fg).unwrap_or(Color::Reset);
    let style = Style::new().fg(text_colour);
    match snake.role {
        Role::Seat(seat) => style.patch(theme.style(Tone::Seat(seat))),
        Role::Player => style.bold(),
        Role::Ghost => style.patch(theme.ghost.style),
    }
}

/// Marks the head's row and column on the frame, for a board that has no room for the word.
fn point_from_the_frame(canvas: &mut Canvas, head: Point, layout: &Layout) {
    let theme = canvas.theme;
    let frame = layout.framed();
    let position = layout.cell_position(head);
    canvas.put((frame.left(), position.y), theme.pointer(Direction::Right), theme.alarm);
    canvas.put((position.x, frame.top()), theme.pointer(Direction::Down), theme.alarm);
}
