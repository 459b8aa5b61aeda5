//! Shows any game or arena as an environment would, so that a trained policy can play outside one.

use super::actions::Actions;
use super::error::TrainingError;
use super::observe::{Layout, Observer, Perspective, Values};
use super::task::Task;
use crate::arena::ArenaView;
use crate::{Direction, Rules, View};

/// One state as an agent sees it: the observation, the action mask and the meaning of each action.
///
/// All three are exactly what an [`Env`](super::Env) or an [`ArenaEnv`](super::ArenaEnv) with the
/// same task gives in that state. They do not depend on how the state was reached, so it may also
/// come from a position, an edit or a Battlesnake request. Make a new `AgentView` for each state.
///
/// The shape depends only on the task and the rules. If an edit adds something that the rules never
/// have, such as poison, then a grid or a window shows it, but no plane is added for it.
///
/// # A policy as a `Bot`
///
/// ```
/// use snake_core::bots::Bot;
/// use snake_core::training::{Actions, AgentView, Observation, Task, TrainingError, Values};
/// use snake_core::{Direction, Game, Rules, View};
///
/// /// Stands in for a trained network. It goes straight on, and turns right before a danger.
/// fn policy(features: &[f32]) -> i64 {
///     let is_danger_ahead = features[0] == 1.0;
///     if is_danger_ahead { 2 } else { 1 }
/// }
///
/// struct PolicyBot {
///     task: Task,
/// }
///
/// impl PolicyBot {
///     fn try_choose(&self, view: View<'_>) -> Result<Direction, TrainingError> {
///         let agent = AgentView::new(view, &self.task)?;
///         let mut features = vec![0.0; agent.layout().size()];
///         agent.observe(Values::Floats(&mut features))?;
///         agent.direction(policy(&features))
///     }
/// }
///
/// impl Bot for PolicyBot {
///     fn choose(&mut self, view: View<'_>) -> Direction {
///         self.try_choose(view).expect("the policy was trained on this task")
///     }
/// }
///
/// let mut task = Task::default();
/// task.observation = Observation::Features;
/// task.actions = Actions::Relative;
/// let mut bot = PolicyBot { task };
///
/// let mut game = Game::new(&Rules::default(), 0);
/// for _ in 0..100 {
///     game.step(Some(bot.choose(game.view())));
/// }
/// assert!(!game.is_over());
/// ```
///
/// # A policy as an `ArenaBot`
///
/// ```
/// use snake_core::Direction;
/// use snake_core::arena::{Arena, ArenaRules, ArenaView};
/// use snake_core::bots::ArenaBot;
/// use snake_core::training::{AgentView, Observation, Task, TrainingError, Values};
///
/// /// Stands in for a trained network. It takes the first action that the mask allows.
/// fn policy(_window: &[u8], mask: &[bool]) -> i64 {
///     mask.iter().position(|&is_allowed| is_allowed).unwrap_or(0) as i64
/// }
///
/// struct PolicyBot {
///     task: Task,
/// }
///
/// impl PolicyBot {
///     fn try_choose(&self, view: ArenaView<'_>, seat: usize) -> Result<Direction, TrainingError> {
///         let agent = AgentView::of_seat(view, seat, &self.task)?;
///         let mut window = vec![0; agent.layout().size()];
///         agent.observe(Values::Bytes(&mut window))?;
///         let mask: Vec<bool> = agent.mask().collect();
///         agent.direction(policy(&window, &mask))
///     }
/// }
///
/// impl ArenaBot for PolicyBot {
///     fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
///         self.try_choose(view, seat).expect("the policy was trained on this task")
///     }
/// }
///
/// let mut task = Task::default();
/// task.observation = Observation::Window;
/// let mut bot = PolicyBot { task };
///
/// // The other snake gets no input, and runs into the edge.
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 0);
/// while !arena.is_over() {
///     let direction = bot.choose(arena.view(), 0);
///     arena.step(&[Some(direction), None]);
/// }
/// assert_eq!(arena.winner(), Some(0));
/// ```
#[derive(Clone, Debug)]
pub struct AgentView<'a> {
    perspective: Perspective<'a>,
    layout: Layout,
    actions: Actions,
}

impl<'a> AgentView<'a> {
    /// Shows a game to its snake. The task's rewards and limits play no part.
    ///
    /// # Errors
    ///
    /// The task has a window, a reward or a limit that is not accepted.
    pub fn new(view: View<'a>, task: &Task) -> Result<Self, TrainingError> {
        Self::from_perspective(Perspective::Lone(view), view.rules(), task)
    }

    /// Shows an arena to the snake in one seat. A seat that is out sees the board without its
    /// snake. The task's rewards and limits play no part.
    ///
    /// # Errors
    ///
    /// The arena has no such seat, or the task is refused as by [`new`](Self::new).
    pub fn of_seat(view: ArenaView<'a>, seat: usize, task: &Task) -> Result<Self, TrainingError> {
        let rules = view.rules();
        if seat >= rules.snakes() {
            let last_seat = rules.snakes() - 1;
            return Err(TrainingError::new(format_args!(
                "seat: {seat} is not accepted; use 0 to {last_seat}"
            )));
        }
        Self::from_perspective(Perspective::Seat(view, seat), &rules.0, task)
    }

    fn from_perspective(
        perspective: Perspective<'a>,
        rules: &Rules,
        task: &Task,
    ) -> Result<Self, TrainingError> {
        task.check(perspective.board())?;
        // A position or an edit can change the walls, so the board is not taken from the rules.
        let layout = Layout::new(rules, perspective.board(), task);
        Ok(Self { perspective, layout, actions: task.actions })
    }

    /// Returns the shape and type of the observation.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Writes the observation.
    ///
    /// # Errors
    ///
    /// The buffer does not suit the [`layout`](Self::layout).
    pub fn observe(&self, buffer: Values<'_>) -> Result<(), TrainingError> {
        Observer::default().refresh_and_write(&self.layout, self.perspective, buffer)
    }

    /// Tells for each action whether it is a safe move. Where none is, it allows them all.
    pub fn mask(&self) -> impl ExactSizeIterator<Item = bool> + use<> {
        self.actions.mask(self.perspective.safe_moves(), self.perspective.heading())
    }

    /// Returns the direction that an action means in this state.
    ///
    /// # Errors
    ///
    /// There is no such action.
    pub fn direction(&self, action: i64) -> Result<Direction, TrainingError> {
        let action = self.actions.check(action)?;
        Ok(self.actions.direction(action, self.perspective.heading()))
    }
}
