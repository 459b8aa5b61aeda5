//! Tests the choices and the settings of the menu.

use std::collections::HashSet;

use snake_core::Direction::*;
use snake_core::Twist;

use super::player::{Player, STEP, UNTIL_CRASH, rules};
use crate::app::{Effect, Key};
use crate::profile::brief_title_of;

#[test]
fn the_menu_skips_the_presets_for_bots_and_offers_a_board_that_fits() {
    let mut player = Player::at_menu();
    player.point_at("Game").steer(&[Left]);
    player.point_at("Size").steer(&[Left; 4]).types("\n");
    assert_eq!(player.game().rules().name(), "sprint");
    assert_eq!(player.game().board().width(), 38);
    assert_eq!(player.game().board().height(), 20);
}

#[test]
fn menu_choices_change_the_rules_and_the_command_spells_them() {
    let mut player = Player::at_menu();
    player.point_at("Speed").steer(&[Left, Left]);
    player.point_at("Edges").steer(&[Left]).types("\n");
    assert_eq!(player.game().rules(), &rules("classic", &["speed.ms=250", "wrap=both"]));
    let command = player.session().setup.command(7).unwrap();
    assert_eq!(command, "snake-term --rules classic --set wrap=both --set speed.ms=250 --seed 7");
}

#[test]
fn the_name_and_the_keys_can_be_changed() {
    let mut player = Player::at_menu();
    player.point_at("Settings").types("\n");
    player.point_at("Name").types("\nquin\n");
    player.point_at("up").types("\ni");
    assert_eq!(player.app.take_effects(), [Effect::SaveSettings, Effect::SaveSettings]);

    player.press(Key::Esc).point_at("Play").types("\nw").wait(STEP);
    assert_eq!(player.game().steps(), 0);
    let finished = player.types("I").wait(UNTIL_CRASH).take_finished().unwrap();
    assert_eq!(finished.replay.player.as_deref(), Some("quin"));
}

#[test]
fn a_key_taken_from_quit_steers_and_the_hints_name_another() {
    let mut player = Player::at_menu();
    player.point_at("Settings").types("\n");
    player.point_at("up").types("\nq");
    assert_eq!(player.app.context.warnings, ["q is taken for up, so quit is on Ctrl-C"]);

    player.press(Key::Esc).point_at("Play").types("\nq").wait(STEP);
    assert_eq!(player.game().heading(), Some(Up));
    assert!(!player.has_quit());
    let hints = player.session().status(&player.app.context).below;
    let quit_hint = hints.0.last().unwrap();
    let (key_name, _) = &quit_hint.words[0];
    assert_eq!(key_name, "Ctrl-C");
}

#[test]
fn every_mix_of_twists_can_be_chosen_and_has_rules_of_its_own() {
    let mut fingerprints = HashSet::new();
    // Each bit of `mix` says whether one twist is on.
    for mix in 0..1_u32 << Twist::ALL.len() {
        let is_on = |twist: Twist| mix & (1 << twist as u32) != 0;
        let mut player = Player::at_menu();
        player.point_at("Twists").types("\n");
        for &twist in Twist::ALL {
            // A twist that is to be off is switched on and off again.
            let presses = if is_on(twist) { "\n" } else { "\n\n" };
            player.point_at(twist.name()).types(presses);
        }

        let rules = player.point_at("Play").types("\n").game().rules();
        assert!(fingerprints.insert(rules.fingerprint()));
        let title = brief_title_of(rules);
        for &twist in Twist::ALL {
            assert_eq!(twist.is_in(rules.config()), is_on(twist));
            assert_eq!(title.contains(&format!(" +{twist}")), is_on(twist));
        }
    }
}

#[test]
fn a_mix_that_cannot_be_played_names_the_twist_to_drop() {
    let mut player = Player::at_menu();
    let play = &mut player.app.context.profile.settings.play;
    play.size = Some("8x2".into());
    play.twists = [Twist::Zen, Twist::Portals].into();
    player.types("\n");
    assert!(player.app.game().is_none());
    assert!(player.app.context.warnings[0].starts_with("Switch portals off"));
}
