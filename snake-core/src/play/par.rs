//! Finds a par for a level, by letting the solver play it on several seeds.

use alloc::vec::Vec;

use super::limits::Limits;
use super::plateau::Plateau;
use crate::bots::{Bot, BotKind, BuiltinBot, NoCycle};
use crate::{End, Game, Rules};

const FIRST_SEED: u64 = 1000;
/// A par is a multiple of this many steps.
const ROUNDING: u64 = 10;

/// The solver's games on a level. They are played a few steps at a time, so that an editor can
/// show their progress and cancel them.
///
/// ```
/// use snake_core::{ParTrial, Rules};
///
/// let mut trial = ParTrial::new(&Rules::preset("garden").unwrap())?;
/// while !trial.is_over() {
///     trial.advance(1000);
/// }
/// assert_eq!(trial.wins(), ParTrial::GAMES);
/// assert!((100..=160).contains(&trial.par().unwrap()));
/// # Ok::<(), snake_core::bots::NoCycle>(())
/// ```
#[derive(Clone, Debug)]
pub struct ParTrial {
    game: Game,
    solver: BuiltinBot,
    limits: Limits,
    /// The current game has had no meal since this step.
    last_meal: u64,
    plateau: Plateau,
    games_played: usize,
    /// This holds the steps of each win, from the fewest to the most.
    winning_steps: Vec<u64>,
}

impl ParTrial {
    /// A trial has this many games.
    pub const GAMES: usize = 21;

    /// Prepares the first game.
    ///
    /// # Errors
    ///
    /// The solver cannot play under these rules.
    pub fn new(rules: &Rules) -> Result<Self, NoCycle> {
        let game = Game::new(rules, FIRST_SEED);
        let mut solver = BotKind::Solver.build(rules)?;
        solver.start(game.view(), game.bot_seed());
        let limits = Limits::for_rules(rules);
        let plateau = Plateau::new(&game, limits);
        Ok(Self {
            game,
            solver,
            limits,
            last_meal: 0,
            plateau,
            games_played: 0,
            winning_steps: Vec::new(),
        })
    }

    /// Plays at most this many steps.
    pub fn advance(&mut self, steps: usize) {
        for _ in 0..steps {
            if self.is_over() {
                return;
            }
            let direction = self.solver.choose(self.game.view());
            if self.game.step(direction).meal().is_some() {
                self.last_meal = self.game.steps();
            }
            self.plateau.update(&self.game);
            if self.game.is_over() || self.has_reached_a_limit() {
                self.finish_game();
            }
        }
    }

    fn has_reached_a_limit(&self) -> bool {
        let steps = self.game.steps();
        let hunger = steps - self.last_meal;
        self.limits.max_steps.is_some_and(|limit| steps >= limit)
            || self.limits.max_hunger.is_some_and(|limit| hunger >= limit)
            || steps >= self.plateau.deadline
    }

    fn finish_game(&mut self) {
        if self.game.end() == Some(End::Won) {
            self.winning_steps.push(self.game.steps());
            self.winning_steps.sort_unstable();
        }
        self.games_played += 1;
        self.game = Game::new(self.game.rules(), FIRST_SEED + self.games_played as u64);
        self.solver.start(self.game.view(), self.game.bot_seed());
        self.last_meal = 0;
        self.plateau = Plateau::new(&self.game, self.limits);
    }

    /// Tells whether every game has been played.
    pub fn is_over(&self) -> bool {
        self.games_played == Self::GAMES
    }

    /// Returns the number of games that have ended.
    pub fn games_played(&self) -> usize {
        self.games_played
    }

    /// Returns the number of games that the solver has won.
    pub fn wins(&self) -> usize {
        self.winning_steps.len()
    }

    /// Returns the median steps of the wins and a fifth more, rounded up to a multiple of ten. There
    /// is no par without a win.
    pub fn par(&self) -> Option<u64> {
        let median = self.winning_steps.get(self.wins() / 2)?;
        Some((median + median / 5).next_multiple_of(ROUNDING))
    }
}
