//! Measures steps, copies, observations and the solver. Each benchmark also checks its result.
//!
//! Run them with `cargo bench -p snake-core`.

use std::hint::black_box;
use std::iter::repeat_n;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use snake_core::bots::{Bot, BotKind};
use snake_core::training::{Env, Observation, Task, Values, marks};
use snake_core::*;

const STEPS: u64 = 1000;
/// A snake of this length covers half of a 30x30 board.
const HALF_FULL_LENGTH: u32 = 450;
/// The snake that eats nothing circles the top two rows of this many columns. It is as long as one
/// of the rows.
const LAP_WIDTH: i32 = 20;

fn benchmark_rules(side: u16, foods: u32) -> Rules {
    let mut config = Preset::find("benchmark").unwrap().config();
    config.width = side;
    config.height = side;
    config.food.min = foods;
    config.validate().unwrap()
}

fn half_full_game() -> Game {
    let rules = benchmark_rules(30, 1);
    let mut game = Game::new(&rules, 0);
    let mut bot = BotKind::Cycle.build(&rules).unwrap();
    bot.start(game.view(), 0);
    while game.length() < HALF_FULL_LENGTH {
        game.step(bot.choose(game.view()));
    }
    game
}

/// Returns a game whose snake lies in the top row, with all the foods below the top two rows.
fn lapping_game(side: u16, foods: u32) -> Game {
    let rules = benchmark_rules(side, foods);
    let mut position = Position::new((0..LAP_WIDTH).rev().map(|x| Point::new(x, 0)));
    let food_cells = rules.board().points().filter(|at| at.y > 1).take(foods as usize);
    position.foods = food_cells.map(|at| Food::new(at, 1)).collect();
    Game::from_position(&rules, &position, 0).unwrap()
}

/// Returns `STEPS` moves that take the snake of `lapping_game` round a whole number of laps.
fn lapping_moves() -> Vec<Direction> {
    let straight = LAP_WIDTH as usize - 1;
    let mut lap = vec![Direction::Down];
    lap.extend(repeat_n(Direction::Left, straight));
    lap.push(Direction::Up);
    lap.extend(repeat_n(Direction::Right, straight));
    lap.into_iter().cycle().take(STEPS as usize).collect()
}

fn steps_that_eat_nothing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("1000 steps");
    group.throughput(Throughput::Elements(STEPS));
    let moves = lapping_moves();
    for (side, foods) in [(30, 1), (300, 1), (300, 1000)] {
        let mut game = lapping_game(side, foods);
        group.bench_function(format!("{side}x{side}, {foods} food"), |bencher| {
            bencher.iter(|| {
                for &direction in black_box(&moves) {
                    black_box(&mut game).step(direction);
                }
            });
            assert_eq!(game.end(), None);
            assert_eq!(game.score(), 0);
            assert_eq!(game.head(), Point::new(LAP_WIDTH - 1, 0));
        });
    }
}

fn cycle_steps(criterion: &mut Criterion) {
    let start = half_full_game();
    let mut game = start.clone();
    let mut bot = BotKind::Cycle.build(start.rules()).unwrap();
    bot.start(game.view(), 0);
    criterion.bench_function("1000 steps/cycle bot, half-full 30x30", |bencher| {
        bencher.iter(|| {
            game.clone_from(&start);
            for _ in 0..STEPS {
                game.step(bot.choose(game.view()));
            }
        });
        assert_eq!(game.end(), None);
        assert_eq!(game.steps(), start.steps() + STEPS);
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

fn half_full_env(observation: Observation) -> Env {
    let mut task = Task::default();
    task.observation = observation;
    let mut env = Env::new(&benchmark_rules(30, 1), &task, 0).unwrap();
    while env.game().length() < HALF_FULL_LENGTH {
        let action = env.expert_action();
        env.step(action.into()).unwrap();
    }
    env
}

fn observations(criterion: &mut Criterion) {
    for name in Observation::NAMES {
        let env = half_full_env(name.parse().unwrap());
        let mut bytes = vec![0; env.layout().size()];
        let mut floats = vec![0.0; env.layout().size()];
        criterion.bench_function(&format!("{name}, half-full 30x30"), |bencher| {
            if env.layout().is_bytes() {
                bencher.iter(|| black_box(&env).observe(Values::Bytes(&mut bytes)).unwrap());
                assert!(bytes.contains(&marks::BODY));
            } else {
                bencher.iter(|| black_box(&env).observe(Values::Floats(&mut floats)).unwrap());
                assert!(floats.contains(&1.0));
            }
        });
    }
}

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solver, whole game");
    group.sample_size(10);
    for side in [10, 30] {
        let rules = benchmark_rules(side, 1);
        let mut game = Game::new(&rules, 0);
        let mut bot = BotKind::Solver.build(&rules).unwrap();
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
