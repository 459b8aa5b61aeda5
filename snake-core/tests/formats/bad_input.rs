//! Tests that a wrong, huge or damaged file gets a helpful message, and never causes a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use snake_core::formats::{MAX_RULES_BYTES, read_replay, read_rules, write_replay, write_rules};
use snake_core::{Game, Preset, Replay};

use crate::assert_contains;

/// Returns the error message for a rule file that must be refused.
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read_rules("my.toml", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_fix() {
    for (text, expected) in [
        ("\nwidht = 3", "my.toml, line 2: widht: no such key; did you mean width?"),
        ("[food]\nmin = 1\nwrap = 'both'", "line 3: food.wrap: no such key; did you mean wrap?"),
        ("food = 3", "line 1: food: no such key; did you mean food.min?"),
        ("speed = 100", "line 1: speed: no such key; did you mean speed.ms?"),
        ("title = 'Mine'", "line 1: title: no such key; did you mean name?"),
        ("wrapping_edges = 1", "no such key; the nearest is "),
        ("par = 0", "line 1: par: 0 is not accepted"),
        ("..\n.O", "a digit twice for a pair of portals"),
        (
            "preset = 'arcdae'",
            "line 1: preset: \"arcdae\" is not a preset or a built-in level; did you mean arcade?",
        ),
        ("tail = 'soft'", "line 1: tail: \"soft\" is not accepted; use passable or solid"),
        ("\n\n[speed]\nms = 0", "line 4: speed.ms: 0 is not accepted; use 1 to 60000"),
        ("width = 1.5", "line 1: width: 1.5 is not accepted; use 2 to 1024"),
        ("width = 99999999999999999999", "line 1: "),
        ("width = 3\nWidth = 4", "width: it is given twice"),
        ("width = = 3", "line 1: this is not valid TOML"),
        ("\nmap = '''\n...\n.x.\n'''", "line 4: map: in its row 2, 'x' in column 2"),
        ("\n...\n.\t.", "line 3: '\\t' in column 2 means nothing on a map"),
        (">..\n..<", "line 2: map: [2, 1] is a second start marker"),
        ("...\n.#.\n...", "start.at: [1, 1] is a wall; use a floor cell, or mark the start"),
        ("####\n#=.#\n####", "only comments"),
        ("start\n####\n#@ #", "line 1: the map never ends"),
        ("{\"format\": 1}", "perhaps a replay"),
        (" \n", "the file is empty"),
    ] {
        assert_contains(&refusal(text), expected);
    }
    assert_contains(&refusal(b"\nname = 'caf\xe9'"), "line 2: this is not UTF-8");
}

#[test]
fn a_message_holds_no_control_codes_and_stays_short() {
    let hostile = format!("\\u001b[2J{}", "x".repeat(9000));
    let as_key = format!("\"{hostile}\" = 1");
    let as_value = format!("wrap = \"{hostile}\"");
    for text in [as_key, as_value] {
        let message = refusal(text);
        assert!(message.len() < 700, "{message}");
        assert!(!message.contains('\x1b'), "{message}");
    }
}

#[test]
fn what_is_too_large_is_refused() {
    assert_contains(&refusal(vec![b'.'; MAX_RULES_BYTES + 1]), "over 32 MiB");
    assert_contains(&refusal("..\n".repeat(1025)), "too many rows");
    let wide_map = format!("..\n{}", ".".repeat(1025));
    assert_contains(&refusal(wide_map), "line 2: the map has too many columns");
    let long_list = format!("width = [{}]", "1,".repeat(6_000_000));
    assert_contains(&refusal(long_list), "too many values");
}

#[test]
fn what_is_nested_too_deeply_is_refused() {
    let nested_list = format!("width = {}1{}", "[".repeat(20), "]".repeat(20));
    assert!(refusal(nested_list).ends_with("line 1: the rules nest over 16 levels deep"));

    let brackets = "[".repeat(100_000);
    assert_contains(&refusal(format!("width = {brackets}")), "not valid TOML");
    let replay = format!(r#"{{"format": "snake-replay", "version": 1, "rules": {brackets}"#);
    assert!(read_replay("deep", replay.as_bytes()).is_err());
}

/// One piece of damage: at some place, one byte replaces a few.
#[derive(Clone, Debug)]
struct Edit {
    place: Index,
    inserted: u8,
    removed: usize,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    // Half of the bytes are ones that have a meaning in some format.
    let byte = prop_oneof![any::<u8>(), select(b"019-#.@[]{}\"\n=, ".to_vec())];
    let parts = (any::<Index>(), byte, 0..3_usize);
    parts.prop_map(|(place, inserted, removed)| Edit { place, inserted, removed })
}

fn damage(text: String, edits: Vec<Edit>) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for edit in edits {
        let start = edit.place.index(bytes.len());
        let end = (start + edit.removed).min(bytes.len());
        bytes.splice(start..end, [edit.inserted]);
    }
    bytes
}

/// Generates a valid file of some kind with a few edits.
fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let level = Preset::levels()[1].rules();
    let valid_files = vec![
        write_rules(&level),
        write_replay(&Replay::new(level, 1)).unwrap(),
        "start\n####\n#@ #\n#  #\n####\nend".into(),
        ">.\n#.\n..".into(),
    ];
    let edits = proptest::collection::vec(any_edit(), 1..4);
    (select(valid_files), edits).prop_map(|(text, edits)| damage(text, edits))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_gives_a_playable_game_or_a_message(bytes in damaged_file()) {
        let as_rules = read_rules("file", &bytes);
        let as_replay = read_replay("file", &bytes).map(|replay| replay.rules);
        for result in [as_rules, as_replay] {
            match result {
                Ok(rules) => prop_assert!(!Game::new(&rules, 0).is_over()),
                Err(error) => prop_assert!(error.to_string().starts_with("file")),
            }
        }
    }
}
