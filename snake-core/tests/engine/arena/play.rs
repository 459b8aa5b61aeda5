//! Tests `arena::play` and `arena::try_play`, and their limits.

use std::cell::RefCell;

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::arena::{self, Arena, ArenaRules, ArenaStop, ArenaView, Cause};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Direction, Food, Limits, Point};

use super::arena_on;

const ROOM: &str = "\
..>.....
........
........
..>.....
........
........";

/// Each seat that was started is listed with its seed.
type Starts = RefCell<Vec<(usize, u64)>>;

/// A bot that goes round a square of four cells for ever, and notes how it was started.
struct Circler<'a>(&'a Starts);

impl ArenaBot for Circler<'_> {
    fn start(&mut self, _: ArenaView<'_>, seat: usize, seed: u64) {
        self.0.borrow_mut().push((seat, seed));
    }

    fn choose(&mut self, view: ArenaView<'_>, _: usize) -> Direction {
        [Right, Down, Left, Up][view.turn() as usize % 4]
    }
}

fn circle(arena: &mut Arena, max_steps: u64, max_hunger: u64) -> ArenaStop {
    let mut limits = Limits::NONE;
    limits.max_steps = Some(max_steps);
    limits.max_hunger = Some(max_hunger);
    let starts = Starts::default();
    arena::play(arena, &mut [Circler(&starts), Circler(&starts)], limits)
}

#[test]
fn play_gives_the_same_game_as_a_loop_of_steps() {
    let rules = ArenaRules::preset("battlesnake").unwrap();
    let mut by_hand = Arena::new(&rules, 5);
    let mut bots = vec![ArenaBotKind::Random.build(); 4];
    for (seat, seed) in by_hand.bot_seeds().enumerate() {
        bots[seat].start(by_hand.view(), seat, seed);
    }
    while !by_hand.is_over() {
        let mut inputs = [None; 4];
        for seat in by_hand.living() {
            inputs[seat] = Some(bots[seat].choose(by_hand.view(), seat));
        }
        by_hand.step(&inputs);
    }

    let mut arena = Arena::new(&rules, 5);
    let stop = arena::play(&mut arena, &mut bots, Limits::for_arena(&rules));
    assert_eq!(stop, ArenaStop::Over { winner: by_hand.winner() });
    assert_eq!(arena, by_hand);
}

#[test]
fn the_usual_limits_stop_bots_that_circle_and_a_boxed_bot_is_started() {
    let mut arena = arena_on(ROOM, |_| {});
    let starts = Starts::default();
    let mut bots: [Box<dyn ArenaBot>; 2] = [Box::new(Circler(&starts)), Box::new(Circler(&starts))];
    let limits = Limits::for_arena(arena.rules());
    assert_eq!(arena::play(&mut arena, &mut bots, limits), ArenaStop::MaxSteps);
    assert_eq!(arena.turn(), 10_000);
    assert_eq!(*starts.borrow(), Vec::from_iter(arena.bot_seeds().enumerate()));
}

#[test]
fn hunger_counts_the_turns_with_food_since_any_snake_ate() {
    let mut arena = arena_on(ROOM, |_| {});
    assert_eq!(circle(&mut arena, 20, 9), ArenaStop::MaxSteps);

    arena.put_food(Food::new(Point::new(7, 5), 1)).unwrap();
    assert_eq!(circle(&mut arena, 100, 9), ArenaStop::Hunger);
    assert_eq!(arena.turn(), 29);

    // Seat 1 eats this food in the next turn.
    arena.put_food(Food::new(arena.snake(1).head().toward(Down), 1)).unwrap();
    assert_eq!(circle(&mut arena, 100, 9), ArenaStop::Hunger);
    assert_eq!(arena.turn(), 39);
}

#[test]
fn only_living_seats_are_asked_and_an_error_leaves_the_turn_unplayed() {
    let mut arena = Arena::new(&ArenaRules::preset("melee").unwrap(), 0);
    arena.forfeit(1, Cause::BotError);
    arena.step(&[]);
    let before = arena.clone();
    let mut asked = Vec::new();
    let stop = arena::try_play(&mut arena, Limits::NONE, |_, seat| {
        asked.push(seat);
        if seat == 3 { Err("no answer") } else { Ok(Up) }
    });
    assert_eq!(stop, Err("no answer"));
    assert_eq!(asked, [0, 2, 3]);
    assert_eq!(arena, before);
}
