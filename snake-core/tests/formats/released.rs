//! Tests that what a release stored still opens whole, and plays on as it did in that release.
//!
//! A release wrote each fixture and gave each expected value. Add fixtures, and never change one.

use serde_json::Value;
use snake_core::arena::{Arena, ArenaReplay, Cause};
use snake_core::formats::{
    self, Recording, read_recording, read_replay, read_rules, write_replay, write_rules,
};
use snake_core::{Direction, Game, Outcome, Position, Rules, StopReason};

const RULES: &str = include_str!("../fixtures/rules-1.toml");
const REPLAY: &str = include_str!("../fixtures/replay-1.json");
const ROYALE_REPLAY: &str = include_str!("../fixtures/arena-replay-1-royale.json");
const FORFEIT_REPLAY: &str = include_str!("../fixtures/arena-replay-1-forfeit.json");
/// Each line has a `position` with its `rules` and a `seed`, and some `moves` from there. They led
/// to the position `later`, and to the `end`.
const POSITIONS: &str = include_str!("../fixtures/positions-1.jsonl");
/// This game has portals, bricks, poison, moving food, a bonus, a time limit and a removed wall.
const GAME: &str = include_str!("../fixtures/game-1-twists.json");
/// These moves led from [`GAME`] to [`GAME_LATER`].
const GAME_MOVES: &str = "RURRRRDDDDDRDDLLUUULLLLDLLLDRRRRDRRRRRRDDLULLLLLLLLUUUUURRRD\
                          DLLDLLLURRUURRRRRRRRRRRDDLULLUUUUULDDDDDDLDDRRRDLLLDLLLULLLL";
const GAME_LATER: &str = include_str!("../fixtures/game-1-twists-later.json");

fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step(Direction::from_letter(letter).unwrap());
    }
}

fn arena_replay(json: &str) -> ArenaReplay {
    match read_recording("fixture", json.as_bytes()).unwrap() {
        Recording::Arena(replay) => replay,
        other => panic!("{other:?}"),
    }
}

fn scores(arena: &Arena) -> Vec<u64> {
    arena.snakes().map(|snake| snake.score()).collect()
}

#[test]
fn a_replay_and_its_rule_file_open_whole() {
    let replay = read_replay("fixture", REPLAY.as_bytes()).unwrap();
    assert_eq!(replay.seed, u64::MAX);
    assert_eq!(replay.player.as_deref(), Some("greedy"));
    assert_eq!(replay.stopped, Some(StopReason::MaxSteps));
    assert_eq!(replay.moves.len(), 300);
    assert_eq!(Some(Outcome::of(&replay.verify().unwrap())), replay.result);
    assert_eq!(read_rules("fixture", RULES.as_bytes()).unwrap(), replay.rules);
    assert_eq!(replay.rules.fingerprint(), 0xd857_91de_63b0_99cd);
}

#[test]
fn rules_and_replays_are_written_as_they_were() {
    let rules = read_rules("fixture", RULES.as_bytes()).unwrap();
    assert_eq!(write_rules(&rules), RULES);
    let replay = read_replay("fixture", REPLAY.as_bytes()).unwrap();
    assert_eq!(write_replay(&replay).unwrap(), REPLAY);
    for json in [ROYALE_REPLAY, FORFEIT_REPLAY] {
        assert_eq!(formats::arena::write_replay(&arena_replay(json)).unwrap(), json);
    }
}

#[test]
fn an_arena_replay_with_hazards_plays_to_its_winner() {
    let replay = arena_replay(ROYALE_REPLAY);
    assert_eq!(replay.players, ["hunter-easy", "greedy #2", "random", "greedy"]);
    assert_eq!(replay.rules.fingerprint(), 0xf439_334c_4c47_2094);

    let arena = replay.verify().unwrap();
    assert_eq!(arena.turn(), 101);
    assert_eq!(arena.winner(), Some(1));
    assert_eq!(scores(&arena), [4, 6, 2, 8]);
    assert_eq!(arena.snake(1).health(), Some(96));
    assert_eq!(arena.hazards().len(), 89);
}

#[test]
fn an_arena_replay_with_a_forfeit_plays_on_without_that_snake() {
    let replay = arena_replay(FORFEIT_REPLAY);
    assert_eq!(replay.forfeits, [None, Some(Cause::BotError), None]);
    assert_eq!(replay.stopped, Some(StopReason::MaxSteps));
    assert_eq!(replay.rules.fingerprint(), 0xd49f_56e2_372e_6ce9);

    let arena = replay.verify().unwrap();
    assert_eq!(arena.turn(), 60);
    assert_eq!(scores(&arena), [11, 2, 17]);
    let picture = "..............\n\
                   ..............\n\
                   aaaaaa.*.....*\n\
                   .....aa.Aa1c.*\n\
                   .cc...a...cc..\n\
                   .c1aaaa...c...\n\
                   ...cccccc.cc..\n\
                   ..Cc....cccc..\n\
                   .........*....\n\
                   ..........*...\n";
    assert_eq!(arena.to_string(), picture);
}

#[test]
fn positions_as_text_open_whole_and_play_on() {
    assert_eq!(POSITIONS.lines().count(), 4);
    for line in POSITIONS.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let rules: Rules = serde_json::from_value(case["rules"].clone()).unwrap();
        let position: Position = case["position"].as_str().unwrap().parse().unwrap();
        let seed = case["seed"].as_u64().unwrap();

        let mut game = Game::from_position(&rules, &position, seed).unwrap();
        assert_eq!(game.position().to_string(), case["position"]);

        play(&mut game, case["moves"].as_str().unwrap());
        assert_eq!(game.position().to_string(), case["later"]);
        assert_eq!(serde_json::to_value(game.end()).unwrap(), case["end"]);
    }
}

#[test]
fn a_game_that_serde_stored_midway_opens_whole_and_plays_on() {
    let mut game: Game = serde_json::from_str(GAME).unwrap();
    assert_eq!(game.seed(), u64::MAX);
    assert_eq!(game.score(), 67);
    assert_eq!(game.interval().as_millis(), 102);
    assert_eq!(serde_json::to_string(&game).unwrap(), GAME.trim_end());

    play(&mut game, GAME_MOVES);
    assert_eq!(game.steps(), 181);
    assert_eq!(game.score(), 116);
    assert_eq!(serde_json::to_string(&game).unwrap(), GAME_LATER.trim_end());
}
