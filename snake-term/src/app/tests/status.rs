//! Tests the words around a lone game.

use snake_core::Direction::*;
use snake_core::formats::RuleLayers;
use snake_core::{Config, Replay, Rules};

use super::player::{Player, STEP, UNTIL_CRASH, rules};
use crate::app::{Effect, Setup};
use crate::profile::{Speed, daily, title_of_game};

#[test]
fn right_is_faster_and_the_game_names_the_speed_as_the_menu_does() {
    for (presses, speed) in Speed::ALL.iter().enumerate() {
        let mut player = Player::at_menu();
        player.point_at("Speed").steer(&[Left; 9]).steer(&vec![Right; presses]);
        let row = &player.menu().rows(&player.app.context)[player.menu().selected];
        assert_eq!(row.value, format!("< {} >", speed.name));
        player.types("\n").reads(&format!("Speed {} ", speed.name));
        assert_eq!(player.game().interval().as_millis(), speed.ms.into());
    }
}

#[test]
fn the_status_names_the_twists_and_the_other_changes() {
    let changes = ["harmless=true", "wrap=both", "speed.ms=90"];
    Player::playing("classic", &changes).reads("classic +zen all open fast Score");
    Player::playing("classic", &["food.min=9"]).reads("classic custom Score");
}

#[test]
fn the_clock_of_a_sprint_follows_a_hurry() {
    let mut player = Player::playing("sprint", &[]);
    player.steer(&[Up]).reads("Time 1:00").types("f").reads("Time 0:30");
}

#[test]
fn a_ghost_has_a_name_and_a_score_to_beat() {
    let mut first = Player::playing("classic", &["food.script=[[17,10],[0,0]]"]);
    let mut ghost = first.steer(&[Right]).wait(UNTIL_CRASH).take_finished().unwrap().replay;
    ghost.player = Some("Ann".into());
    let mut player = Player::with(Setup::race(ghost));
    player.reads("Ghost Ann 0 (1 to beat)");
    player.steer(&[Up]).wait(2 * STEP).reads("Ghost Ann 1 (1 to beat)");
}

#[test]
fn a_daily_game_is_listed_by_its_date() {
    let today = Player::at_menu().app.context.today;
    let replay = Replay::new(daily::rules(today), daily::seed(today));
    assert_eq!(title_of_game(&replay), "daily 2030-01-02");
    assert_eq!(title_of_game(&Replay::new(daily::rules(today), 7)), "arcade");
}

#[test]
fn the_command_of_a_map_has_its_code() {
    let own = RuleLayers::from_file("mine.txt", b".....\n..>.#\n.....").unwrap().build().unwrap();
    let command = Setup::new(own.clone()).command(7).unwrap();
    let code = command.strip_prefix("snake-term --rules ").unwrap().strip_suffix(" --seed 7");
    assert_eq!(RuleLayers::from_code(code.unwrap()).unwrap().build().unwrap(), own);

    let level = Setup::new(rules("garden", &[])).command(7).unwrap();
    assert_eq!(level, "snake-term --rules garden --seed 7");
}

/// Returns rules whose code grows with `foods`, since its script hardly repeats itself.
fn with_a_script(foods: i32) -> Rules {
    let mut config = Config::default();
    config.width = 1000;
    config.height = 20;
    config.food.script = (0..foods).map(|n| (n * n % 997, n * n % 7919 % 20).into()).collect();
    config.validate().unwrap()
}

#[test]
fn a_long_command_is_only_printed_on_exit_and_a_huge_one_is_not_offered() {
    for (foods, text, is_printed) in [(300, "is long", true), (9000, "Too large", false)] {
        let mut player = Player::with(Setup::new(with_a_script(foods)));
        player.steer(&[Up]).wait(UNTIL_CRASH).types("?").reads(text);
        let effects = player.app.take_effects();
        assert_eq!(matches!(effects.last(), Some(Effect::PrintOnExit(_))), is_printed);
    }
}
