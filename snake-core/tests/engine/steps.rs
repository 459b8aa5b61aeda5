//! Tests the edge cases of a single step against values that follow from the rules.

use snake_core::Direction::*;
use snake_core::*;

use crate::{game_on, points, rules_with, steer};

#[test]
fn the_tail_gives_way_only_if_passable_and_not_growing() {
    for (tail, length, end) in [
        (Tail::Passable, 4, None),
        (Tail::Solid, 4, Some(End::Body)),
        (Tail::Passable, 5, Some(End::Body)),
    ] {
        let mut game = game_on(">..\n...", &[(2, 0)], |config| {
            config.tail = tail;
            config.start.length = length;
        });
        steer(&mut game, "RDLU");
        assert_eq!(game.end(), end);
    }
}

#[test]
fn a_snake_of_two_may_swap_ends_where_reversal_is_obeyed() {
    let mut game = game_on(".>.\n...", &[(0, 1)], |config| {
        config.reversal = Reversal::Obeyed;
        config.start.length = 2;
    });
    game.step(Left);
    assert_eq!(game.body().collect::<Vec<_>>(), points(&[(0, 0), (1, 0)]));
}

#[test]
fn an_ignored_reversal_keeps_the_heading_even_at_length_one() {
    let mut game = game_on(".>.\n...", &[(0, 1)], |config| config.start.length = 1);
    game.step(Left);
    assert_eq!(game.head(), Point::new(2, 0));
}

#[test]
fn without_heading_or_input_nothing_happens() {
    let mut game = Game::new(&Rules::preset("jumanji").unwrap(), 0);
    let before = game.clone();
    assert!(game.step(None).is_empty());
    assert_eq!(game, before);
}

#[test]
fn next_step_growth_comes_a_step_after_the_food() {
    let mut game =
        game_on("..>..\n.....", &[(3, 0), (0, 1)], |config| config.growth = Growth::NextStep);
    assert_eq!(game.step(None)[1..3], [Event::Ate(1), Event::TailLeft(Point::new(0, 0))]);
    assert_eq!(game.step(None)[1..], [Event::Grew]);
}

#[test]
fn a_bonus_is_worth_its_steps_left_and_gives_no_growth() {
    let mut position = Position::new([Point::new(0, 0)]);
    position.bonus = Some(Bonus::new(Point::new(2, 0), 2));
    let mut game = Game::from_position(&Rules::default(), &position, 0).unwrap();
    let mut too_late = game.clone();
    steer(&mut game, "RR");
    assert_eq!(game.score(), 1);
    assert_eq!(game.length(), 1);
    assert_eq!(game.bonus(), None);
    too_late.step(Down);
    assert!(too_late.step(Down).contains(&Event::BonusExpired(Point::new(2, 0))));
}

#[test]
fn rush_speeds_up_as_documented() {
    let mut config = Preset::find("rush").unwrap().config();
    // The snake eats in every step, first along a row and then down a column.
    config.food.script.extend((6..20).map(|x| Point::new(x, 5)));
    config.food.script.extend((6..10).map(|y| Point::new(19, y)));
    let mut game = Game::new(&config.validate().unwrap(), 0);
    let mut intervals = Vec::new();
    for direction in [Right; 14].into_iter().chain([Down; 4]) {
        game.step(direction);
        intervals.push(game.interval().as_millis());
    }
    assert_eq!(intervals[..3], [398, 394, 388]);
    assert_eq!(intervals[15..], [128, 100, 100]);
}

#[test]
fn an_edge_crash_lies_just_off_the_board() {
    let mut game = game_on("<.\n..", &[], |config| config.start.length = 1);
    game.step(None);
    assert_eq!(game.collision().unwrap().to_string(), "hit the edge at [-1, 0]");
    assert!(game.step(Down).is_empty());
    assert!(game.safe_moves().is_empty());
}

#[test]
fn sealed_floor_gets_no_food_and_wrap_opens_it() {
    let shut = game_on(">#.\n.#.", &[(2, 0)], |config| config.start.length = 1);
    assert_eq!(shut.to_string(), "># \n*# \n");
    let joined = game_on(">#.\n.#.", &[], |config| config.wrap = Wrap::Horizontal);
    assert_eq!(shut.board().open_cells(), 2);
    assert_eq!(joined.board().open_cells(), 4);
}

