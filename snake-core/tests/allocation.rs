//! Checks that stepping, restarting and forking in place never allocate.
//!
//! The games here are clones, because a clone must reserve the same room as a new game.

use snake_core::arena::{Arena, ArenaPreset};
use snake_core::bots::{ArenaBot, ArenaBotKind, Bot, BotKind};
use snake_core::training::{Autoreset, Batch, Buffers, Observation, States, Task, Values};
use snake_core::{Game, Preset};

#[test]
fn a_game_in_play_never_allocates() {
    for preset in Preset::variants() {
        let rules = preset.rules();
        let mut game = Game::new(&rules, 1).clone();
        let mut copy = game.clone();
        let mut fork = game.view().fork(0);
        let mut bot = BotKind::Random.build(&rules).unwrap();
        let mut eaten = 0;
        let heap = allocation_counter::measure(|| {
            for seed in 0..40_000 {
                game.step(bot.choose(game.view()));
                if game.is_over() {
                    eaten += game.foods_eaten();
                    game.restart(seed);
                }
            }
            copy.clone_from(&game);
            game.view().fork_into(&mut fork, 2);
            game.restart(3);
        });
        assert!(eaten + copy.foods_eaten() > 10, "{}", preset.name());
        assert_eq!(heap.count_total, 0, "{}", preset.name());
    }
}

#[test]
fn an_arena_in_play_never_allocates() {
    for preset in ArenaPreset::all() {
        let mut arena = Arena::new(&preset.rules(), 1).clone();
        let mut copy = arena.clone();
        let mut fork = arena.view().fork(0);
        let mut bot = ArenaBotKind::Random.build();
        let mut events = 0;
        let heap = allocation_counter::measure(|| {
            for seed in 0..100 {
                while !arena.is_over() {
                    let mut inputs = [None; 4];
                    for seat in arena.living() {
                        inputs[seat] = Some(bot.choose(arena.view(), seat));
                    }
                    arena.step(&inputs);
                    events += arena.events().count();
                }
                copy.clone_from(&arena);
                arena.view().fork_into(&mut fork, 2);
                arena.restart(seed);
            }
        });
        assert!(events > 1000);
        assert_eq!(heap.count_total, 0, "{}", preset.name());
    }
}

#[test]
fn a_batch_in_play_never_allocates() {
    let mut task = Task::default();
    task.observation = Observation::Planes;
    task.max_steps = Some(500);
    for preset in Preset::variants() {
        let mut batch = Batch::new(&preset.rules(), &task, Autoreset::SameStep, 2, 0).unwrap();
        let mut planes = vec![0.0; 2 * batch.envs()[0].layout().size()];
        let heap = allocation_counter::measure(|| {
            for step in 0..3_000 {
                let observations = Values::Floats(&mut planes);
                let buffers = Buffers {
                    states: States { observations, masks: &mut [false; 8], scores: &mut [0; 2] },
                    rewards: &mut [0.0; 2],
                    terminated: &mut [false; 2],
                    truncated: &mut [false; 2],
                    last: None,
                };
                // One snake always goes up, and the other turns every five steps.
                batch.step(&[0, step / 5 % 4], buffers).unwrap();
            }
        });
        // A new seed shows that the batch restarted a game.
        assert_ne!(batch.envs()[0].game().seed(), 0, "{}", preset.name());
        assert_eq!(heap.count_total, 0, "{}", preset.name());
    }
}
