//! Files as a release wrote them. Every later one must open them whole: add files, change none.

use snake_core::formats::{read_replay, read_rules, write_replay, write_rules};
use snake_core::*;

#[test]
fn a_replay_of_version_1_opens_whole() {
    let replay = read_replay("fixture", include_bytes!("../fixtures/replay-1.json")).unwrap();
    assert_eq!((replay.seed, replay.player.as_deref()), (u64::MAX, Some("greedy")));
    assert_eq!(
        (replay.stopped.clone(), replay.moves.len()),
        (Some(snake_core::StopReason::MaxSteps), 300)
    );
    assert_eq!(Some(Outcome::of(&replay.verify().unwrap())), replay.result);
    assert_eq!(
        read_rules("fixture", include_bytes!("../fixtures/rules-1.toml")).unwrap(),
        replay.rules
    );
    assert_eq!(replay.rules.fingerprint(), 0xd857_91de_63b0_99cd);
}

#[test]
fn rules_of_version_1_are_written_as_they_were() {
    let replay = include_str!("../fixtures/replay-1.json");
    assert_eq!(write_replay(&read_replay("fixture", replay.as_bytes()).unwrap()).unwrap(), replay);
    let rules = include_str!("../fixtures/rules-1.toml");
    assert_eq!(write_rules(&read_rules("fixture", rules.as_bytes()).unwrap()), rules);
}
