//! Environments, against observations worked out cell by cell from the public state.

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::training::*;
use snake_core::*;

use crate::game_on;
use crate::generate::{rules, seeded};

fn task_with(change: impl FnOnce(&mut Task)) -> Task {
    let mut task = Task::default();
    change(&mut task);
    task
}

fn bytes(env: &Env) -> Vec<u8> {
    let mut bytes = vec![u8::MAX; env.layout().size()];
    env.observe(Values::Bytes(&mut bytes)).unwrap();
    bytes
}

fn floats(env: &Env) -> Vec<f32> {
    let mut floats = vec![f32::NAN; env.layout().size()];
    env.observe(Values::Floats(&mut floats)).unwrap();
    floats
}

fn drift_at(game: &Game, at: Point) -> Option<Drift> {
    game.drifts().get(game.foods().iter().position(|food| food.at == at)?).copied()
}

/// The point may be beyond an edge.
fn mark_at(game: &Game, Point { x, y }: Point) -> u8 {
    let board = game.board();
    let round = |at: i32, side: u16, way| match board.wrap().lets_through(way) {
        true => at.rem_euclid(side.into()),
        false => at,
    };
    let at = Point::new(
        round(x, board.width(), Direction::Right),
        round(y, board.height(), Direction::Down),
    );
    match game.cell(at) {
        Cell::Free => marks::FREE,
        Cell::Food => drift_at(game, at).map_or(marks::FOOD, |it| marks::MOVING_FOOD + it as u8),
        Cell::Bonus => marks::BONUS,
        Cell::Poison => marks::POISON,
        Cell::Portal => marks::PORTAL + board.portal_at(at).unwrap().0 as u8,
        Cell::Head => marks::HEAD + game.heading().map_or(4, |way| way as u8),
        Cell::Body if at == game.tail() => marks::TAIL,
        Cell::Body => marks::BODY,
        _ => marks::WALL,
    }
}

fn value_at(game: &Game, plane: Plane, at: Point) -> f32 {
    let (board, config) = (game.board(), game.rules().config());
    let drifts = |way| drift_at(game, at).is_some_and(|drift| drift.parts().contains(&way));
    let flag = |is_set: bool| is_set.then_some((1, 1));
    let share = match plane {
        Plane::Walls => flag(matches!(game.cell(at), Cell::Wall | Cell::Sealed)),
        Plane::Head => flag(at == game.head()),
        Plane::Behind => flag(
            game.heading().and_then(|way| board.neighbour(game.head(), way.opposite())) == Some(at),
        ),
        Plane::Body => {
            game.body().rev().position(|it| it == at).map(|place| (place as u32 + 1, game.length()))
        }
        Plane::Food => game
            .foods()
            .iter()
            .find(|it| it.at == at)
            .map(|it| (it.value, *config.food.value.end())),
        Plane::Bonus => {
            game.bonus().filter(|it| it.at == at).map(|it| (it.steps_left, config.bonus.steps))
        }
        Plane::Poison => flag(game.cell(at) == Cell::Poison),
        Plane::Portals => {
            board.portal_at(at).map(|(pair, _)| (pair as u32 + 1, board.portals().len() as u32))
        }
        Plane::DriftRight => flag(drifts(Direction::Right)),
        Plane::DriftDown => flag(drifts(Direction::Down)),
        Plane::Time => config.time_limit.map(|limit| ((limit - game.steps()) as u32, limit as u32)),
        other => panic!("a lone snake has no {other}"),
    };
    share.map_or(0.0, |(part, whole)| part as f32 / whole as f32)
}

