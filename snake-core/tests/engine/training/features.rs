//! Tests the eleven features on small maps.

use snake_core::Wrap;
use snake_core::training::{Env, Observation};

use super::{observation_of, task_with};
use crate::game_on;

/// Returns the features as digits in three groups: the dangers, the heading and the food.
fn features(map: &str, food: (i32, i32), wrap: Wrap) -> String {
    let game = game_on(map, &[food], |config| {
        config.wrap = wrap;
        config.start.length = 1;
    });
    let task = task_with(|task| task.observation = Observation::Features);
    let env = Env::new(game.rules(), &task, 0).unwrap();
    let digits: String = observation_of(&env).iter().map(f32::to_string).collect();
    format!("{} {} {}", &digits[..3], &digits[3..7], &digits[7..])
}

#[test]
fn features_come_in_the_order_of_the_tutorials_and_take_the_short_way() {
    let wall_ahead = ">#....\n......\n......";
    assert_eq!(features(wall_ahead, (5, 2), Wrap::None), "101 0100 0101");
    assert_eq!(features(wall_ahead, (5, 2), Wrap::Both), "100 0100 1010");
    let portals = "..........\n.1.v....1.\n..........";
    assert_eq!(features(portals, (9, 0), Wrap::None), "000 0001 1000");
}
