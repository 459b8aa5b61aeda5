//! Tests the codes of rules, as they are written and as they come back from a chat.

use snake_core::arena::ArenaPreset;
use snake_core::formats::{RuleLayers, write_code};
use snake_core::{Preset, Rules};

use crate::{assert_contains, rules};

const LEVEL: &str = r#"
name = "Two rooms"
map = """
################
#......##......#
#..>...##...1..#
#......##......#
#..............#
#..............#
#......##......#
#..1...##......#
#......##......#
################
"""
goal.score = 12
speed.ms = 150
"#;

fn read(code: &str) -> Rules {
    RuleLayers::from_code(code).unwrap().build().unwrap()
}

fn error_of(code: &str) -> String {
    RuleLayers::from_code(code).unwrap_err().to_string()
}

#[test]
fn every_preset_comes_back_from_its_code_under_any_name() {
    for mut config in Preset::all().map(Preset::config) {
        for name in [config.name.clone(), "renamed".into(), "jumanji".into()] {
            config.name = name;
            let rules = config.clone().validate().unwrap();
            assert_eq!(read(&write_code(rules.config()).unwrap()), rules);
        }
    }
    for preset in ArenaPreset::all() {
        let rules = RuleLayers::new(preset.config()).build_arena(Some(3)).unwrap();
        let layers = RuleLayers::from_code(&write_code(rules.config()).unwrap()).unwrap();
        assert_eq!(layers.build_arena(None).unwrap(), rules);
    }
}

#[test]
fn a_small_level_has_a_short_code_that_survives_a_chat() {
    let level = rules(LEVEL);
    let code = write_code(level.config()).unwrap();
    assert!(code.len() < 200, "{code}");
    let (start, end) = code.split_at(30);
    for pasted in [format!("> {start}\r\n> {end}\n"), format!("`{start} {end}`.")] {
        assert_eq!(read(&pasted), level);
    }
}

#[test]
fn a_code_of_version_1_keeps_its_meaning() {
    assert_eq!(
        read(
            "snake1-fY4xCoBADAT7fYVssFLEnIiNz7BTn6ABLfy+IF4RD2+awJBlt6R8WHZpHiRebzQx7ieSMz6l-12vSRYS5HRZcZhtJ1HNXR1WDNq3GDXgBuXeVhk"
        ),
        rules(LEVEL)
    );
}

#[test]
fn any_changed_or_missing_character_is_noticed() {
    let code = write_code(rules(LEVEL).config()).unwrap();
    for index in "snake1-".len()..code.len() {
        let mut changed = code.clone();
        let other = if changed.remove(index) == 'x' { 'y' } else { 'x' };
        assert_contains(&error_of(&changed), "damaged");
        changed.insert(index, other);
        assert_contains(&error_of(&changed), "damaged");
        assert_contains(&error_of(&code[..index]), "damaged");
    }
}

#[test]
fn a_later_or_oversized_code_says_so() {
    assert_contains(&error_of("snake2-AAAA"), "later release");
    assert_contains(&error_of("hello"), "does not begin with snake1-");
    assert_contains(&error_of(&format!("snake1-{}", "A".repeat(5 << 20))), "too large");
    let mut config = Rules::default().config().clone();
    config.name = "x".repeat(3 << 20);
    assert_contains(&write_code(&config).unwrap_err().to_string(), "too large");
}

#[test]
fn a_code_is_found_among_the_words_of_a_message() {
    let code = write_code(rules(LEVEL).config()).unwrap();
    for message in [
        format!("“{code}”"),
        format!("try this snake: {code} have fun!"),
        format!("snake-term --rules {code} --seed 5"),
        format!("{}{code}", &code[..40]),
    ] {
        assert_eq!(read(&message), rules(LEVEL), "{message}");
    }
}
