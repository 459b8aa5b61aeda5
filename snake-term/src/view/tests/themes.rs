//! Tests that every theme shows everything, in every terminal.

use std::collections::HashSet;

use clap::ValueEnum;
use insta::assert_snapshot;
use snake_core::Direction::Up;
use snake_core::formats::read_replay;

use super::*;
use crate::app::Key;
use crate::theme::{Colours, Theme};

#[test]
fn the_feast_look() {
    let mut player = Player::playing("feast", &["width=30", "height=8"]);
    assert_snapshot!(screen(resize(&mut player, 80, 12)));
}

#[test]
fn coils_in_the_plain_theme() {
    let replay = r#"{
        "format": "snake-replay", "version": 1, "seed": 1,
        "rules": {"width": 12, "height": 5, "start": {"length": 40, "at": [1, 1], "unfold": true}},
        "moves": "RRRRRRRRDLLLLLLLDRRRRRRRRUUULLL"
    }"#;
    let mut player = Player::at_menu();
    player.app.context.options.theme = Some(Theme::named("plain").unwrap());
    player.app.launch_replay(read_replay("", replay.as_bytes()).unwrap());
    assert_snapshot!(screen(resize(player.press(Key::End), 44, 9)));
}

#[test]
fn the_pieces_of_every_theme_differ_in_shape() {
    const MOST_PORTAL_PAIRS: usize = 10;

    for theme in THEMES {
        for head in theme.heads {
            let mut pieces = vec![head, theme.food, theme.bonus, theme.poison, theme.crash];
            pieces.extend((0..MOST_PORTAL_PAIRS).map(|pair| theme.portal(pair)));
            let shapes: HashSet<_> = pieces.iter().map(|piece| piece.narrow).collect();
            assert_eq!(shapes.len(), pieces.len(), "{}", theme.name);
        }
    }
}

#[test]
fn an_open_side_looks_like_no_solid_side_of_any_theme() {
    let mut solid_symbols = Vec::new();
    for theme in THEMES {
        solid_symbols.extend([theme.frame.top, theme.frame.bottom, theme.frame.side]);
    }
    for theme in THEMES {
        assert!(!solid_symbols.contains(&theme.frame.open_top_or_bottom), "{}", theme.name);
        assert!(!solid_symbols.contains(&theme.frame.open_side), "{}", theme.name);
    }
}

#[test]
fn every_theme_shows_the_whole_snake_in_every_kind_of_cell() {
    for theme in THEMES {
        for &cells in Cells::value_variants() {
            let mut player = Player::playing("arcade", &["start.length=9", "food.value=[1,9]"]);
            player.app.context.options.theme = Some(theme);
            player.app.context.options.cells = cells;
            for (columns, rows) in [(40, 12), (80, 24), (200, 55)] {
                resize(&mut player, columns, rows);
                assert!(shows_the_whole_snake(&player), "{} {cells:?} {columns}", theme.name);
            }
        }
    }
}

fn shows_the_whole_snake(player: &Player) -> bool {
    let layout = layout(player);
    let buffer = draw(&player.app);
    let mut cells_in_view = player.game().body().filter(|&cell| layout.shows(cell));
    cells_in_view.all(|cell| buffer[layout.cell_position(cell)].symbol() != " ")
}

#[test]
fn food_grows_with_its_cell_in_every_look() {
    let mut player = Player::playing("classic", &[]);
    in_every_look(&mut player, &[(Cells::Auto, Size::new(200, 62))], |player, look| {
        let food = player.game().foods()[0].at;
        let symbols = symbols_in(food, &draw(&player.app), &layout(player));
        let covered = symbols.chars().filter(|&symbol| symbol != ' ').count();
        assert!(2 * covered > symbols.chars().count(), "{look}");
    });
}

#[test]
fn the_floor_is_chequered_or_else_dotted_in_sixteen_colours() {
    let mut player = Player::playing("classic", &[]);
    let buffer = draw(&player.app);
    let floor_at = |x, y| buffer[layout(&player).cell_position(Point::new(x, y))].bg;
    assert_ne!(floor_at(0, 0), floor_at(1, 0));
    assert_eq!(floor_at(0, 0), floor_at(1, 1));
    assert_lacks(&player, "·   ·");

    player.app.context.options.abilities.colours = Colours::Sixteen;
    assert_shows(&player, "·   ·");
}

#[test]
fn without_utf8_every_theme_is_ascii() {
    for theme in THEMES {
        let mut player = Player::playing("archipelago", &[]);
        player.app.context.options.theme = Some(theme);
        player.app.context.options.abilities.unicode = false;
        assert!(screen(player.steer(&[Up]).wait(9000)).is_ascii(), "{}", theme.name);
    }
}
