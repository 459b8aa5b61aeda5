//! Tests which positions are refused, and with what error.

use snake_core::*;

use crate::{game_on, points};

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let game = game_on("..>.\n...#", &[], |config| config.max_length = Some(3));
    let food = |x, y, value| Food::new(Point::new(x, y), value);
    let at = Point::new;
    for (body, foods, expected) in [
        (&[][..], vec![], PositionError::NoBody),
        (&[(3, 1)], vec![], PositionError::NotOpen(at(3, 1))),
        (&[(i32::MIN, i32::MAX)], vec![], PositionError::NotOpen(at(i32::MIN, i32::MAX))),
        (&[(0, 0), (1, 0), (0, 0)], vec![], PositionError::Overlap(at(0, 0))),
        (&[(0, 0), (1, 1)], vec![], PositionError::Disconnected(at(0, 0))),
        (&[(0, 0), (1, 0), (2, 0), (3, 0)], vec![], PositionError::TooLong),
        (&[(0, 0)], vec![food(0, 0, 1)], PositionError::Overlap(at(0, 0))),
        (&[(0, 0)], vec![food(1, 0, 0)], PositionError::Worthless(at(1, 0))),
        (&[(0, 0)], vec![food(1, 0, 1), food(2, 0, 1)], PositionError::TooManyFoods),
    ] {
        let mut position = Position::new(points(body));
        position.foods = foods;
        assert_eq!(Game::from_position(game.rules(), &position, 0), Err(expected));
    }
}

#[test]
fn only_the_strict_check_refuses_an_impossible_heading() {
    let game = game_on("..>.\n....", &[], |_| {});
    let mut position = game.position();
    assert_eq!(position.check(game.rules()), Ok(()));
    for heading in [Direction::Left, Direction::Down] {
        position.heading = Some(heading);
        assert_eq!(position.check(game.rules()), Err(PositionError::ImpossibleHeading(heading)));
        assert!(Game::from_position(game.rules(), &position, 0).is_ok());
    }
}

#[cfg(feature = "formats")]
#[test]
fn only_the_strict_reader_refuses_an_unknown_field() {
    let rules = Rules::default();
    let game = Game::new(&Rules::default(), 0);
    let read = |json: &str| formats::read_position("p.json", json.as_bytes(), &rules);
    assert_eq!(read(&serde_json::to_string(&game.position()).unwrap()), Ok(game.position()));

    let misspelt = "{\"body\": [[0, 0]],\n\"food\": [[1, 1, 1]]}";
    assert!(serde_json::from_str::<Position>(misspelt).is_ok());
    let message = "p.json, line 2: \"food\" is not a field of a position; did you mean foods?";
    assert_eq!(read(misspelt).unwrap_err().to_string(), message);
    let backward = read(r#"{"body": [[1, 0], [0, 0]], "heading": "left"}"#);
    assert!(backward.unwrap_err().to_string().contains("heading: left does not lead"));
}

#[test]
fn a_replay_whose_rules_no_longer_allow_its_position_never_panics() {
    let position = Position::new(points(&[(25, 0)]));
    let mut replay = Replay::from_position(Rules::default(), position, 3).unwrap();
    replay.rules = Rules::preset("rush").unwrap();
    assert_eq!(replay.try_start(), Err(PositionError::NotOpen(Point::new(25, 0))));
    assert_eq!(replay.start(), Game::new(&replay.rules, 3));
    assert_eq!(replay.verify(), Ok(replay.start()));
    #[cfg(feature = "serde")]
    assert!(serde_json::to_string(&replay).unwrap_err().to_string().starts_with("position: "));
}
