//! Lets a bot play a game of one snake.

use core::{convert::Infallible, fmt};

use super::limits::Limits;
use super::plateau::Plateau;
use crate::bots::Bot;
use crate::{Direction, End, Game, View};

/// Why [`play`] stopped.
///
/// ```
/// use snake_core::{End, Stop};
///
/// assert_eq!(Stop::Over(End::Won).name(), "won");
/// assert_eq!(Stop::MaxSteps.name(), "max-steps");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The game itself ended.
    Over(End),
    /// The game reached [`Limits::max_steps`].
    MaxSteps,
    /// The game reached [`Limits::max_hunger`].
    Hunger,
    /// The game reached [`Limits::max_plateau`].
    Plateau,
}

impl Stop {
    /// Returns every reason: first each [`End`], and then the limits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let ends = End::VARIANTS.iter().copied().map(Self::Over);
        ends.chain([Self::MaxSteps, Self::Hunger, Self::Plateau])
    }

    /// Returns the game's [`End::name`], or `max-steps`, `hunger` or `plateau`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Over(end) => end.name(),
            Self::MaxSteps => "max-steps",
            Self::Hunger => "hunger",
            Self::Plateau => "plateau",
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

/// Plays as [`play`] does, with a closure for a bot. The closure can record its moves, or fail.
///
/// ```
/// use snake_core::{Direction, Game, Limits, Rules, try_play};
///
/// let mut game = Game::new(&Rules::default(), 7);
/// let mut moves = [Direction::Up, Direction::Left].into_iter();
/// let stop = try_play(&mut game, Limits::NONE, |_view| moves.next().ok_or("out of moves"));
/// assert_eq!(stop, Err("out of moves"));
/// assert_eq!(game.steps(), 2);
/// ```
///
/// # Errors
///
/// The first error of `choose` is returned. The game stays as it was before that move.
pub fn try_play<E>(
    game: &mut Game,
    limits: Limits,
    mut choose: impl FnMut(View<'_>) -> Result<Direction, E>,
) -> Result<Stop, E> {
    let max_steps = limits.max_steps.unwrap_or(u64::MAX);
    let max_hunger = limits.max_hunger.unwrap_or(u64::MAX);
    let mut hunger = 0;
    let mut plateau = Plateau::new(game, limits);
    loop {
        if let Some(end) = game.end() {
            return Ok(Stop::Over(end));
        }
        if game.steps() >= max_steps {
            return Ok(Stop::MaxSteps);
        }
        if hunger >= max_hunger {
            return Ok(Stop::Hunger);
        }
        if game.steps() >= plateau.deadline {
            return Ok(Stop::Plateau);
        }
        let steps_before = game.steps();
        let eaten_before = game.foods_eaten();
        let has_food = !game.foods().is_empty();

        // A plain move eats nothing and ends nothing. So a run of them needs only one comparison a
        // step, with the step at which the nearest limit would be reached.
        let starves_at = steps_before.saturating_add(max_hunger - hunger);
        let next_check = max_steps.min(starves_at).min(plateau.deadline);
        // The step stands in the condition, since a flag and a `break` compile to a slower loop.
        while game.steps() < next_check && game.step_plainly(choose(game.view())?) {}

        plateau.update(game);
        if game.foods_eaten() != eaten_before {
            hunger = 0;
        } else if has_food {
            hunger += game.steps() - steps_before;
        }
    }
}
