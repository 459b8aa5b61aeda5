//! Tests logs that begin late or are cut short, and what a log's replay keeps.

use std::time::Duration;

use serde_json::{Value, json};
use snake_core::arena::{Arena, ArenaReplay, ArenaRules};
use snake_core::formats::{self, Recording, read_recording};

use super::logs::read_log;
use super::{PRESETS, logged_game};

/// Asserts that a replay can be written and read back, and returns the end of its game.
pub(super) fn end_after_storing(replay: &ArenaReplay) -> Arena {
    let json = formats::arena::write_replay(replay).unwrap();
    let Ok(Recording::Arena(read)) = read_recording("copy", json.as_bytes()) else {
        panic!("{json}")
    };
    assert_eq!(&read, replay);
    read.verify().unwrap()
}

#[test]
fn a_log_may_begin_at_any_turn_with_or_without_its_game_line() {
    for preset in PRESETS {
        let game = logged_game(&ArenaRules::preset(preset).unwrap(), 2);
        for first in 1..game.lines.len() - 1 {
            let turns = &game.lines[first..];
            if turns[0]["board"]["snakes"] == json!([]) {
                continue;
            }
            let log = read_log(&[&game.lines[..1], turns].concat()).unwrap();
            assert_eq!(read_log(turns).unwrap(), log);
            assert_eq!(log.replay.first_turn(), first as u64 - 1);
            let end = end_after_storing(&log.replay);
            assert_eq!(end.turn(), game.end.turn());
            assert_eq!(end.foods(), game.end.foods());
            assert_eq!(end.hazards(), game.end.hazards());
        }
    }
}

#[test]
fn a_log_that_is_cut_at_any_byte_plays_its_whole_turns() {
    let mut lines = logged_game(&ArenaRules::preset("battlesnake").unwrap(), 3).lines;
    lines[3]["board"]["snakes"][0]["shout"] = json!("🐍 \"\u{1}");
    lines[3]["extra"] = json!([-1.5e300, null, true]);
    let whole: String = lines[..3].iter().map(|line| format!("{line}\n")).collect();
    let last = lines[3].to_string();
    for length in 0..last.len() {
        let bytes = [whole.as_bytes(), &last.as_bytes()[..length]].concat();
        let read = read_recording("log", &bytes);
        let Ok(Recording::Battlesnake(log)) = read else { panic!("{length}: {read:?}") };
        assert_eq!(log.replay.verify().unwrap().turn(), 1);
    }
}

#[test]
fn a_broken_line_before_the_last_is_refused() {
    let lines = logged_game(&ArenaRules::preset("battlesnake").unwrap(), 3).lines;
    let mut lines: Vec<String> = lines.iter().map(Value::to_string).collect();
    lines[2].truncate(100);
    assert!(read_recording("log", lines.join("\n").as_bytes()).is_err());
}

#[test]
fn a_replay_keeps_the_shouts_latencies_and_colours_of_its_log() {
    let mut lines = logged_game(&ArenaRules::preset("battlesnake").unwrap(), 3).lines;
    lines[1]["board"]["snakes"][2]["customizations"]["color"] = json!("#ff8800");
    lines[3]["board"]["snakes"][1]["shout"] = json!("Mine!");
    lines[3]["board"]["snakes"][1]["latency"] = json!("41");
    let replay = read_log(&lines).unwrap().replay;
    assert_eq!(replay.colors, ["", "", "#ff8800", ""]);
    assert_eq!(replay.shout(2, 1), "Mine!");
    assert_eq!(replay.latency(2, 1), Some(Duration::from_millis(41)));
    end_after_storing(&replay);
}
