//! Tests how the settings file is read and written.

use snake_core::Direction::{Left, Up};

use super::file::SettingsFile;
use crate::profile::{Bell, Control, Keys, Settings};
use crate::storage::format::FileFormat;

const EXAMPLE: &str = "\
theme = 'plain'
bell = 'off'
level_speed_ms = 180
[versus]
map = 'twins'
speed_ms = 90
player2 = 'Bo'
[play]
size = 'auto'
preset = 'trek'
wrap = 'both'
twists = ['zen', 'chase']
";

const EXAMPLE_IN_OTHER_SPELLING: &str = "\
Theme = 'Plain'
bell = False
Level_Speed_ms = '180'
[Versus]
map = 'Twins'
speed_ms = 90
player2 = 'Bo'
[Play]
size = 'Auto'
preset = 'TREK'
wrap = 'Both'
twists = 'Chase, ZEN'
";

fn read(bytes: impl AsRef<[u8]>) -> SettingsFile {
    SettingsFile::parse("settings.toml", bytes.as_ref()).unwrap()
}

fn write(settings: &Settings) -> String {
    SettingsFile::new(settings.clone()).to_text().unwrap()
}

#[test]
fn settings_are_the_same_after_they_are_written_and_read() {
    let settings = read(EXAMPLE).settings;
    assert_eq!(settings.bell, Bell::Off);
    assert_eq!(settings.play.preset().name(), "trek");
    assert_eq!(settings.play.twists.len(), 2);
    assert_eq!(read(write(&settings)).settings, settings);
}

#[test]
fn case_line_ends_and_encoding_do_not_matter() {
    let expected = read(EXAMPLE).settings;
    let from_windows = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<_> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [EXAMPLE_IN_OTHER_SPELLING.as_bytes(), from_windows.as_bytes(), &utf16] {
        let file = read(bytes);
        assert_eq!(file.settings, expected);
        assert!(file.problems.is_empty(), "{:?}", file.problems);
    }
}

#[test]
fn a_bad_setting_is_named_with_its_line_and_the_others_are_kept() {
    for (bad_line, cause) in [
        ("play.preset = 'arcdae'", "did you mean arcade?"),
        ("play.preset = 'duel'", "[versus]"),
        ("versus.game = 'classic'", "melee"),
        ("versus.map = 'classic'", "name of a level"),
        ("level_speed_ms = 0", "1 to 60000"),
        ("versus.players = 3", "0, 1 or 2"),
        ("theme = 'plian'", "plain"),
        ("theme = no such", "quote"),
        ("bel = 'on'", "bel: no such setting"),
        ("play.size = '1x9'", "2 to 1024"),
        ("play.speed_ms = 0", "1 to 60000"),
        ("play.twists = ['zen', 'brick']", "bricks"),
        ("play.twists = [1]", "in quotes"),
        ("keys.jump = 'x'", "no such key"),
        ("keys.up = ['w']", "in quotes"),
    ] {
        let file = read(format!("name = 'me'\n{bad_line}\nbell = 'on'"));
        assert_eq!(file.problems.len(), 1, "{bad_line}: {:?}", file.problems);
        let problem = &file.problems[0];
        assert!(problem.starts_with("settings.toml, line 2: "), "{problem}");
        assert!(problem.contains(cause), "{problem}");
        let others = Settings { name: "me".into(), bell: Bell::On, ..Settings::default() };
        assert_eq!(file.settings, others);
    }
}

#[test]
fn the_players_keys_win_over_the_defaults_with_a_note_until_they_are_saved() {
    let file = read("[keys]\nleft = 'Q'\npause = 'w'");
    let (keys, notes) = Keys::from_bindings(&file.bindings);
    assert_eq!(keys.control('q'), Some(Control::Steer(Left)));
    assert_eq!(keys.control('w'), Some(Control::Pause));
    assert_eq!(keys.control('k'), Some(Control::Steer(Up)));
    assert_eq!(
        notes,
        ["w is taken for pause, so up is on k", "Q is taken for left, so quit is on Ctrl-C"]
    );

    let saved = write(&Settings { keys: keys.clone(), ..Settings::default() });
    let (saved_keys, saved_notes) = Keys::from_bindings(&read(saved).bindings);
    assert_eq!(saved_keys, keys);
    assert!(saved_notes.is_empty(), "{saved_notes:?}");
}
