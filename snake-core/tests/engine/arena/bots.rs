//! Plays the arena's built-in bots against each other.

use snake_core::arena::{self, Arena, ArenaRules};
use snake_core::bots::ArenaBotKind::{Greedy, Hunter, HunterEasy, HunterWith, Random};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Direction, Limits, Wrap};

use super::{position_of, rules_from};

/// Returns a game that these bots have played for at most so many turns.
fn played(rules: &ArenaRules, kinds: &[ArenaBotKind], seed: u64, turns: u64) -> Arena {
    let mut arena = Arena::new(rules, seed);
    let mut bots: Vec<_> = kinds.iter().map(|kind| kind.build()).collect();
    let mut limits = Limits::NONE;
    limits.max_steps = Some(turns);
    arena::play(&mut arena, &mut bots, limits);
    arena
}

/// Counts the games that the first of these bots wins.
fn wins<const SEATS: usize>(preset: &str, kinds: [ArenaBotKind; SEATS], games: u64) -> usize {
    let rules = rules_from(preset, |config| config.snakes = Some(SEATS as u8));
    (0..games).filter(|&seed| played(&rules, &kinds, seed, 2000).winner() == Some(0)).count()
}

/// Returns the hunter's move for the first of two snakes.
fn hunters_move(hunter: &[(i32, i32)], rival: &[(i32, i32)]) -> Direction {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    let arena = Arena::from_position(&rules, &position_of(&[hunter, rival]), 0).unwrap();
    Hunter.build().choose(arena.view(), 0)
}

#[test]
fn each_bot_beats_the_one_below_it() {
    assert!(wins("battlesnake", [Greedy, Random], 40) >= 36);
    assert!(wins("duel", [Greedy, HunterEasy], 40) >= 30);
    for preset in [
        "battlesnake",
        "battlesnake-wrapped",
        "battlesnake-royale",
        "battlesnake-constrictor",
        "battlesnake-snail",
    ] {
        assert!(wins(preset, [Hunter, Greedy], 3) >= 2, "{preset}");
    }
}

#[test]
fn a_larger_budget_wins_more() {
    let kinds = [HunterWith { nodes: 500 }, HunterWith { nodes: 10 }];
    assert!(wins("battlesnake", kinds, 20) >= 15);
}

#[test]
fn the_hunter_beats_three_rivals_in_every_mode() {
    let kinds = [HunterWith { nodes: 1000 }, Greedy, Greedy, Greedy];
    for preset in ["battlesnake", "battlesnake-wrapped", "battlesnake-constrictor"] {
        assert!(wins(preset, kinds, 10) >= 6, "{preset}");
    }
}

#[test]
fn a_hunter_alone_finds_food_beyond_its_window() {
    let rules = rules_from("duel", |config| {
        config.snakes = Some(1);
        config.width = 100;
        config.height = 100;
    });
    assert!(played(&rules, &[HunterWith { nodes: 100 }], 1, 500).snake(0).score() >= 5);
}

#[test]
fn the_hunter_shuts_a_rival_in_against_the_edge() {
    let hunter = [(5, 1), (4, 1), (3, 1), (2, 1), (1, 1), (0, 1)];
    let rival = [(4, 0), (3, 0), (2, 0)];
    assert_eq!(hunters_move(&hunter, &rival), Direction::Up);
}

#[test]
fn a_hunter_that_is_walled_apart_takes_the_longest_path() {
    let rules = rules_from("battlesnake-constrictor", |config| {
        config.snakes = Some(2);
        config.width = 9;
        config.height = 4;
    });
    // The rival's body is a wall, with 16 cells on each side. The hunter can cover all of its own.
    let position = "0,0R growing=1 5,0LDDD growing=1".parse().unwrap();
    let mut arena = Arena::from_position(&rules, &position, 0).unwrap();
    let mut bot = Hunter.build();
    for _ in 0..14 {
        let moves = [0, 1].map(|seat| Some(bot.advise(&arena, seat)));
        arena.step(&moves);
    }
    assert_eq!(arena.snake(0).length(), 16);
}

#[test]
fn the_hunter_avoids_a_longer_head() {
    let hunter = [(5, 5), (4, 5), (3, 5)];
    let rival = [(6, 4), (7, 4), (8, 4), (9, 4)];
    assert_eq!(hunters_move(&hunter, &rival), Direction::Down);
}

#[test]
fn every_bot_plays_boards_of_any_shape_the_same_way_twice() {
    for (width, height, wrap) in
        [(2, 12, Wrap::Both), (63, 16, Wrap::Both), (200, 4, Wrap::Vertical), (90, 70, Wrap::None)]
    {
        let rules = rules_from("melee", |config| {
            config.width = width;
            config.height = height;
            config.wrap = wrap;
        });
        let game = || played(&rules, &[Hunter, HunterEasy, Greedy, Random], 3, 12);
        assert!(game().turn() > 1);
        assert_eq!(game(), game());
    }
}

#[test]
fn a_hunters_budget_is_part_of_its_name() {
    for name in ArenaBotKind::NAMES.iter().chain(&["hunter:1", "hunter:10000000"]) {
        let kind: ArenaBotKind = name.to_uppercase().parse().unwrap();
        assert_eq!(kind.to_string(), *name);
    }
    for name in ["hunter:0", "hunter:10000001", "hunter:", "hunter:-1", "hunter:1e3"] {
        let error = name.parse::<ArenaBotKind>().unwrap_err().to_string();
        assert!(error.ends_with("hunter:1 to hunter:10000000"), "{error}");
    }
    assert!("greedy:5".parse::<ArenaBotKind>().is_err());
}

#[test]
fn a_hunter_plays_by_the_budget_in_its_name() {
    let rules = ArenaRules::preset("battlesnake").unwrap();
    let opening = |name: &str| {
        let mut arena = Arena::new(&rules, 3);
        let mut bot = name.parse::<ArenaBotKind>().unwrap().build();
        for _ in 0..12 {
            let moves: Vec<_> =
                (0..rules.snakes()).map(|seat| Some(bot.advise(&arena, seat))).collect();
            arena.step(&moves);
        }
        arena
    };
    assert_eq!(opening("hunter:3000"), opening("hunter"));
    assert_ne!(opening("hunter:1"), opening("hunter"));
}
