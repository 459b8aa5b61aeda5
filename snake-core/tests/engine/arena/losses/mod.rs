//! Finds where games were lost, with a game for each kind of loss.

mod exhaustive;

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::arena::{ArenaReplay, BotFault, Cause, FaultKind, Placed};
use snake_core::loss::{Loss, LossKind};
use snake_core::{Direction, Directions, Point};

use super::{position_of, rules_from};

const NODES: u64 = 300_000;
const FAR_RIVAL: &[(i32, i32)] = &[(9, 9), (9, 10), (10, 10)];
/// Going left leads this snake into a dead end of two cells in the top left corner.
const BESIDE_A_POCKET: &[(i32, i32)] =
    &[(2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)];

/// Returns a duel on 11x11 in which nothing appears.
fn duel(bodies: [&[(i32, i32)]; 2], moves: [&[Direction]; 2]) -> ArenaReplay {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    let mut replay = ArenaReplay::from_position(rules, position_of(&bodies), 0).unwrap();
    replay.placed = Some(Vec::new());
    for (seat, directions) in moves.into_iter().enumerate() {
        replay.moves[seat] = directions.iter().copied().map(Some).collect();
    }
    replay
}

fn into_the_pocket() -> ArenaReplay {
    duel([BESIDE_A_POCKET, FAR_RIVAL], [&[Left; 3], &[Left; 3]])
}

fn loss_of(replay: &ArenaReplay) -> Loss {
    Loss::find(replay, 0, NODES).unwrap()
}

#[test]
fn a_dead_end_is_an_own_trap() {
    let loss = loss_of(&into_the_pocket());
    assert_eq!(loss.kind, LossKind::OwnTrap);
    assert_eq!(loss.lost, [1, 2]);
    let chance = loss.last_chance.unwrap();
    assert_eq!(chance.turn, 0);
    assert_eq!(chance.good, Right.into());
    assert_eq!(chance.taken, Some(Left));
}

#[test]
fn a_rival_that_closes_the_way_out_squeezes() {
    let snake = [(7, 0), (6, 0), (5, 0), (4, 0)];
    let rival = [(8, 2), (7, 2), (6, 2), (5, 2), (4, 2)];
    let snake_moves = [Right, Right, Right, Right];
    let loss = loss_of(&duel([&snake, &rival], [&snake_moves, &[Up, Right, Right, Down]]));
    assert_eq!(loss.kind, LossKind::Squeeze);
    assert_eq!(loss.last_chance.unwrap().good, Down.into());
}

#[test]
fn a_needless_meeting_of_heads_is_a_wrong_guess() {
    let snake = [(5, 5), (4, 5), (3, 5)];
    let rival = [(7, 5), (8, 5), (9, 5), (10, 5)];
    let loss = loss_of(&duel([&snake, &rival], [&[Right], &[Left]]));
    assert_eq!(loss.kind, LossKind::WrongGuess);
    assert_eq!(loss.last_chance.unwrap().good, Directions::from_iter([Up, Down]));
}

#[test]
fn a_board_with_every_move_threatened_is_lost_but_has_a_right_guess() {
    let snake = [(4, 0), (3, 0), (2, 0)];
    let rival = [(6, 2), (7, 2), (8, 2), (9, 2)];
    let loss = loss_of(&duel([&snake, &rival], [&[Right, Right], &[Up, Up]]));
    assert_eq!(loss.kind, LossKind::WrongGuess);
    assert_eq!(loss.lost, [1]);
    assert_eq!(loss.guess.unwrap().right, Down.into());
}

#[test]
fn hunger_begins_where_the_food_goes_out_of_reach() {
    let mut replay = duel([&[(2, 2), (2, 3), (2, 4)], FAR_RIVAL], [&[Right; 3], &[Left; 3]]);
    replay.position.as_mut().unwrap().snakes[0].health = Some(3);
    let mut food = Placed::default();
    food.foods.push(Point::new(0, 2));
    replay.placed = Some(vec![food]);
    let loss = loss_of(&replay);
    assert_eq!(loss.kind, LossKind::Hunger);
    assert_eq!(loss.last_chance.unwrap().good, Left.into());
}

#[test]
fn a_late_move_counts_only_if_the_game_was_not_lost_yet() {
    for (turn, kind) in [(1, LossKind::Timeout), (2, LossKind::OwnTrap)] {
        let mut replay = into_the_pocket();
        replay.faults.push(BotFault::new(turn, 0, FaultKind::Timeout, ""));
        assert_eq!(loss_of(&replay).kind, kind);
    }
}

#[test]
fn a_forfeit_counts_only_if_the_game_was_not_lost_yet() {
    for (moves_made, kind) in [(0, LossKind::BotError), (1, LossKind::OwnTrap)] {
        let mut replay = into_the_pocket();
        replay.moves[0].truncate(moves_made);
        replay.forfeits[0] = Some(Cause::BotError);
        assert_eq!(loss_of(&replay).kind, kind);
    }
}

#[test]
fn hazards_that_appear_after_a_good_move_are_bad_luck() {
    // The snake circles on a board of four cells, which all become hazards after its first move.
    let snake = [(1, 0), (1, 1), (0, 1)];
    let rules = rules_from("battlesnake", |config| {
        config.snakes = Some(1);
        config.width = 2;
        config.height = 2;
    });
    let mut replay = ArenaReplay::from_position(rules, position_of(&[&snake]), 0).unwrap();
    replay.position.as_mut().unwrap().snakes[0].health = Some(30);
    let mut hazards = Placed::default();
    hazards.turn = 1;
    hazards.hazards = replay.rules.board().points().collect();
    replay.placed = Some(vec![hazards]);
    replay.moves[0] = vec![Some(Left), Some(Up)];
    let loss = loss_of(&replay);
    assert_eq!(loss.kind, LossKind::BadLuck);
    assert_eq!(loss.last_chance, None);
}

#[test]
fn without_a_budget_nothing_is_claimed() {
    let loss = Loss::find(&into_the_pocket(), 0, 0).unwrap();
    assert_eq!(loss.kind, LossKind::Unknown);
    assert_eq!(loss.last_chance, None);
    assert_eq!(loss.too_deep, [0, 1, 2]);
}

#[test]
fn the_hunter_estimates_a_last_chance_that_was_not_proved() {
    let replay = into_the_pocket();
    let unproved = Loss::find(&replay, 0, 0).unwrap();
    let chance = unproved.likely_chance(&replay, 0, NODES).unwrap();
    assert_eq!((chance.turn, chance.taken, chance.better), (0, Left, Right));
}

#[test]
fn only_a_snake_that_goes_out_has_a_loss() {
    assert_eq!(Loss::find(&into_the_pocket(), 1, NODES), None);
    assert_eq!(Loss::find(&into_the_pocket(), 99, NODES), None);
}
