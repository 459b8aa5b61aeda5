//! Tests the methods that change a running game, such as `put_wall` and `grow`.

use proptest::prelude::*;
use snake_core::*;

use crate::generate::{replays, seeded};
use crate::{game_on, steer};

#[derive(Clone, Copy, Debug)]
enum Edit {
    PutFood(Food),
    TakeFood(Point),
    PutWall(Point),
    TakeWall(Point),
    Grow(u32),
    Shrink(u32),
}

impl Edit {
    fn apply(self, game: &mut Game) -> Result<(), PositionError> {
        match self {
            Self::PutFood(food) => game.put_food(food),
            Self::TakeFood(at) => game.take_food(at).map(drop),
            Self::PutWall(at) => game.put_wall(at),
            Self::TakeWall(at) => game.take_wall(at),
            Self::Grow(cells) => game.grow(cells),
            Self::Shrink(cells) => game.shrink(cells),
        }
    }
}

/// Generates edits, of which some must fail: a cell may be off the board, a food may be worth 0,
/// and a number of cells may be huge.
fn edits() -> impl Strategy<Value = Edit> {
    let cells = || (-1..8, 0..7).prop_map(Point::from);
    let amounts = || prop_oneof![8 => 0..8_u32, 1 => Just(u32::MAX)];
    prop_oneof![
        (cells(), 0..7_u32).prop_map(|(at, value)| Edit::PutFood(Food::new(at, value))),
        cells().prop_map(Edit::TakeFood),
        cells().prop_map(Edit::PutWall),
        cells().prop_map(Edit::TakeWall),
        amounts().prop_map(Edit::Grow),
        amounts().prop_map(Edit::Shrink),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_edit_fails_and_changes_nothing_or_leaves_a_game_that_can_be_saved(
        replay in replays(),
        edits in proptest::collection::vec(edits(), 1..40),
    ) {
        let mut game = replay.start();
        for (edit, &input) in edits.into_iter().zip(&replay.moves) {
            let before = game.clone();
            if edit.apply(&mut game).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!(game.interval(), before.interval());
            prop_assert_eq!(game.foods_eaten(), before.foods_eaten());
            #[cfg(feature = "serde")]
            {
                let mut restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
                prop_assert_eq!(&restored, &game);
                prop_assert_eq!(restored.safe_moves(), game.safe_moves());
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
    let head = game.head();
    let free = Point::new(1, 1);
    let wall = Point::new(3, 1);
    assert_eq!(game.put_wall(head), Err(PositionError::Overlap(head)));
    assert_eq!(game.put_food(Food::new(wall, 1)), Err(PositionError::NotOpen(wall)));
    assert_eq!(game.take_food(free), Err(PositionError::NoFood(free)));
    assert_eq!(game.take_wall(free), Err(PositionError::NoWall(free)));
    assert_eq!(game.grow(2), Err(PositionError::TooLong));
    assert_eq!(game.shrink(3), Err(PositionError::NoBody));
    steer(&mut game, "U");
    assert_eq!(game.grow(1), Err(PositionError::GameOver));
}

#[test]
fn a_wall_taken_away_opens_the_floor_behind_it() {
    let mut game = game_on("..>#.\n...#.", &[], |config| config.food.min = 0);
    game.take_wall(Point::new(3, 0)).unwrap();
    assert_eq!(game.board().open_cells(), 9);
    assert!(game.foods().is_empty());
    steer(&mut game, "RRD");
    assert_eq!(game.head(), Point::new(4, 1));
    assert_eq!(game.end(), None);
}