fn check_observation(env: &Env, task: &Task) {
    let (game, points) = (env.game(), env.game().board().points());
    let (head, reach) = (game.head(), task.window as i32 / 2);
    match task.observation {
        Observation::Grid => assert!(points.map(|at| mark_at(game, at)).eq(bytes(env)), "{game}"),
        Observation::Window => {
            let row = |y| (-reach..=reach).map(move |x| Point::new(head.x + x, head.y + y));
            assert!(
                (-reach..=reach).flat_map(row).map(|at| mark_at(game, at)).eq(bytes(env)),
                "{game}"
            );
        }
        _ => {
            let plane = |&plane| points.clone().map(move |at| value_at(game, plane, at));
            assert_eq!(Vec::from_iter(env.layout().planes().iter().flat_map(plane)), floats(env));
        }
    }
}

#[test]
fn features_come_in_the_order_of_the_tutorials_and_take_the_short_way() {
    let task = task_with(|task| task.observation = Observation::Features);
    let features = |map, food, wrap| {
        let game = game_on(map, &[food], |config| (config.wrap, config.start.length) = (wrap, 1));
        floats(&Env::new(game.rules(), &task, 0).unwrap())
            .iter()
            .map(f32::to_string)
            .collect::<String>()
    };
    assert_eq!(
        features(">#....\n......\n......", (5, 2), Wrap::None),
        ["101", "0100", "0101"].concat()
    );
    assert_eq!(
        features(">#....\n......\n......", (5, 2), Wrap::Both),
        ["100", "0100", "1010"].concat()
    );
    let portals = "..........\n.1.v....1.\n..........";
    assert_eq!(features(portals, (9, 0), Wrap::None), ["000", "0001", "1000"].concat());
}

#[test]
fn a_batch_refuses_what_does_not_fit_and_stays_as_it_was() {
    let mut batch =
        Batch::new(&Rules::default(), &Task::default(), Autoreset::NextStep, 2, 5).unwrap();
    let mut refusal = |actions: &[i32], observations| {
        let buffers = Buffers {
            states: States { observations, masks: &mut [false; 8], scores: &mut [0; 2] },
            rewards: &mut [0.0; 2],
            terminated: &mut [false; 2],
            truncated: &mut [false; 2],
            last: None,
        };
        batch.step(actions, buffers).unwrap_err().to_string()
    };
    let (mut grids, mut others, mut floats) = ([0; 1200], [0; 600], [0.0; 1200]);
    assert!(refusal(&[0, -1], Values::Bytes(&mut grids)).contains("-1 is no action"));
    assert!(refusal(&[0, 0], Values::Bytes(&mut others)).contains("expected 1200, but got 600"));
    assert!(refusal(&[0, 0], Values::Floats(&mut floats)).contains("are bytes"));
    assert!(
        batch
            .envs()
            .iter()
            .zip(5..)
            .all(|(env, seed)| *env.game() == Game::new(&Rules::default(), seed))
    );
}

#[test]
fn the_expert_wins_by_relative_actions_where_the_rules_let_it_turn_back() {
    let mut config = Preset::find("benchmark").unwrap().config();
    (config.width, config.height) = (4, 4);
    let task = task_with(|task| task.actions = Actions::Relative);
    let mut env = Env::new(&config.validate().unwrap(), &task, 0).unwrap();
    for _ in 0..500 {
        while env.stop().is_none() {
            let action = env.expert_action();
            assert_eq!(env.expert_action(), action);
            env.step(action.into()).unwrap();
        }
        assert_eq!(env.stop(), Some(Stop::Over(End::Won)), "seed {}", env.game().seed());
        env.reset(None);
    }
}

#[test]
fn a_relative_mask_allows_every_action_where_only_turning_back_is_safe() {
    let game = game_on("..>#\n..##", &[(0, 1)], |config| {
        config.start.length = 1;
        config.reversal = Preset::find("benchmark").unwrap().config().reversal;
    });
    let task = task_with(|task| task.actions = Actions::Relative);
    let env = Env::new(game.rules(), &task, 0).unwrap();
    assert_eq!(Vec::from_iter(env.game().safe_moves()), [Direction::Left]);
    assert_eq!(Vec::from_iter(env.mask()), [true; 3]);
}

