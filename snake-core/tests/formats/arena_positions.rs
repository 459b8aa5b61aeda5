//! Tests the line of an arena's position, and replays that begin from one.

use snake_core::Direction;
use snake_core::arena::{Arena, ArenaOutcome, ArenaPosition, ArenaPreset, ArenaReplay, ArenaRules};
use snake_core::formats::{self, Recording};

/// Gives each living snake its first safe move.
fn safe_inputs(arena: &Arena) -> Vec<Option<Direction>> {
    arena.snakes().map(|snake| snake.safe_moves().iter().next()).collect()
}

#[test]
fn every_position_of_a_game_comes_back_from_its_line() {
    for preset in ArenaPreset::all() {
        let mut arena = Arena::new(&ArenaRules::preset(preset.name()).unwrap(), 3);
        while !arena.is_over() {
            arena.step(&safe_inputs(&arena));
            let position = arena.position();
            let line = position.to_string();
            assert_eq!(line.parse::<ArenaPosition>().unwrap(), position, "{line}");
            assert_eq!(line.to_uppercase().parse::<ArenaPosition>().unwrap(), position, "{line}");
        }
    }
}

#[test]
fn a_bad_line_is_refused_with_the_word_and_what_was_expected() {
    let too_many_snakes = "1,1 ".repeat(17);
    for (line, expected) in [
        ("", "a body such as"),
        ("turn=3 1,1", "a body such as"),
        ("1,1 health=1 health=2", "each field once"),
        ("1,1 turn=1 2,2 turn=1", "each field once"),
        ("1,1 steps=4", "turn, foods"),
        ("out=tired,1,1,4", "such as head,3,4,20,1"),
        ("out=head,1,1,4,0,0", "such as head,3,4,20,1"),
        (&too_many_snakes, "at most 16"),
    ] {
        let message = line.parse::<ArenaPosition>().unwrap_err().to_string();
        assert!(message.contains(expected), "{line}: {message}");
    }
}

#[test]
fn a_replay_from_a_position_is_stored_whole_and_counts_its_turns_on() {
    let rules = ArenaRules::preset("duel").unwrap();
    let mut replay =
        ArenaReplay::from_position(rules, "3,3LL 9,9RR turn=40".parse().unwrap(), 7).unwrap();
    let mut arena = replay.start().unwrap();
    for _ in 0..3 {
        let inputs = safe_inputs(&arena);
        replay.record(&arena, &inputs);
        arena.step(&inputs);
    }
    replay.record_reply(42, 1, Some(std::time::Duration::from_millis(12)), "hello");
    replay.result = Some(ArenaOutcome::of(&arena));

    let json = formats::arena::write_replay(&replay).unwrap();
    let Recording::Arena(read) = formats::read_recording("a", json.as_bytes()).unwrap() else {
        panic!("it is an arena's replay");
    };
    assert_eq!(read, replay);
    assert_eq!(read.verify().unwrap().turn(), 43);
    assert_eq!(read.shout(42, 1), "hello");
    assert_eq!(read.latency(42, 1).unwrap().as_millis(), 12);
    assert_eq!(read.latency(41, 1), None);

    let overlapping = json.replace("9,9RR", "3,3RR");
    let error = formats::read_recording("a", overlapping.as_bytes()).unwrap_err();
    assert_eq!(error.key(), Some("position"));
}
