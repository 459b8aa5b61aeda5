//! Tests that a file means the same however it was saved: in another encoding, with other line
//! endings, in other letter case, or with white space around a map.

use snake_core::formats::{read_replay, read_rules, warning};

use crate::{assert_contains, rules};

const TOML: &str =
    "name = \"Café\"\nwrap = \"both\"\nmap = \"\"\"\n.>.#\n...#\n\"\"\"\n[start]\nunfold = true\n";
const MAP: &str = "#####\n# v  \n#   #\n";
const NSNAKE: &str = "name=Yard\nstart\n######\n# @  #\n#  # #\n######\nend\n";
const REPLAY: &str = r#"{"format": "snake-replay", "version": 1,
"seed": 3, "rules": {"wrap": "both"},
"moves": "UL."}
"#;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Returns the bytes of a text as different editors would save it.
fn ways_to_save(text: &str) -> Vec<Vec<u8>> {
    let with_mark = format!("\u{feff}{text}");
    let with_blank_lines = format!("\n \n{text}\n\t\n\n");
    let without_trailing_spaces = text.replace(" \n", "\n").replace(" \n", "\n");
    vec![
        utf16(&with_mark.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&with_mark, u16::to_be_bytes),
        with_mark.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        with_blank_lines.into(),
        without_trailing_spaces.into(),
    ]
}

#[test]
fn encodings_line_endings_and_blank_lines_change_nothing() {
    for text in [TOML, MAP, NSNAKE] {
        for bytes in ways_to_save(text) {
            assert_eq!(read_rules("test", &bytes).unwrap(), rules(text), "{bytes:?}");
        }
    }
    for bytes in ways_to_save(REPLAY) {
        assert_eq!(read_replay("test", &bytes), read_replay("test", REPLAY.as_bytes()));
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused() {
    for text in [TOML, MAP, NSNAKE, REPLAY] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = utf16(text, to_bytes);
            let expected = "test, line 1: this is not UTF-8, or UTF-16 with a byte order mark; \
                            save the file as UTF-8";
            assert_eq!(read_rules("test", &bytes).unwrap_err().to_string(), expected);
            assert_eq!(read_replay("test", &bytes).unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn letter_case_changes_nothing() {
    let with_capitals =
        TOML.replace("both", "BOTH").replace("wrap", "Wrap").replace("true", "True");
    assert_eq!(rules(&with_capitals), rules(TOML));
    assert_eq!(
        rules("preset = 'Rush'\nstart.at = 'CENTER'"),
        rules("preset = 'rush'\nstart.at = 'centre'")
    );
    assert_eq!(rules(&MAP.to_uppercase()), rules(MAP));
    let with_capitals = REPLAY.replace("both", "Both").replace("UL", "ul");
    assert_eq!(
        read_replay("test", with_capitals.as_bytes()).unwrap(),
        read_replay("test", REPLAY.as_bytes()).unwrap()
    );
}

#[test]
fn white_space_around_a_map_is_not_part_of_it() {
    assert_eq!(rules("map = \"\"\"\n\n.>.#  \n...#\n  \"\"\""), rules(".>.#\n...#"));
    // White space does count where it is a whole row, or completes one.
    assert_eq!(rules("    \n >  \n#   "), rules("....\n.>..\n#..."));
}

#[test]
fn indentation_and_trailing_spaces_are_not_floor() {
    for (typed, clean) in [
        ("map = '''\n  .>.#\n  ...#\n'''", ".>.#\n...#"),
        ("map = '''\n\t.>.#\n\t...#\n\t'''", ".>.#\n...#"),
        ("map = '''.>.#\n         ...#'''", ".>.#\n...#"),
        ("  .>.#   \n  ..\n  ...# ", ".>.#\n....\n...#"),
        (".>.#\n.. \n#     ", ".>.#\n....\n#..."),
        ("  ....\n    >.\n  ...#", "....\n..>.\n...#"),
        ("   #####  \n     > #\n   #   #\n   #####", "#####\n..>.#\n#...#\n#####"),
        ("\t > #\n\t#", ".>.#\n#..."),
    ] {
        assert_eq!(rules(typed), rules(clean), "{typed:?}");
        assert_eq!(warning(&rules(typed)), None, "{typed:?}");

        // Text from a web page has a no-break space for every space, or for every second one.
        for two_spaces in ["\u{a0}\u{a0}", "\u{a0} "] {
            let copied = typed.replace("  ", two_spaces);
            assert_eq!(rules(&copied), rules(clean), "{copied:?}");
        }
    }
}

#[test]
fn spaces_that_may_be_floor_stay_floor_with_a_warning() {
    for (typed, read) in [("  >  #\n     #", "..>..#\n.....#"), ("> #   \n#", ">.#...\n#.....")] {
        assert_eq!(rules(typed), rules(read));
        assert_contains(&warning(&rules(typed)).unwrap(), "read as floor, which makes it 6 wide");
    }
    // Spaces that only pad the rows to one width get no warning.
    assert_eq!(warning(&rules(" >   \n#    ")), None);
}
