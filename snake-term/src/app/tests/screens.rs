//! Tests the ways between screens: going back, continuing a saved game, and viewing a replay.

use snake_core::Direction::*;

use super::player::{Player, STEP, UNTIL_CRASH, short_replay};
use crate::app::clock::Phase;
use crate::app::{Effect, Key, Screen};

#[test]
fn screens_close_in_turn_and_each_page_keeps_its_place() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n").point_at("2 pillars").types("\n");
    player.press(Key::Tab).wait(500).types("pm");
    assert_eq!(player.selected_label(), "2 pillars");

    // The selection stays on Levels, although the saved game has added a row above it.
    player.press(Key::Esc).press(Key::Esc);
    assert_eq!(player.selected_label(), "Levels");
    player.press(Key::Home);
    assert_eq!(player.selected_label(), "Continue");
    assert!(!player.has_quit());
}

#[test]
fn leaving_the_last_screen_ends_the_program_but_esc_does_not() {
    let mut player = Player::at_menu();
    player.app.launch_replay(short_replay());
    player.press(Key::Esc).press(Key::Esc);
    assert_eq!(player.selected_label(), "Play");
    assert_eq!(player.app.take_effects(), []);
    player.app.launch_replay(short_replay());
    player.types("e");
    assert_eq!(player.app.take_effects(), [Effect::Quit]);
}

#[test]
fn continue_resumes_the_game_exactly() {
    let mut player = Player::playing("feast", &[]);
    player.steer(&[Up, Right]).wait(2000).types("p");
    let paused = player.game().clone();
    player.types("m");
    assert!(player.app.game().is_none());

    player.types("\n");
    assert_eq!(player.game(), &paused);
    assert_eq!(player.phase(), Phase::Paused);

    // Once the game is over, it is no longer saved.
    player.types("p").wait(61_200);
    assert!(player.app.context.profile.saved.is_empty());
}

#[test]
fn each_set_of_rules_has_its_saved_game() {
    let mut player = Player::at_menu();
    player.types("\n").steer(&[Up]).wait(300).types("p");
    let classic = player.game().clone();
    player.types("m").point_at("Edges").steer(&[Left]);
    player.types("\n").steer(&[Down]).wait(300).types("p");
    let wrapped = player.game().clone();

    // Continue offers the latest game, and Right chooses the one before it.
    player.types("m").steer(&[Right]).types("\n");
    assert_eq!(player.game(), &classic);
    player.types("m").steer(&[Right]).types("\n");
    assert_eq!(player.game(), &wrapped);
}

#[test]
fn the_viewer_steps_jumps_and_changes_speed() {
    let mut player = Player::playing("classic", &[]);
    let end = player.steer(&[Up]).wait(UNTIL_CRASH).game().clone();
    player.types("v").wait(3 * STEP).types(" ").wait(999);
    assert_eq!(player.game().steps(), 3);
    player.steer(&[Right, Right, Left]);
    assert_eq!(player.game().steps(), 4);
    player.press(Key::End);
    assert_eq!(player.game(), &end);
    player.press(Key::Home).types("++ ").wait(STEP);
    assert_eq!(player.game().steps(), 4);

    player.types("e");
    assert!(matches!(player.app.screen, Screen::Session(_)));
    assert!(player.game().is_over());
}

#[test]
fn esc_pauses_a_moving_snake_and_otherwise_goes_back() {
    let mut player = Player::at_menu();
    player.types("\n").reads("Esc back").press(Key::Esc);
    assert_eq!(player.selected_label(), "Play");

    player.types("\n").steer(&[Up]).wait(STEP).press(Key::Esc).reads("Paused").reads("Esc back");
    assert_eq!(player.press(Key::Esc).selected_label(), "Continue");

    player.types("\n").steer(&[Up]).wait(UNTIL_CRASH).types("v").press(Key::Esc);
    player.reads("Game over").reads("Esc back").press(Key::Esc);
    assert_eq!(player.selected_label(), "Play");
}
