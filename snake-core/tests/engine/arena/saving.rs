//! Tests arenas and their replays with serde.

use proptest::prelude::*;
use serde_json::{Value, json};
use snake_core::arena::{Arena, ArenaReplay, ArenaRules, Cause};

use super::generate::{replays, step, turns};
use crate::generate::seeded;

/// Writes an arena as JSON, and reads it back.
pub fn round_trip(arena: &Arena) -> Arena {
    serde_json::from_str(&serde_json::to_string(arena).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_arena_that_is_saved_before_every_turn_plays_the_same_game(replay in replays()) {
        let mut arena = replay.start().unwrap();
        for turn in turns(&replay) {
            arena = round_trip(&arena);
            prop_assert_eq!(&arena, &turn.before);
            step(&mut arena, &turn.actions);
            prop_assert!(arena.events().eq(turn.after.events()));
        }
        prop_assert_eq!(round_trip(&arena), replay.verify().unwrap());
    }

    #[test]
    fn a_replay_comes_back_equal(replay in replays()) {
        let json = serde_json::to_string(&replay)?;
        prop_assert_eq!(serde_json::from_str::<ArenaReplay>(&json)?, replay);
    }
}

#[test]
fn a_waiting_forfeit_is_saved() {
    let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), u64::MAX);
    arena.forfeit(1, Cause::BotTimeout);
    let mut restored = round_trip(&arena);
    assert_eq!(restored, arena);
    restored.step(&[]);
    assert_eq!(restored.snake(1).end(), Some(Cause::BotTimeout));
}

#[test]
fn a_damaged_arena_is_refused_with_its_cause() {
    let arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 0);
    let fate = json!({"cause": "head", "by": 4, "at": [0, 0], "turn": 1});
    let damages = [
        ("/version", json!(2), "version"),
        ("/rules/width", json!(0), "width"),
        ("/seed", json!(-1), "seed"),
        ("/interval_ms", json!(0), "interval_ms"),
        ("/words_drawn", Value::Null, "null"),
        ("/forfeits", json!([null]), "forfeits"),
        ("/forfeits/0", json!("edge"), "forfeits"),
        ("/position/snakes", json!([]), "snakes"),
        ("/position/snakes/0/body", json!([]), "body"),
        ("/position/snakes/0/body", json!([[0, 0], [2, 0]]), "body"),
        ("/position/snakes/0/health", json!(101), "health"),
        ("/position/snakes/0/fate", fate, "seat 4"),
        ("/position/foods", json!([[0, 0, 1], [0, 0, 1]]), "twice"),
        ("/position/hazards", json!([[i32::MIN, i32::MAX]]), "open cell"),
    ];
    for (path, value, named) in damages {
        let mut saved = serde_json::to_value(&arena).unwrap();
        *saved.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Arena>(saved).unwrap_err().to_string();
        assert!(error.contains(named), "{path}: {error}");
    }
}

#[test]
fn an_arena_with_the_largest_counts_plays_on() {
    let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 0);
    let mut saved = serde_json::to_value(&arena).unwrap();
    for path in ["/words_drawn", "/foods_drawn", "/position/turn", "/position/snakes/0/score"] {
        *saved.pointer_mut(path).unwrap() = json!(u64::MAX);
    }
    saved["position"]["snakes"][0]["growing"] = json!(u32::MAX);
    saved["position"]["foods"] = json!([]);
    let mut arena: Arena = serde_json::from_value(saved).unwrap();
    arena.step(&[]);
    assert_eq!(arena.foods().len(), 3);
}
