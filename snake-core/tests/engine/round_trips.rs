//! Checks that a generated game stays the same when it is copied, or written out and read back.

use proptest::prelude::*;
use snake_core::*;

use crate::generate::{replays, seeded, steps};

/// Plays the moves of a replay that follow the first `already_played`, and returns the game.
fn finish(mut game: Game, replay: &Replay, already_played: usize) -> Game {
    for &input in replay.moves.iter().skip(already_played) {
        game.step(input);
    }
    game
}

/// Builds rules from the words `--preset NAME`, followed by any `--size` and `--set` options.
#[cfg(feature = "formats")]
fn rules_from_options(words: &[String]) -> Rules {
    let mut layers = formats::RuleLayers::from_preset(&words[1]).unwrap();
    for option in words[2..].chunks(2) {
        if option[0] == "--size" {
            layers.size(&option[1]).unwrap();
        } else {
            layers.set(&option[1]).unwrap();
        }
    }
    layers.build().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_clone_a_restart_and_a_replay_equal_the_original(replay in replays(), cut in 0..50_usize) {
        let original = steps(&replay).last().unwrap().after;
        prop_assert_eq!(&replay.verify().unwrap(), &original);

        // Nothing may be left over from the game with another seed that is played in between.
        let mut restarted = original.clone();
        restarted.restart(!replay.seed);
        restarted.step(restarted.safe_moves().iter().next());
        restarted.restart(replay.seed);
        prop_assert_eq!(&finish(restarted, &replay, 0), &original);

        let midway = replay.game_after(cut);
        prop_assert_eq!(&finish(midway.clone(), &replay, cut), &original);

        let mut overwritten = Game::new(&Rules::default(), 1);
        overwritten.clone_from(&midway);
        prop_assert_eq!(&finish(overwritten, &replay, cut), &original);
    }

    #[test]
    fn a_position_starts_a_game_that_looks_the_same(replay in replays(), cut in 0..200_usize) {
        let game = replay.game_after(cut);
        let copy = Game::from_position(&replay.rules, &game.position(), 5).unwrap();
        prop_assert_eq!(copy.position(), game.position());
        prop_assert_eq!(copy.to_string(), game.to_string());
        if !game.is_over() {
            prop_assert_eq!(copy.safe_moves(), game.safe_moves());
        }
        prop_assert_eq!(copy.position_hash(), game.position_hash());
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_saved_game_has_the_same_future(replay in replays(), cut in 0..200_usize) {
        let game = replay.game_after(cut);
        let restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
        prop_assert_eq!(&restored, &game);
        prop_assert_eq!(finish(restored, &replay, cut), replay.verify().unwrap());
    }

    #[cfg(feature = "formats")]
    #[test]
    fn rules_and_replays_survive_being_written(mut replay in replays()) {
        // Half of the replays start from a position.
        if replay.seed % 2 == 0 {
            let position = replay.game_after(5).position();
            let moves = std::mem::take(&mut replay.moves);
            replay = Replay::from_position(replay.rules, position, replay.seed).unwrap();
            replay.moves = moves;
        }
        replay.result = Some(Outcome::of(&replay.verify().unwrap()));
        let json = formats::write_replay(&replay).unwrap();
        prop_assert_eq!(&formats::read_replay("test", json.as_bytes()).unwrap(), &replay);

        if let Some(words) = formats::frontend::options(&replay.rules) {
            prop_assert_eq!(&rules_from_options(&words), &replay.rules);
        }
        let toml = formats::write_rules(&replay.rules);
        prop_assert_eq!(formats::read_rules("test", toml.as_bytes()).unwrap(), replay.rules);
    }
}
