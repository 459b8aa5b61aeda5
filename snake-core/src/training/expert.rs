//! The solver as an adviser, which may be asked twice, or not at all, or be overruled.

use super::Actions;
use crate::bots::{Bot, Solver};
use crate::{Direction, Game};

#[derive(Clone, Debug)]
pub(super) struct Expert {
    solver: Solver,
    /// The last advice of this episode, and the step at which it was given.
    advice: Option<(u64, Direction)>,
    /// Relative actions cannot turn back, so the solver is shown a game that does not either.
    stand_in: Option<Game>,
}

impl Expert {
    pub(super) fn new(game: &Game, actions: Actions) -> Self {
        let stand_in = (actions == Actions::Relative).then(|| game.one_way());
        Self { solver: Solver::default(), advice: None, stand_in }
    }

    pub(super) fn forget(&mut self) {
        self.advice = None;
    }

    pub(super) fn choose(&mut self, game: &Game) -> Direction {
        let view = self.stand_in.as_mut().map_or(game, |stand_in| stand_in.face_like(game)).view();
        match self.advice {
            Some((steps, direction)) if steps == game.steps() => return direction,
            Some(_) => {}
            None => self.solver.start(view, game.bot_seed()),
        }
        self.advice.insert((game.steps(), self.solver.choose(view))).1
    }
}
