//! Changing a running game.

use proptest::prelude::*;
use snake_core::*;

use crate::generate::{replays, seeded};
use crate::{game_on, steer};

fn edit(game: &mut Game, kind: u8, at: Point) -> Result<(), PositionError> {
    match kind {
        0 => game.put_food(Food::new(at, at.y as u32)),
        1 => game.take_food(at).map(drop),
        2 => game.put_wall(at),
        3 => game.take_wall(at),
        4 => game.grow(at.x as u32),
        _ => game.shrink(at.x as u32),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_edit_fails_and_changes_nothing_or_leaves_a_game_that_can_be_saved(
        replay in replays(),
        edits in proptest::collection::vec((0..6_u8, -1..8, 0..7), 1..40),
    ) {
        let mut game = replay.start();
        for ((kind, x, y), &input) in edits.into_iter().zip(&replay.moves) {
            let before = game.clone();
            if edit(&mut game, kind, Point::new(x, y)).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!((game.interval(), game.foods_eaten()), (before.interval(), before.foods_eaten()));
            #[cfg(feature = "serde")]
            {
                let mut restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
                prop_assert_eq!((&restored, restored.safe_moves()), (&game, game.safe_moves()));
                prop_assert_eq!(restored.step(input), game.clone().step(input));
            }
            game.step(input);
        }
    }
}

#[test]
fn an_edit_keeps_the_place_in_the_food_sequence() {
    let mut game = game_on("..>...\n......", &[(3, 0), (4, 0), (0, 1)], |_| {});
    steer(&mut game, "R");
    game.put_wall(Point::new(5, 0)).unwrap();
    game.shrink(2).unwrap();
    steer(&mut game, "R");
    assert_eq!(game.to_string(), "..oo>#\n*.....\n");
}

#[test]
fn a_failed_edit_names_its_cause() {
    let mut game = game_on("..>.\n...#", &[(0, 1)], |config| config.max_length = Some(4));
    let (head, free, wall) = (game.head(), Point::new(1, 1), Point::new(3, 1));
    assert_eq!(game.put_wall(head), Err(PositionError::Overlap(head)));
    assert_eq!(game.put_food(Food::new(wall, 1)), Err(PositionError::NotOpen(wall)));
    assert_eq!(game.take_food(free), Err(PositionError::NoFood(free)));
    assert_eq!(game.take_wall(free), Err(PositionError::NoWall(free)));
    assert_eq!(
        (game.grow(2), game.shrink(3)),
        (Err(PositionError::TooLong), Err(PositionError::NoBody))
    );
    steer(&mut game, "U");
    assert_eq!(game.grow(1), Err(PositionError::GameOver));
}

#[test]
fn a_wall_taken_away_opens_the_floor_behind_it() {
    let mut game = game_on("..>#.\n...#.", &[], |config| config.food.min = 0);
    game.take_wall(Point::new(3, 0)).unwrap();
    assert_eq!((game.board().open_cells(), game.foods()), (9, &[][..]));
    steer(&mut game, "RRD");
    assert_eq!((game.head(), game.end()), (Point::new(4, 1), None));
}
