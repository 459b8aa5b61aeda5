//! The events of a step are enough to keep a picture of the game.

use proptest::prelude::*;
use snake_core::*;

use crate::generate::{replays, seeded, steps};

/// Brings a position up to date. The due length, the heading and the drifts are not drawn.
fn redraw(picture: &mut Position, events: &Events) {
    let is_ending =
        |event: &Event| matches!(event, Event::Won | Event::TimeUp | Event::Collided(_));
    if let (Some(bonus), false) = (&mut picture.bonus, events.is_empty()) {
        bonus.steps_left -= u32::from(!events.iter().any(is_ending));
    }
    for &event in events {
        match event {
            Event::Moved { from, to, .. } => {
                assert_eq!(from, picture.body[0]);
                picture.body.insert(0, to);
            }
            Event::Ate(value) => {
                picture.foods.retain(|food| Some(food.at) != events.meal());
                picture.score += u64::from(value);
            }
            Event::AteBonus(value) => {
                (picture.bonus, picture.score) = (None, picture.score + u64::from(value))
            }
            Event::AtePoison(cost) => {
                picture.poisons.retain(|&at| Some(at) != events.meal());
                picture.score -= u64::from(cost);
            }
            Event::TailLeft(cell) => assert_eq!(picture.body.pop(), Some(cell)),
            Event::Shrank(cells) => picture.body.truncate(picture.body.len() - cells as usize),
            Event::BonusExpired(_) => picture.bonus = None,
            Event::PoisonExpired(cell) => assert_eq!(picture.poisons.remove(0), cell),
            Event::FoodMoved { from, to } => {
                picture.foods.iter_mut().find(|food| food.at == from).unwrap().at = to;
            }
            Event::FoodAppeared(food) => picture.foods.push(food),
            Event::BonusAppeared(bonus) => picture.bonus = Some(bonus),
            Event::PoisonAppeared(cell) => picture.poisons.push(cell),
            Event::WallAppeared(cell) => picture.walls.push(cell),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_events_alone_rebuild_the_board_and_the_score(replay in replays()) {
        let mut picture = replay.start().position();
        for (before, events, game) in steps(&replay) {
            redraw(&mut picture, &events);
            let real = game.position();
            picture.walls.sort_by_key(|at| (at.y, at.x));
            (picture.heading, picture.growing) = (real.heading, real.growing);
            (picture.drifts, picture.steps) = (real.drifts.clone(), real.steps);
            prop_assert_eq!(&picture, &real);

            let has_ended = matches!(events.last(), Some(Event::Won | Event::TimeUp | Event::Collided(_)));
            prop_assert_eq!(game.is_over(), before.is_over() || has_ended);
            prop_assert_eq!(events.tail(), (!events.is_empty()).then(|| game.tail()));
            if let Some(&Event::Moved { from, to, direction }) = events.first() {
                prop_assert_eq!((before.board().neighbour(from, direction), events.direction()), (Some(to), Some(direction)));
                prop_assert_eq!(events.contains(&Event::Grew), !events.iter().any(|event| matches!(event, Event::TailLeft(_))));
            }
        }
    }
}
