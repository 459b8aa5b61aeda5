//! Tests of the sources of rules other than plain TOML: nSnake levels, and serde.
//!
//! nSnake is another Snake game. In its levels `@` is the start, and in our maps `>` is.

use serde_json::json;
use snake_core::{Direction, Event, Game, Rules};

use crate::rules;

#[test]
fn an_nsnake_level_loses_its_frame() {
    let level = "; a comment\nname = Yard\nstart\n######\n# @ x#\n#  ###\n######\nend\nauthor = me";
    assert_eq!(rules(level), rules("name = 'Yard'\nmap = \".>..\\n..##\""));
}

#[test]
fn an_nsnake_level_loads_as_nsnake_loads_it() {
    for (rows, read) in [
        // Rows are trimmed.
        ("  #####\n  # @ #\n\t#   #  \n #####", ".>.\n..."),
        // Blank rows are skipped.
        ("#####\n\n# @ #\n  \n## ##\n#####", ".>.\n#.#"),
        // The first row gives the width, and the last `@` is the start.
        ("#####\n#@  ###\n#  @#\n#####", "...\n..>"),
        // Without an `@`, the snake starts at the top left.
        ("#####\n#   #\n# # #\n#####", ">..\n.#."),
        // Each byte is a cell, and an `@` on the frame moves inside.
        ("#####\n#é# #\n@;  #\n#####", "..#\n>.."),
        // A second map continues the first.
        ("#####\n# @ #\nend\nstart\n##  #\n#####", ".>.\n#.."),
    ] {
        assert_eq!(rules(&format!("start\n{rows}\nend")), rules(read), "{rows:?}");
    }
}

#[test]
fn an_nsnake_level_has_its_last_name_outside_comments_and_sections() {
    let level = "name=Yard\nstart\n######\n# @  #\n#  # #\n######\nend\n";
    let text = format!("; name = a\n{level}name = b; c\n# name = d\n[other]\nname = e");
    assert_eq!(rules(&text).name(), "b; c");
}

#[test]
fn toml_that_quotes_an_nsnake_level_is_still_toml() {
    let quoted = "start\n####\n#@ #\n#  #\n####\nend\n";
    assert_eq!(rules(&format!("name = '''\n{quoted}'''")).name(), quoted);
}

#[test]
fn serde_reads_and_writes_rules() {
    let keys = json!({"preset": "rush", "goal": {"score": null}});
    let rush: Rules = serde_json::from_value(keys).unwrap();
    let read_back: Rules = serde_json::from_value(json!(rush)).unwrap();
    assert_eq!(read_back, Rules::preset("rush").unwrap());
}

#[test]
fn serde_reads_and_writes_events() {
    let mut game = Game::new(&Rules::preset("rush").unwrap(), 0);
    let events = game.step(Direction::Down).to_vec();
    let json = r#"[{"moved":{"from":[5,5],"to":[5,6],"direction":"down"}},"grew"]"#;
    assert_eq!(serde_json::to_string(&events).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<Event>>(json).unwrap(), events);
}
