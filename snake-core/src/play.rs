//! Playing a whole game in one call.

use core::{convert::Infallible, fmt};

use crate::arena::ArenaRules;
use crate::bots::Bot;
use crate::{Direction, End, Game, Rules, View};

/// When to give up on a game. Limits belong to a run, not to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// Stop when the game has this many steps.
    pub max_steps: Option<u64>,
    /// Stop after this many steps without eating a food, counting those on which one is out.
    pub max_hunger: Option<u64>,
}

impl Limits {
    /// No limits: a bot that circles plays for ever.
    pub const NONE: Self = Self { max_steps: None, max_hunger: None };

    /// Limits under which no game is endless, and a bot that is on its way to a win has time.
    ///
    /// Hunger ends a game after ten steps for each open cell, or 1,000 if that is more. Where the
    /// rules allow no win, a game also stops after ten steps for each open cell, or 10,000. Where
    /// the snake can shrink, it stops after the square of the open cells, or 10,000. A `time_limit`
    /// takes the place of every limit.
    pub fn for_rules(rules: &Rules) -> Self {
        let (config, cells) = (rules.config(), u64::from(rules.board().open_cells()));
        let (ten_laps, can_shrink) = (10 * cells, config.harmless || config.poison.count > 0);
        let steps =
            if rules.allows_a_win() { can_shrink.then_some(cells * cells) } else { Some(ten_laps) };
        Self {
            max_steps: steps.filter(|_| config.time_limit.is_none()).map(|steps| steps.max(10_000)),
            max_hunger: config.time_limit.is_none().then_some(ten_laps.max(1_000)),
        }
    }

    /// The turns after which an arena's game counts as a draw: ten for each open cell, or 10,000.
    pub fn turns_for(rules: &ArenaRules) -> u64 {
        (10 * u64::from(rules.board().open_cells())).max(10_000)
    }
}

/// Why play stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The game itself ended.
    Over(End),
    /// It reached [`Limits::max_steps`].
    MaxSteps,
    /// It reached [`Limits::max_hunger`].
    Hunger,
}

impl Stop {
    /// Every reason: each [`End`], then the limits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        End::VARIANTS.iter().copied().map(Self::Over).chain([Self::MaxSteps, Self::Hunger])
    }

    /// The game's [`End::name`], or `max-steps`, or `hunger`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Over(end) => end.name(),
            Self::MaxSteps => "max-steps",
            Self::Hunger => "hunger",
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Lets a bot play a game from where it stands, until it ends or a limit stops it.
///
/// ```
/// use snake_core::bots::BotKind;
/// use snake_core::{End, Game, Limits, Rules, Stop, play};
///
/// let rules = Rules::default();
/// let mut bot = BotKind::Cycle.build(&rules)?;
/// let mut game = Game::new(&rules, 7);
/// assert_eq!(play(&mut game, &mut bot, Limits::for_rules(&rules)), Stop::Over(End::Won));
/// assert_eq!(game.length(), 600);
/// # Ok::<(), snake_core::bots::NoCycle>(())
/// ```
pub fn play<B: Bot + ?Sized>(game: &mut Game, bot: &mut B, limits: Limits) -> Stop {
    bot.start(game.view(), game.bot_seed());
    let Ok(stop) = try_play(game, limits, |view| Ok::<_, Infallible>(bot.choose(view)));
    stop
}

/// Like [`play`], with a closure for a bot: one that records its moves, or may fail.
///
/// # Errors
///
/// The first error of `choose`. The game stays as it was before that move.
pub fn try_play<E>(
    game: &mut Game,
    limits: Limits,
    mut choose: impl FnMut(View<'_>) -> Result<Direction, E>,
) -> Result<Stop, E> {
    let max_steps = limits.max_steps.unwrap_or(u64::MAX);
    let max_hunger = limits.max_hunger.unwrap_or(u64::MAX);
    let mut hunger = 0;
    loop {
        if let Some(end) = game.end() {
            return Ok(Stop::Over(end));
        } else if game.steps() >= max_steps {
            return Ok(Stop::MaxSteps);
        } else if hunger >= max_hunger {
            return Ok(Stop::Hunger);
        }
        let (start, eaten, is_food_out) =
            (game.steps(), game.foods_eaten(), !game.foods().is_empty());
        let until = max_steps.min(start.saturating_add(max_hunger - hunger));
        while game.steps() < until && game.step_plainly(choose(game.view())?) {}
        hunger += if is_food_out { game.steps() - start } else { 0 };
        if game.foods_eaten() != eaten {
            hunger = 0;
        }
    }
}
