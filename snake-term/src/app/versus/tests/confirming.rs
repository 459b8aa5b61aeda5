//! Tests that the app asks before a key throws a match away.

use ratatui::layout::Size;
use snake_core::Direction::*;

use super::{COUNTDOWN, TURN, UNTIL_ROUND_END};
use crate::app::clock::Phase;
use crate::app::tests::{Player, every_key};
use crate::app::{Input, Key, Screen};

/// Plays a duel of two people until the second has won the first round.
fn after_one_round() -> Player {
    let mut player = Player::in_match("duel", &[], 2);
    player.begin().steer(&[Up]).wait(UNTIL_ROUND_END);
    assert_eq!(player.versus().wins, [0, 1]);
    player
}

/// Leads from the end of the first round to another moment of the match.
type Reach = fn(&mut Player) -> &mut Player;

#[test]
fn no_single_key_throws_away_a_match() {
    let moments: [(&str, Reach); 7] = [
        ("between rounds", |player| player),
        ("in the countdown", |player| player.types(" ")),
        ("in a paused countdown", |player| player.types(" p")),
        ("in a round", |player| player.begin().wait(TURN)),
        ("in a paused round", |player| player.begin().wait(TURN).types("p")),
        ("in the viewer", |player| player.types("v")),
        ("in a tiny window", |player| player.send(Input::Resize(Size::new(20, 8)))),
    ];
    let is_the_match =
        |screen: &Screen| matches!(screen, Screen::Versus(versus) if versus.wins == [0, 1]);
    for (moment, reach) in moments {
        for key in every_key() {
            let mut player = after_one_round();
            reach(&mut player).press(key);
            assert!(!player.has_quit(), "{key:?} {moment}");
            let mut screens = player.app.below.iter().chain([&player.app.screen]);
            assert!(screens.any(is_the_match), "{key:?} {moment}");
        }
    }
}

#[test]
fn the_first_press_pauses_a_match_and_any_other_key_declines() {
    let mut player = after_one_round();
    player.begin().wait(TURN).types("q").wait(UNTIL_ROUND_END);
    assert_eq!(player.arena().turn(), 1);

    assert!(!player.types("aqn").has_quit());
    assert!(player.app.confirmation.is_none());
    player.types("r").press(Key::Esc);
    assert_eq!(player.versus().clock.phase, Phase::Paused);

    // Here `q` declines the restart, and raises its own question.
    assert!(!player.types("rq").has_quit());
    assert!(player.types("q").has_quit());
}

#[test]
fn the_same_key_again_or_y_agrees() {
    assert_eq!(after_one_round().types("rr").versus().wins, [0, 0]);
    assert_eq!(after_one_round().types("ry").versus().wins, [0, 0]);
    assert!(matches!(after_one_round().types("mm").app.screen, Screen::Menu(_)));
}

#[test]
fn quitting_asks_nothing_before_the_start_or_while_watching_or_by_ctrl_c() {
    assert!(Player::in_match("duel", &[], 2).types("q").has_quit());
    assert!(Player::in_match("duel", &[], 0).wait(COUNTDOWN + TURN).types("q").has_quit());
    assert!(after_one_round().press(Key::Interrupt).has_quit());
}

#[test]
fn quitting_asks_just_after_every_round_but_not_later_in_a_decided_match() {
    let mut player = after_one_round();
    while !player.versus().is_decided() {
        player.begin().steer(&[Up]);
        while !player.versus().clock.is_over() {
            player.wait(TURN);
        }
        player.types("q").press(Key::Esc).wait(UNTIL_ROUND_END);
        assert!(!player.has_quit());
    }
    assert!(player.types("q").has_quit());
}

#[test]
fn esc_asks_before_it_leaves_a_match_and_never_agrees() {
    let mut player = after_one_round();
    player.press(Key::Esc).press(Key::Esc).press(Key::Esc);
    assert_eq!(player.versus().wins, [0, 1]);
    assert!(matches!(player.types("y").app.screen, Screen::Menu(_)));
}
