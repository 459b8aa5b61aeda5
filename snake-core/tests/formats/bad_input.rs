use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_core::formats::*;
use snake_core::{Game, Preset};

use crate::refusal;

#[test]
fn a_refusal_names_the_file_the_line_and_the_fix() {
    for (text, message) in [
        ("\nwidht = 3", "my.toml, line 2: widht: no such key; did you mean width?"),
        ("[food]\nmin = 1\nwrap = 'both'", "line 3: food.wrap: no such key; did you mean wrap?"),
        ("food = 3", "line 1: food: no such key; use food.min, food.max"),
        (
            "preset = 'arcdae'",
            "line 1: preset: \"arcdae\" is no preset or built-in level; did you mean arcade?",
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
        assert!(refusal(text).contains(message), "{}", refusal(text));
    }
    assert!(refusal(b"\nname = 'caf\xe9'").contains("line 2: this is not UTF-8"));
}

#[test]
fn a_message_holds_no_control_codes_and_stays_short() {
    let odd = format!("\\u001b[2J{}", "x".repeat(9000));
    for message in [refusal(format!("\"{odd}\" = 1")), refusal(format!("wrap = \"{odd}\""))] {
        assert!(message.len() < 700 && !message.contains('\x1b'), "{message}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(refusal(vec![b'.'; MAX_RULES_BYTES + 1]).contains("over 32 MiB"));
    assert!(refusal("..\n".repeat(1025)).contains("too many rows"));
    assert!(
        refusal(format!("..\n{}", ".".repeat(1025)))
            .contains("line 2: the map has too many columns")
    );
    assert!(
        refusal(format!("width = {}1{}", "[".repeat(20), "]".repeat(20)))
            .ends_with("line 1: the rules nest over 16 levels deep")
    );
    assert!(refusal(format!("width = {}", "[".repeat(100_000))).contains("not valid TOML"));
    assert!(refusal(format!("width = [{}]", "1,".repeat(6_000_000))).contains("too many values"));
    let deep =
        format!(r#"{{"format": "snake-replay", "version": 1, "rules": {}"#, "[".repeat(100_000));
    assert!(read_replay("deep", deep.as_bytes()).is_err());
}

fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let level = Preset::levels()[1].rules();
    let replay = write_replay(&snake_core::Replay::new(level.clone(), 1)).unwrap();
    let sound = vec![
        write_rules(&level),
        replay,
        "start\n####\n#@ #\n#  #\n####\nend".into(),
        ">.\n#.\n..".into(),
    ];
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(b"019-#.@[]{}\"\n=, ".to_vec())];
    let edits =
        proptest::collection::vec((any::<proptest::sample::Index>(), byte, 0..3_usize), 1..4);
    (proptest::sample::select(sound), edits).prop_map(|(text, edits)| {
        edits.into_iter().fold(text.into_bytes(), |mut bytes, (place, byte, removed)| {
            let at = place.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), [byte]);
            bytes
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_a_playable_game_or_a_message(bytes in damaged_files()) {
        for read in [read_rules("file", &bytes), read_replay("file", &bytes).map(|replay| replay.rules)] {
            match read {
                Ok(rules) => prop_assert!(!Game::new(&rules, 0).is_over()),
                Err(error) => prop_assert!(error.to_string().starts_with("file")),
            }
        }
    }
}
