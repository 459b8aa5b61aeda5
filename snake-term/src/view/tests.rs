use insta::assert_snapshot;
use ratatui::layout::Size;
use snake_core::Direction::*;
use snake_core::{Point, Preset};

use super::draw;
use crate::app::tests::Player;
use crate::app::{Input, Key};
use crate::layout::Cells;
use crate::theme::THEMES;

fn screen(player: &Player) -> String {
    let buffer = draw(&player.app);
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    let line =
        |row: &[ratatui::buffer::Cell]| row.iter().map(|cell| cell.symbol()).collect::<String>();
    rows.map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn resize(player: &mut Player, width: u16, height: u16) -> &mut Player {
    player.send(Input::Resize(Size::new(width, height)))
}

#[test]
fn the_menu() {
    assert_snapshot!(screen(&Player::at_menu()));
}

#[test]
fn a_crash_shows_its_place_its_cause_and_its_command() {
    assert_snapshot!(screen(Player::playing("garden", &[]).steer(&[Up, Left, Up]).wait(3000)));
}

#[test]
fn a_large_board_scrolls_and_points_to_food() {
    let mut player = Player::playing("feast", &["food.min=9"]);
    player.app.context.options.abilities.shuns_colour = true;
    assert_snapshot!(screen(resize(&mut player, 45, 14)));
}

#[test]
fn the_feast_look() {
    let mut player = Player::playing("feast", &["width=30", "height=8"]);
    assert_snapshot!(screen(resize(&mut player, 80, 12)));
}

#[test]
fn a_tiny_terminal_says_what_it_needs() {
    assert!(screen(resize(&mut Player::playing("classic", &[]), 30, 9)).contains("needs 40x12"));
}

#[test]
fn at_80x24_every_preset_shows_whole_and_every_level_has_square_cells() {
    for preset in Preset::all() {
        let player = Player::playing(preset.name(), &[]);
        let game = player.app.game().unwrap();
        let layout =
            player.app.context.layout(game.board(), game.head(), &player.app.theme()).unwrap();
        let corner = Point::new(game.board().width().into(), game.board().height().into());
        assert_eq!((layout.from, layout.to), (Point::new(0, 0), corner), "{}", preset.name());
        let may_be_dense = ["feast", "trek", "benchmark"].contains(&preset.name());
        assert_eq!(layout.cells != Cells::Wide, may_be_dense, "{}", preset.name());
    }
}

#[test]
fn the_general_themes_tell_things_apart_by_shape() {
    for theme in &THEMES[..3] {
        let pieces = [theme.wall, theme.body, theme.food, theme.bonus, theme.ghost, theme.crash];
        let mut shapes: Vec<_> =
            pieces.iter().chain(&theme.head).flat_map(|p| [p.wide, p.narrow]).collect();
        shapes.sort_unstable();
        shapes.dedup();
        assert_eq!(shapes.len(), 20, "{}", theme.name);
    }
}

#[test]
fn without_utf8_every_theme_is_ascii() {
    for theme in THEMES {
        let mut player = Player::playing("archipelago", &[]);
        (player.app.context.options.theme, player.app.context.options.abilities.unicode) =
            (Some(theme), false);
        assert!(screen(player.steer(&[Up]).wait(9000)).is_ascii(), "{}", theme.name);
    }
}

#[test]
fn every_screen_can_be_drawn_at_every_size() {
    let mut players = vec![
        Player::at_menu(),
        Player::playing("feast", &[]),
        Player::playing("classic", &["height=3", "width=5"]),
    ];
    players[0].app.context.warnings.push("long ".repeat(200));
    players[1].steer(&[Up]).wait(9000);
    players[2].steer(&[Right]).wait(9000);
    for page in ["Levels", "High scores", "Settings", "Help"] {
        let mut player = Player::at_menu();
        player.point_at(page).press(Key::Enter).press(Key::End);
        players.push(player);
    }
    for player in &mut players {
        for (width, height) in
            [0, 1, 2, 3, 7, 12, 39, 40, 41].into_iter().flat_map(|w| (0..15).map(move |h| (w, h)))
        {
            assert_eq!(
                draw(&resize(player, width, height).app).area.as_size(),
                Size::new(width, height)
            );
        }
    }
}
