//! Tests how the screens fit windows of different sizes.

use insta::assert_snapshot;
use snake_core::Direction::{Right, Up};
use snake_core::{Point, Preset};

use super::*;
use crate::app::Key;
use crate::layout::WIDE;

#[test]
fn a_large_board_scrolls_and_points_to_food() {
    let mut player = Player::playing("feast", &["food.min=9"]);
    set_no_color(&mut player);
    assert_snapshot!(screen(resize(&mut player, 45, 14)));
}

#[test]
fn a_tiny_terminal_says_what_it_needs() {
    let mut player = Player::playing("classic", &[]);
    assert_shows(resize(&mut player, 30, 9), "needs 32x12");
}

#[test]
fn at_80x24_every_preset_shows_whole_and_every_level_has_square_cells() {
    for preset in Preset::all() {
        let name = preset.name();
        let player = Player::playing(name, &[]);
        let layout = layout(&player);
        let board = player.game().board();
        let board_end = Point::new(board.width().into(), board.height().into());
        assert_eq!(layout.view_start, Point::new(0, 0), "{name}");
        assert_eq!(layout.view_end, board_end, "{name}");
        let has_a_large_board = ["feast", "trek", "benchmark"].contains(&name);
        assert_eq!(layout.cell.width < WIDE.width, has_a_large_board, "{name}");
    }
}

#[test]
fn the_board_grows_with_the_window_and_the_status_covers_the_frame_before_it_shrinks() {
    for theme in THEMES {
        let mut player = Player::playing("classic", &[]);
        player.app.context.options.theme = Some(theme);
        assert!(layout(resize(&mut player, 200, 55)).area.width >= 120, "{}", theme.name);
        for rows in [22, 23] {
            assert_eq!(layout(resize(&mut player, 80, rows)).cell, WIDE);
            assert_shows(&player, "Score");
            assert_shows(&player, "Press an arrow");
            assert_shows(&player, "You");
        }
    }
}

#[test]
fn the_status_leaves_the_fatal_edges_of_a_small_window_in_sight() {
    let mut player = Player::playing("classic", &[]);
    resize(&mut player, 40, 12);
    assert_corners_show(&player);
    assert_corners_show(player.steer(&[Right]).wait(240));
    assert_shows(&player, "─Score 0─");
    assert_corners_show(player.types("p"));

    let mut on_narrow_board = Player::playing("classic", &["width=8"]);
    assert_corners_show(resize(&mut on_narrow_board, 40, 12).steer(&[Up]).wait(240));
    assert_shows(&on_narrow_board, "╭────────╮ Score 0");
}

#[track_caller]
fn assert_corners_show(player: &Player) {
    for corner in ["╭─", "─╮", "╰─", "─╯"] {
        assert_shows(player, corner);
    }
}

/// Returns a player on each kind of screen.
fn players_on_every_screen() -> Vec<Player> {
    let mut with_warning = Player::at_menu();
    with_warning.app.context.warnings.push("long ".repeat(200));
    let mut on_large_board = Player::playing("feast", &[]);
    on_large_board.steer(&[Up]).wait(9000);
    let mut on_small_board = Player::playing("classic", &["height=3", "width=5"]);
    on_small_board.steer(&[Right]).wait(9000);
    let mut players = vec![with_warning, on_large_board, on_small_board];

    let crowded_match = |people| Player::in_match("battlesnake", &["snakes=16"], people);
    let mut after_round = crowded_match(1);
    after_round.types(" ").wait(9000);
    players.extend([crowded_match(0), after_round, crowded_match(2)]);

    for page in ["Twists", "Versus", "Levels", "High scores", "Settings", "Help"] {
        let mut player = Player::at_menu();
        player.point_at(page).press(Key::Enter).press(Key::End);
        players.push(player);
    }
    players
}

#[test]
fn every_screen_can_be_drawn_at_every_size() {
    for mut player in players_on_every_screen() {
        for width in [0, 1, 2, 3, 7, 12, 39, 40, 41] {
            for height in 0..15 {
                resize(&mut player, width, height);
                assert_eq!(draw(&player.app).area.as_size(), Size::new(width, height));
            }
        }
    }
}
