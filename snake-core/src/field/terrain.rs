//! The board of one game, which is that of its rules until something is added to it.

use alloc::boxed::Box;

use super::{Grid, Tile};
use crate::draws::{Purpose, Stream};
use crate::rules::MOST_PORTALS;
use crate::{Board, Point, PositionError, Rules};

#[derive(Clone, Default)]
pub(crate) struct Terrain(Option<Box<Board>>);

impl Terrain {
    /// Begins anew. Rules that change the board get a copy now, so that no step allocates.
    #[inline]
    pub(crate) fn reset(&mut self, rules: &Rules) {
        match &mut self.0 {
            Some(board) => Board::clone_from(board, rules.board()),
            None => {
                self.0 = rules.config().changes_the_board().then(|| rules.board().clone().into())
            }
        }
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        if self.0.is_some() || source.0.is_some() {
            self.0.clone_from(&source.0);
        }
    }

    #[inline]
    pub(crate) fn board<'a>(&'a self, rules: &'a Rules) -> &'a Board {
        self.0.as_deref().unwrap_or(rules.board())
    }

    fn edit(&mut self, rules: &Rules) -> &mut Board {
        self.0.get_or_insert_with(|| rules.board().clone().into())
    }

    pub(crate) fn bricks(&self) -> impl Iterator<Item = Point> {
        self.0.iter().flat_map(|board| board.bricks())
    }

    pub(crate) fn openings(&self, rules: &Rules) -> impl Iterator<Item = Point> {
        self.0.iter().flat_map(|board| board.openings(rules.board()))
    }

    pub(crate) fn put_wall(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        at: Point,
    ) -> Result<(), PositionError> {
        let slot = grid.free_slot(at)?;
        grid[slot] = Tile::Wall;
        self.edit(rules).add_wall(at);
        Ok(())
    }

    pub(crate) fn take_wall(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        at: Point,
    ) -> Result<(), PositionError> {
        if !self.board(rules).is_wall(at) {
            return Err(PositionError::NoWall(at));
        }
        let board = self.edit(rules);
        let before = board.open_cells();
        board.remove_wall(at);
        grid.put(at, if board.is_open(at) { Tile::Free } else { Tile::Sealed });
        if board.open_cells() > before + 1 {
            for cell in board.points().filter(|&cell| board.is_open(cell)) {
                let slot = grid.slot(cell);
                if grid[slot] == Tile::Sealed {
                    grid[slot] = Tile::Free;
                }
            }
        }
        Ok(())
    }

    /// Adds pairs that anyone may have given. Those that the map has are there already.
    pub(crate) fn put_portals(
        &mut self,
        rules: &Rules,
        grid: &mut Grid,
        pairs: &[[Point; 2]],
    ) -> Result<(), PositionError> {
        for &pair in pairs.iter().filter(|pair| !rules.board().portals().contains(pair)) {
            pair.into_iter().try_for_each(|at| grid.free_slot(at).map(drop))?;
            let board = self.edit(rules);
            let excess = (board.portals().len() == MOST_PORTALS).then_some(pair[0]);
            if let Some(at) = excess.or(board.crowded_portal(pair)) {
                return Err(PositionError::CrowdedPortal(at));
            }
            board.add_portals(pair);
            grid.add_portals(pair);
        }
        Ok(())
    }

    /// Places the portals of a seed, as many pairs as fit. Twins are far apart where they can be.
    #[inline]
    pub(crate) fn draw_portals(&mut self, rules: &Rules, grid: &mut Grid, seed: u64) {
        for number in 0..rules.config().portals {
            let (board, mut stream) =
                (self.edit(rules), Stream::new(seed, Purpose::Portals, number.into()));
            let mut pick = |is_apart: &dyn Fn(Point) -> bool| {
                let slot =
                    grid.pick_if(&mut stream, |at| board.is_clear_around(at) && is_apart(at));
                slot.map(|slot| grid.point(slot))
            };
            let Some(first) = pick(&|_| true) else { return };
            let far = (u32::from(board.width() + board.height()) / 3).max(3);
            let twin =
                [far, 3].into_iter().find_map(|least| pick(&|at| board.span(first, at) >= least));
            if let Some(twin) = twin {
                board.add_portals([first, twin]);
                grid.add_portals([first, twin]);
            }
        }
    }
}
