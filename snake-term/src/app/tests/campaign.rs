//! The way through the levels, and their stars.

use snake_core::Preset;

use super::*;
use crate::app::menu::Page;
use crate::profile::{Level, Scores};

fn entry(score: u64, steps: u64) -> Entry {
    let [player, date, replay] = Default::default();
    Entry { player, score, length: 3, steps, date, replay }
}

#[test]
fn after_a_win_enter_leads_on_and_the_list_follows() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n\n").plays_well();
    assert_eq!(player.types(" ").game().rules().name(), "garden");
    assert_eq!(player.plays_well().types("\n").game().rules().name(), "pillars");
    // A loss leads nowhere.
    assert_eq!(player.steer(&[Up]).wait(9000).types("\n").game().rules().name(), "pillars");
    assert_eq!(selected(player.plays_well().types("e")), "3 avenue");
}

#[test]
fn the_last_level_leads_to_the_ending_and_that_to_the_menu() {
    let mut player = Player::playing(Preset::levels().last().unwrap().name(), &[]);
    let page = |player: &Player| match &player.app.screen {
        Screen::Menu(menu) => menu.page,
        _ => panic!("not at the menu"),
    };
    assert_eq!(page(player.plays_well().types("\n")), Page::Ending);
    assert_eq!(page(player.types("\n")), Page::Main);
}

#[test]
fn left_and_right_go_by_chapters() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n").steer(&[Down, Right]);
    let second = &Level::chapters().nth(1).unwrap().1[0];
    assert!(selected(&player).ends_with(second.preset.name()));
    assert_eq!(selected(player.steer(&[Left, Left])), "1 garden");
}

#[test]
fn stars_come_from_the_quickest_win_and_outlast_its_place_in_the_table() {
    let level = Level::with(&rules("archipelago", &[])).unwrap();
    let (contest, par, mut scores) = (Contest::Rules(&level.rules), level.par(), Scores::default());
    scores.enter(contest, &level.rules, entry(69, 1), false);
    assert_eq!(level.stars(&scores), 0);
    scores.enter(contest, &level.rules, entry(70, 2 * par), true);
    assert_eq!(level.stars(&scores), 1);
    // As the first release left a win: in the table alone.
    scores.add(contest, entry(70, par));
    for _ in 0..12 {
        assert_eq!(level.stars(&scores), 3);
        scores.enter(contest, &level.rules, entry(80, 2 * par), true);
    }
    assert!(scores.entries(contest).iter().all(|entry| entry.score == 80));
    let reread: Scores = serde_json::from_str(&serde_json::to_string(&scores).unwrap()).unwrap();
    assert_eq!(level.stars(&reread), 3);
}
