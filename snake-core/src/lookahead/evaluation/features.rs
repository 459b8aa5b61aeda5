//! Describes a position to a network, as a list of small numbers called *features*.
//!
//! The list begins with the features of the game as a whole, of our snake, and of its nearest rival.
//! That is all for a *duel*. In a *crowd*, the features of the other rivals follow, as one side.
//! Each feature is scaled or capped to lie within about two [`ONE`]s of 0, on any board. A change to
//! any of them calls for new weights.

use super::scene::Scene;
use super::territory::{Side, Territory};
use crate::arena::{Arena, ArenaSnake};
use crate::{Point, Wrap};

/// A feature of this size stands for the number 1, or for "yes". It is large, so that one cell
/// of the largest window still makes a difference.
pub const ONE: i32 = 512;

const GAME_FEATURES: usize = 5;
const SIDE_FEATURES: usize = 23;
const RIVALRY_FEATURES: usize = 5;
const CROWD_FEATURES: usize = 12;

/// A duel has this many features.
pub const DUEL_INPUTS: usize = GAME_FEATURES + 2 * SIDE_FEATURES + RIVALRY_FEATURES;
/// A crowd has this many features.
pub const CROWD_INPUTS: usize = DUEL_INPUTS + SIDE_FEATURES + RIVALRY_FEATURES + CROWD_FEATURES;

/// A snake without health, or with more than this, counts as having this much.
const AMPLE_HEALTH: u32 = 100;
/// A snake is hungry if it would reach food with less health than this.
const HEALTH_RESERVE: u32 = 32;
/// With no food in its territory, a snake counts as this many moves further from the nearest one.
const DETOUR_TO_LOST_FOOD: u32 = 8;

/// The features of one position, for one snake.
#[derive(Clone, Copy, Debug)]
pub enum Features {
    /// The snake has one rival.
    Duel([i16; DUEL_INPUTS]),
    /// The snake has several rivals.
    Crowd([i16; CROWD_INPUTS]),
}

#[inline(always)]
pub(super) fn of_duel(scene: Scene<'_>, sides: [Side; 2]) -> [i16; DUEL_INPUTS] {
    let [ours, theirs] = scene.divide(sides);
    let [us, rival] = sides;
    join([
        &of_game(scene),
        &of_side(scene, us, ours),
        &of_side(scene, rival, theirs),
        &of_rivalry(scene.arena, us, rival),
    ])
}

#[inline(always)]
pub(super) fn of_crowd(scene: Scene<'_>, sides: [Side; 3]) -> [i16; CROWD_INPUTS] {
    let [ours, of_nearest, of_rest] = scene.divide(sides);
    let [us, nearest, rest] = sides;
    join([
        &of_game(scene),
        &of_side(scene, us, ours),
        &of_side(scene, nearest, of_nearest),
        &of_rivalry(scene.arena, us, nearest),
        &of_side(scene, rest, of_rest),
        &of_rivalry(scene.arena, us, rest),
        &of_other_rivals(scene.arena, us, nearest, rest),
    ])
}

#[inline(always)]
fn of_game(scene: Scene<'_>) -> [i16; GAME_FEATURES] {
    [
        // This constant gives each unit of the network its bias.
        yes_if(true),
        yes_if(scene.arena.rules().config().health.is_some()),
        yes_if(scene.arena.board().wrap() != Wrap::None),
        yes_if(scene.arena.rules().config().hazard.slime),
        // This is the size of the floor, in boards of about 11x11.
        capped(scene.window.floor_cells / 128, 8),
    ]
}

#[inline(always)]
fn of_side(scene: Scene<'_>, side: Side, territory: Territory) -> [i16; SIDE_FEATURES] {
    let snake = scene.arena.snake(side.leader);
    let head = snake.head();
    let share = |cells: u32| capped(cells, scene.window.floor_cells);
    let health = snake.health().map_or(AMPLE_HEALTH, |health| health.min(AMPLE_HEALTH));
    let moves_to_food = moves_to_food(scene.arena, snake, territory);
    [
        share(territory.cells),
        share(territory.free_cells),
        share(territory.border_cells),
        share(territory.hazards),
        share(snake.due_length()),
        // A snake covers the two colours of a chessboard in turn, so a surplus of one is no use.
        capped(territory.light_cells.abs_diff(territory.dark_cells()), 8),
        share(territory.squares),
        capped(territory.frontier_cells, 16),
        capped(territory.free_cells, 16),
        capped(territory.moves_to_tail.unwrap_or(u32::MAX), 16),
        capped(territory.exits, 4),
        capped(territory.near_cells, 32),
        capped(snake.due_length().saturating_sub(territory.cells), 16),
        yes_if(territory.is_shut_in),
        yes_if(territory.has_own_tail),
        territory.moves_to_tail.map_or(0, closeness),
        capped(territory.foods, 8),
        closeness(moves_to_food),
        capped(health, 128),
        capped(hunger(snake, moves_to_food), 64),
        capped(moves_from_middle(scene.arena, head), 16),
        yes_if(scene.window.is_on_border(head)),
        yes_if(!scene.arena.hazards().is_empty() && scene.arena.is_hazard(head)),
    ]
}

