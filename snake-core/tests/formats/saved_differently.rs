use snake_core::formats::{read_replay, read_rules};

use crate::rules;

const TOML: &str =
    "name = \"Café\"\nwrap = \"both\"\nmap = \"\"\"\n.>.#\n...#\n\"\"\"\n[start]\nunfold = true\n";
const MAP: &str = "#####\n# v  \n#   #\n";
const NSNAKE: &str = "name=Yard\nstart\n######\n# @  #\n#  # #\n######\nend\n";
const REPLAY: &str = "{\"format\": \"snake-replay\", \"version\": 1,\n\"seed\": 3, \"rules\": {\"wrap\": \"both\"},\n\"moves\": \"UL.\"}\n";

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let (marked, windows) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        marked.into(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        format!("\n \n{text}\n\t\n\n").into(),
        text.replace(" \n", "\n").replace(" \n", "\n").into(),
    ]
}

#[test]
fn encodings_line_endings_and_blank_lines_change_nothing() {
    for text in [TOML, MAP, NSNAKE] {
        for bytes in encodings(text) {
            assert_eq!(read_rules("test", &bytes).unwrap(), rules(text), "{bytes:?}");
        }
    }
    for bytes in encodings(REPLAY) {
        assert_eq!(read_replay("test", &bytes), read_replay("test", REPLAY.as_bytes()));
    }
}

#[test]
fn letter_case_changes_nothing() {
    let shouted = TOML.replace("both", "BOTH").replace("wrap", "Wrap").replace("true", "True");
    assert_eq!(rules(&shouted), rules(TOML));
    assert_eq!(
        rules("preset = 'Rush'\nstart.at = 'CENTER'"),
        rules("preset = 'rush'\nstart.at = 'centre'")
    );
    assert_eq!(rules(&MAP.to_uppercase()), rules(MAP));
    let shouted = REPLAY.replace("both", "Both").replace("UL", "ul");
    assert_eq!(
        read_replay("test", shouted.as_bytes()).unwrap(),
        read_replay("test", REPLAY.as_bytes()).unwrap()
    );
}

#[test]
fn white_space_around_a_map_is_no_part_of_it() {
    assert_eq!(rules("map = \"\"\"\n\n.>.#  \n...#\n  \"\"\""), rules(".>.#\n...#"));
    // Unless it is a row, or is needed to complete one.
    assert_eq!(rules("    \n >  \n#   "), rules("....\n.>..\n#..."));
}
