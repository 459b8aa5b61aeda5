//! Finds the characters of the board that show nothing important, where a mark may be drawn.

use ratatui::buffer::Cell;
use ratatui::layout::{Offset, Position};
use ratatui::style::{Color, Modifier};
use snake_core::Point;

use super::pieces::DOT;
use crate::layout::Layout;
use crate::theme::Theme;
use crate::view::canvas::Canvas;

/// Returns the position at an offset from the middle of a cell, if it is vacant and on the board.
pub(super) fn vacant_position(
    canvas: &Canvas,
    layout: &Layout,
    cell: Point,
    offset: Offset,
) -> Option<Position> {
    let middle = layout.cell_position(cell);
    let x = middle.x.checked_add_signed(offset.x as i16)?;
    let y = middle.y.checked_add_signed(offset.y as i16)?;
    let position = Position::new(x, y);
    if !layout.area.contains(position) {
        return None;
    }
    let character = &canvas.buffer[position];
    let is_vacant = is_blank(character, canvas.theme) || is_hazard(character, canvas.theme);
    if is_vacant { Some(position) } else { None }
}

/// Tells whether a character shows only floor. A blank that is reversed or underlined is a part of
/// a portal, a food or a body.
pub(super) fn is_blank(character: &Cell, theme: &Theme) -> bool {
    let is_styled = character.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED);
    let is_empty = character.symbol() == " " || character.symbol() == DOT;
    (is_empty && !is_styled) || is_chequered_floor(character, theme)
}

/// The colour is compared too, because a ghost may have the same symbol.
fn is_hazard(character: &Cell, theme: &Theme) -> bool {
    let has_its_colour = theme.hazard.style.fg.is_none_or(|colour| colour == character.fg);
    character.symbol() == theme.hazard.narrow && has_its_colour
}

/// Where two squares of a chequered floor share a character, they are drawn as a half block.
fn is_chequered_floor(character: &Cell, theme: &Theme) -> bool {
    character.symbol() == "▀" && is_floor(character.fg, theme) && is_floor(character.bg, theme)
}

fn is_floor(colour: Color, theme: &Theme) -> bool {
    theme.floor.iter().any(|style| style.bg == Some(colour))
}
