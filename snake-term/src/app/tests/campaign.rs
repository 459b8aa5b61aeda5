//! Tests the way through the levels, and their stars.

use snake_core::Direction::*;
use snake_core::Preset;

use super::player::{Player, UNTIL_CRASH, rules, score_entry};
use crate::app::menu::Page;
use crate::profile::{Leaderboard, Level, Scores};

#[test]
fn after_a_win_enter_starts_the_next_level_and_the_list_follows() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n\n");
    player.plays_well().types(" ");
    assert_eq!(player.game().rules().name(), "garden");
    player.plays_well().types("\n");
    assert_eq!(player.game().rules().name(), "pillars");

    // After a loss, Enter plays the same level again.
    player.steer(&[Up]).wait(UNTIL_CRASH).types("\n");
    assert_eq!(player.game().rules().name(), "pillars");
    player.plays_well().types("e");
    assert_eq!(player.selected_label(), "3 avenue");
}

#[test]
fn the_last_level_leads_to_the_ending_and_the_ending_to_the_menu() {
    let last_level = Preset::levels().last().unwrap();
    let mut player = Player::playing(last_level.name(), &[]);
    player.plays_well().types("\n");
    assert_eq!(player.menu().page, Page::Ending);
    player.types("\n");
    assert_eq!(player.menu().page, Page::Main);
}

#[test]
fn left_and_right_go_by_chapters() {
    let (_, second_chapter) = Level::chapters().nth(1).unwrap();
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n").steer(&[Down, Right]);
    assert!(player.selected_label().ends_with(second_chapter[0].preset.name()));
    player.steer(&[Left, Left]);
    assert_eq!(player.selected_label(), "1 garden");
}

#[test]
fn stars_come_from_the_quickest_win_and_outlast_its_place_in_the_table() {
    let level = Level::with(&rules("archipelago", &[])).unwrap();
    let leaderboard = Leaderboard::Rules(&level.rules);
    let par = level.par();
    let mut scores = Scores::default();
    scores.enter(leaderboard, &level.rules, score_entry(69, 1), false);
    assert_eq!(level.stars(&scores), 0);
    scores.enter(leaderboard, &level.rules, score_entry(70, 2 * par), true);
    assert_eq!(level.stars(&scores), 1);

    // Stored scores may hold a win only as an entry of the table. Slower wins then displace it.
    scores.add(leaderboard, score_entry(70, par));
    for _ in 0..12 {
        assert_eq!(level.stars(&scores), 3);
        scores.enter(leaderboard, &level.rules, score_entry(80, 2 * par), true);
    }
    assert!(scores.entries(leaderboard).iter().all(|entry| entry.score == 80));

    let json = serde_json::to_string(&scores).unwrap();
    let reread: Scores = serde_json::from_str(&json).unwrap();
    assert_eq!(level.stars(&reread), 3);
}

#[test]
fn a_level_keeps_its_rules_and_earns_stars_at_any_speed() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n--\n").reads("Speed Slowest");
    assert_eq!(player.game().rules(), &rules("garden", &[]));
    player.steer(&[Right]).wait(1000);
    assert_eq!(player.game().steps(), 4);

    player.types("p+++").reads("Speed Fast ").steer(&[Down]).wait(2 * 90);
    assert_eq!(player.game().steps(), 6);
    player.plays_well().reads("Three stars take 130 steps");
    assert!(player.take_finished().unwrap().is_ranked);
}