/// Compares our snake with the leader of another side.
#[inline(always)]
fn of_rivalry(arena: &Arena, us: Side, rival: Side) -> [i16; RIVALRY_FEATURES] {
    let lead = lead(arena, us.leader, rival.leader);
    let distance = distance(arena, us.leader, rival.leader);
    [
        signed(lead, 1),
        signed(lead, 3),
        signed(lead, 12),
        closeness(distance),
        // On most boards, heads that are an odd number of moves apart can never meet.
        yes_if(distance % 2 == 1),
    ]
}

/// Describes what the leader of the other rivals does not tell about them.
#[inline(always)]
fn of_other_rivals(arena: &Arena, us: Side, nearest: Side, rest: Side) -> [i16; CROWD_FEATURES] {
    let mut least_lead = i64::MAX;
    let mut greatest_lead = i64::MIN;
    let mut longer_rivals = 0;
    let mut closeness_of_longer = 0;
    let mut closeness_of_shorter = 0;
    let mut sum_of_leads = 0;
    for rival in rest.seats.chain([nearest.leader]) {
        let lead = lead(arena, us.leader, rival);
        least_lead = least_lead.min(lead);
        greatest_lead = greatest_lead.max(lead);
        sum_of_leads += lead;
        // A rival of the same length is as deadly as a longer one, and counts as one.
        let closeness = closeness(distance(arena, us.leader, rival)) as u32;
        if lead > 0 {
            closeness_of_shorter += closeness;
        } else {
            longer_rivals += 1;
            closeness_of_longer += closeness;
        }
    }
    [
        capped(rest.seats.len() as u32 - 1, 2),
        capped(longer_rivals, 4),
        capped(closeness_of_longer, 2 * ONE as u32),
        capped(closeness_of_shorter, 2 * ONE as u32),
        signed(sum_of_leads, 24),
        signed(least_lead, 1),
        signed(least_lead, 3),
        signed(least_lead, 12),
        signed(greatest_lead, 1),
        signed(greatest_lead, 6),
        signed(lead(arena, nearest.leader, rest.leader), 1),
        closeness(distance(arena, nearest.leader, rest.leader)),
    ]
}

/// Returns the moves to the nearest food of a territory, or an estimate if it has none.
#[inline(always)]
pub(super) fn moves_to_food(arena: &Arena, snake: ArenaSnake<'_>, territory: Territory) -> u32 {
    territory.moves_to_food.unwrap_or_else(|| {
        let distances =
            arena.foods().iter().map(|food| arena.board().distance(snake.head(), food.at));
        DETOUR_TO_LOST_FOOD + distances.min().unwrap_or(DETOUR_TO_LOST_FOOD)
    })
}

/// Returns the health that a snake will lack of its reserve when it reaches food.
#[inline(always)]
pub(super) fn hunger(snake: ArenaSnake<'_>, moves_to_food: u32) -> u32 {
    let Some(health) = snake.health() else { return 0 };
    (HEALTH_RESERVE + moves_to_food).saturating_sub(health)
}

#[inline(always)]
fn moves_from_middle(arena: &Arena, at: Point) -> u32 {
    let board = arena.board();
    if board.wrap() == Wrap::Both {
        return 0;
    }
    at.distance(Point::new((board.width() / 2).into(), (board.height() / 2).into()))
}

#[inline(always)]
fn lead(arena: &Arena, seat: usize, rival: usize) -> i64 {
    i64::from(arena.snake(seat).due_length()) - i64::from(arena.snake(rival).due_length())
}

#[inline(always)]
pub(super) fn distance(arena: &Arena, seat: usize, rival: usize) -> u32 {
    arena.board().distance(arena.snake(seat).head(), arena.snake(rival).head())
}

#[inline(always)]
fn yes_if(condition: bool) -> i16 {
    i16::from(condition) * ONE as i16
}

/// Scales a count so that `most`, or more, gives 2.
#[inline(always)]
fn capped(count: u32, most: u32) -> i16 {
    (count.min(most) * 2 * ONE as u32 / most) as i16
}

/// Scales a difference so that `most`, or more, gives 1, and its negative gives -1.
#[inline(always)]
fn signed(difference: i64, most: i64) -> i16 {
    (difference.clamp(-most, most) * i64::from(ONE) / most) as i16
}

/// Returns 1.5 for one move, 1 for three, and ever less for more.
#[inline(always)]
fn closeness(moves: u32) -> i16 {
    (6 * ONE as u32 / (moves + 3)) as i16
}

/// Puts several lists of features end to end.
#[inline(always)]
fn join<const PARTS: usize, const INPUTS: usize>(parts: [&[i16]; PARTS]) -> [i16; INPUTS] {
    let mut inputs = [0; INPUTS];
    let mut start = 0;
    for part in parts {
        inputs[start..][..part.len()].copy_from_slice(part);
        start += part.len();
    }
    inputs
}
