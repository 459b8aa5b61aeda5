//! Tests what the screens look like. This file has the helpers that the tests share.
//!
//! A test drives the app as a `Player`, draws it, and reads the buffer. `cargo insta review`
//! accepts a snapshot that has changed on purpose.

mod layouts;
mod lone_game;
mod matches;
mod menu;
mod themes;
mod twists;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use snake_core::Point;

use super::draw;
use crate::app::Input;
use crate::app::tests::Player;
use crate::layout::{Cells, Layout};
use crate::theme::THEMES;

/// These windows give a board of the usual size each kind of cell.
const WINDOWS: &[(Cells, Size)] = &[
    (Cells::Half, Size::new(80, 24)),
    (Cells::Narrow, Size::new(80, 24)),
    (Cells::Wide, Size::new(80, 24)),
    (Cells::Auto, Size::new(100, 36)),
    (Cells::Auto, Size::new(130, 46)),
    (Cells::Auto, Size::new(200, 60)),
];

/// Returns the text on the screen, without the blanks at the ends of its lines.
fn screen(player: &Player) -> String {
    let buffer = draw(&player.app);
    let mut text = String::new();
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let line: String = row.iter().map(|cell| cell.symbol()).collect();
        text.push_str(line.trim_end());
        text.push('\n');
    }
    text
}

#[track_caller]
fn assert_shows(player: &Player, text: &str) {
    let shown = screen(player);
    assert!(shown.contains(text), "{text:?} is missing from\n{shown}");
}

#[track_caller]
fn assert_lacks(player: &Player, text: &str) {
    let shown = screen(player);
    assert!(!shown.contains(text), "{text:?} is in\n{shown}");
}

fn resize(player: &mut Player, width: u16, height: u16) -> &mut Player {
    player.send(Input::Resize(Size::new(width, height)))
}

/// Returns the layout of the lone game on the screen.
fn layout(player: &Player) -> Layout {
    let game = player.game();
    let theme = player.app.theme();
    player.app.context.layout(game.board(), Some(game.head()), &theme).unwrap()
}

/// Returns the character at each pixel of a cell.
fn symbols_in(cell: Point, buffer: &Buffer, layout: &Layout) -> String {
    let corner = layout.corner(cell);
    let mut symbols = String::new();
    for y in 0..i32::from(layout.cell.height) {
        for x in 0..i32::from(layout.cell.width) {
            let position = layout.pixel_position(Point::new(corner.x + x, corner.y + y)).unwrap();
            symbols.push_str(buffer[position].symbol());
        }
    }
    symbols
}

/// Acts as if `NO_COLOR` were set, which selects the plain theme.
fn set_no_color(player: &mut Player) {
    player.app.context.options.abilities.is_no_color_set = true;
}

fn turn_motion_off(player: &mut Player) {
    player.app.context.profile.settings.is_motion_off = true;
}

/// Runs a check in every theme, with and without UTF-8, for each kind of cell and size of window.
/// The check also gets a description of the look, for its messages.
fn in_every_look(player: &mut Player, windows: &[(Cells, Size)], check: impl Fn(&Player, &str)) {
    for theme in THEMES {
        for unicode in [true, false] {
            for &(cells, size) in windows {
                let context = &mut player.app.context;
                context.options.theme = Some(theme);
                context.options.cells = cells;
                context.options.abilities.unicode = unicode;
                context.size = size;

                let look = format!("{}, {cells:?}, {size}, unicode: {unicode}", theme.name);
                assert!(unicode || screen(player).is_ascii(), "{look}");
                check(player, &look);
            }
        }
    }
}
