//! Scores a position for one seat. A higher score is better, and one cell of territory is worth 10.

use super::territory::{FloodFill, Territory};
use crate::Point;
use crate::arena::{Arena, ArenaSnake};

/// A win scores about this much, and a loss about as much below 0.
pub(super) const WIN: i32 = 1_000_000;
/// Only a position that is far behind scores less than a draw.
const DRAW: i32 = -1_500;
/// Each living rival after the first scores this.
const EXTRA_RIVAL: i32 = -1_500;

/// Each cell by which the snake is longer than its longest rival scores in every tier that it falls
/// in. So the first cell of a lead is worth the most. A deficit costs as much as a lead gains.
const LEAD_TIERS: [LeadTier; 3] = [
    LeadTier { most_cells: 1000, per_cell: 200 },
    LeadTier { most_cells: 3, per_cell: 100 },
    LeadTier { most_cells: 1, per_cell: 110 },
];

/// Each cell of the territory scores this.
const CELL: i32 = 10;
/// Each hazard in the territory scores this, on top of its cell.
const HAZARD: i32 = -7;
/// Each food in the territory scores this, up to `MOST_FOODS` of them.
const FOOD: i32 = 32;
const MOST_FOODS: u32 = 4;
/// Each move to the nearest food scores this.
const MOVE_TO_FOOD: i32 = -9;
/// With no food in its territory, a snake counts as this many moves from food, plus half of the
/// distance to the nearest one.
const MOVES_TO_LOST_FOOD: u32 = 10;
/// Each move between the head and the middle of the board scores this.
const MOVE_FROM_MIDDLE: i32 = -1;

/// A territory with fewer cells than the snake scores this.
const CRAMPED: i32 = -75;
/// Each cell that such a territory lacks scores this too.
const MISSING_CELL: i32 = -25;
/// No snake needs more cells than this, since the flood fill sees only part of a large board.
const MOST_CELLS_NEEDED: u32 = 512;

/// A snake wants to have this much health left when it reaches food.
const HEALTH_RESERVE: i32 = 42;
/// The square of what it falls short of that by scores this, up to `MOST_SHORTFALL`.
const SHORTFALL_SQUARED: i32 = -1;
const MOST_SHORTFALL: i32 = 100;
/// More health than this makes no difference, and might not fit in an `i32`.
const AMPLE_HEALTH: u32 = 10_000;

struct LeadTier {
    most_cells: i64,
    per_cell: i32,
}

/// Scores a game that has ended for this seat, or returns `None` if it goes on. A win is better the
/// sooner it comes, and a loss the later.
pub(super) fn evaluate_ending(arena: &Arena, seat: usize, turns_ahead: usize) -> Option<i32> {
    let turns_ahead = turns_ahead as i32;
    let Some(fate) = arena.snake(seat).fate() else {
        return if arena.is_over() { Some(WIN - turns_ahead) } else { None };
    };
    if arena.is_over() && arena.winner().is_none() && arena.rules().last_snake_wins() {
        return Some(DRAW);
    }
    // Of two losses in the same turn, the one to a rival is better by half a turn. A rival has to
    // guess right to be in the way, and a wall does not.
    let half_turns = 2 * turns_ahead + i32::from(fate.by.is_some());
    Some(half_turns - WIN)
}

/// Scores a game that goes on for this seat.
pub(super) fn evaluate(flood_fill: &mut FloodFill, arena: &Arena, seat: usize) -> i32 {
    let snake = arena.snake(seat);
    let rivals = arena.living().filter(|&other| other != seat).map(|other| arena.snake(other));
    let longest_rival = rivals.max_by_key(|rival| rival.due_length());
    let rival_length = longest_rival.map_or(0, ArenaSnake::due_length);
    let lead = i64::from(snake.due_length()) - i64::from(rival_length);
    let territories = flood_fill.divide(arena, seat, lead.cmp(&0));

    let mut score = score_snake(arena, snake, territories.ours) + score_lead(lead);
    if let Some(rival) = longest_rival {
        let rival_count = arena.living().len() as i32 - 1;
        score += EXTRA_RIVAL * (rival_count - 1);
        score -= score_snake(arena, rival, territories.theirs) / rival_count;
    }
    score
}

fn score_lead(lead: i64) -> i32 {
    let mut score = 0;
    for tier in LEAD_TIERS {
        score += tier.per_cell * lead.clamp(-tier.most_cells, tier.most_cells) as i32;
    }
    score
}

/// Scores how well one snake stands with this territory.
fn score_snake(arena: &Arena, snake: ArenaSnake<'_>, territory: Territory) -> i32 {
    let board = arena.board();
    let head = snake.head();
    let moves_to_food = territory.moves_to_food.unwrap_or_else(|| moves_to_lost_food(arena, head));
    let middle = Point::new((board.width() / 2).into(), (board.height() / 2).into());
    CELL * territory.cells as i32
        + HAZARD * territory.hazards as i32
        + FOOD * territory.foods.min(MOST_FOODS) as i32
        + MOVE_TO_FOOD * moves_to_food as i32
        + MOVE_FROM_MIDDLE * head.distance(middle) as i32
        + score_room(snake, territory)
        + score_health(snake, moves_to_food)
}

/// Estimates the moves to food for a head that reaches none of the foods first.
fn moves_to_lost_food(arena: &Arena, head: Point) -> u32 {
    let nearest = arena.foods().iter().map(|food| arena.board().distance(head, food.at)).min();
    MOVES_TO_LOST_FOOD + nearest.unwrap_or(0) / 2
}

fn score_room(snake: ArenaSnake<'_>, territory: Territory) -> i32 {
    let needed = snake.length().min(MOST_CELLS_NEEDED);
    let missing = needed.saturating_sub(territory.cells) as i32;
    if missing > 0 { CRAMPED + MISSING_CELL * missing } else { 0 }
}

fn score_health(snake: ArenaSnake<'_>, moves_to_food: u32) -> i32 {
    let Some(health) = snake.health() else { return 0 };
    let left_at_food = health.min(AMPLE_HEALTH) as i32 - moves_to_food as i32;
    let shortfall = (HEALTH_RESERVE - left_at_food).clamp(0, MOST_SHORTFALL);
    SHORTFALL_SQUARED * shortfall * shortfall
}
