//! Tests the expert, which tells an agent what the solver would do.

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::training::{Actions, Autoreset, Batch, Env, ExpertWorkspace, Task};
use snake_core::{Direction, End, Preset, Stop};

use super::{strays, task_with};
use crate::generate::{rules, seeded};

#[test]
fn the_expert_wins_by_relative_actions_where_the_rules_let_it_turn_back() {
    let mut config = Preset::find("benchmark").unwrap().config();
    config.width = 4;
    config.height = 4;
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
            // Each game changes its workspace now and then, and one workspace is often new.
            if step % 30 == 0 {
                workspaces[1] = ExpertWorkspace::default();
            }
            for (index, env) in batch.envs_mut().iter_mut().enumerate() {
                let solver = &mut solvers[index];
                if env.stop().is_some() {
                    env.reset(None);
                    solver.start(env.game().view(), env.game().bot_seed());
                }
                let workspace = &mut workspaces[(index + step / 7) % 2];
                let mut action = usize::from(env.expert_action_in(workspace));
                prop_assert_eq!(Direction::ALL[action], solver.choose(env.game().view()));
                if strays(seed, env.game().steps() as usize + 20 * index, 32) {
                    action = (action + 1) % Direction::ALL.len();
                }
                env.step(action as i64).unwrap();
            }
        }
    }
}
