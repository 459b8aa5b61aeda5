//! Tests when steps and frames are due, and the speed at which a bot is watched.

use std::time::Duration;

use snake_core::Direction::*;
use snake_core::Rules;
use snake_core::bots::BotKind;

use super::player::{Player, STEP};
use crate::app::{Input, Setup};

#[test]
fn motion_wakes_the_game_between_steps_unless_it_is_off_and_ends_by_itself() {
    for (is_motion_off, deadline_ms) in [(false, STEP + STEP / 2), (true, 2 * STEP)] {
        let mut player = Player::playing("classic", &[]);
        player.app.context.profile.settings.is_motion_off = is_motion_off;
        player.steer(&[Up]).wait(STEP);
        assert_eq!(player.app.deadline(), Some(Duration::from_millis(deadline_ms)));

        // The snake crashes, and with motion the crash is animated for a moment.
        player.wait(10 * STEP);
        assert_eq!(player.app.deadline().is_none(), is_motion_off);
        player.wait(500);
        assert_eq!(player.app.deadline(), None);
    }
}

#[test]
fn late_ticks_cause_no_drift_and_a_stall_causes_no_burst() {
    const ARCADE_STEP: Duration = Duration::from_millis(140);

    let mut player = Player::playing("arcade", &["food.min_distance=9", "start.heading=up"]);
    player.app.context.profile.settings.is_motion_off = true;
    player.steer(&[Up]);
    for _ in 0..500 {
        let late = player.app.deadline().unwrap() + Duration::from_millis(7);
        player.app.tick(late);
    }
    assert_eq!(player.game().score(), 0);
    assert_eq!(player.app.deadline(), Some(501 * ARCADE_STEP));

    let after_stall = Duration::from_secs(900);
    player.app.tick(after_stall);
    assert_eq!(player.game().steps(), 501);
    assert_eq!(player.app.deadline(), Some(after_stall + ARCADE_STEP));
}

#[test]
fn the_solver_starts_slowly_enough_to_follow_and_fills_a_board_in_under_a_minute() {
    let mut player = Player::at_menu();
    player.point_at("Watch a bot").types("\n").wait(5000);
    assert!((300..=600).contains(&player.game().steps()));
    player.wait(54_000);
    assert_eq!(player.game().length(), 600);
    assert!(player.take_finished().is_none());
}

#[test]
fn a_bot_starts_at_once_and_is_sped_up_unless_a_speed_is_given() {
    let setup = Setup { bot: Some(BotKind::Greedy), ..Setup::new(Rules::default()) };
    let mut player = Player::with(setup.clone());
    player.send(Input::LookedAway).wait(10 * STEP);
    assert_eq!(player.game().steps(), 40);

    let mut player = Player::with(Setup { keeps_speed: true, ..setup });
    player.wait(10 * STEP);
    assert_eq!(player.game().steps(), 10);
}
