//! Tests the player's files: that nothing is lost, and that a bad file never stops a game.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::UNIX_EPOCH;

use tempfile::tempdir;

use crate::harness::*;

/// Plays one short game, and returns all that the program printed.
fn play_short_game(home: &Path, name: &str) -> String {
    let mut session = Session::start(home, &format!("{NAMELESS_GAME} --name {name}"));
    session.begins().sees("Game over").quits().output()
}

fn scores(home: &Path) -> String {
    fs::read_to_string(home.join("scores.json")).unwrap()
}

#[test]
fn copies_that_run_at_once_lose_no_score_and_each_keeps_its_replay() {
    let home = tempdir().unwrap();
    let mut sessions = Vec::new();
    for copy in 0..6 {
        sessions.push(Session::start(home.path(), &format!("{NAMELESS_GAME} --name copy{copy}")));
    }
    for session in &mut sessions {
        session.sees("Press an arrow");
    }
    for session in &mut sessions {
        session.types(RIGHT);
    }
    for session in &mut sessions {
        session.sees("Game over").quits();
    }
    for copy in 0..6 {
        assert!(scores(home.path()).contains(&format!("copy{copy}")));
    }
    assert_eq!(count_files(&home.path().join("replays")), 6);

    Session::start(home.path(), "")
        .sees("Quit")
        .types(OPEN_HIGH_SCORES)
        .sees(" 6 copy")
        .types(DOWN)
        .types(ENTER)
        .sees("End 15/15")
        .quits();
}

#[test]
fn easier_settings_and_the_autopilot_set_no_record() {
    let home = tempdir().unwrap();
    play_short_game(home.path(), "first");
    Session::start(home.path(), &format!("{SHORT_GAME} --set name=other")).sees("Best 1").quits();
    Session::start(home.path(), &format!("{SHORT_GAME} --set speed.ms=500")).sees("Best 0").quits();
    let before = scores(home.path());
    Session::start(home.path(), "--set speed.ms=2 --set goal.score=2")
        .sees("arrow")
        .types(TAB)
        .sees("Won")
        .quits();
    assert_eq!(scores(home.path()), before);
}

#[test]
fn a_full_disk_keeps_the_old_scores_and_the_game_still_plays() {
    let home = tempdir().unwrap();
    play_short_game(home.path(), "first");
    let before = scores(home.path());
    let command = command_with_full_disk(home.path(), SHORT_GAME);
    Session::run(command).begins().sees("Warning: cannot write").quits();
    assert_eq!(scores(home.path()), before);
}

#[test]
fn a_home_that_cannot_be_written_gives_a_warning() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("home"), "a file in the way").unwrap();
    assert!(
        play_short_game(&folder.path().join("home"), "anyone").contains("warning: cannot write")
    );
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    for (file, content) in
        [("scores.json", ""), ("settings.toml", "\0\0"), ("saved.json", "{\"form")]
    {
        let home = tempdir().unwrap();
        fs::write(home.path().join(file), content).unwrap();
        assert!(play_short_game(home.path(), "anyone").contains("set aside"));
        assert_eq!(
            fs::read_to_string(home.path().join(format!("{file}.damaged-1"))).unwrap(),
            content
        );
        assert!(scores(home.path()).contains("anyone"));
    }
}

#[test]
fn files_of_a_newer_release_are_left_untouched() {
    let home = tempdir().unwrap();
    let replay = r#"{"format": "snake-replay", "version": 2}"#;
    let files = [
        ("scores.json", r#"{"version": 2}"#),
        ("settings.toml", "version = 2\nnew = 1"),
        ("saved.json", replay),
        ("last.json", replay),
    ];
    for (file, content) in files {
        fs::write(home.path().join(file), content).unwrap();
    }
    assert!(play_short_game(home.path(), "anyone").contains("newer release"));
    // These keys save the game, open the menu and change the preset, which saves the settings.
    Session::start(home.path(), ENDLESS)
        .begins()
        .sees("Score 1")
        .types("pmjjl")
        .sees("feast")
        .quits();
    for (file, content) in files {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), content);
    }
}

#[test]
fn an_empty_map_is_refused_before_raw_mode() {
    let home = tempdir().unwrap();
    let map = home.path().join("empty.txt");
    fs::write(&map, "").unwrap();
    let mut session = Session::start(home.path(), &format!("--rules {}", map.display()));
    assert_eq!(session.ends(), 2);
    assert!(session.output().contains("the file is empty"));
    assert!(!session.output().contains('\x1b'));
}

#[test]
fn own_levels_show_up_and_winning_one_is_remembered() {
    let home = tempdir().unwrap();
    let levels = home.path().join("levels");
    fs::create_dir(&levels).unwrap();
    fs::write(levels.join("a-map.txt"), ".>..\n....").unwrap();
    fs::write(levels.join("b-wrong.toml"), "widht = 9").unwrap();
    fs::write(levels.join("c-old.nsnake"), "name=Old\nstart\n#####\n#@  #\n#   #\n#####\nend")
        .unwrap();
    fs::write(levels.join("d-easy.toml"), "goal.score = 1\nfood.script = [[16, 10]]").unwrap();
    let open_levels = || {
        let mut session = Session::start(home.path(), "");
        session
            .sees("Quit")
            .types(OPEN_LEVELS)
            .sees("garden")
            .types(UP)
            .sees("a-map")
            .sees("  Old ");
        session
    };
    open_levels()
        .types("kkkk")
        .sees("widht: no such key")
        .types("jj\r")
        .begins()
        .sees("Won in")
        .types(CTRL_C)
        .ends();
    assert!(open_levels().line_with("d-easy").contains(" won"));
}

