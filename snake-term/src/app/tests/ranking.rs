//! Tests which games are ranked, that no stray key costs a score, and the daily game.

use snake_core::Direction::*;
use snake_core::Game;

use super::player::{Player, STEP, UNTIL_CRASH, every_key, rules, score_entry};
use crate::app::Key;
use crate::app::clock::Phase;
use crate::profile::{Leaderboard, daily};

#[test]
fn the_autopilot_makes_a_game_unranked() {
    let mut player = Player::playing("classic", &[]);
    player.press(Key::Tab).wait(20_000);
    assert!(player.game().score() > 3);

    let finished = player.steer(&[Up]).wait(20_000).take_finished().unwrap();
    assert!(finished.replay.assisted);
    assert!(!finished.is_ranked);
    assert_eq!(player.session().place, None);
}

#[test]
fn rewinding_makes_a_game_unranked() {
    let mut player = Player::playing("classic", &[]);
    let unaided = player.steer(&[Up]).wait(UNTIL_CRASH).take_finished().unwrap();
    assert!(!unaided.replay.assisted);
    assert!(unaided.is_ranked);

    player.types("b");
    assert_eq!(player.game().steps(), 6);
    assert_eq!(player.phase(), Phase::Paused);
    let rewound = player.steer(&[Left]).wait(UNTIL_CRASH).take_finished().unwrap();
    assert!(rewound.replay.assisted);
    assert!(!rewound.is_ranked);
}

/// Starts a game, takes two steps and eats the first food.
fn with_a_score() -> Player {
    let mut player = Player::playing("classic", &["food.script=[[16,10],[0,0]]"]);
    player.steer(&[Right]).wait(2 * STEP);
    assert_eq!(player.game().score(), 1);
    player
}

#[test]
fn restarting_a_game_that_has_a_score_pauses_and_asks_first() {
    let mut player = with_a_score();
    player.types("r").wait(UNTIL_CRASH);
    assert_eq!(player.game().steps(), 2);
    player.steer(&[Up]).wait(STEP);
    assert_eq!(player.game().steps(), 3);
    player.types("r");
    assert_eq!(player.game().score(), 1);
    player.types("r");
    assert_eq!(player.game().steps(), 0);
}

#[test]
fn restarting_a_game_that_is_over_asks_nothing() {
    let mut player = with_a_score();
    player.wait(UNTIL_CRASH).types("r");
    assert_eq!(player.game().steps(), 0);
}

#[test]
fn no_single_key_costs_a_game_its_score_or_its_ranking() {
    for key in every_key() {
        let mut player = with_a_score();
        player.press(key).wait(STEP);
        assert_eq!(player.game().score(), 1, "{key:?}");
        assert!(player.session().is_ranked(), "{key:?}");
    }
    assert!(with_a_score().press(Key::Tab).press(Key::Tab).session().is_on_autopilot());
}

#[test]
fn the_daily_game_depends_on_the_date_alone() {
    let mut player = Player::at_menu();
    player.point_at("Daily").types("\n");
    assert_eq!(player.game(), &Game::new(&rules("arcade", &[]), 20_300_102));
}

#[test]
fn the_daily_game_has_a_table_of_its_own_a_streak_and_the_players_theme() {
    let mut player = Player::at_menu();
    let today = player.app.context.today;
    let january = |day| today.replace_day(day).unwrap();
    let friday = january(4);
    player.app.context.today = friday;
    let game = player.point_at("Daily").types("\n").game().clone();
    assert_eq!(game.rules().name(), "trek");
    assert_eq!(player.app.theme().name, "default");

    let scores = &mut player.app.context.profile.scores;
    for (day, score) in [(january(1), 9), (january(3), 0), (friday, 7)] {
        scores.add(
            Leaderboard::of(&daily::rules(day), daily::seed(day), day),
            score_entry(score, 50),
        );
    }
    assert_eq!(scores.streak(friday), 2);
    assert_eq!(scores.streak(january(5)), 2);
    assert_eq!(scores.streak(january(6)), 0);
    assert_eq!(scores.best(Leaderboard::of(game.rules(), 1, friday)), 0);
    let shared = "Snake daily 2030-01-04 (trek): score 7 in 50 steps, streak 2";
    assert_eq!(scores.line_to_share(friday).unwrap(), shared);
}

/// Plays a first record as a player who has given no name.
fn asked_for_a_name() -> Player {
    let mut player = with_a_score();
    player.app.context.options.name = None;
    player.wait(UNTIL_CRASH).reads("Your name: _");
    player
}

#[test]
fn a_first_record_asks_for_a_name_which_may_have_any_letters() {
    let mut player = asked_for_a_name();
    let finished = player.types("qrm e\n").take_finished().unwrap();
    assert_eq!(finished.replay.player.as_deref(), Some("qrm e"));
    assert_eq!(player.app.context.profile.settings.name, "qrm e");
    player.reads("Space again");
}

#[test]
fn a_first_record_is_stored_once_however_the_question_ends() {
    let mut skipped = asked_for_a_name();
    assert!(skipped.types("x").press(Key::Esc).take_finished().unwrap().is_ranked);
    assert_eq!(skipped.app.context.profile.settings.name, "");

    let mut interrupted = asked_for_a_name();
    interrupted.app.keep_game();
    assert!(interrupted.take_finished().unwrap().is_ranked);
    interrupted.app.keep_game();
    assert!(interrupted.take_finished().is_none());
}

#[test]
fn a_later_record_asks_nothing() {
    let mut player = with_a_score();
    player.app.context.options.name = None;
    let other_rules = rules("trek", &[]);
    player.app.context.profile.scores.add(Leaderboard::Rules(&other_rules), score_entry(1, 9));
    assert!(player.wait(UNTIL_CRASH).reads("a new record").take_finished().is_some());
}
