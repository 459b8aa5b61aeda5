//! What is known of a board's cycles, and which of them suits a snake.

use alloc::vec::Vec;

use super::effort::MOST_CELLS;
use super::terrain::SiteCache;
use super::tour::Tour;
use crate::bots::lanes::{Atlas, Spot};
use crate::bots::weave::Weaver;
use crate::draws::Stream;
use crate::{Board, Twist, View};

/// Cycles that leave cells out take longer to find, and are looked for up to this many cells.
const MOST_FOR_PARTIAL: usize = 4096;

/// On such a board the first moves decide the game.
pub(super) fn is_tiny(view: View<'_>) -> bool {
    view.board().open_cells() <= 40
}

/// Under these twists no cycle lasts, so the solver makes no survey.
pub(super) fn spoils_cycles(view: View<'_>) -> bool {
    let twists = [Twist::Bricks, Twist::Poison, Twist::Chase];
    twists.iter().any(|twist| twist.is_in(view.rules().config()))
}

/// Whether a goal or the clock ends the game while two thirds of the floor are still free. Then
/// room is no worry, and a tour would only cost steps.
fn ends_early(view: View<'_>) -> bool {
    let (config, cells) = (view.rules().config(), u64::from(view.board().open_cells()));
    let foods = config.goal.score.map(|goal| goal.div_ceil((*config.food.value.start()).into()));
    let by_score = foods.map(|foods| foods + u64::from(config.start.length));
    let by_time = config.time_limit.map(|steps| steps / cells.isqrt());
    let lengths = [config.goal.length.map(u64::from), by_score, by_time];
    !is_tiny(view) && lengths.into_iter().flatten().any(|length| length < cells / 3)
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) atlas: Atlas,
    pub(super) sites: SiteCache,
    /// Made when the lanes first fail, with a Hamiltonian cycle if it has found one.
    woven: Option<(Weaver, Option<Vec<Spot>>)>,
}

impl Survey {
    pub(super) fn new(board: &Board) -> Self {
        let mut survey =
            Self { atlas: Atlas::new(board), sites: SiteCache::default(), woven: None };
        if survey.atlas.first().is_none() {
            survey.weave(board);
        }
        survey
    }

    fn weave(&mut self, board: &Board) -> Option<&mut (Weaver, Option<Vec<Spot>>)> {
        (board.area() <= MOST_CELLS).then_some(())?;
        Some(self.woven.get_or_insert_with(|| {
            let mut weaver = Weaver::new(board);
            let cycle = weaver.any_cycle();
            weaver.rewind();
            (weaver, cycle)
        }))
    }

    pub(super) fn weaver(&mut self) -> Option<&mut Weaver> {
        self.woven.as_mut().map(|(weaver, _)| weaver)
    }

    /// Returns the weaver's random numbers. They are all that a survey holds of one game.
    pub(super) fn luck(&self) -> Option<Stream> {
        self.woven.as_ref().map(|(weaver, _)| weaver.luck.clone())
    }

    /// Goes on with a game that left a survey of this board with that [`luck`](Self::luck).
    pub(super) fn resume(&mut self, board: &Board, luck: Option<Stream>) {
        if let Some(luck) = luck
            && let Some((weaver, _)) = self.weave(board)
        {
            weaver.luck = luck;
        } else if let Some(weaver) = self.weaver() {
            weaver.rewind();
        }
    }

    /// The best tour for the body as it lies. A cycle that leaves cells out is slower than `greedy`,
    /// and so waits until the snake is long: longer still, if a goal may end the game first.
    pub(super) fn tour(&mut self, view: View<'_>) -> Option<Tour> {
        let goal = &view.rules().config().goal;
        let share = if goal.score.is_some() || goal.length.is_some() { 2 } else { 5 };
        let is_long = share * view.length() >= view.board().open_cells();
        let has_lanes = self.atlas.first().is_some();
        (has_lanes || !ends_early(view)).then_some(())?;
        match self.weave(view.board())? {
            (weaver, Some(cycle)) if is_tiny(view) => Tour::after_an_approach(weaver, cycle, view),
            (weaver, Some(cycle)) => Tour::whole(weaver, cycle, view),
            (weaver, None) if is_long && !has_lanes && view.board().area() <= MOST_FOR_PARTIAL => {
                Tour::partial(weaver, view)
            }
            _ => None,
        }
    }

    /// The lanes of an odd by odd board end with a lap behind the tail. That fails if the snake is
    /// still growing by then, as it may be where nearly every move eats.
    pub(super) fn tour_for_endless_growth(&mut self, view: View<'_>) -> Option<Tour> {
        let growing = u64::from(view.due_length() - view.length());
        let foods = u64::from(view.rules().config().food.limit());
        let bare = u64::from(view.board().open_cells())
            .saturating_sub(u64::from(view.due_length()) + foods);
        let is_likely = growing > 0 && bare * bare <= 8 * foods * (growing + 2);
        (is_likely && self.atlas.first()?.has_twins()).then_some(())?;
        Tour::with_a_last_step(&mut self.weave(view.board())?.0, view)
    }
}
