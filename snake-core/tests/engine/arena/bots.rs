//! The arena's bots, against each other.

use snake_core::arena::*;
use snake_core::bots::ArenaBotKind::*;
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::*;

use super::rules_from;
use crate::points;

fn play(rules: &ArenaRules, kinds: &[ArenaBotKind], seed: u64, turns: u64) -> Arena {
    let (mut arena, mut bots) =
        (Arena::new(rules, seed), Vec::from_iter(kinds.iter().map(|kind| kind.build())));
    arena
        .bot_seeds()
        .enumerate()
        .for_each(|(seat, seed)| bots[seat].start(arena.view(), seat, seed));
    while !arena.is_over() && arena.turn() < turns {
        let inputs =
            bots.iter_mut().enumerate().map(|(seat, bot)| Some(bot.choose(arena.view(), seat)));
        arena.step(&Vec::from_iter(inputs));
    }
    arena
}

fn wins(preset: &str, kinds: [ArenaBotKind; 2], games: u64) -> usize {
    let rules = rules_from(preset, |config| config.snakes = Some(2));
    (0..games).filter(|&seed| play(&rules, &kinds, seed, 2000).winner() == Some(0)).count()
}

#[test]
fn each_bot_beats_the_one_below_it() {
    assert!(wins("battlesnake", [Greedy, Random], 40) >= 36);
    assert!(wins("duel", [HunterEasy, Random], 40) >= 20);
    assert!(wins("duel", [Greedy, HunterEasy], 20) >= 8);
    for preset in
        ["battlesnake", "battlesnake-wrapped", "battlesnake-royale", "battlesnake-constrictor"]
    {
        assert!(wins(preset, [Hunter, Greedy], 3) >= 2, "{preset}");
    }
}

#[test]
fn the_hunter_shuts_a_rival_in_and_shuns_a_longer_head() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    let choice = |bodies: [&[(i32, i32)]; 2]| {
        let position = ArenaPosition::new(bodies.map(|body| SnakePosition::new(points(body))));
        Hunter.build().choose(Arena::from_position(&rules, &position, 0).unwrap().view(), 0)
    };
    let along_the_top =
        [&[(5, 1), (4, 1), (3, 1), (2, 1), (1, 1), (0, 1)][..], &[(4, 0), (3, 0), (2, 0)]];
    assert_eq!(choice(along_the_top), Direction::Up);
    assert_eq!(
        choice([&[(5, 5), (4, 5), (3, 5)], &[(6, 4), (7, 4), (8, 4), (9, 4)]]),
        Direction::Down
    );
}

#[test]
fn every_bot_plays_boards_of_any_shape_the_same_way_twice() {
    for (width, height, wrap) in
        [(2, 12, Wrap::Both), (63, 16, Wrap::Both), (200, 4, Wrap::Vertical), (90, 70, Wrap::None)]
    {
        let rules = rules_from("melee", |config| {
            (config.width, config.height, config.wrap) = (width, height, wrap)
        });
        let game = || play(&rules, &[Hunter, HunterEasy, Greedy, Random], 3, 12);
        assert!(game().turn() > 1);
        assert_eq!(game(), game());
    }
}
