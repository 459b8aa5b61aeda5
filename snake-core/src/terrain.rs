//! Keeps the walls and portals of one game, which can differ from those of its rules.
//!
//! Most games never change their board, and use the one in their `Rules`. A game gets a copy of
//! its own only when it needs one. Each change here is made to both the board and the grid.

use alloc::boxed::Box;

use crate::board::{MAX_PORTAL_PAIRS, MIN_TWIN_SPAN};
use crate::draws::{Purpose, Stream};
use crate::field::{Grid, PositionError, Tile};
use crate::{Board, Point, Rules};

/// A game's own board, if it has one.
#[derive(Clone, Default)]
pub(crate) struct Terrain {
    own_board: Option<Box<Board>>,
}

impl Terrain {
    /// Goes back to the board of the rules. If the rules will change that board, it is copied now,
    /// so that no step allocates.
    #[inline]
    pub(crate) fn reset(&mut self, rules: &Rules) {
        if let Some(board) = &mut self.own_board {
            Board::clone_from(board, rules.board());
        } else if rules.config().changes_the_board() {
            self.own_board = Some(Box::new(rules.board().clone()));
        }
    }

    /// Becomes a copy of `source`. The test spares a call in the usual case, which has no board.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        if self.own_board.is_some() || source.own_board.is_some() {
            self.own_board.clone_from(&source.own_board);
        }
    }

    /// Returns the board as it is now.
    #[inline]
    pub(crate) fn board<'a>(&'a self, rules: &'a Rules) -> &'a Board {
        self.own_board.as_deref().unwrap_or(rules.board())
    }

    /// Returns the game's own board, and first copies the one of the rules if there is none.
    fn board_mut(&mut self, rules: &Rules) -> &mut Board {
        self.own_board.get_or_insert_with(|| Box::new(rules.board().clone()))
    }

    /// Returns the walls that were added during the game, in row-major order.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = Point> {
        self.own_board.iter().flat_map(|board| board.bricks())
    }

    /// Returns the walls of the map that were taken away, in row-major order.
    pub(crate) fn openings(&self, rules: &Rules) -> impl Iterator<Item = Point> {
        self.own_board.iter().flat_map(|board| board.openings(rules.board()))
    }

    /// Puts a wall on a free cell.
    pub(crate) fn put_wall(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        at: Point,
    ) -> Result<(), PositionError> {
        let slot = grid.free_slot(at)?;
        grid[slot] = Tile::Wall;
        self.board_mut(rules).add_wall(at);
        Ok(())
    }

    /// Takes away a wall, and opens any sealed floor that the snake can then reach.
    pub(crate) fn take_wall(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        at: Point,
    ) -> Result<(), PositionError> {
        if !self.board(rules).is_wall(at) {
            return Err(PositionError::NoWall(at));
        }
        let board = self.board_mut(rules);
        let open_before = board.open_cells();
        board.remove_wall(at);
        grid.put(at, if board.is_open(at) { Tile::Free } else { Tile::Sealed });
        let has_opened_more_floor = board.open_cells() > open_before + 1;
        if has_opened_more_floor {
            unseal_open_cells(board, grid);
        }
        Ok(())
    }

    /// Checks and adds pairs of portals from a user. Pairs that the map already has are skipped.
    pub(crate) fn put_portals(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        pairs: &[[Point; 2]],
    ) -> Result<(), PositionError> {
        for &pair in pairs {
            if rules.board().portals().contains(&pair) {
                continue;
            }
            for at in pair {
                grid.free_slot(at)?;
            }
            let board = self.board_mut(rules);
            if board.portals().len() == MAX_PORTAL_PAIRS {
                return Err(PositionError::CrowdedPortal(pair[0]));
            }
            if let Some(at) = board.crowded_portal(pair) {
                return Err(PositionError::CrowdedPortal(at));
            }
            board.add_portals(pair);
            grid.add_portals(pair);
        }
        Ok(())
    }

    /// Places the random portals of a seed. It places fewer than the rules ask if they do not fit.
    #[inline]
    pub(crate) fn draw_portals(&mut self, rules: &Rules, grid: &mut Grid, seed: u64) {
        for number in 0..rules.config().portals {
            let board = self.board_mut(rules);
            let mut stream = Stream::new(seed, Purpose::Portals, number.into());
            let Some(slot) = grid.pick_if(&mut stream, |at| board.is_clear_around(at)) else {
                return;
            };
            let first = grid.point(slot);
            if let Some(twin) = pick_twin(board, grid, &mut stream, first) {
                board.add_portals([first, twin]);
                grid.add_portals([first, twin]);
            }
        }
    }
}

/// Frees each sealed tile of the grid whose cell is now open on the board.
fn unseal_open_cells(board: &Board, grid: &mut Grid) {
    for at in board.points() {
        let slot = grid.slot(at);
        if board.is_open(at) && grid[slot] == Tile::Sealed {
            grid[slot] = Tile::Free;
        }
    }
}

/// Picks the second portal of a pair. It prefers a cell that is at least a third of the way across
/// the board from `first`.
fn pick_twin(board: &Board, grid: &Grid, stream: &mut Stream, first: Point) -> Option<Point> {
    let preferred = (u32::from(board.width() + board.height()) / 3).max(MIN_TWIN_SPAN);
    for min_distance in [preferred, MIN_TWIN_SPAN] {
        let is_eligible = |at| board.is_clear_around(at) && board.span(first, at) >= min_distance;
        if let Some(slot) = grid.pick_if(stream, is_eligible) {
            return Some(grid.point(slot));
        }
    }
    None
}
