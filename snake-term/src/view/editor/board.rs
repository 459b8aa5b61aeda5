//! Draws the board of the editor: its tiles, its sealed floor, the cursor and the coming stroke.

use std::collections::HashSet;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use snake_core::{Direction, Point};

use crate::app::editor::{Editor, Tile, Viewport};
use crate::theme::Tone;
use crate::view::canvas::Canvas;

/// Two columns of a cell show this text in this style.
type Look = (String, Style);

pub fn draw(canvas: &mut Canvas, editor: &Editor, viewport: &Viewport) {
    let framed = viewport.board.outer(Margin::new(1, 1)).intersection(canvas.buffer.area);
    canvas.frame(framed, |side| editor.config.wrap.lets_through(side));
    for side in Direction::ALL.into_iter().filter(|&side| goes_on(editor, viewport, side)) {
        point_out_of_view(canvas, framed, side);
    }

    let stroke: HashSet<Point> =
        editor.brush.cells(editor.cursor, &editor.drawing).into_iter().collect();
    let area = viewport.board.intersection(canvas.buffer.area);
    // Each symbol is two columns wide, and a larger cell has several.
    for position in area.positions().filter(|position| (position.x - area.x).is_multiple_of(2)) {
        let Some(at) = viewport.cell_at(position) else { continue };
        let is_middle = is_middle_of_cell(position, viewport);
        let (text, style) = if at == editor.cursor {
            cursor_look(canvas, editor, at, is_middle)
        } else if stroke.contains(&at) {
            let text = if editor.brush.anchor.is_some() { "++" } else { "::" };
            (text.into(), floor_style(canvas, at).patch(canvas.theme.accent))
        } else {
            tile_look(canvas, editor, at, is_middle)
        };
        canvas.write_within(position.x, position.y, &text, 2, style);
    }
}

/// Tells whether there are cells out of view beyond a side.
fn goes_on(editor: &Editor, viewport: &Viewport, side: Direction) -> bool {
    let board = viewport.board;
    let last = Position::new(board.right().saturating_sub(1), board.bottom().saturating_sub(1));
    let corner = match side {
        Direction::Up | Direction::Left => Some(viewport.first_cell),
        Direction::Down | Direction::Right => viewport.cell_at(last),
    };
    corner.is_some_and(|corner| editor.drawing.tile(corner.toward(side)).is_some())
}

/// Draws an arrow in the middle of a side of the frame.
fn point_out_of_view(canvas: &mut Canvas, framed: Rect, side: Direction) {
    let middle = Position::new(framed.x + framed.width / 2, framed.y + framed.height / 2);
    let (x, y) = match side {
        Direction::Up => (middle.x, framed.top()),
        Direction::Down => (middle.x, framed.bottom().saturating_sub(1)),
        Direction::Left => (framed.left(), middle.y),
        Direction::Right => (framed.right().saturating_sub(1), middle.y),
    };
    canvas.write(x, y, canvas.theme.pointer(side), Tone::Accent);
}

/// Tells whether the two columns at a position are those of their cell that show its letter.
fn is_middle_of_cell(position: Position, viewport: &Viewport) -> bool {
    let size = viewport.cell_size;
    let column = (position.x - viewport.board.x) % size.width / 2;
    let row = (position.y - viewport.board.y) % size.height;
    let middle = (size.height - 1) / 2;
    column == middle && row == middle
}

fn floor_style(canvas: &Canvas, at: Point) -> Style {
    canvas.theme.floor[(at.x + at.y) as usize % 2]
}

fn tile_look(canvas: &Canvas, editor: &Editor, at: Point, is_middle: bool) -> Look {
    let theme = canvas.theme;
    let floor = floor_style(canvas, at);
    let mark = |text: &str| if is_middle { format!("{text:2}") } else { "  ".into() };
    let is_sealed = editor.check.board().is_some_and(|board| !board.is_open(at));
    // A theme without a chequered floor needs dots to count the cells by.
    let is_chequered = theme.floor[0] != theme.floor[1];
    match editor.drawing.tile(at) {
        Some(Tile::Wall) => (theme.wall.wide.into(), floor.patch(theme.wall.style)),
        Some(Tile::Hazard) => (theme.hazard.wide.into(), floor.patch(theme.hazard.style)),
        Some(Tile::Portal(pair)) => {
            let portal = theme.portal(pair.into());
            (mark(portal.narrow), floor.patch(portal.style))
        }
        Some(Tile::Start(heading)) => (mark(theme.pointer(heading)), theme.accent.reversed()),
        _ if is_sealed => (mark("x"), floor.patch(theme.alarm)),
        _ if is_chequered => (mark(""), floor),
        _ => (mark("."), floor.patch(theme.faint)),
    }
}

/// The cursor is a bright block, which shows the symbol of the tile below it.
fn cursor_look(canvas: &Canvas, editor: &Editor, at: Point, is_middle: bool) -> Look {
    let text = match editor.drawing.tile(at) {
        Some(Tile::Wall) => "##".into(),
        Some(Tile::Floor) if is_middle => "[]".into(),
        _ => tile_look(canvas, editor, at, is_middle).0,
    };
    (text, floor_style(canvas, at).bold().reversed())
}