#[test]
fn max_episode_steps_also_truncates_a_game_that_ends_on_its_last_step() {
    const RIGHT: i64 = 1;

    let game = game_on("..>.\n....", &[(0, 1)], |_| {});
    let flags_of_the_crash = |limit| {
        let task = task_with(|task| task.max_episode_steps = Some(limit));
        let mut env = Env::new(game.rules(), &task, 0).unwrap();
        env.step(RIGHT).unwrap();
        let transition = env.step(RIGHT).unwrap();
        (transition.terminated, transition.truncated)
    };
    assert_eq!(flags_of_the_crash(1), (false, true));
    assert_eq!(flags_of_the_crash(2), (true, true));
    assert_eq!(flags_of_the_crash(3), (true, false));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn experts_that_share_workspaces_advise_as_lone_solvers_do(rules in rules(), seed: u64) {
        let mut batch = Batch::new(&rules, &Task::default(), Autoreset::Disabled, 3, seed).unwrap();
        let mut solvers = Vec::new();
        for env in batch.envs() {
            let mut solver = BotKind::Solver.build(&rules).unwrap();
            solver.start(env.game().view(), env.game().bot_seed());
            solvers.push(solver);
        }
        let mut workspaces = [ExpertWorkspace::default(), ExpertWorkspace::default()];
        for step in 0..100 {
            // Each game changes its workspace now and then, and one of them is always new.
            if step % 30 == 0 {
                workspaces[1] = ExpertWorkspace::default();
            }
            for (index, (env, solver)) in batch.envs_mut().iter_mut().zip(&mut solvers).enumerate() {
                if env.stop().is_some() {
                    env.reset(None);
                    solver.start(env.game().view(), env.game().bot_seed());
                }
                let steps = env.game().steps();
                let action = env.expert_action_in(&mut workspaces[(index + step / 7) % 2]);
                prop_assert_eq!(Direction::ALL[usize::from(action)], solver.choose(env.game().view()));
                let strays = (seed >> ((steps as usize + 20 * index) % 59)) & 31 == 0;
                env.step(((action + u8::from(strays)) % 4).into()).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_episode_is_the_game_that_play_makes_and_is_seen_as_it_is(
        rules in rules(),
        seed: u64,
        observation in prop::sample::select(&[Observation::Grid, Observation::Window, Observation::Planes][..]),
        reach in 1..10_u32,
        max_hunger in 1..40_u64,
    ) {
        let task = task_with(|task| {
            (task.observation, task.window) = (observation, 2 * reach + 1);
            (task.max_steps, task.max_hunger) = (Some(120), Some(max_hunger));
            (task.rewards.death, task.rewards.win) = (0.0, 0.0);
        });
        let (mut env, mut actions, mut earned) = (Env::new(&rules, &task, !seed).unwrap(), Vec::new(), 0.0);
        env.step(0).unwrap();
        env.reset(Some(seed));
        while env.stop().is_none() {
            let safe_moves = env.game().safe_moves();
            let allowed = if safe_moves.is_empty() { [true; 4] } else { safe_moves.mask() };
            prop_assert!(env.mask().eq(allowed));
            let strays = (seed >> (actions.len() % 61)) & 15 == 0;
            actions.push((env.expert_action() + u8::from(strays)) % 4);
            earned += env.step(actions[actions.len() - 1].into()).unwrap().reward;
            check_observation(&env, &task);
        }
        prop_assert_eq!(earned, env.game().score() as f64);

        let (mut game, mut limits) = (Game::new(&rules, seed), Limits::NONE);
        (limits.max_steps, limits.max_hunger) = (task.max_steps, task.max_hunger);
        let mut moves = actions.iter().map(|&action| Direction::ALL[usize::from(action)]);
        prop_assert_eq!(try_play(&mut game, limits, |_| moves.next().ok_or(())).ok(), env.stop());
        prop_assert_eq!(&game, env.game());
        prop_assert_eq!(env.replay(&actions).unwrap().verify(), Ok(game));
    }
}
