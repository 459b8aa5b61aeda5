//! Generated rules, and players for them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, option, sample::select};
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn board() -> impl Strategy<Value = Config> {
    // Some boards are longer than the runs in which the engine counts free cells.
    let size = prop_oneof![9 => (2..=8_u16, 2..=7_u16), 1 => (60..=70_u16, 2..=3_u16)];
    let wraps = vec![Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];
    let walls = option::weighted(0.4, vec(proptest::bool::weighted(0.2), 210));
    let portals = option::weighted(0.3, [0..210_usize, 0..210]);
    (size, select(wraps), walls, portals).prop_map(|((width, height), wrap, walls, portals)| {
        let mut config = Config::default();
        (config.width, config.height, config.wrap) = (width, height, wrap);
        if let Some(walls) = walls {
            let cells = walls.iter().map(|&wall| if wall { '#' } else { '.' });
            let mut cells: Vec<_> = cells.take((width * height).into()).collect();
            let twins = portals.map(|twins| twins.map(|cell| cell % cells.len()));
            let twins = twins.filter(|twins| twins[0] != twins[1]);
            twins.into_iter().flatten().for_each(|cell| cells[cell] = '1');
            let rows: Vec<_> = cells.chunks(width.into()).map(String::from_iter).collect();
            config.set_map(rows.join("\n").parse().unwrap());
        }
        config
    })
}

/// Half of these have twists, in any mix.
pub fn rules() -> impl Strategy<Value = Rules> {
    let (bricks, poison) = ((1..3_u32, 2..5_u32), (1..5_u32, 0..5_u32, 0..5_u32));
    let measures = (bricks, 1..4_u32, poison, 3..6_u32, 1..200_u64);
    let twists = option::of((proptest::array::uniform6(proptest::bool::weighted(0.4)), measures));
    (configs(), twists).prop_filter_map("not valid", |(mut config, twists)| {
        let Some((on, (bricks, portals, poison, moves_every, time))) = twists else {
            return config.validate().ok();
        };
        for (twist, _) in Twist::ALL.iter().zip(on).filter(|&(_, is_on)| is_on) {
            match twist {
                Twist::Bricks => (config.bricks.every, config.bricks.min_distance) = bricks,
                Twist::Portals => config.portals = portals,
                Twist::Poison => {
                    (config.poison.count, config.poison.cost, config.poison.shrink) = poison
                }
                Twist::Chase => config.food.moves_every = moves_every,
                Twist::Sprint => config.time_limit = Some(time),
                other => other.apply(&mut config),
            }
        }
        config.validate().ok()
    })
}

/// Every key that a lone snake has, but for the twists. Not all of these are valid.
pub fn configs() -> impl Strategy<Value = Config> {
    let cell = || (0..70, 0..7);
    let habits = (any::<[bool; 3]>(), option::weighted(0.3, 1..12_u32));
    let heading = option::weighted(0.8, select(Direction::ALL.to_vec()));
    let start = (0..3, cell(), heading, 1..6_u32, any::<bool>());
    let distance = prop_oneof![Just(0), 0..12_u32, Just(u32::MAX)];
    let food = (0..4_u32, 0..4_u32, 0..6_u32, (1..9_u32, 0..3_u32), distance, vec(cell(), 0..5));
    let bonus = (0..4_u32, 1..9_u32);
    let speed = (1..300_u32, 0..9_u32, 0..3_u32, vec((0..40_u64, 1..300_u32), 0..3), 1..99_u32);
    let goal = (option::weighted(0.15, 1..90_u64), option::weighted(0.15, 2..20_u32));
    let keys = (board(), habits, start, food, bonus, speed, goal);
    keys.prop_map(|(mut config, habits, start, food, bonus, speed, goal)| {
        let (width, height) = (i32::from(config.width), i32::from(config.height));
        let on_board = |(x, y): (i32, i32)| Point::new(x % width, y % height);
        let ([solid, obeyed, late], cap) = habits;
        config.tail = if solid { Tail::Solid } else { Tail::Passable };
        config.reversal = if obeyed { Reversal::Obeyed } else { Reversal::Ignored };
        config.growth = if late { Growth::NextStep } else { Growth::Immediate };
        config.max_length = cap;
        let places = [StartAt::Centre, StartAt::Random, StartAt::Cell(on_board(start.1))];
        config.start.at = places[start.0 as usize];
        (config.start.heading, config.start.length, config.start.unfold) =
            (start.2, start.3, start.4);
        (config.food.min, config.food.max, config.food.one_in) =
            (food.0, Some(food.0 + food.1), food.2);
        config.food.value = food.3.0..=food.3.0 + food.3.1;
        config.food.min_distance = food.4;
        config.food.script = food.5.into_iter().map(on_board).collect();
        (config.bonus.every, config.bonus.steps) = bonus;
        let ramps = &mut config.speed;
        (ramps.ms, ramps.per_food_ms, ramps.per_score_ms, ramps.at_score, ramps.min_ms) = speed;
        (config.goal.score, config.goal.length) = goal;
        config
    })
}

/// A game played mostly by a bot, with a few wild inputs, and a few more after its end.
pub fn replays() -> impl Strategy<Value = Replay> {
    let input = option::of(select(Direction::ALL.to_vec()));
    let wild = vec((0..400_usize, input), 0..6);
    let kind = select(vec![BotKind::Solver, BotKind::Greedy, BotKind::Cycle, BotKind::Random]);
    (rules(), any::<u64>(), kind, wild).prop_map(|(rules, seed, kind, wild)| {
        let mut replay = Replay::new(rules.clone(), seed);
        let mut game = replay.start();
        let mut bot = kind.build(&rules).or(BotKind::Random.build(&rules)).unwrap();
        bot.start(game.view(), game.bot_seed());
        while !game.is_over() && replay.moves.len() < 600 {
            let planned = Some(bot.choose(game.view()));
            let slip = wild.iter().find(|(at, _)| *at == replay.moves.len());
            let input = slip.map_or(planned, |(_, input)| *input);
            game.step(input);
            replay.moves.push(input);
        }
        replay.moves.extend(wild.iter().map(|(_, input)| *input));
        replay
    })
}

/// Each step of a replay: the game before it, its events, and the game after.
pub fn steps(replay: &Replay) -> impl Iterator<Item = (Game, Events, Game)> {
    replay.moves.iter().scan(replay.start(), |game, &input| {
        let before = game.clone();
        let events = game.step(input);
        Some((before, events, game.clone()))
    })
}
