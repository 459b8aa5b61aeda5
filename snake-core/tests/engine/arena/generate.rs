//! Generated rules for the arena, and games under them.

use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use snake_core::arena::*;
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::*;

use crate::generate::configs;

/// The config's map, or an empty one, with these starts marked on it.
fn marked(config: &Config, starts: &[(usize, Direction)]) -> Option<Map> {
    let (width, height) = (usize::from(config.width), usize::from(config.height));
    let empty = || format!("{}\n", ".".repeat(width)).repeat(height);
    let mut text: Vec<char> =
        config.map.as_ref().map_or_else(empty, Map::to_string).chars().collect();
    for &(cell, heading) in starts {
        text[cell / width % height * (width + 1) + cell % width] = heading.arrow();
    }
    Map::with_starts(&String::from_iter(text)).ok()
}

fn rules() -> impl Strategy<Value = ArenaRules> {
    let marks = vec((0..210_usize, select(Direction::ALL.to_vec())), 2..7);
    let start = (0..6, marks, 7..10_u16);
    let health =
        (option::weighted(0.6, 1..30_u32), 0..12_u32, 0..8_u32, prop::bool::weighted(0.15));
    let food = (0..60_u32, any::<bool>());
    let keys = (configs(), 1..7_u8, start, health, option::weighted(0.2, 0..20_u32), food);
    keys.prop_filter_map("not valid", |(mut config, snakes, start, health, trails, food)| {
        let unused = Config::default();
        (config.bonus, config.goal, config.snakes) = (unused.bonus, unused.goal, Some(snakes));
        config.portals = u32::from(snakes % 3) * u32::from(config.height > 4);
        match start.0 {
            0 => config.set_map(marked(&config, &start.1)?),
            1 => config.start.at = StartAt::Battlesnake,
            2 => {
                (config.map, config.width, config.height) = (None, start.2, start.2);
                config.start.at = StartAt::Battlesnake;
            }
            _ => {}
        }
        (config.health, config.hazard.damage) = (health.0, health.1);
        config.hazard.every = health.0.map_or(0, |_| health.2);
        config.refill_health = health.0.is_some() && health.3;
        (config.trails_after, (config.food.percent, config.food.beside_heads)) = (trails, food);
        config.try_into().ok()
    })
}

/// A game played mostly by bots, with a few wild inputs and perhaps a forfeit.
pub fn replays() -> impl Strategy<Value = ArenaReplay> {
    let input = option::of(select(Direction::ALL.to_vec()));
    let wild = vec((0..30_u64, 0..6_usize, input), 0..8);
    let kinds =
        vec(select(vec![ArenaBotKind::Random, ArenaBotKind::Greedy, ArenaBotKind::HunterEasy]), 6);
    let forfeit = option::weighted(0.2, (0..10_u64, 0..6_usize));
    (rules(), any::<u64>(), kinds, wild, forfeit).prop_map(|(rules, seed, kinds, wild, forfeit)| {
        let mut replay = ArenaReplay::new(rules.clone(), seed);
        let mut arena = Arena::new(&rules, seed);
        let mut bots: Vec<_> = kinds.into_iter().map(ArenaBotKind::build).collect();
        arena
            .bot_seeds()
            .enumerate()
            .for_each(|(seat, seed)| bots[seat].start(arena.view(), seat, seed));
        while !arena.is_over() && arena.turn() < 120 {
            let mut inputs = vec![None; rules.snakes()];
            for seat in arena.living() {
                let slip = wild.iter().find(|slip| (slip.0, slip.1) == (arena.turn(), seat));
                inputs[seat] =
                    slip.map_or(Some(bots[seat].choose(arena.view(), seat)), |slip| slip.2);
                if forfeit == Some((arena.turn(), seat)) {
                    arena.forfeit(seat, Cause::BotError);
                }
            }
            replay.record(&arena, &inputs);
            arena.step(&inputs);
        }
        replay.result = Some(ArenaOutcome::of(&arena));
        replay
    })
}

/// For each seat in a turn: its input, or else that it forfeits or is out.
pub type Inputs = Vec<Result<Option<Direction>, Cause>>;

/// Each turn of a replay: the game before it, the inputs, and the game after.
pub fn turns(replay: &ArenaReplay) -> impl Iterator<Item = (Arena, Inputs, Arena)> {
    let mut arena = replay.start().unwrap();
    std::iter::from_fn(move || {
        let before = arena.clone();
        let input =
            |moves: &Vec<_>| moves.get(before.turn() as usize).copied().ok_or(Cause::BotError);
        let inputs = replay.moves.iter().map(input).collect();
        replay.advance(&mut arena).unwrap().then(|| (before, inputs, arena.clone()))
    })
}
