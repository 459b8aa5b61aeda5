use snake_core::Preset;

use crate::Lab;

#[test]
fn every_built_in_name_prints_rules_that_read_back_the_same() {
    let lab = Lab::new();
    let names = lab.stdout("rules --list");
    assert!(names.starts_with("classic\nfeast\n") && names.lines().count() >= 21);
    for name in names.lines() {
        lab.write("copy.toml", lab.stdout(&format!("rules --rules {name}")));
        assert_eq!(lab.stdout("rules --rules copy.toml"), lab.read("copy.toml"));
    }
}

#[test]
fn every_level_is_listed_under_its_chapter() {
    let [names, long] =
        ["", "--long"].map(|form| Lab::new().stdout(&format!("rules --list {form}")));
    for level in Preset::levels() {
        let heading = format!("Levels: {}\n", level.chapter().unwrap());
        let group = long.split("\n\n").find(|group| group.starts_with(&heading)).unwrap();
        assert!(group.contains(&format!("\n  {} ", level.name())), "{group}");
        assert!(names.lines().any(|name| name == level.name()));
    }
}

#[test]
fn a_built_in_name_beats_a_file() {
    let lab = Lab::new();
    lab.write("rush", "width = 7");
    assert!(lab.stdout("rules --rules rush").contains("width = 20"));
    assert!(lab.stdout("rules --rules ./rush").contains("width = 7"));
}

#[test]
fn bad_rules_exit_2_with_the_key_and_the_fix() {
    let lab = Lab::new();
    lab.assert_fails("run --set food.min=5000", 2, "food.min: 5000 is not accepted; use 0 to 4096");
    lab.assert_fails("run --rules clasic", 2, "did you mean classic?");
    lab.assert_fails("run --size 20", 2, "WIDTHxHEIGHT");
}

#[test]
fn sealed_floor_gets_a_warning() {
    let lab = Lab::new();
    lab.write("rooms.txt", ">.#.\n..#.");
    lab.assert_fails("rules --rules rooms.txt", 0, "warning: 2 floor cells are sealed off");
}
