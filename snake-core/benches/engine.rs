//! `cargo bench -p snake-core`. Each benchmark checks its own answer.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use snake_core::bots::{Bot, BotKind};
use snake_core::training::{Env, Observation, Task, Values, marks};
use snake_core::*;

const STEPS: u64 = 1000;

fn benchmark_rules(side: u16, foods: u32) -> Rules {
    let mut config = Preset::find("benchmark").unwrap().config();
    (config.width, config.height, config.food.min) = (side, side, foods);
    config.validate().unwrap()
}

fn half_full_game() -> Game {
    let rules = benchmark_rules(30, 1);
    let (mut game, mut bot) = (Game::new(&rules, 0), BotKind::Cycle.build(&rules).unwrap());
    bot.start(game.view(), 0);
    while game.length() < 450 {
        game.step(bot.choose(game.view()));
    }
    game
}

/// A snake that laps the top two rows, with the foods below it.
fn steps_that_eat_nothing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("1000 steps");
    group.throughput(Throughput::Elements(STEPS));
    for (side, foods) in [(30, 1), (300, 1), (300, 1000)] {
        let rules = benchmark_rules(side, foods);
        let mut position = Position::new((0..20).rev().map(|x| Point::new(x, 0)));
        let below = rules.board().points().filter(|at| at.y > 1).take(foods as usize);
        position.foods = below.map(|at| Food::new(at, 1)).collect();
        let mut game = Game::from_position(&rules, &position, 0).unwrap();
        let legs = [
            (Direction::Down, 1),
            (Direction::Left, 19),
            (Direction::Up, 1),
            (Direction::Right, 19),
        ];
        let lap = legs.into_iter().flat_map(|(way, count)| std::iter::repeat_n(way, count));
        let moves: Vec<_> = lap.cycle().take(STEPS as usize).collect();
        group.bench_function(format!("{side}x{side}, {foods} food"), |bencher| {
            bencher.iter(|| {
                black_box(&moves).iter().for_each(|&way| _ = black_box(&mut game).step(way))
            });
            assert_eq!((game.end(), game.score(), game.head()), (None, 0, Point::new(19, 0)));
        });
    }
}

fn cycle_steps(criterion: &mut Criterion) {
    let start = half_full_game();
    let (mut game, mut bot) = (start.clone(), BotKind::Cycle.build(start.rules()).unwrap());
    bot.start(game.view(), 0);
    criterion.bench_function("1000 steps/cycle bot, half-full 30x30", |bencher| {
        bencher.iter(|| {
            game.clone_from(&start);
            (0..STEPS).for_each(|_| _ = game.step(bot.choose(game.view())));
        });
        assert_eq!((game.end(), game.steps()), (None, start.steps() + STEPS));
    });
}

fn copies(criterion: &mut Criterion) {
    let source = half_full_game();
    let mut game = Game::new(source.rules(), 1);
    criterion.bench_function("clone_from, half-full 30x30", |bencher| {
        bencher.iter(|| black_box(&mut game).clone_from(black_box(&source)));
        assert_eq!(game, source);
    });
    criterion.bench_function("restart, 30x30", |bencher| {
        bencher.iter(|| game.restart(black_box(7)));
        assert_eq!(game, Game::new(source.rules(), 7));
    });
}

fn observations(criterion: &mut Criterion) {
    let mut task = Task::default();
    for name in Observation::NAMES {
        task.observation = name.parse().unwrap();
        let mut env = Env::new(&benchmark_rules(30, 1), &task, 0).unwrap();
        while env.game().length() < 450 {
            let action = env.expert_action();
            env.step(action.into()).unwrap();
        }
        let (mut bytes, mut floats) =
            (vec![0; env.layout().size()], vec![0.0; env.layout().size()]);
        criterion.bench_function(&format!("{name}, half-full 30x30"), |bencher| {
            bencher.iter(|| match env.layout().is_bytes() {
                true => black_box(&env).observe(Values::Bytes(&mut bytes)).unwrap(),
                false => black_box(&env).observe(Values::Floats(&mut floats)).unwrap(),
            });
            assert!(bytes.contains(&marks::BODY) || floats.contains(&1.0));
        });
    }
}

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solver, whole game");
    group.sample_size(10);
    for side in [10, 30] {
        let rules = benchmark_rules(side, 1);
        let (mut game, mut bot) = (Game::new(&rules, 0), BotKind::Solver.build(&rules).unwrap());
        group.bench_function(format!("{side}x{side}"), |bencher| {
            bencher.iter(|| {
                game.restart(game.seed() + 1);
                assert_eq!(play(&mut game, &mut bot, Limits::NONE), Stop::Over(End::Won));
            });
        });
    }
}

criterion_group!(benches, steps_that_eat_nothing, cycle_steps, copies, observations, solver);
criterion_main!(benches);
