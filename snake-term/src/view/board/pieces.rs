//! Looks up in the theme how each thing on the board is shown.

use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use crate::scene::{Item, Role, Snake};
use crate::theme::{Piece, Theme};

/// An empty cell of a plain floor has this dot, which helps the player to aim.
pub(super) const DOT: &str = "·";

/// Returns the theme in which a snake is drawn.
pub(super) fn snake_theme(snake: &Snake, theme: &Theme) -> Theme {
    match snake.role {
        Role::Seat(seat) => theme.for_seat(seat),
        Role::Ghost => theme.for_ghost(),
        Role::Player => *theme,
    }
}

/// Returns the head of a snake in characters. One without a heading points nowhere.
pub(super) fn head_piece(snake: &Snake, theme: &Theme) -> Piece {
    match snake.heading {
        Some(heading) => theme.head(heading),
        None => Piece { wide: "@ ", narrow: "@", ..theme.head(Direction::Up) },
    }
}

/// Returns an eye whose pupil looks the way that the snake goes, or else at the player.
pub(super) fn eye(heading: Option<Direction>) -> &'static str {
    match heading {
        Some(Direction::Up) => "◓",
        Some(Direction::Right) => "◑",
        Some(Direction::Down) => "◒",
        Some(Direction::Left) => "◐",
        None => "•",
    }
}

/// Returns the style of the floor in a cell. It alternates as on a chessboard.
pub(super) fn floor_style(theme: &Theme, cell: Point) -> Style {
    theme.floor[(cell.x + cell.y).rem_euclid(2) as usize]
}

/// Returns the colour that an empty cell shows, which may be that of the screen behind it.
pub(super) fn floor_colour(theme: &Theme, cell: Point) -> Color {
    floor_style(theme, cell).bg.or(theme.text.bg).unwrap_or(Color::Reset)
}

/// Returns a style that changes only the foreground.
pub(super) fn foreground(colour: Option<Color>) -> Style {
    Style { fg: colour, ..Style::new() }
}

/// Returns the style of a label whose background is the colour of a piece.
pub(super) fn on_piece(piece: Piece, text_colour: Color) -> Style {
    Style { bg: piece.style.fg, ..Style::new().fg(text_colour).bold() }
}

pub(super) fn item_piece(item: Item, theme: &Theme) -> Piece {
    match item {
        Item::Food(_) => theme.food,
        Item::Bonus => theme.bonus,
        Item::Poison => theme.poison,
        Item::Portal(pair) => theme.portal(pair),
    }
}

/// Writes the value of a food in one column.
pub(super) fn narrow_value(value: u32) -> String {
    if value < 10 { value.to_string() } else { "+".into() }
}

/// Writes the value of a food in at most two columns. For example, 340 is `3h` and 5600 is `5k`.
pub(super) fn wide_value(value: u32) -> String {
    match value {
        0..100 => value.to_string(),
        100..1000 => format!("{}h", value / 100),
        1000..10_000 => format!("{}k", value / 1000),
        _ => "++".into(),
    }
}
