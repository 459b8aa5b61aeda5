use snake_core::formats::{FormatError, RuleLayers};
use snake_core::*;

use crate::rules;

fn layered(file: &str, size: Option<&str>, changes: &[&str]) -> Result<Config, FormatError> {
    let mut layers = RuleLayers::from_file("my.toml", file.as_bytes())?;
    size.iter().try_for_each(|size| layers.size(size))?;
    changes.iter().try_for_each(|change| layers.set(change))?;
    layers.build().map(|rules| rules.config().clone())
}

const MARKED: &str = "map = \"....\\n.v..\\n....\"\n";

#[test]
fn later_layers_win_tables_merge_and_lists_replace() {
    let file = "width = 9\npreset = 'feast'\n[food]\nmin = 2\nscript = [[1, 1], [2, 2]]";
    let config =
        layered(file, Some("12x13"), &["height=7", "food={script=[[3,3]]}", "max_length=none"])
            .unwrap();
    assert_eq!((config.width, config.height, config.max_length), (12, 7, None));
    assert_eq!(
        (config.food.min, config.food.limit(), config.food.script),
        (2, 20, vec![Point::new(3, 3)])
    );
}

#[test]
fn only_the_result_is_validated_and_food_max_follows_the_final_min() {
    assert_eq!(layered("food.min = 9000", None, &["food.min=5"]).unwrap().food.limit(), 5);
}

#[test]
fn a_map_sets_the_size_and_explicit_keys_beat_its_marker() {
    let config =
        layered(&format!("preset = 'trek'\nstart.heading = 'up'\n{MARKED}"), None, &[]).unwrap();
    assert_eq!(
        (config.width, config.start.at, config.start.heading),
        (4, StartAt::Cell(Point::new(1, 1)), Some(Direction::Up))
    );
    let above = layered("width = 50\nstart.at = 'random'", None, &["map=..<\n..."]).unwrap();
    assert_eq!((above.width, above.start.at), (3, StartAt::Cell(Point::new(2, 0))));
}

#[test]
fn another_size_beside_or_above_a_map_is_an_error() {
    let beside = layered(&format!("{MARKED}width = 5"), None, &[]).unwrap_err();
    assert_eq!((beside.key(), beside.line()), (Some("width"), Some(2)));
    assert!(layered(MARKED, Some("4x9"), &[]).is_err());
    assert!(
        layered(MARKED, Some("4x3"), &[]).is_ok()
            && layered(MARKED, Some("4x9"), &["map=none"]).is_ok()
    );
}

#[test]
fn a_set_value_is_toml_or_else_text() {
    let config = layered(
        "wrap = 'none'",
        None,
        &["wrap=Both", "start.at=[3, 4]", "food.value=5", "name=1.50"],
    )
    .unwrap();
    assert_eq!((config.wrap, config.food.value, config.name.as_str()), (Wrap::Both, 5..=5, "1.50"));
    let error = layered("wrap = 'none'", None, &["preset=rush"]).unwrap_err();
    assert_eq!(error.key(), Some("preset"));
}

#[test]
fn an_nsnake_level_loses_its_frame() {
    let level =
        rules("; a comment\nname = Yard\nstart\n######\n# @ x#\n#  ###\n######\nend\nauthor = me");
    assert_eq!(level, rules("name = 'Yard'\nmap = \".>..\\n..##\""));
}

#[test]
fn toml_that_quotes_an_nsnake_level_is_still_toml() {
    let quoted = "start\n####\n#@ #\n#  #\n####\nend\n";
    assert_eq!(rules(&format!("name = '''\n{quoted}'''")).name(), quoted);
}

#[test]
fn serde_reads_and_writes_rules_and_the_small_types() {
    let rush: Rules =
        serde_json::from_str(r#"{"preset": "rush", "goal": {"score": null}}"#).unwrap();
    assert_eq!(
        serde_json::from_value::<Rules>(serde_json::json!(rush)).unwrap(),
        Rules::preset("rush").unwrap()
    );
    let events = Game::new(&rush, 0).step(Direction::Down).to_vec();
    let json = r#"[{"moved":{"from":[5,5],"to":[5,6],"direction":"down"}},"grew"]"#;
    assert_eq!(serde_json::to_string(&events).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<Event>>(json).unwrap(), events);
}
