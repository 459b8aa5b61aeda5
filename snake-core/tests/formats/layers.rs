//! Tests of how a file, a size and single changes combine into one set of rules.

use snake_core::formats::frontend::layers_from_options;
use snake_core::formats::{FormatError, RuleLayers};
use snake_core::{Config, Direction, Point, StartAt, Wrap};

/// This map is 4 by 3, and marks a start on [1, 1].
const MARKED_MAP: &str = "map = \"....\\n.v..\\n....\"\n";

fn layered(file: &str, size: Option<&str>, changes: &[&str]) -> Result<Config, FormatError> {
    let mut layers = RuleLayers::from_file("my.toml", file.as_bytes())?;
    if let Some(size) = size {
        layers.size(size)?;
    }
    for change in changes {
        layers.set(change)?;
    }
    Ok(layers.build()?.config().clone())
}

#[test]
fn later_layers_win_tables_merge_and_lists_replace() {
    let file = "width = 9\npreset = 'feast'\n[food]\nmin = 2\nscript = [[1, 1], [2, 2]]";
    let changes = ["height=7", "food={script=[[3,3]]}", "max_length=none"];
    let config = layered(file, Some("12x13"), &changes).unwrap();
    assert_eq!(config.width, 12);
    assert_eq!(config.height, 7);
    assert_eq!(config.max_length, None);
    assert_eq!(config.food.min, 2);
    assert_eq!(config.food.limit(), 20);
    assert_eq!(config.food.script, [Point::new(3, 3)]);
}

#[test]
fn only_the_result_is_validated_and_food_max_follows_the_final_min() {
    let config = layered("food.min = 9000", None, &["food.min=5"]).unwrap();
    assert_eq!(config.food.limit(), 5);
}

#[test]
fn a_map_sets_the_size_and_keys_of_its_layer_beat_its_marker() {
    let file = format!("preset = 'trek'\nstart.heading = 'up'\n{MARKED_MAP}");
    let config = layered(&file, None, &[]).unwrap();
    assert_eq!(config.width, 4);
    assert_eq!(config.start.at, StartAt::Cell(Point::new(1, 1)));
    assert_eq!(config.start.heading, Some(Direction::Up));
}

#[test]
fn a_map_beats_the_keys_of_an_earlier_layer() {
    let config = layered("width = 50\nstart.at = 'random'", None, &["map=..<\n..."]).unwrap();
    assert_eq!(config.width, 3);
    assert_eq!(config.start.at, StartAt::Cell(Point::new(2, 0)));
}

#[test]
fn another_size_in_the_layer_of_a_map_or_a_later_one_is_an_error() {
    let error = layered(&format!("{MARKED_MAP}width = 5"), None, &[]).unwrap_err();
    assert_eq!(error.key(), Some("width"));
    assert_eq!(error.line(), Some(2));
    assert!(layered(MARKED_MAP, Some("4x9"), &[]).is_err());
    assert!(layered(MARKED_MAP, Some("4x3"), &[]).is_ok());
    assert!(layered(MARKED_MAP, Some("4x9"), &["map=none"]).is_ok());
}

#[test]
fn a_set_value_is_toml_or_else_text() {
    let changes = ["wrap=Both", "start.at=[3, 4]", "food.value=5", "name=1.50"];
    let config = layered("wrap = 'none'", None, &changes).unwrap();
    assert_eq!(config.wrap, Wrap::Both);
    assert_eq!(config.start.at, StartAt::Cell(Point::new(3, 4)));
    assert_eq!(config.food.value, 5..=5);
    assert_eq!(config.name, "1.50");
}

#[test]
fn the_errors_of_layers_name_keys_and_no_options() {
    let mut layers = RuleLayers::default();
    let errors = [
        (layers.size("wide"), "\"wide\" is not accepted; use WIDTHxHEIGHT, such as 20x15"),
        (layers.size("-1x5"), "width: -1 is not accepted; use 2 to 1024"),
        (layers.set("wrap"), "\"wrap\" has no value; use KEY=VALUE, such as wrap=both"),
        (layers.set("widht=3"), "widht: no such key; did you mean width?"),
        (
            layers.set("preset=rush"),
            "preset: it would replace every other key; start from the preset instead",
        ),
    ];
    for (result, expected) in errors {
        assert_eq!(result.unwrap_err().to_string(), expected);
    }
}

#[test]
fn the_errors_of_a_command_line_name_the_option() {
    for (source, size, change, expected) in [
        ("rsuh", "9x9", "wrap=both", "--rules: there is no file rsuh, and \"rsuh\" is not a"),
        ("rush", "wide", "wrap=both", "--size: \"wide\" is not accepted"),
        ("rush", "9x9", "widht=3", "--set: widht: no such key"),
        ("rush", "9x9", "Preset=trek", "--set: preset cannot be set here; use --rules NAME"),
    ] {
        let no_file = |_limit| Ok::<_, FormatError>(None);
        let error = layers_from_options(source, Some(size), &[change.into()], no_file).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}
