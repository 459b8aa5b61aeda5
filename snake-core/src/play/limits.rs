//! Says when to give up on a game that might never end.

use crate::Rules;
use crate::rules::ArenaRules;

/// A *lap* is one step for each open cell. The usual limits allow this many laps.
const LAPS: u64 = 10;
/// Even on a small board, the usual limit on steps is at least this.
const LEAST_STEPS: u64 = 10_000;
/// Even on a small board, the usual limit on hunger is at least this.
const LEAST_HUNGER: u64 = 1_000;
/// The usual limit on a plateau allows this many laps. It is longer than the limit on hunger,
/// because a snake needs several meals to make up for one poison.
const PLATEAU_LAPS: u64 = 30;
/// Even on a small board, the usual limit on a plateau is at least this.
const LEAST_PLATEAU: u64 = 3_000;

/// When to give up on a game. Limits belong to a run, and not to the rules. In an arena, each turn
/// counts as one step.
///
/// ```
/// use snake_core::bots::BotKind;
/// use snake_core::{Game, Limits, Rules, Stop, play};
///
/// let rules = Rules::default();
/// let mut limits = Limits::for_rules(&rules);
/// limits.max_steps = Some(50);
/// let mut game = Game::new(&rules, 7);
/// assert_eq!(play(&mut game, &mut BotKind::Cycle.build(&rules)?, limits), Stop::MaxSteps);
/// assert_eq!(game.steps(), 50);
/// # Ok::<(), snake_core::bots::NoCycle>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// Play stops when the game has this many steps.
    pub max_steps: Option<u64>,
    /// Play stops after this many steps in which no snake ate a food. Steps with no food on the
    /// board are not counted.
    pub max_hunger: Option<u64>,
    /// Play stops after this many steps in which the snake did not beat its best length. An arena
    /// ignores this limit.
    pub max_plateau: Option<u64>,
}

impl Limits {
    /// These limits never stop a game, so a bot that circles plays for ever.
    pub const NONE: Self = Self { max_steps: None, max_hunger: None, max_plateau: None };

    /// Returns limits under which no game is endless, and a bot on its way to a win has time.
    ///
    /// Hunger ends a game after ten steps for each open cell, or 1,000 if that is more. If the
    /// rules allow no win, a game also stops after ten steps for each open cell, or 10,000. If the
    /// snake can shrink, it stops after the square of the open cells, or 10,000. Under poison
    /// without a goal for the score, a plateau ends a game after 30 steps for each open cell, or
    /// 3,000. A `time_limit` takes the place of every limit.
    pub fn for_rules(rules: &Rules) -> Self {
        let config = rules.config();
        if config.time_limit.is_some() {
            return Self::NONE;
        }
        let cells = u64::from(rules.board().open_cells());
        let can_shrink = config.harmless || config.poison.count > 0;
        let max_steps = if !rules.allows_a_win() {
            Some(LAPS * cells)
        } else if can_shrink {
            Some(cells * cells)
        } else {
            None
        };
        // A snake can reach a goal for the score without getting any longer.
        let can_plateau = config.poison.count > 0 && config.goal.score.is_none();
        Self {
            max_plateau: can_plateau.then(|| (PLATEAU_LAPS * cells).max(LEAST_PLATEAU)),
            max_steps: max_steps.map(|steps| steps.max(LEAST_STEPS)),
            max_hunger: Some((LAPS * cells).max(LEAST_HUNGER)),
        }
    }

    /// Returns the usual limits of an arena: [`turns_for`](Self::turns_for) these rules, and no
    /// limit on hunger, since a snake can win without eating.
    pub fn for_arena(rules: &ArenaRules) -> Self {
        Self { max_steps: Some(Self::turns_for(rules)), ..Self::NONE }
    }

    /// Returns the turns after which an arena's game counts as a draw: ten for each open cell, or
    /// 10,000 if that is more.
    pub fn turns_for(rules: &ArenaRules) -> u64 {
        let cells = u64::from(rules.board().open_cells());
        (LAPS * cells).max(LEAST_STEPS)
    }
}
