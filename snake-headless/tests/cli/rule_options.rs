//! Tests the subcommand `rules`, and the options that choose and change rules.

use snake_core::Preset;

use crate::support::{Sandbox, assert_contains};

#[test]
fn every_built_in_name_prints_rules_that_read_back_the_same() {
    let sandbox = Sandbox::new();
    let names = sandbox.stdout("rules --list");
    assert!(names.starts_with("classic\nfeast\n"), "{names}");
    assert!(names.lines().count() >= 21, "{names}");
    for name in names.lines() {
        sandbox.write("copy.toml", sandbox.stdout(&format!("rules --rules {name}")));
        assert_eq!(sandbox.stdout("rules --rules copy.toml"), sandbox.read("copy.toml"));
    }
}

#[test]
fn every_level_is_listed_under_its_chapter() {
    let sandbox = Sandbox::new();
    let names = sandbox.stdout("rules --list");
    let long = sandbox.stdout("rules --list --long");
    for level in Preset::levels() {
        let heading = format!("Levels: {}\n", level.chapter().unwrap());
        let group = long.split("\n\n").find(|group| group.starts_with(&heading)).unwrap();
        assert_contains(group, &format!("\n  {} ", level.name()));
        assert!(names.lines().any(|name| name == level.name()));
    }
}

#[test]
fn a_built_in_name_beats_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("rush", "width = 7");
    assert_contains(&sandbox.stdout("rules --rules rush"), "width = 20");
    assert_contains(&sandbox.stdout("rules --rules ./rush"), "width = 7");
}

#[test]
fn bad_rules_exit_2_with_the_key_and_the_fix() {
    let sandbox = Sandbox::new();
    sandbox.assert_fails(
        "run --set food.min=5000",
        2,
        "food.min: 5000 is not accepted; use 0 to 4096",
    );
    sandbox.assert_fails("run --rules clasic", 2, "did you mean classic?");
    sandbox.assert_fails("run --size 20", 2, "WIDTHxHEIGHT");
}

#[test]
fn sealed_floor_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("rooms.txt", ">.#.\n..#.");
    sandbox.assert_warns("rules --rules rooms.txt", "warning: 2 floor cells are sealed off");
}
