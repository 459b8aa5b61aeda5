//! Tests how the pages of the menu look.

use insta::assert_snapshot;
use snake_core::Direction::{Down, Right};
use snake_core::Preset;

use super::*;
use crate::app::Key;
use crate::profile::MOST_STARS;

#[test]
fn the_menu() {
    // The total is masked, so that a new level does not change the snapshot.
    let total = format!("{} stars", MOST_STARS * Preset::levels().len());
    let shown = screen(&Player::at_menu()).replace(&format!("{total:13}"), "all the stars");
    assert_snapshot!(shown);
}

#[test]
fn the_twists_page() {
    let mut player = Player::at_menu();
    player.point_at("Twists").types("\n").point_at("poison").types("\n");
    set_no_color(&mut player);
    assert_snapshot!("twists", screen(resize(&mut player, 60, 16)));
}

#[test]
fn each_level_shows_its_advice_its_chapter_and_its_par() {
    let mut player = Player::at_menu();
    set_no_color(&mut player);
    player.point_at("Levels").press(Key::Enter);
    for (number, level) in (1..).zip(Preset::levels()) {
        assert_shows(&player, &format!("> {number:2} {} ", level.name()));
        // The page writes the first letter of the advice as a capital.
        assert_shows(&player, &level.summary()[1..]);
        assert_shows(&player, level.chapter().unwrap());
        assert_shows(&player, &format!("par {}", level.par().unwrap()));
        player.steer(&[Down]);
    }
}

#[test]
fn a_new_player_has_large_cells_in_a_standard_window_and_other_games_keep_their_size() {
    let mut player = Player::at_menu();
    player.app.context.profile.choose_first_size();
    assert!(layout(player.types("\n")).has_large_cells());
    player.press(Key::Esc).steer(&[Right]).types("\n");
    assert_eq!(player.game().rules(), &Preset::variants()[1].rules());
}

#[test]
fn every_page_shows_the_way_back_in_the_smallest_window() {
    for page in ["Twists", "Versus", "Levels", "Recent games", "High scores", "Settings", "Help"] {
        let mut player = Player::at_menu();
        player.point_at(page).press(Key::Enter);
        assert_shows(resize(&mut player, 40, 12), "Esc back");
    }
}
