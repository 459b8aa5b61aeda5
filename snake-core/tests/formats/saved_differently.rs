use snake_core::formats::{read_replay, read_rules, warning};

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
fn utf16_without_a_byte_order_mark_is_refused() {
    for text in [TOML, MAP, NSNAKE, REPLAY] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            let expected = "test, line 1: this is not UTF-8, or UTF-16 with a byte order mark; \
                            save the file as UTF-8";
            assert_eq!(read_rules("test", &bytes).unwrap_err().to_string(), expected);
            assert_eq!(read_replay("test", &bytes).unwrap_err().to_string(), expected);
        }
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

#[test]
fn indentation_and_trailing_spaces_are_no_floor() {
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
        // A web page gives no-break spaces, for all or for every other one.
        let copied = [typed.replace("  ", "\u{a0}\u{a0}"), typed.replace("  ", "\u{a0} ")];
        copied.iter().for_each(|copied| assert_eq!(rules(copied), rules(clean), "{copied:?}"));
    }
}

#[test]
fn spaces_that_may_be_floor_stay_floor_with_a_warning() {
    for (typed, read) in [("  >  #\n     #", "..>..#\n.....#"), ("> #   \n#", ">.#...\n#.....")] {
        assert_eq!(rules(typed), rules(read));
        assert!(warning(&rules(typed)).unwrap().contains("read as floor, which makes it 6 wide"));
    }
    assert_eq!(warning(&rules(" >   \n#    ")), None);
}

#[test]
fn an_nsnake_level_loads_as_nsnake_loads_it() {
    for (rows, read) in [
        ("  #####\n  # @ #\n\t#   #  \n #####", ".>.\n..."),
        ("#####\n\n# @ #\n  \n## ##\n#####", ".>.\n#.#"),
        ("#####\n#@  ###\n#  @#\n#####", "...\n..>"),
        ("#####\n#   #\n# # #\n#####", ">..\n.#."),
        ("#####\n#é# #\n@;  #\n#####", "..#\n>.."),
        ("#####\n# @ #\nend\nstart\n##  #\n#####", ".>.\n#.."),
    ] {
        assert_eq!(rules(&format!("start\n{rows}\nend")), rules(read), "{rows:?}");
    }
    let named = format!("; name = a\n{NSNAKE}name = b; c\n# name = d\n[other]\nname = e");
    assert_eq!(rules(&named).name(), "b; c");
}
