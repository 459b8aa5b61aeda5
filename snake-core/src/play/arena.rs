//! Lets bots play a game of several snakes. Users find these items in the `arena` module.

use core::{convert::Infallible, fmt};

use super::game::Stop;
use super::limits::Limits;
use crate::Direction;
use crate::arena::{Arena, ArenaView, MAX_SNAKES};
use crate::bots::ArenaBot;

/// Why [`play`] stopped.
///
/// ```
/// use snake_core::arena::ArenaStop;
///
/// assert_eq!(ArenaStop::Over { winner: Some(1) }.name(), "won");
/// assert_eq!(ArenaStop::Over { winner: None }.name(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArenaStop {
    /// The game itself ended.
    Over {
        /// This seat has won. It is `None` in a draw.
        winner: Option<usize>,
    },
    /// The game's turns reached [`Limits::max_steps`].
    MaxSteps,
    /// No snake ate for [`Limits::max_hunger`] turns.
    Hunger,
}

impl ArenaStop {
    /// Returns `won`, `draw`, `max-steps` or `hunger`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Over { winner: Some(_) } => "won",
            Self::Over { winner: None } => "draw",
            Self::MaxSteps => Stop::MaxSteps.name(),
            Self::Hunger => Stop::Hunger.name(),
        }
    }
}

impl fmt::Display for ArenaStop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Lets bots play an arena from where it stands, until it ends or a limit stops it.
///
/// `bots` has one bot for each seat. To seat bots of different types, make each a
/// `Box<dyn ArenaBot>`.
///
/// ```
/// use snake_core::Limits;
/// use snake_core::arena::{self, Arena, ArenaRules, ArenaStop};
/// use snake_core::bots::ArenaBotKind;
///
/// let rules = ArenaRules::preset("duel").unwrap();
/// let mut arena = Arena::new(&rules, 1);
/// let mut bots = [ArenaBotKind::Random.build(), ArenaBotKind::Greedy.build()];
/// let stop = arena::play(&mut arena, &mut bots, Limits::for_arena(&rules));
/// assert_eq!(stop, ArenaStop::Over { winner: Some(1) });
/// ```
///
/// # Panics
///
/// The number of bots is not the number of seats.
pub fn play<B: ArenaBot>(arena: &mut Arena, bots: &mut [B], limits: Limits) -> ArenaStop {
    assert_eq!(bots.len(), arena.rules().snakes(), "each seat needs one bot");
    for (seat, seed) in arena.bot_seeds().enumerate() {
        if arena.snake(seat).end().is_none() {
            bots[seat].start(arena.view(), seat, seed);
        }
    }
    let Ok(stop) =
        try_play(arena, limits, |view, seat| Ok::<_, Infallible>(bots[seat].choose(view, seat)));
    stop
}

/// Plays as [`play`] does, with one closure for all bots. In each turn it is called for each
/// living seat, in seat order. The closure can record its moves, or fail.
///
/// ```
/// use snake_core::arena::{self, Arena, ArenaRules};
/// use snake_core::{Direction, Limits};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// let stop = arena::try_play(&mut arena, Limits::NONE, |view, seat| {
///     if view.turn() == 2 && seat == 1 { Err("seat 1 has left") } else { Ok(Direction::Up) }
/// });
/// assert_eq!(stop, Err("seat 1 has left"));
/// assert_eq!(arena.turn(), 2);
/// ```
///
/// # Errors
///
/// The first error of `choose` is returned. The game stays as it was before that turn.
pub fn try_play<E>(
    arena: &mut Arena,
    limits: Limits,
    mut choose: impl FnMut(ArenaView<'_>, usize) -> Result<Direction, E>,
) -> Result<ArenaStop, E> {
    let max_turns = limits.max_steps.unwrap_or(u64::MAX);
    let max_hunger = limits.max_hunger.unwrap_or(u64::MAX);
    let mut hunger = 0;
    let mut inputs = [None; MAX_SNAKES];
    loop {
        if arena.is_over() {
            return Ok(ArenaStop::Over { winner: arena.winner() });
        }
        if arena.turn() >= max_turns {
            return Ok(ArenaStop::MaxSteps);
        }
        if hunger >= max_hunger {
            return Ok(ArenaStop::Hunger);
        }
        for seat in arena.living() {
            inputs[seat] = Some(choose(arena.view(), seat)?);
        }
        let had_food = !arena.foods().is_empty();
        arena.step(&inputs);
        if arena.was_food_eaten() {
            hunger = 0;
        } else if had_food {
            hunger += 1;
        }
    }
}
