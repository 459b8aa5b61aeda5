//! Checks that the events of each step are enough to keep a picture of the game up to date.

use proptest::prelude::*;
use snake_core::*;

use crate::generate::{Step, replays, seeded, steps};

fn is_ending(event: &Event) -> bool {
    matches!(event, Event::Won | Event::TimeUp | Event::Collided(_))
}

/// Applies the events of one step to a position, as a frontend would to its picture.
fn redraw(picture: &mut Position, events: &Events) {
    // A bonus ages without an event, in every step that does not end the game.
    let game_goes_on = !events.is_empty() && !events.iter().any(is_ending);
    if game_goes_on && let Some(bonus) = &mut picture.bonus {
        bonus.steps_left -= 1;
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
                picture.bonus = None;
                picture.score += u64::from(value);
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
                let food = picture.foods.iter_mut().find(|food| food.at == from).unwrap();
                food.at = to;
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
        for Step { before, events, after, .. } in steps(&replay) {
            redraw(&mut picture, &events);
            let real = after.position();
            // A position lists its walls in row-major order.
            picture.walls.sort_by_key(|at| (at.y, at.x));
            // These fields are not part of a picture.
            picture.heading = real.heading;
            picture.growing = real.growing;
            picture.drifts = real.drifts.clone();
            picture.steps = real.steps;
            prop_assert_eq!(&picture, &real);

            let has_ended = events.last().is_some_and(is_ending);
            prop_assert_eq!(after.is_over(), before.is_over() || has_ended);
            let expected_tail = if events.is_empty() { None } else { Some(after.tail()) };
            prop_assert_eq!(events.tail(), expected_tail);
            if let Some(&Event::Moved { from, to, direction }) = events.first() {
                prop_assert_eq!(before.board().neighbour(from, direction), Some(to));
                prop_assert_eq!(events.direction(), Some(direction));
                let tail_left = events.iter().any(|event| matches!(event, Event::TailLeft(_)));
                prop_assert_eq!(events.contains(&Event::Grew), !tail_left);
            }
        }
    }
}
