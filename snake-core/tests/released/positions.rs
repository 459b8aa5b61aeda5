//! Games from a position.

use crate::*;

pub fn positions(rules: &Rules) -> Res {
    let mut position = Position::new([p(1, 0), p(1, 1), p(0, 1)]);
    position.heading = Some(Up);
    position.growing = 1;
    position.foods.push(Food::new(p(0, 0), 7));
    position.bonus = Some(Bonus::new(p(2, 0), 3));
    (position.score, position.steps) = (21, 70);
    let stored = r#"{"body":[[1,0],[1,1],[0,1]],"heading":"up","growing":1,"foods":[[0,0,7]],
                     "bonus":[2,0,3],"score":21,"steps":70}"#;
    assert_keeps(&json(&position), stored);
    assert_eq!(serde_json::from_str::<Position>(stored)?, position);
    let mut game = Game::from_position(rules, &position, 11)?;
    assert_eq!(game.position(), position);
    println!("position {}", state!(game));
    let stop = play(&mut game, &mut Beeline, Limits::NONE);
    println!("{stop} {}", state!(game));

    let faults: [fn(&mut Position); 7] = [
        |bad| *bad = Position::default(),
        |bad| bad.foods[0].at = p(5, 1),
        |bad| bad.foods[0].at = p(1, 1),
        |bad| bad.body[0] = p(3, 3),
        |bad| bad.growing = 50,
        |bad| bad.foods.extend((0..4).map(|x| Food::new(p(x, 5), 1))),
        |bad| bad.foods[0].value = 0,
    ];
    for fault in faults {
        let mut bad = position.clone();
        fault(&mut bad);
        let error = Game::from_position(rules, &bad, 0).unwrap_err();
        says(error);
        match error {
            PositionError::NoBody => println!("no body"),
            PositionError::NotOpen(at) => println!("not open {}", xy(at)),
            PositionError::Overlap(at) => println!("overlap {}", xy(at)),
            PositionError::Disconnected(at) => println!("disconnected {}", xy(at)),
            PositionError::TooLong => println!("too long"),
            PositionError::TooManyFoods => println!("too many foods"),
            PositionError::Worthless(at) => println!("worthless {}", xy(at)),
            _ => println!("unknown"),
        }
    }
    Ok(())
}
