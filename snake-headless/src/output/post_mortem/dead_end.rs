//! Proves by a flood fill that a snake is shut in, which saves the search from trying every move.
//!
//! The room is the open cells that the head can reach now. The snake is shut in if it will have
//! used them all up before any part of its body around the room has moved on.

use snake_core::{Board, Cell, Direction, Game, Point, Twist};

const UNMARKED: u32 = 0;
const IN_ROOM: u32 = u32::MAX;

/// The working memory of the flood fill, which is kept between positions.
pub(super) struct DeadEndTest {
    /// Each cell is [`UNMARKED`], [`IN_ROOM`], or has the number of steps until the body leaves
    /// it. Between calls, all cells are unmarked.
    marks: Vec<u32>,
}

impl DeadEndTest {
    pub fn new(board: &Board) -> Self {
        Self { marks: vec![UNMARKED; board.area()] }
    }

    /// Tells whether the snake is sure to crash. A snake for which this is false may crash too.
    pub fn is_shut_in(&mut self, game: &Game) -> bool {
        let board = game.board();
        // The tail stays where it is until the snake has done the growing that is due.
        let steps_until_tail_leaves = game.due_length() - game.length() + 1;
        for (cell, steps) in game.body().rev().zip(steps_until_tail_leaves..) {
            *self.mark(board, cell) = steps;
        }
        let mut room = Vec::new();
        let has_way_out = self.fill_room(game, &mut room);
        for cell in game.body().chain(room.iter().copied()) {
            *self.mark(board, cell) = UNMARKED;
        }
        !has_way_out && !may_be_saved_in(&room, game)
    }

    /// Gathers the cells of the room, and tells whether it opens in time. The fill stops as soon as
    /// it has found enough cells to wait in.
    fn fill_room(&mut self, game: &Game, room: &mut Vec<Point>) -> bool {
        let board = game.board();
        let mut steps_until_open = game.due_length();
        let mut pending = vec![game.head()];
        // The snake can make one move for each cell of the room, and the next move must lead out.
        while room.len() as u32 + 1 < steps_until_open {
            let Some(from) = pending.pop() else { return false };
            for direction in Direction::ALL {
                let Some(cell) = board.neighbour(from, direction) else { continue };
                let mark = self.mark(board, cell);
                match *mark {
                    UNMARKED if board.is_open(cell) => {
                        *mark = IN_ROOM;
                        room.push(cell);
                        pending.push(cell);
                    }
                    UNMARKED | IN_ROOM => {}
                    steps_until_left => steps_until_open = steps_until_open.min(steps_until_left),
                }
            }
        }
        true
    }

    fn mark(&mut self, board: &Board, cell: Point) -> &mut u32 {
        let index = board.index(cell).expect("the body and its neighbours are on the board");
        &mut self.marks[index]
    }
}

/// Tells whether a snake that has only this room left might still shrink, win, or outlast the time.
fn may_be_saved_in(room: &[Point], game: &Game) -> bool {
    let config = game.rules().config();
    let moves_left = room.len() as u32;

    let food_may_spawn = game.foods().len() < config.food.limit() as usize;
    let food_may_move_in = Twist::Chase.is_in(config);
    let room_has_an_item = room.iter().any(|&cell| game.cell(cell) != Cell::Free);
    let may_eat = food_may_spawn || food_may_move_in || room_has_an_item;

    let poison_may_spawn = game.poisons().len() < config.poison.count as usize;
    let may_shrink = Twist::Poison.is_in(config) && (may_eat || poison_may_spawn);

    // Each meal may wall up one of the cells that are left to fill.
    let new_bricks = if may_eat && Twist::Bricks.is_in(config) { moves_left } else { 0 };
    let may_fill_the_board = moves_left + new_bricks + game.length() >= game.board().open_cells();
    let may_reach_a_goal = config.goal.length.is_some() || (config.goal.score.is_some() && may_eat);

    let last_step = game.steps() + u64::from(moves_left);
    let may_outlast_the_time = config.time_limit.is_some_and(|limit| limit <= last_step);

    may_shrink || may_fill_the_board || may_reach_a_goal || may_outlast_the_time
}
