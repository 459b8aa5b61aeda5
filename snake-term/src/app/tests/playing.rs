//! Tests the keys of a lone game: steering, pausing, hurrying and playing again.

use ratatui::layout::Size;
use snake_core::Direction::*;
use snake_core::{Game, Point, Rules};

use super::player::{Player, STEP, UNTIL_CRASH, short_replay};
use crate::app::clock::Phase;
use crate::app::{Effect, Input, Key, Setup};
use crate::profile::Bell;

#[test]
fn from_launch_to_moving_takes_two_keys() {
    let mut player = Player::at_menu();
    player.types("\n").wait(5000);
    assert_eq!(player.game().steps(), 0);
    player.types("W").wait(STEP);
    assert_eq!(player.game().head(), Point::new(15, 9));
}

#[test]
fn two_fast_turns_make_a_u_turn_and_never_a_reversal() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Right]).wait(STEP);
    player.steer(&[Up, Left]).wait(2 * STEP);
    assert_eq!(player.game().head(), Point::new(15, 9));
    assert_eq!(player.game().end(), None);
}

#[test]
fn queued_moves_stop_soon_after_typing_stops() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Up, Right].repeat(10)).wait(6 * STEP);
    assert_eq!(player.game().head(), Point::new(16, 5));
}

#[test]
fn a_direction_ends_a_pause_and_leaves_a_whole_interval_to_react() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Right]).wait(2 * STEP - 10);
    player.press(Key::Esc).wait(UNTIL_CRASH);
    assert_eq!(player.phase(), Phase::Paused);
    assert_eq!(player.app.deadline(), None);

    player.steer(&[Down]).wait(STEP - 1);
    assert_eq!(player.game().steps(), 1);
    player.wait(1);
    assert_eq!(player.game().head(), Point::new(16, 11));
}

#[test]
fn resuming_counts_down_beside_the_head_unless_it_is_by_steering() {
    for key in [Key::Char('p'), Key::Char(' ')] {
        let mut player = Player::playing("classic", &[]);
        player.steer(&[Right]).wait(STEP);
        player.press(key).wait(5000).press(key);
        for number in ["3", "2", "1"] {
            let scene = player.session().scene(&player.app.context);
            assert_eq!(scene.snakes[0].callout.as_deref(), Some(number));
            player.wait(400);
            assert_eq!(player.game().steps(), 1);
        }
        player.wait(STEP);
        assert_eq!(player.game().steps(), 2);

        player.press(key).press(key).steer(&[Up]).wait(STEP);
        assert_eq!(player.game().steps(), 3);
    }
}

#[test]
fn hurrying_doubles_the_speed_until_a_turn() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Right]).types("fff").wait(STEP + 4 * STEP / 2);
    assert_eq!(player.game().steps(), 5);
    player.steer(&[Up]).wait(STEP / 2 + 2 * STEP);
    assert_eq!(player.game().steps(), 8);
}

#[test]
fn restarting_records_the_game_that_is_given_up() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Up]).wait(3 * STEP);
    let given_up = player.session().recording();
    player.types("r");
    assert_eq!(player.game(), &Game::new(&Rules::default(), 1));
    assert_eq!(player.app.take_effects(), [Effect::Record(given_up)]);
}

#[test]
fn resizing_and_looking_away_pause_the_game() {
    for input in [Input::Resize(Size::new(100, 30)), Input::LookedAway] {
        let mut player = Player::playing("classic", &[]);
        player.steer(&[Up]).wait(STEP).send(input);
        assert_eq!(player.phase(), Phase::Paused);
    }
}

#[test]
fn a_game_that_cannot_be_shown_cannot_be_started() {
    let mut player = Player::playing("classic", &[]);
    player.send(Input::Resize(Size::new(20, 8))).steer(&[Up]).wait(1000);
    assert_eq!(player.game().steps(), 0);
    player.send(Input::Resize(Size::new(40, 12))).steer(&[Up]).wait(STEP);
    assert_eq!(player.game().steps(), 1);
}

#[test]
fn late_keys_leave_the_crash_on_screen_and_a_given_seed_is_played_again() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Up]).wait(11 * STEP);
    player.types(" \nrye").wait(600);
    player.types("wasd").steer(&[Up]);
    assert!(player.game().is_over());
    assert!(!player.has_quit());

    player.types("Y");
    assert_eq!(player.game(), &Game::new(&Rules::default(), 1));
}

#[test]
fn without_a_given_seed_each_game_has_a_new_one_that_is_short() {
    let mut player = Player::with(Setup::new(Rules::default()));
    let first = player.steer(&[Up]).wait(UNTIL_CRASH).game().seed();
    let second = player.types(" ").game().seed();
    assert_ne!(first, second);
    assert!(first.max(second) < 1_000_000);
}

#[test]
fn a_ghost_keeps_step_with_the_player() {
    let ghost = short_replay();
    let mut player = Player::with(Setup::race(ghost.clone()));
    player.steer(&[Down]).wait(4 * STEP);
    assert_eq!(player.session().ghost, Some(ghost.game_after(4)));
}

/// Lets the autopilot eat for a while, and tells whether the bell rang.
fn rings_bell(mut player: Player) -> bool {
    player.press(Key::Tab).wait(20_000);
    player.app.take_effects().contains(&Effect::Bell)
}

#[test]
fn the_bell_follows_the_theme_the_setting_and_mute() {
    assert!(rings_bell(Player::playing("feast", &[])));
    assert!(!rings_bell(Player::playing("classic", &[])));

    let mut switched_on = Player::playing("classic", &[]);
    switched_on.app.context.profile.settings.bell = Bell::On;
    assert!(rings_bell(switched_on));

    let mut muted = Player::playing("feast", &[]);
    muted.app.context.options.is_muted = true;
    assert!(!rings_bell(muted));
}