#[test]
fn score_and_steps_saturate() {
    let mut position = Position::new([Point::new(0, 0)]);
    position.score = u64::MAX - 1;
    position.steps = u64::MAX;
    position.foods.push(Food::new(Point::new(1, 0), 9));
    let rules = rules_with(|config| config.speed.per_score_ms = u32::MAX);
    let mut game = Game::from_position(&rules, &position, 0).unwrap();
    game.step(Right);
    assert_eq!(game.score(), u64::MAX);
    assert_eq!(game.steps(), u64::MAX);
    assert_eq!(game.interval().as_millis(), 50);
}

#[test]
fn the_turn_queue_holds_three_and_drops_repeats() {
    let game = Game::new(&Rules::default(), 0);
    let mut turns = TurnQueue::new();
    assert!(!turns.push(Right, &game), "it repeats the heading");
    assert!(turns.push(Up, &game));
    assert!(!turns.push(Up, &game), "it repeats the last turn");
    assert!(!turns.push(Down, &game), "it reverses the last turn");
    assert!(turns.push(Left, &game));
    assert!(turns.push(Down, &game));
    assert!(!turns.push(Right, &game), "the queue is full");
    for expected in [Some(Up), Some(Left), Some(Down), None] {
        assert_eq!(turns.pop(), expected);
    }
}

/// Lets a snake circle without eating, and asserts why and when the limits stop it.
fn assert_circling_stops(limits: Limits, expected_stop: Stop, expected_steps: u64) {
    let mut game = game_on(">..\n...", &[(2, 0)], |_| {});
    let lap = [Right, Down, Left, Up];
    let stop =
        try_play(&mut game, limits, |view| Ok::<_, ()>(lap[view.steps() as usize % lap.len()]));
    assert_eq!(stop, Ok(expected_stop));
    assert_eq!(game.steps(), expected_steps);
    assert_eq!(game.end(), None);
}

#[test]
fn limits_stop_a_game_and_say_which() {
    let mut limits = Limits::NONE;
    limits.max_hunger = Some(9);
    assert_circling_stops(limits, Stop::Hunger, 9);
    limits.max_plateau = Some(7);
    assert_circling_stops(limits, Stop::Plateau, 7);
    limits.max_steps = Some(5);
    assert_circling_stops(limits, Stop::MaxSteps, 5);
    assert_eq!(Limits::for_rules(&Rules::default()).max_steps, None);
    assert_eq!(Limits::for_rules(&Rules::preset("feast").unwrap()).max_steps, Some(21_840));
}

#[test]
fn a_game_can_cross_threads() {
    // An `Arc` can go to another thread only if what it holds is both `Send` and `Sync`.
    let game = std::sync::Arc::new(Game::new(&Rules::default(), 0));
    let shared = game.clone();
    let copy = std::thread::spawn(move || Game::clone(&shared)).join().unwrap();
    assert_eq!(copy, *game);
}

#[test]
fn a_move_is_plain_unless_something_is_eaten_appears_or_ends() {
    let mut game = game_on(">......\n.......", &[(2, 0), (0, 1)], |config| {
        config.bonus.every = 1;
        config.bonus.steps = 1;
    });
    assert!(!game.moved_plainly());
    // The snake grows, eats, lets a bonus run out, slides three times, and hits the edge. The last
    // step does nothing.
    for is_plain in [true, false, true, true, true, true, false, false] {
        let events = game.step(Right);
        assert_eq!(events.is_plain_move(), is_plain, "{events:?}");
        assert_eq!(game.view().moved_plainly(), is_plain, "{events:?}");
    }
}

#[test]
fn the_direction_between_two_cells_crosses_an_edge_only_if_it_must() {
    let rules = rules_with(|config| {
        config.width = 2;
        config.wrap = Wrap::Both;
    });
    let between =
        |from: (_, _), to: (_, _)| rules.board().direction_between(from.into(), to.into());
    assert_eq!(between((1, 0), (0, 0)), Some(Left));
    assert_eq!(between((0, 0), (0, 19)), Some(Up));
    assert_eq!(between((0, 0), (-1, 0)), None);
}