#[test]
fn names_never_reach_the_terminal_as_control_codes() {
    let home = tempdir().unwrap();
    let file = home.path().join("odd.json");
    let odd = r"\u001b]0;odd\u0007\u009b";
    let json = format!(
        r#"{{"format": "snake-replay", "version": 1, "seed": 1, "moves": "R",
            "player": "{odd}", "rules": {{"name": "{odd}"}}}}"#
    );
    fs::write(&file, json).unwrap();
    let output = Session::start(home.path(), &format!("--replay {}", file.display()))
        .sees("?]0;odd??")
        .quits()
        .output();
    assert!(!output.contains("\x1b]0;odd"));
    assert!(!output.contains('\u{9b}'));
}

#[test]
fn saved_games_of_other_rules_and_replaced_ones_are_kept() {
    let home = tempdir().unwrap();
    play_short_game(home.path(), "early");
    for more in ["--set food.min=2", "--set food.min=3", "--set food.min=3 --name other"] {
        Session::start(home.path(), &format!("{ENDLESS} {more}")).begins().sees("Score 1").quits();
    }
    assert_eq!(count_files(&home.path().join("recent")), 4);

    let mut session = Session::start(home.path(), "");
    session.sees("Saved game 1 of 2").types(RIGHT).sees("Saved game 2 of 2");
    session.types(OPEN_RECENT_GAMES).sees("unfinished").types(END).sees("early on");
    session.types(ENTER).sees("End 15/15").quits();
}

#[test]
fn a_bad_setting_is_named_at_the_start_and_survives_the_next_save() {
    let home = tempdir().unwrap();
    let typed = "bell = 7\n[play]\npreset = 'trek'\n";
    fs::write(home.path().join("settings.toml"), typed).unwrap();
    let mut session = Session::start(home.path(), "");
    session.sees("line 1: bell").sees("< trek >").types(RIGHT).sees("< retro >").quits();
    assert_eq!(fs::read_to_string(home.path().join("settings.toml.damaged-1")).unwrap(), typed);
}

#[test]
fn rewriting_keeps_permissions_and_removes_only_leftover_files() {
    let home = tempdir().unwrap();
    play_short_game(home.path(), "first");
    let scores = home.path().join("scores.json");
    fs::set_permissions(&scores, fs::Permissions::from_mode(0o640)).unwrap();

    let replays = home.path().join("replays");
    let listed_name = fs::read_dir(&replays).unwrap().next().unwrap().unwrap().file_name();
    let (fingerprint, _) = listed_name.to_str().unwrap().split_once('-').unwrap();
    let unlisted_replay = replays.join(format!("{fingerprint}-1-99-1.json"));
    let own_replay = replays.join("mine.json");
    let stale_temporary = home.path().join(".tmpAbc123");
    let fresh_temporary = home.path().join(".tmpXyz789");
    for path in [&unlisted_replay, &own_replay, &stale_temporary, &fresh_temporary] {
        fs::write(path, "").unwrap();
    }
    fs::File::open(&stale_temporary).unwrap().set_modified(UNIX_EPOCH).unwrap();

    play_short_game(home.path(), "second");
    assert_eq!(fs::metadata(&scores).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(!unlisted_replay.exists());
    assert!(!stale_temporary.exists());
    assert!(fresh_temporary.exists());
    assert!(own_replay.exists());
    assert!(replays.join(listed_name).exists());
}

#[test]
fn a_first_record_has_the_name_that_is_typed_and_survives_an_interrupted_question() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), NAMELESS_GAME);
    session.begins().sees("Your name: _");
    // Keys are ignored for a moment after a crash.
    assert!(eventually(|| session.types("q").screen().contains("Your name: q")));
    session.types(ENTER).sees("Space again").quits();
    assert!(scores(home.path()).contains(r#""player": "q"#));

    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), NAMELESS_GAME);
    assert_eq!(session.begins().sees("Your name: _").types(CTRL_C).ends(), 0);
    assert!(scores(home.path()).contains(r#""player": "Player""#));
}

#[test]
fn a_new_player_has_a_small_board_and_stored_settings_keep_the_usual_one() {
    let home = tempdir().unwrap();
    Session::start(home.path(), "").sees("< 24x13 >").quits();
    fs::write(home.path().join("settings.toml"), "name = 'me'").unwrap();
    Session::start(home.path(), "").sees("< 30x20 >").quits();
}

#[test]
fn a_zen_game_counts_as_it_stands_and_keeps_one_entry_when_it_is_played_on() {
    let home = tempdir().unwrap();
    let options = "--set harmless=true --set speed.ms=10 --set food.script=[[16,10],[29,5],[0,0]]";
    Session::start(home.path(), options).begins().sees("Blocked").quits();
    assert!(scores(home.path()).contains(r#""score": 1,"#));

    let mut session = Session::start(home.path(), "");
    session.sees("Continue").types(ENTER).sees("Paused").types(UP).sees("Score 2").quits();
    assert!(scores(home.path()).contains(r#""score": 2,"#));
    assert_eq!(scores(home.path()).matches(r#""score""#).count(), 1);
    assert_eq!(count_files(&home.path().join("replays")), 1);
}

#[test]
fn a_recent_game_shows_the_day_on_which_it_was_stored() {
    let home = tempdir().unwrap();
    play_short_game(home.path(), "first");
    let path = fs::read_dir(home.path().join("recent")).unwrap().next().unwrap().unwrap().path();
    fs::File::options().write(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap();
    Session::start(home.path(), "")
        .sees("Quit")
        .types(OPEN_RECENT_GAMES)
        .sees("1970-01-01")
        .quits();
}
