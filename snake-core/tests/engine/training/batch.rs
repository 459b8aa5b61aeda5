//! Tests what a batch refuses.

use snake_core::training::{Autoreset, Batch, Buffers, States, Task, Values};
use snake_core::{Game, Rules};

const GAMES: usize = 2;
/// The default board has this many cells.
const CELLS: usize = 600;

fn error_of_step(batch: &mut Batch, actions: &[i32], observations: Values<'_>) -> String {
    let buffers = Buffers {
        states: States { observations, masks: &mut [false; GAMES * 4], scores: &mut [0; GAMES] },
        rewards: &mut [0.0; GAMES],
        terminated: &mut [false; GAMES],
        truncated: &mut [false; GAMES],
        last: None,
    };
    batch.step(actions, buffers).unwrap_err().to_string()
}

#[test]
fn a_batch_refuses_what_does_not_fit_and_stays_as_it_was() {
    let rules = Rules::default();
    let first_seed = 5;
    let mut batch =
        Batch::new(&rules, &Task::default(), Autoreset::NextStep, GAMES, first_seed).unwrap();

    let error = error_of_step(&mut batch, &[0, -1], Values::Bytes(&mut [0; GAMES * CELLS]));
    assert!(error.contains("-1 is no action"));
    let error = error_of_step(&mut batch, &[0, 0], Values::Bytes(&mut [0; CELLS]));
    assert!(error.contains("expected 1200, but got 600"));
    let error = error_of_step(&mut batch, &[0, 0], Values::Floats(&mut [0.0; GAMES * CELLS]));
    assert!(error.contains("are bytes"));

    for (env, seed) in batch.envs().iter().zip(first_seed..) {
        assert_eq!(*env.game(), Game::new(&rules, seed));
    }
}
